package org.zobench.report.chart;

import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One curve. Series with the same label share a legend entry; an empty label gets none. */
public final class Series {
  enum Line {
    SOLID,
    DASHED
  }

  final String label;
  final double[] x;
  final double[] y;
  double[] low;
  double[] high;
  boolean banded;
  // Looked up late, so that AWT starts only after Fonts has made it headless.
  Function<Looks, Look> look;
  // Null for a look that no key names.
  @Nullable String key;
  Line line = Line.SOLID;
  boolean markers;
  boolean steps;

  /** A solid line whose colour and marker go by its label. */
  public Series(String label, double[] x, double[] y) {
    this.label = label;
    this.key = label;
    this.look = looks -> looks.of(label);
    this.x = x.clone();
    this.y = onePerPoint(y);
    this.low = this.y;
    this.high = this.y;
  }

  /** Shades the range between two curves, such as the worst and the best seed. */
  public Series band(double[] low, double[] high) {
    this.low = onePerPoint(low);
    this.high = onePerPoint(high);
    banded = !Arrays.equals(low, high);
    return this;
  }

  /** Names the colour and marker: a method has the same in every figure, other keys within one. */
  public Series color(String key) {
    this.key = key;
    look = looks -> looks.of(key);
    return this;
  }

  /** Colours member {@code index} (from 0) of an ordered family, from light to dark. */
  public Series shade(int index, int familySize) {
    key = null;
    look = looks -> looks.family(index, familySize);
    return this;
  }

  /** Grey and dashed, as for a theorem's bound. */
  public Series bound() {
    key = null;
    look = _ -> new Look(Palette.BOUND, null);
    return dashed();
  }

  public Series dashed() {
    line = Line.DASHED;
    return this;
  }

  /** Puts the marker at each point, and not just at a few places along the line. */
  public Series markers() {
    markers = true;
    return this;
  }

  /** Holds each value until the next point, as in a data profile. */
  public Series steps() {
    steps = true;
    return this;
  }

  private double[] onePerPoint(double[] values) {
    if (values.length != x.length) {
      throw new IllegalArgumentException(
          label + " has " + values.length + " values for " + x.length + " points");
    }
    return values.clone();
  }
}
