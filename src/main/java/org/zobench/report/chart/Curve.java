package org.zobench.report.chart;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jfree.data.Range;

/** The points of a series that are drawn, as {@link Axis#position positions}. */
final class Curve {
  record Point(double x, double y, double low, double high) {}

  private static final int COLUMNS = 160;

  private Curve() {}

  /** Drops the points that the axes cannot show. */
  static List<Point> visible(Series series, Axis x, Axis y) {
    return IntStream.range(0, series.x.length)
        .mapToObj(i ->
            new Point(
                x.position(series.x[i]),
                y.position(series.y[i]),
                y.position(y.log ? Math.max(0, series.low[i]) : series.low[i]),
                y.position(series.high[i])))
        .filter(point -> Double.isFinite(point.x) && Double.isFinite(point.y))
        .toList();
  }

  static List<Point2D> pixels(List<Point> points, ChartAxis x, ChartAxis y, Rectangle2D area) {
    return points.stream()
        .<Point2D>map(point -> new Point2D.Double(x.pixelX(point.x, area), y.pixelY(point.y, area)))
        .toList();
  }

  /** Keeps the ends and the extremes of each narrow column, so that no spike is lost. */
  static List<Point> thinned(List<Point> points, Range x) {
    if (points.size() <= 2 * COLUMNS) {
      return points;
    }
    Comparator<Integer> byHeight = Comparator.comparingDouble(i -> points.get(i).y);
    SortedSet<Integer> kept = new TreeSet<>(List.of(0, points.size() - 1));
    int start = 0;
    for (int end = 1; end <= points.size(); end++) {
      if (end == points.size()
          || Math.abs(points.get(end).x - points.get(start).x) > x.getLength() / COLUMNS) {
        List<Integer> column = IntStream.range(start, end).boxed().toList();
        kept.add(Collections.min(column, byHeight));
        kept.add(Collections.max(column, byHeight));
        start = end;
      }
    }
    return kept.stream().map(points::get).toList();
  }

  /**
   * Adds the corners that hold each value until the next point. XYStepRenderer would draw every
   * segment as an element of its own, and has no bands.
   */
  static List<Point> stepped(List<Point> points) {
    List<Point> corners = new ArrayList<>();
    for (Point point : points) {
      if (!corners.isEmpty()) {
        Point held = corners.get(corners.size() - 1);
        corners.add(new Point(point.x, held.y, held.low, held.high));
      }
      corners.add(point);
    }
    return corners;
  }
}
