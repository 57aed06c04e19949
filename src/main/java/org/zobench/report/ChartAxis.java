package org.zobench.report;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.TextAnchor;

/**
 * A JFreeChart axis over {@link Axis#position positions}, with our own ticks: those of its LogAxis
 * are unreadable on very short and very long ranges.
 */
final class ChartAxis extends NumberAxis {
  private static final long serialVersionUID = 1L;
  // Keeps the length of a range finite when a run diverges.
  private static final double LARGEST = 1e300;

  private final transient DoubleFunction<List<Ticks.Tick>> ticksForLength;

  ChartAxis(String label, double from, double to, DoubleFunction<List<Ticks.Tick>> ticksForLength) {
    super(label.isEmpty() ? null : PlainText.line(label));
    this.ticksForLength = ticksForLength;
    setRange(from, to);
    setLabelFont(Fonts.plain(13));
    setLabelPaint(Palette.INK);
    setTickLabelFont(Fonts.plain(12));
    setTickLabelPaint(Palette.INK);
    setTickLabelInsets(new RectangleInsets(6, 4, 2, 6));
    setAxisLinePaint(Palette.MUTED);
    setAxisLineStroke(Canvas.THIN);
    setTickMarkPaint(Palette.MUTED);
    setTickMarkOutsideLength(3);
  }

  /** Spans the finite positions with a margin, except where the axis has a limit of its own. */
  static ChartAxis fit(Axis axis, DoubleStream positions, int pixelsPerTick) {
    double min = axis.position(axis.min);
    double max = axis.position(axis.max);
    DoubleSummaryStatistics span =
        DoubleStream.concat(positions, DoubleStream.of(min, max))
            .filter(Double::isFinite)
            .map(position -> Math.max(-LARGEST, Math.min(LARGEST, position)))
            .summaryStatistics();
    double from = Double.isFinite(min) ? min : span.getCount() > 0 ? span.getMin() : 0;
    double to = Double.isFinite(max) ? max : span.getCount() > 0 ? span.getMax() : 1;
    boolean flat = to - from <= 1e-10 * Math.max(1e-290, Math.abs(from) + (axis.log ? 1 : 0));
    double margin = flat ? (axis.log || from == 0 ? 0.5 : Math.abs(from) / 10) : (to - from) / 30;
    double lower = Double.isFinite(min) ? from : from - margin;
    double upper = Double.isFinite(max) && !flat ? to : Math.max(from, to) + margin;
    return new ChartAxis(
        axis.label,
        lower,
        upper,
        length -> Ticks.of(axis, lower, upper, Math.max(5, (int) (length / pixelsPerTick))));
  }

  /** An empty plot in the style of every chart: white ground, light grid, no frame. */
  static XYPlot plot(ChartAxis x, ChartAxis y) {
    XYPlot plot = new XYPlot(null, x, y, new XYLineAndShapeRenderer());
    plot.setBackgroundPaint(null);
    plot.setOutlineVisible(false);
    plot.setDomainGridlinePaint(Palette.GRID);
    plot.setDomainGridlineStroke(Canvas.THIN);
    plot.setRangeGridlinePaint(Palette.GRID);
    plot.setRangeGridlineStroke(Canvas.THIN);
    plot.setInsets(new RectangleInsets(10, 4, 4, 18));
    return plot;
  }

  double pixelX(double position, Rectangle2D area) {
    return valueToJava2D(position, area, RectangleEdge.BOTTOM);
  }

  double pixelY(double position, Rectangle2D area) {
    return valueToJava2D(position, area, RectangleEdge.LEFT);
  }

  @Override
  public List<NumberTick> refreshTicks(
      Graphics2D graphics, AxisState state, Rectangle2D area, RectangleEdge edge) {
    boolean horizontal = RectangleEdge.isTopOrBottom(edge);
    TextAnchor anchor = horizontal ? TextAnchor.TOP_CENTER : TextAnchor.CENTER_RIGHT;
    return ticksForLength.apply(horizontal ? area.getWidth() : area.getHeight()).stream()
        .map(
            tick ->
                new NumberTick(tick.position(), PlainText.line(tick.label()), anchor, anchor, 0))
        .toList();
  }
}
