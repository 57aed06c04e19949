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

  private Lanes() {}

  static boolean areWideEnough() {
    return COUNT >= 2;
  }
}
