package org.zobench.kernel;

import java.util.SplittableRandom;

/**
 * Standard normal numbers by the Box-Muller transform of xoshiro256++ (Blackman and Vigna).
 *
 * <p>Eight generators take turns whatever the vector width, so a seed gives the same numbers, up to
 * rounding, on every backend. The radius has 52 random bits: draws reach 8.5 standard deviations.
 */
public abstract class Gaussians {
  static final int STREAMS = 8;

  /** Pairs made at once: enough to fill the pipelines, few enough to stay in the L1 cache. */
  static final int PAIRS = 256;

  /** Word k of stream i is at {@code k * STREAMS + i}. */
  final long[] state;

  private final long[] bits = new long[2 * PAIRS];
  private final double[] logs = new double[PAIRS];
  private final double[] ready = new double[2 * PAIRS];
  private int used = ready.length;

  Gaussians(long seed) {
    state = new SplittableRandom(seed).longs(4 * STREAMS).toArray();
  }

  public static Gaussians seeded(long seed) {
    return Backend.active().isVector() ? new VectorGaussians(seed) : new ScalarGaussians(seed);
  }

  /** Fills an array with the next draws. */
  public final void fill(double[] out) {
    for (int filled = 0; filled < out.length; ) {
      if (used == ready.length) {
        nextBits(bits);
        toUniform(bits, logs);
        Loops.ACTIVE.log(logs, PAIRS);
        rotate(logs, bits, ready);
        used = 0;
      }
      int count = Math.min(out.length - filled, ready.length - used);
      System.arraycopy(ready, used, out, filled, count);
      used += count;
      filled += count;
    }
  }

  /** Entry i comes from stream i mod 8. */
  abstract void nextBits(long[] out);

  /** Turns the top 52 bits of each word in the first half into a number in (0, 1]. */
  abstract void toUniform(long[] bits, double[] out);

  /**
   * Turns each radius sqrt(-2 log) by an angle from the second half of the bits: the top 52 choose
   * a point on a half circle, and the lowest chooses the half. Cosines come first, then sines.
   */
  abstract void rotate(double[] logs, long[] bits, double[] out);
}
