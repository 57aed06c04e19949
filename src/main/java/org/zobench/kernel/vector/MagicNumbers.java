package org.zobench.kernel.vector;

/**
 * Constants for converting integers to doubles without a cast, which is slow or missing on some
 * CPUs. OR an integer below 2^52 into the bits of 2^52, reinterpret them as a double, and subtract
 * 2^52.
 */
final class MagicNumbers {
  static final double TWO_52 = 0x1p52;
  static final long TWO_52_BITS = Double.doubleToRawLongBits(TWO_52);

  // For an integer that lies one byte higher. These save shifting it down.
  static final double TWO_44 = 0x1p44;
  private static final long TWO_44_BITS = Double.doubleToRawLongBits(TWO_44);

  // One OR sets both exponents. Each mask then keeps one byte, and its own exponent.
  static final long EXPONENTS = TWO_52_BITS | TWO_44_BITS;
  static final long LOW = 0xFFL | TWO_52_BITS;
  static final long HIGH = 0xFF00L | TWO_44_BITS;

  private MagicNumbers() {}
}
