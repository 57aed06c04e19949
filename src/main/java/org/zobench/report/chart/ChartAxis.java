package org.zobench.report.chart;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.TextAnchor;
import org.zobench.report.PlainText;

/** A JFreeChart axis over {@link Axis#position positions}, with the labels of {@link Ticks}. */
final class ChartAxis extends NumberAxis {
  private static final long serialVersionUID = 1L;
  // Keeps the length of a range finite when a run diverges.
  private static final double LARGEST = 1e300;

  private final transient Axis axis;

  private ChartAxis(Axis axis, double from, double to) {
    this.axis = axis;
    setRange(from, to);
    Style.apply(this, axis.label);
  }

  /** Spans the finite positions with a margin, except where the axis has a limit of its own. */
  static ChartAxis fit(Axis axis, DoubleStream positions) {
    double min = axis.position(axis.min);
    double max = axis.position(axis.max);
    DoubleSummaryStatistics span =
        DoubleStream.concat(positions, DoubleStream.of(min, max))
            .filter(Double::isFinite)
            .map(position -> Math.max(-LARGEST, Math.min(LARGEST, position)))
            .summaryStatistics();
    double from = Double.isFinite(min) ? min : span.getCount() > 0 ? span.getMin() : 0;
    double to = Double.isFinite(max) ? max : span.getCount() > 0 ? span.getMax() : 1;
    double size = Math.max(Math.abs(from), Math.abs(to));
    boolean flat = to - from <= 1e-10 * (axis.log ? 1 + size : size) || size < 1 / LARGEST;
    double margin = !flat ? (to - from) / 30 : axis.log || size < 1 / LARGEST ? 0.5 : size / 10;
    double lower = Double.isFinite(min) ? from : Math.min(from, to) - margin;
    // Even a limit gets a small margin, so that a curve that runs along it is not cut in half.
    double upper = Double.isFinite(max) && !flat ? to + margin / 8 : Math.max(from, to) + margin;
    return new ChartAxis(axis, lower, upper);
  }

  double pixelX(double position, Rectangle2D area) {
    return valueToJava2D(position, area, RectangleEdge.BOTTOM);
  }

  double pixelY(double position, Rectangle2D area) {
    return valueToJava2D(position, area, RectangleEdge.LEFT);
  }

  private List<Ticks.Tick> ticks(int most) {
    return Ticks.of(axis, getLowerBound(), getUpperBound(), most);
  }

  private boolean isCrowded(List<Ticks.Tick> ticks, Rectangle2D area) {
    double room = Fonts.widest(ticks.stream().map(Ticks.Tick::label).toList()) + 6;
    return IntStream.range(1, ticks.size())
        .anyMatch(i ->
            pixelX(ticks.get(i).position(), area) - pixelX(ticks.get(i - 1).position(), area)
                < room);
  }

  @Override
  public List<NumberTick> refreshTicks(
      Graphics2D graphics, AxisState state, Rectangle2D area, RectangleEdge edge) {
    boolean horizontal = RectangleEdge.isTopOrBottom(edge);
    TextAnchor anchor = horizontal ? TextAnchor.TOP_CENTER : TextAnchor.CENTER_RIGHT;
    int most = horizontal ? 9 : 8;
    while (horizontal && most > 3 && isCrowded(ticks(most), area)) {
      most--;
    }
    List<Ticks.Tick> ticks = ticks(most);
    // Labels as long as 1,000,000.02 can collide even when there are only two or three.
    int stride = horizontal && isCrowded(ticks, area) ? 2 : 1;
    return IntStream.iterate(0, i -> i < ticks.size(), i -> i + stride)
        .mapToObj(ticks::get)
        .map(tick ->
            new NumberTick(tick.position(), PlainText.line(tick.label()), anchor, anchor, 0))
        .toList();
  }
}
