package org.zobench.kernel.vector;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/**
 * The vector species of every kernel: the CPU's preferred width, or {@code -Dzobench.vectorBits}.
 * C2 compiles vector operations only if their species is a constant.
 */
final class VectorWidth {
  private static final int WIDEST = 512;

  /** The most lanes that C2 compiles on this CPU. */
  static final int NATIVE_LANES = DoubleVector.SPECIES_PREFERRED.length();

  static final VectorSpecies<Double> DOUBLES =
      VectorSpecies.of(
          double.class,
          VectorShape.forBitSize(
              Integer.getInteger(
                  "zobench.vectorBits", Math.min(WIDEST, NATIVE_LANES * Double.SIZE))));
  static final VectorSpecies<Long> LONGS = DOUBLES.withLanes(long.class);
  static final VectorSpecies<Short> SHORTS = DOUBLES.withLanes(short.class);
  static final int LANES = DOUBLES.length();

  /** The vector registers of the CPUs that have this width: AVX-512 and ARM have twice as many. */
  static final int REGISTERS =
      LANES == 8 || System.getProperty("os.arch", "").equals("aarch64") ? 32 : 16;

  private VectorWidth() {}

  /** Sums the lanes of a vector stored at {@code lanes[from]}, in a fixed order. */
  static double sum(double[] lanes, int from) {
    double sum = lanes[from] + lanes[from + 1];
    if (LANES > 2) {
      sum += lanes[from + 2] + lanes[from + 3];
    }
    if (LANES > 4) {
      sum += (lanes[from + 4] + lanes[from + 5]) + (lanes[from + 6] + lanes[from + 7]);
    }
    return sum;
  }
}
