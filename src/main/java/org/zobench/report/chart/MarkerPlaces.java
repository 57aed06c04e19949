package org.zobench.report.chart;

import java.util.function.Predicate;
import java.util.stream.Stream;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Chooses where the lines of a plot get their markers, so that lines that coincide all show. */
final class MarkerPlaces {
  private static final int MOST_ON_A_LINE = 6;
  private static final double LEAST_PITCH = 11;
  private static final double MARKER_SIZE = 7;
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

  /** A few places along a line, and its end if no other line ends there. */
  List<Point2D> staggered(int line) {
    List<Point2D> places = new ArrayList<>(inTurn(line));
    if (!places.isEmpty()) {
      Point2D end = lines.get(line).getLast();
      Predicate<Point2D> isNear = point -> point.distance(end) < MARKER_SIZE;
      Stream<Point2D> ends = lines.stream().filter(other -> !other.isEmpty()).map(List::getLast);
      if (area.contains(end) && ends.filter(isNear).count() == 1) {
        places.removeIf(isNear);
        places.add(end);
      }
    }
    return places;
  }

  /** The lines take turns from left to right. */
  private List<Point2D> inTurn(int line) {
    int turns = Math.clamp((int) (area.getWidth() / LEAST_PITCH / lines.size()), 2, MOST_ON_A_LINE);
    List<Point2D> corners = lines.get(line);
    double offset = (line + 0.5) / lines.size();
    List<Point2D> places = along(corners, area.getX(), area.getWidth(), turns, offset);
    List<Point2D> shown = corners.stream().filter(area::contains).toList();
    if (places.size() > 1 || shown.size() < 2) {
      return places.isEmpty() ? shown : places;
    }
    // A short line would miss most of its turns, so it takes them within its own length.
    double left = shown.getFirst().getX();
    places = along(corners, left, shown.getLast().getX() - left, 2, offset);
    return places.isEmpty() ? List.of(shown.getLast()) : places;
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

  private List<Point2D> along(
      List<Point2D> corners, double left, double width, int turns, double offset) {
    return IntStream.range(0, turns)
        .mapToObj(turn -> crossing(corners, left + width * (turn + offset) / turns))
        .flatMap(Optional::stream)
        .filter(area::contains)
        .toList();
  }

  private static Optional<Point2D> crossing(List<Point2D> corners, double x) {
    for (int i = 1; i < corners.size(); i++) {
      Point2D from = corners.get(i - 1);
      Point2D to = corners.get(i);
      double share = (x - from.getX()) / (to.getX() - from.getX());
      if (share >= 0 && share <= 1) {
        return Optional.of(new Point2D.Double(x, from.getY() + share * (to.getY() - from.getY())));
      }
    }
    return Optional.empty();
  }
}
