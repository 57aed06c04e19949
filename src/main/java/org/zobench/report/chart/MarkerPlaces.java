package org.zobench.report.chart;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses where the lines of a plot get their markers, so that lines that coincide all show. */
final class MarkerPlaces {
  private static final int MOST_ON_A_LINE = 6;
  private static final double LEAST_PITCH = 11;
  private static final double MARKER_SIZE = 7;
  private static final double SLOPE_WEIGHT = 3;
  private static final double COINCIDENT = 3;

  private final List<List<Point2D>> lines;
  private final Rectangle2D area;

  /** Takes the corners of each line, in pixels, and the area between the axes. */
  MarkerPlaces(List<List<Point2D>> lines, Rectangle2D area) {
    this.lines = lines;
    this.area = new Rectangle2D.Double();
    // A point on an axis counts as inside.
    this.area.setRect(area.getX() - 1, area.getY() - 1, area.getWidth() + 2, area.getHeight() + 2);
  }

  /** A few places along a line, and its end unless an earlier line ends there too. */
  List<Point2D> staggered(int line) {
    List<Point2D> corners = lines.get(line).stream().filter(area::contains).toList();
    if (corners.isEmpty()) {
      return List.of();
    }
    List<Point2D> places = inTurn(line);
    Predicate<Point2D> isAtEnd = point -> point.distance(corners.getLast()) < MARKER_SIZE;
    Stream<Point2D> earlierEnds =
        lines.subList(0, line).stream().filter(other -> !other.isEmpty()).map(List::getLast);
    if (places.isEmpty() || earlierEnds.noneMatch(isAtEnd)) {
      places.removeIf(isAtEnd);
      places.add(corners.getLast());
    }
    return places;
  }

  /** Each point of a line, except that lines which share their points take turns at them. */
  List<Point2D> atPoints(int line) {
    List<Point2D> points = lines.get(line);
    List<Point2D> places = new ArrayList<>();
    for (int i = 0; i < points.size(); i++) {
      Point2D point = points.get(i);
      List<Integer> sharing =
          IntStream.range(0, lines.size())
              .filter(
                  other -> lines.get(other).stream().anyMatch(p -> p.distance(point) < COINCIDENT))
              .boxed()
              .toList();
      if (area.contains(point) && sharing.get(i % sharing.size()) == line) {
        places.add(point);
      }
    }
    return places.isEmpty() ? staggered(line) : places;
  }

  /** Evenly spaced places along a line, shifted by its share of the space between two of them. */
  private List<Point2D> inTurn(int line) {
    List<Point2D> corners = lines.get(line);
    double room = Arrays.stream(lengths(corners, 1)).sum() / LEAST_PITCH / lines.size();
    // Slopes count for more, because lines tend to bunch where they are flat.
    double[] steps = lengths(corners, SLOPE_WEIGHT);
    double spacing = Arrays.stream(steps).sum() / Math.clamp((long) room, 2, MOST_ON_A_LINE);
    double ahead = spacing * line / lines.size();
    List<Point2D> places = new ArrayList<>();
    for (int i = 0; i < steps.length; i++) {
      for (; ahead < steps[i]; ahead += spacing) {
        places.add(between(corners.get(i), corners.get(i + 1), ahead / steps[i]));
      }
      ahead -= steps[i];
    }
    places.removeIf(place -> !area.contains(place));
    return places;
  }

  /** The length of each segment with its height stretched, or 0 if it is out of view. */
  private double[] lengths(List<Point2D> corners, double stretch) {
    double[] lengths = new double[corners.size() - 1];
    for (int i = 0; i < lengths.length; i++) {
      Point2D from = corners.get(i);
      Point2D to = corners.get(i + 1);
      if (area.contains(from) && area.contains(to)) {
        lengths[i] = Math.hypot(to.getX() - from.getX(), stretch * (to.getY() - from.getY()));
      }
    }
    return lengths;
  }

  private static Point2D between(Point2D from, Point2D to, double share) {
    return new Point2D.Double(
        from.getX() + share * (to.getX() - from.getX()),
        from.getY() + share * (to.getY() - from.getY()));
  }
}
