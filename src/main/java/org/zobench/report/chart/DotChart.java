package org.zobench.report.chart;

import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.jfree.chart.axis.SymbolAxis;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYErrorRenderer;
import org.jfree.chart.ui.Layer;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.Size2D;
import org.jfree.data.xy.XYIntervalSeries;
import org.jfree.data.xy.XYIntervalSeriesCollection;
import org.zobench.report.Format;

/** Dots in rows, each with its value printed beside it, in the order of their adding. */
public final class DotChart extends Figure {
  private record Dot(String row, String series, double value, double low, double high) {}

  private record Label(String text, double x, double y) {}

  private record Symbol(Look look, double x, double y) {}

  private static final int LEAST_WIDTH = 680;
  private static final int DOT_PITCH = 17;
  private static final int ROW_GAP = 9;
  private static final int AXIS_HEIGHT = 62;

  private final Axis axis;
  private final List<Dot> dots = new ArrayList<>();

  public DotChart(String name, String caption, Axis axis) {
    super(name, caption);
    this.axis = axis;
  }

  public DotChart add(String row, double value) {
    return add(row, "", value);
  }

  /** Adds a value with its interval. A row named for a method takes that method's look. */
  public DotChart add(String row, double value, double low, double high) {
    return add(row, "", value, low, high);
  }

  public DotChart add(String row, String series, double value) {
    return add(row, series, value, value, value);
  }

  /** Adds to the group of a row. The series is the colour key and the legend's label. */
  public DotChart add(String row, String series, double value, double low, double high) {
    dots.add(new Dot(row, series, value, low, high));
    return this;
  }

  @Override
  Size2D draw(Canvas canvas) {
    Map<String, List<Dot>> rows =
        dots.stream()
            .collect(Collectors.groupingBy(Dot::row, LinkedHashMap::new, Collectors.toList()));
    double rowHeight =
        ROW_GAP + DOT_PITCH * rows.values().stream().mapToInt(List::size).max().orElse(1);
    ChartAxis x = valueAxis();
    SymbolAxis y = Style.namedAxis("", rows.keySet());
    y.setInverted(true);

    // An XYPlot, since the renderers of a CategoryPlot draw only symmetric intervals.
    XYPlot plot = Style.unclippedPlot(x, y);
    plot.setRangeGridlinesVisible(false);
    plot.setInsets(
        new RectangleInsets(6, 4, 4, Fonts.widest(dots.stream().map(this::text).toList()) + 14));
    XYErrorRenderer whiskers = new XYErrorRenderer();
    whiskers.setDrawXError(dots.stream().anyMatch(dot -> dot.low < dot.high));
    whiskers.setDrawYError(false);
    whiskers.setCapLength(6);
    whiskers.setErrorStroke(Style.THIN);
    whiskers.setDefaultShapesVisible(false);

    XYIntervalSeriesCollection whiskerData = new XYIntervalSeriesCollection();

    plot.setRenderer(whiskers);
    plot.setDataset(0, whiskerData);

    Looks looks = new Looks(dots.stream().map(Dot::series).filter(key -> !key.isEmpty()).toList());
    List<Label> labels = new ArrayList<>();
    List<Symbol> symbols = new ArrayList<>();
    int row = 0;
    for (List<Dot> group : rows.values()) {
      if (row > 0 && rows.size() < dots.size()) {
        plot.addRangeMarker(
            new ValueMarker(row - 0.5, Color.LIGHT_GRAY, Style.THIN), Layer.BACKGROUND);
      }
      for (int i = 0; i < group.size(); i++) {
        Dot dot = group.get(i);
        Look look = dot.series.isEmpty() ? Looks.fixedOrNeutral(dot.row) : looks.of(dot.series);
        canvas.addToLegend(dot.series, look::legendItem);
        double at = row + (i - (group.size() - 1) / 2.0) * DOT_PITCH / rowHeight;
        double end = x.getLowerBound();
        if (Double.isFinite(axis.position(dot.value))) {
          double value = position(dot.value, x);

          double low = Double.isNaN(dot.low) ? value : position(dot.low, x);
          double high = Double.isNaN(dot.high) ? value : position(dot.high, x);
          // Each dot is a series of its own, because renderers colour by series.
          int series = whiskerData.getSeriesCount();
          whiskers.setSeriesPaint(series, look.color());
          symbols.add(new Symbol(look, value, at));
          XYIntervalSeries point = new XYIntervalSeries(series);
          point.add(value, low, high, at, at, at);
          whiskerData.addSeries(point);
          end = Math.max(value, high);
        }
        labels.add(new Label(text(dot), end, at));
      }
      row++;
    }

    double width = Math.max(LEAST_WIDTH, Fonts.widest(rows.keySet()) + LEAST_WIDTH * 2.0 / 3);
    double height = rows.size() * rowHeight + AXIS_HEIGHT;
    Rectangle2D area = canvas.plot(plot, new Rectangle2D.Double(0, 0, width, height));
    for (Symbol symbol : symbols) {
      canvas.marker(
          symbol.look,
          x.pixelX(symbol.x, area),
          y.valueToJava2D(symbol.y, area, RectangleEdge.LEFT));
    }
    // JFreeChart's item labels would start at the dot, on top of its whisker.
    for (Label label : labels) {
      canvas.label(
          label.text,
          x.pixelX(label.x, area) + 8,
          y.valueToJava2D(label.y, area, RectangleEdge.LEFT));
    }
    return canvas.legendBelow(width, height);
  }

  private ChartAxis valueAxis() {
    return ChartAxis.fit(
        axis,
        dots.stream()
            .flatMapToDouble(dot -> DoubleStream.of(dot.value, dot.low, dot.high))
            .map(axis::position));
  }

  /** The position of a value, held within the axis. */
  private double position(double value, ChartAxis x) {
    return x.getRange().constrain(axis.position(axis.log ? Math.max(0, value) : value));
  }

  private String text(Dot dot) {
    return axis.format != null ? axis.format.apply(dot.value) : Format.compact(dot.value, 4);
  }
}
