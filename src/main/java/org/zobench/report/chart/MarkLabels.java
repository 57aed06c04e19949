package org.zobench.report.chart;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * Labels a plot's reference lines and points, each where it covers least. JFreeChart puts a
 * marker's label in a fixed corner, even on top of a curve or another label.
 */
final class MarkLabels {
  static final int POINT_RADIUS = 4;

  private static final int LABEL_HEIGHT = 14;
  private static final int GAP = 5;

  private final List<Line2D> lines = new ArrayList<>();
  private final List<Rectangle2D> taken = new ArrayList<>();
  private final Canvas canvas;
  private final Rectangle2D area;
  private final ChartAxis x;
  private final ChartAxis y;

  MarkLabels(
      Canvas canvas, Rectangle2D area, List<List<Curve.Point>> curves, ChartAxis x, ChartAxis y) {
    this.canvas = canvas;
    this.area = area;
    this.x = x;
    this.y = y;
    for (List<Curve.Point> curve : curves) {
      List<Point2D> pixels = Curve.pixels(Curve.thinned(curve, x.getRange()), x, y, area);
      for (int i = 1; i < pixels.size(); i++) {
        lines.add(new Line2D.Double(pixels.get(i - 1), pixels.get(i)));
      }
    }
  }

  void draw(Plot plot) {
    // Labels come last, when all that they should avoid is known.
    List<Runnable> labels = new ArrayList<>();
    for (Plot.Mark mark : plot.horizontals) {
      double at = plot.y.position(mark.y());
      if (y.getRange().contains(at)) {
        List<Point2D> anchors =
            anchorsAlong(pixel(x.getUpperBound(), at), pixel(x.getLowerBound(), at));
        labels.add(() -> label(mark.label(), anchors));
      }
    }
    for (Plot.Mark mark : plot.verticals) {
      double at = plot.x.position(mark.x());
      if (x.getRange().contains(at)) {
        List<Point2D> anchors =
            anchorsAlong(pixel(at, y.getUpperBound()), pixel(at, y.getLowerBound()));
        labels.add(() -> label(mark.label(), anchors));
      }
    }
    for (Plot.Mark mark : plot.points) {
      double atX = plot.x.position(mark.x());
      double atY = plot.y.position(mark.y());
      if (x.getRange().contains(atX) && y.getRange().contains(atY)) {
        Point2D at = pixel(atX, atY);
        taken.add(
            new Rectangle2D.Double(
                at.getX() - POINT_RADIUS,
                at.getY() - POINT_RADIUS,
                2 * POINT_RADIUS,
                2 * POINT_RADIUS));
        labels.add(() -> label(mark.label(), List.of(at)));
      }
    }
    labels.forEach(Runnable::run);
  }

  private Point2D pixel(double atX, double atY) {
    return new Point2D.Double(x.pixelX(atX, area), y.pixelY(atY, area));
  }

  /**
   * Records a reference line as an obstacle, and returns the places along it for a label, the best
   * first.
   */
  private List<Point2D> anchorsAlong(Point2D from, Point2D to) {
    lines.add(new Line2D.Double(from, to));
    return DoubleStream.of(0, 1, 0.1, 0.9, 0.25, 0.75, 0.5)
        .<Point2D>mapToObj(share ->
            new Point2D.Double(
                from.getX() + share * (to.getX() - from.getX()),
                from.getY() + share * (to.getY() - from.getY())))
        .toList();
  }

  private void label(String text, List<Point2D> anchors) {
    double width = Fonts.widest(List.of(text));
    List<Rectangle2D> candidates = new ArrayList<>();
    for (Point2D anchor : anchors) {
      for (double top : new double[] {anchor.getY() - LABEL_HEIGHT - 2, anchor.getY() + 2}) {
        for (double left : new double[] {anchor.getX() + GAP, anchor.getX() - GAP - width}) {
          candidates.add(new Rectangle2D.Double(left, top, width, LABEL_HEIGHT));
        }
      }
    }
    Rectangle2D box = Collections.min(candidates, Comparator.comparingLong(this::clutter));
    taken.add(box);
    canvas.label(text, box.getX(), box.getCenterY());
  }

  private long clutter(Rectangle2D box) {
    boolean inside = box.getX() >= area.getX() && box.getMaxX() <= area.getMaxX();
    // A label may reach into the margin above the area, but not into an axis.
    inside &= box.getMaxY() <= area.getMaxY() && box.getY() >= area.getY() - 9;
    return (inside ? 0 : 100)
        + 10 * taken.stream().filter(box::intersects).count()
        + (lines.stream().anyMatch(box::intersectsLine) ? 1 : 0);
  }
}
