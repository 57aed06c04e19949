package org.zobench.report.chart;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.zobench.method.Method;
import org.zobench.method.Methods;

class LooksTest {
  private static final Rectangle2D AREA = new Rectangle2D.Double(0, 0, 340, 200);

  @Test
  void eachBuiltInMethodHasAFixedMarkerAndColourOfItsOwn() {
    // Each is alone in its figure, where a method without a fixed look would take the first spare.
    List<Look> looks =
        Methods.all().stream()
            .map(Method::name)
            .map(name -> new Looks(List.of(name)).of(name))
            .toList();
    assertEquals(looks.size(), looks.stream().map(Look::marker).distinct().count());
    assertEquals(looks.size(), looks.stream().map(Look::color).distinct().count());
  }

  @Test
  void usersMethodsAndFamiliesTakeMarkersThatTheFigureDoesNotUse() {
    List<String> keys = List.of("mine", "yours", "theirs", "gd", "fd", "zo");
    Looks looks = new Looks(keys);
    Stream<Look> all =
        Stream.concat(
            keys.stream().map(looks::of), IntStream.range(0, 9).mapToObj(i -> looks.family(i, 9)));
    assertEquals(15, all.map(Look::marker).distinct().count());
  }

  @Test
  void anyNumberOfKeysHaveDistinctColours() {
    List<String> keys = IntStream.range(0, 30).mapToObj(i -> "k" + i).toList();
    assertEquals(30, keys.stream().map(new Looks(keys)::of).map(Look::color).distinct().count());
  }

  @Test
  void nineLinesThatCoincideAllShowTheirMarkers() {
    List<Point2D> line =
        IntStream.rangeClosed(0, 17)
            .<Point2D>mapToObj(i -> new Point2D.Double(20 * i, 50))
            .toList();
    MarkerPlaces places = new MarkerPlaces(Collections.nCopies(9, line), AREA);
    assertApart(IntStream.range(0, 9).mapToObj(places::staggered).toList());
    assertApart(IntStream.range(0, 9).mapToObj(places::atPoints).toList());
  }

  @Test
  void shortLinesThatCoincideShowTheirMarkersToo() {
    List<Point2D> line = List.of(new Point2D.Double(290, 10), new Point2D.Double(340, 60));
    MarkerPlaces places = new MarkerPlaces(List.of(line, line), AREA);
    assertApart(List.of(places.staggered(0), places.staggered(1)));
  }

  private static void assertApart(List<List<Point2D>> markers) {
    assertFalse(markers.contains(List.of()));
    List<Point2D> all = markers.stream().flatMap(List::stream).toList();
    for (int i = 0; i < all.size(); i++) {
      for (int j = 0; j < i; j++) {
        assertTrue(all.get(i).distance(all.get(j)) > 10);
      }
    }
  }
}
