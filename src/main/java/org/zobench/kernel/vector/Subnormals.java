package org.zobench.kernel.vector;

import org.zobench.data.ByteMatrix;
import org.zobench.kernel.Loops;

/**
 * Whether this CPU multiplies subnormal numbers at full speed. If so, a masked byte, reinterpreted
 * as a subnormal double, goes straight into an FMA. If not, {@link MagicNumbers} converts it with
 * an OR and a subtraction. The two forms differ by a power of two, so the choice changes the time
 * and not the result.
 */
public final class Subnormals {
  public static final boolean ARE_FAST = choose();

  /** The bits that a mask keeps besides a byte. */
  static final long EXPONENT = ARE_FAST ? 0 : MagicNumbers.TWO_52_BITS;

  // Each keeps one byte in place. Where subnormals are slow they also keep the exponent of 2^52, so
  // that one OR serves four bytes.
  static final long BYTE_0 = 0xFFL | EXPONENT;
  static final long BYTE_1 = 0xFF00L | EXPONENT;
  static final long BYTE_2 = 0xFF0000L | EXPONENT;
  static final long BYTE_3 = 0xFF000000L | EXPONENT;

  /** The factor for weights and slopes that makes their product with a byte a normal number. */
  static final double OPERAND_SCALE = ARE_FAST ? 0x1p960 : 1;

  /** Scaled operands overflow from here. */
  private static final double LARGEST_NORM = 0x1p63;

  /** Products of scaled operands lose bits from 2^-908 down. This leaves room for small entries. */
  private static final double SMALLEST_NORM = 0x1p-800;

  /** The factor that undoes the scaling in a sum of products. It includes the pixels' 1 / 255. */
  static final double PRODUCT_SCALE = (ARE_FAST ? 0x1p114 : 1) / ByteMatrix.WHITE;

  /** A slow subnormal costs over 100 cycles, several times an interpreted multiply-add. */
  private static final double SLOWDOWN_THRESHOLD = 1.5;

  private Subnormals() {}

  /**
   * Says whether an operand can be multiplied by {@link #OPERAND_SCALE} without overflow or loss of
   * bits. Callers multiply any other row by row, unscaled. The answer ignores {@link #ARE_FAST}, so
   * that all CPUs take the same path.
   */
  static boolean canScale(double[] operand, int count) {
    double norm = Loops.norm(operand, count);
    return norm == 0 || isInRange(norm);
  }

  static boolean isInRange(double norm) {
    return norm >= SMALLEST_NORM && norm < LARGEST_NORM;
  }

  private static boolean choose() {
    String asked = System.getProperty("zobench.subnormals");
    if (asked != null) {
      return Boolean.parseBoolean(asked);
    }
    long normal = Long.MAX_VALUE;
    long subnormal = Long.MAX_VALUE;
    for (int attempt = 0; attempt < 7; attempt++) {
      normal = Math.min(normal, nanosToMultiply(1));
      subnormal = Math.min(subnormal, nanosToMultiply(Double.MIN_VALUE));
    }
    return subnormal < SLOWDOWN_THRESHOLD * normal;
  }

  private static long nanosToMultiply(double x) {
    long start = System.nanoTime();
    double sum = 0;
    for (int i = 0; i < 200; i++) {
      sum = Math.fma(x, 0x1p900, Math.fma(x, 0x1p900, sum));
    }
    return sum > 0 ? System.nanoTime() - start : Long.MAX_VALUE;
  }
}
