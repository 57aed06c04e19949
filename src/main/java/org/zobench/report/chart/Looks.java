package org.zobench.report.chart;

import static org.zobench.report.chart.Marker.Form.CIRCLE;
import static org.zobench.report.chart.Marker.Form.CROSS;
import static org.zobench.report.chart.Marker.Form.DIAMOND;
import static org.zobench.report.chart.Marker.Form.DOWN;
import static org.zobench.report.chart.Marker.Form.LEFT;
import static org.zobench.report.chart.Marker.Form.PLUS;
import static org.zobench.report.chart.Marker.Form.RIGHT;
import static org.zobench.report.chart.Marker.Form.SQUARE;
import static org.zobench.report.chart.Marker.Form.STAR;
import static org.zobench.report.chart.Marker.Form.UP;

import java.awt.Color;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Gives each key of one figure its look. A built-in method has the same in every figure; any other
 * key takes a spare colour, and a marker that the figure does not use yet.
 */
final class Looks {
  private static final Look NEUTRAL = look(0x5B7FA6, CIRCLE.solid());

  // The first eight colours are Okabe and Ito's, but for Paul Tol's wine.
  private static final Map<String, Look> FIXED =
      Map.ofEntries(
          Map.entry("gd", look(0x0072B2, CIRCLE.solid())),
          Map.entry("zo", look(0xD55E00, UP.solid())),
          Map.entry("fd", look(0x009E73, SQUARE.open())),
          Map.entry("sgd", look(0x56B4E9, DIAMOND.solid())),
          Map.entry("adagrad", look(0xCC79A7, SQUARE.solid())),
          Map.entry("zo-sgd", look(0xE69F00, DOWN.open())),
          Map.entry("zo-sgd-independent", look(0x882255, RIGHT.solid())),
          Map.entry("zo-auto", look(0x111111, STAR.solid())),
          Map.entry("lbfgs", look(0x44AA99, CROSS.solid())),
          Map.entry("cma-es", look(0xAA4499, DIAMOND.open())),
          Map.entry("fd-central", look(0x225522, LEFT.open())),
          Map.entry("zo-orthogonal", look(0xCC3311, UP.open())),
          Map.entry("coordinate", look(0x8C510A, CIRCLE.open())),
          Map.entry("spsa", look(0x5E3C99, PLUS.solid())),
          Map.entry("zo-svrg", look(0x666633, DOWN.solid())),
          Map.entry("zo-signsgd", look(0xEE3377, RIGHT.open())),
          Map.entry("bobyqa", look(0x004488, LEFT.solid())),
          Map.entry("tie", new Look(new Color(0xBBBBBB), null)));

  private final Map<String, Look> assigned = new HashMap<>();
  private final Map<Integer, Marker> familyMarkers = new HashMap<>();
  private final List<Marker> spareMarkers = new ArrayList<>();

  /** Takes all the keys of the figure, in the order in which they get the spare looks. */
  Looks(List<String> keys) {
    // Neighbours differ in their fill as well as their form.
    for (int pass = 0; pass < 2; pass++) {
      for (Marker.Form form : Marker.Form.values()) {
        spareMarkers.add(new Marker(form, (form.ordinal() + pass) % 2 == 1));
      }
    }
    keys.stream().filter(FIXED::containsKey).forEach(key -> spareMarkers.remove(of(key).marker()));
    keys.forEach(this::of);
  }

  Look of(String key) {
    return FIXED.containsKey(key)
        ? FIXED.get(key)
        : assigned.computeIfAbsent(
            key, _ -> new Look(Palette.spare(assigned.size()), nextMarker()));
  }

  /** The look of member {@code index} of an ordered family. */
  Look family(int index, int size) {
    return new Look(
        Palette.family(index, size), familyMarkers.computeIfAbsent(index, _ -> nextMarker()));
  }

  static Look fixedOrNeutral(String key) {
    return FIXED.getOrDefault(key, NEUTRAL);
  }

  private Marker nextMarker() {
    return spareMarkers.get((assigned.size() + familyMarkers.size()) % spareMarkers.size());
  }

  private static Look look(int rgb, Marker marker) {
    return new Look(new Color(rgb), marker);
  }
}
