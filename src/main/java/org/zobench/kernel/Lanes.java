package org.zobench.kernel;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/**
 * The vector width: the CPU's own, or {@code -Dzobench.vectorBits}.
 *
 * <p>No method in this package takes or returns a vector. C2 stops inlining ordinary methods after
 * a few dozen vector operations, and a vector that crosses a real call is allocated on the heap.
 */
final class Lanes {
  private static final int WIDEST = 512;

  static final VectorSpecies<Double> DOUBLES =
      VectorSpecies.of(
          double.class,
          VectorShape.forBitSize(
              Integer.getInteger(
                  "zobench.vectorBits",
                  Math.min(WIDEST, DoubleVector.SPECIES_PREFERRED.vectorBitSize()))));
  static final VectorSpecies<Long> LONGS = DOUBLES.withLanes(long.class);
  static final int COUNT = DOUBLES.length();

  /** Or-ing a whole number below 2^52 into these bits gives the double {@link #TWO_52} plus it. */
  static final long TWO_52_BITS = Double.doubleToRawLongBits(0x1p52);

  static final double TWO_52 = 0x1p52;

  /** The same for a whole number that lies one byte higher, which thus needs no shift. */
  static final long TWO_44_BITS = Double.doubleToRawLongBits(0x1p44);

  private Lanes() {}

  /** Adds up a vector that was stored from an index on, in a fixed order. */
  static double sum(double[] lanes, int from) {
    double sum = lanes[from];
    for (int lane = 1; lane < COUNT; lane++) {
      sum += lanes[from + lane];
    }
    return sum;
  }

  static boolean areWideEnough() {
    return COUNT >= 2;
  }
}
