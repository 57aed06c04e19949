package org.zobench.report.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jfree.chart.LegendItem;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.DeviationRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.Size2D;
import org.jfree.data.Range;
import org.jfree.data.xy.YIntervalSeries;
import org.jfree.data.xy.YIntervalSeriesCollection;
import org.zobench.report.PlainText;

/** Draws the plots of one {@link LineChart}, which share their looks and their legend. */
final class PlotPainter {
  private static final Shape LEGEND_LINE = new Line2D.Double(-19, 0, 19, 0);
  private static final Stroke REFERENCE_LINE = Style.dashes(1, 4, 3);

  private final Looks looks;
  private final Canvas canvas;
  private final List<Plot> all;

  PlotPainter(Canvas canvas, List<Plot> all, Looks looks) {
    this.looks = looks;
    this.canvas = canvas;
    this.all = all;
  }

  void draw(Plot plot, Rectangle2D bounds) {
    List<List<Curve.Point>> curves = curves(plot);
    ChartAxis x = xAxis(plot);
    DoubleStream heights =
        all.stream().filter(other -> other.y.equals(plot.y)).flatMapToDouble(PlotPainter::heights);
    ChartAxis y = ChartAxis.fit(plot.y, heights);

    YIntervalSeriesCollection lineData = new YIntervalSeriesCollection();
    XYLineAndShapeRenderer lines = new XYLineAndShapeRenderer();
    lines.setDrawSeriesLineAsPath(true);
    lines.setDrawOutlines(false);
    YIntervalSeriesCollection bandData = new YIntervalSeriesCollection();
    DeviationRenderer bands = new DeviationRenderer(false, false);
    bands.setAlpha(0.16f);
    List<List<Curve.Point>> drawn = new ArrayList<>();
    for (int i = 0; i < curves.size(); i++) {
      Series series = plot.series.get(i);
      List<Curve.Point> points = Curve.thinned(curves.get(i), x.getRange());
      drawn.add(series.steps ? Curve.stepped(points) : points);
      YIntervalSeries data = data(i, drawn.getLast(), y.getRange());
      lineData.addSeries(data);
      style(lines, i, series, points.size() == 1);
      if (series.banded) {
        bands.setSeriesFillPaint(bandData.getSeriesCount(), series.look.apply(looks).color());
        bandData.addSeries(data);
      }
    }
    XYPlot chart = Style.clippedPlot(x, y);
    chart.setInsets(new RectangleInsets(10, 4, 4, 18));
    chart.setDataset(0, lineData);
    chart.setRenderer(0, lines);
    chart.setDataset(1, bandData);
    chart.setRenderer(1, bands);
    addMarks(plot, chart, lines, lineData);

    TextTitle title = Style.title(PlainText.line(plot.title), Fonts.bold());
    double titleWidth = bounds.getWidth() - 50;
    Size2D titleSize = canvas.measure(title, titleWidth);
    double top = bounds.getY() + (plot.title.isEmpty() ? 0 : titleSize.height + 3);
    Rectangle2D area =
        canvas.plot(
            chart,
            new Rectangle2D.Double(bounds.getX(), top, bounds.getWidth(), bounds.getMaxY() - top));
    double titleX = Math.min(area.getCenterX(), bounds.getMaxX() - titleSize.width / 2);
    canvas.title(title, titleX, bounds.getY() + 7, titleWidth);
    drawMarkers(plot, drawn.stream().map(line -> Curve.pixels(line, x, y, area)).toList(), area);
    new MarkLabels(canvas, area, curves, x, y).draw(plot);
  }

  /** Comes after all the lines, so that none of them covers a marker. */
  private void drawMarkers(Plot plot, List<List<Point2D>> lines, Rectangle2D area) {
    MarkerPlaces places = new MarkerPlaces(lines, area);
    for (int i = 0; i < lines.size(); i++) {
      Series series = plot.series.get(i);
      for (Point2D at : series.markers ? places.atPoints(i) : places.staggered(i)) {
        canvas.marker(series.look.apply(looks), at.getX(), at.getY());
      }
    }
  }

  private static void addMarks(
      Plot plot, XYPlot chart, XYLineAndShapeRenderer renderer, YIntervalSeriesCollection data) {
    for (Plot.Mark mark : plot.horizontals) {
      chart.addRangeMarker(
          new ValueMarker(plot.y.position(mark.y()), Palette.BOUND, REFERENCE_LINE));
    }
    for (Plot.Mark mark : plot.verticals) {
      chart.addDomainMarker(
          new ValueMarker(plot.x.position(mark.x()), Palette.BOUND, REFERENCE_LINE));
    }
    for (Plot.Mark mark : plot.points) {
      double x = plot.x.position(mark.x());
      double y = plot.y.position(mark.y());
      if (chart.getDomainAxis().getRange().contains(x)
          && chart.getRangeAxis().getRange().contains(y)) {
        int index = data.getSeriesCount();
        YIntervalSeries point = new YIntervalSeries(index);
        point.add(x, y, y, y);
        data.addSeries(point);
        renderer.setSeriesPaint(index, Looks.fixedOrNeutral(mark.label()).color());
        renderer.setSeriesShape(index, Style.dot(MarkLabels.POINT_RADIUS));
        renderer.setSeriesLinesVisible(index, false);
      }
    }
  }

  private static List<List<Curve.Point>> curves(Plot plot) {
    return plot.series.stream().map(series -> Curve.visible(series, plot.x, plot.y)).toList();
  }

  private static ChartAxis xAxis(Plot plot) {
    DoubleStream xs = curves(plot).stream().flatMap(List::stream).mapToDouble(Curve.Point::x);
    return ChartAxis.fit(plot.x, withMarks(xs, plot, mark -> plot.x.position(mark.x())));
  }

  /** The positions that the y axis must show: those of all that lies within the x axis. */
  private static DoubleStream heights(Plot plot) {
    Range view = xAxis(plot).getRange();
    DoubleStream ys =
        curves(plot).stream()
            .flatMap(List::stream)
            .filter(point -> view.contains(point.x()))
            .flatMapToDouble(point -> DoubleStream.of(point.y(), point.low(), point.high()));
    return withMarks(ys, plot, mark -> plot.y.position(mark.y()));
  }

  private static DoubleStream withMarks(
      DoubleStream positions, Plot plot, ToDoubleFunction<Plot.Mark> position) {
    return DoubleStream.concat(
        positions,
        Stream.of(plot.horizontals, plot.verticals, plot.points)
            .flatMap(List::stream)
            .mapToDouble(position));
  }

  private static YIntervalSeries data(int key, List<Curve.Point> points, Range view) {
    // Browsers fail to draw a path that runs far outside the picture.
    Range reach = Range.expand(view, 100, 100);
    YIntervalSeries data = new YIntervalSeries(key, false, true);
    for (Curve.Point point : points) {
      data.add(
          point.x(),
          reach.constrain(point.y()),
          reach.constrain(Double.isNaN(point.low()) ? point.y() : point.low()),
          reach.constrain(Double.isNaN(point.high()) ? point.y() : point.high()));
    }
    return data;
  }

  private void style(XYLineAndShapeRenderer renderer, int index, Series series, boolean lonePoint) {
    Look look = series.look.apply(looks);
    Color color = look.color();
    Stroke stroke = stroke(series.line);
    renderer.setSeriesPaint(index, color);
    renderer.setSeriesStroke(index, stroke);
    renderer.setSeriesShapesVisible(index, lonePoint && look.marker() == null);
    renderer.setSeriesShape(index, Style.dot(3));
    canvas.addToLegend(
        series.label,
        text -> {
          LegendItem item = look.legendItem(text);
          item.setLine(LEGEND_LINE);
          item.setLineStroke(stroke);
          item.setLinePaint(color);
          item.setLineVisible(true);
          item.setShapeVisible(look.marker() != null);
          return item;
        });
  }

  private static Stroke stroke(Series.Line line) {
    return switch (line) {
      case SOLID -> new BasicStroke(1.8f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
      case DASHED -> Style.dashes(1.8f, 6, 4);
    };
  }
}
