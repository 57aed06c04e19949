package org.zobench.kernel.vector;

import static jdk.incubator.vector.DoubleVector.broadcast;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static org.zobench.kernel.vector.MagicNumbers.TWO_52;
import static org.zobench.kernel.vector.Subnormals.EXPONENT;
import static org.zobench.kernel.vector.Subnormals.PRODUCT_SCALE;
import static org.zobench.kernel.vector.VectorWidth.DOUBLES;
import static org.zobench.kernel.vector.VectorWidth.LANES;
import static org.zobench.kernel.vector.VectorWidth.LONGS;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.LongVector;

/**
 * The product of a {@link BlockTile} with a block of vectors, decoding each byte once. A vector of
 * entries takes 1 AND, a subtraction where subnormals are slow, and then 1 FMA and 1/2 broadcast
 * for each operand.
 *
 * <p>There is a loop for 16 registers and one for 32. In a single loop with both shapes, C2 would
 * spill registers for the accumulators that are not used.
 */
final class BlockLoops {
  /** Each operand has two accumulators. C2 keeps 10 of those in 16 registers, and spills at 12. */
  static final int OPERANDS = VectorWidth.REGISTERS == 32 ? 8 : 5;

  private static final boolean SUBNORMAL = Subnormals.ARE_FAST;

  private BlockLoops() {}

  /** Entry j of vector k is {@code u[j * OPERANDS + k]}, and its product goes to {@code out[k]}. */
  static void multiply(BlockTile tile, double[] u, double[][] out) {
    if (OPERANDS == 8) {
      multiplyEight(tile, u, out);
    } else {
      multiplyFive(tile, u, out);
    }
  }

  private static void multiplyFive(BlockTile tile, double[] u, double[][] out) {
    long[] packets = tile.packets();
    char[] offsets = tile.offsets();
    LongVector lowMask =
        LongVector.broadcast(LONGS, 0xFFL).lanewise(LSHL, tile.firstBit()).or(EXPONENT);
    LongVector highMask =
        LongVector.broadcast(LONGS, 0xFF00L).lanewise(LSHL, tile.firstBit()).or(EXPONENT);
    DoubleVector low0 = DoubleVector.zero(DOUBLES);
    DoubleVector low1 = low0;
    DoubleVector low2 = low0;
    DoubleVector low3 = low0;
    DoubleVector low4 = low0;
    DoubleVector high0 = low0;
    DoubleVector high1 = low0;
    DoubleVector high2 = low0;
    DoubleVector high3 = low0;
    DoubleVector high4 = low0;
    for (int i = 0; i < offsets.length; i++) {
      LongVector packet = LongVector.fromArray(LONGS, packets, i * LANES);
      DoubleVector low = packet.and(lowMask).reinterpretAsDoubles();
      DoubleVector high = packet.and(highMask).reinterpretAsDoubles();
      low = SUBNORMAL ? low : low.sub(TWO_52);
      high = SUBNORMAL ? high : high.sub(TWO_52);
      int j = offsets[i];
      DoubleVector weight = broadcast(DOUBLES, u[j]);
      low0 = low.fma(weight, low0);
      high0 = high.fma(weight, high0);
      weight = broadcast(DOUBLES, u[j + 1]);
      low1 = low.fma(weight, low1);
      high1 = high.fma(weight, high1);
      weight = broadcast(DOUBLES, u[j + 2]);
      low2 = low.fma(weight, low2);
      high2 = high.fma(weight, high2);
      weight = broadcast(DOUBLES, u[j + 3]);
      low3 = low.fma(weight, low3);
      high3 = high.fma(weight, high3);
      weight = broadcast(DOUBLES, u[j + 4]);
      low4 = low.fma(weight, low4);
      high4 = high.fma(weight, high4);
    }

    int at = tile.firstRow();
    double scale = Math.scalb(PRODUCT_SCALE, -tile.firstBit());
    low0.mul(scale).intoArray(out[0], at);
    high0.mul(scale / 256).intoArray(out[0], at + LANES);
    low1.mul(scale).intoArray(out[1], at);
    high1.mul(scale / 256).intoArray(out[1], at + LANES);
    low2.mul(scale).intoArray(out[2], at);
    high2.mul(scale / 256).intoArray(out[2], at + LANES);
    low3.mul(scale).intoArray(out[3], at);
    high3.mul(scale / 256).intoArray(out[3], at + LANES);
    low4.mul(scale).intoArray(out[4], at);
    high4.mul(scale / 256).intoArray(out[4], at + LANES);
  }

  private static void multiplyEight(BlockTile tile, double[] u, double[][] out) {
    long[] packets = tile.packets();
    char[] offsets = tile.offsets();
    LongVector lowMask =
        LongVector.broadcast(LONGS, 0xFFL).lanewise(LSHL, tile.firstBit()).or(EXPONENT);
    LongVector highMask =
        LongVector.broadcast(LONGS, 0xFF00L).lanewise(LSHL, tile.firstBit()).or(EXPONENT);
    DoubleVector low0 = DoubleVector.zero(DOUBLES);
    DoubleVector low1 = low0;
    DoubleVector low2 = low0;
    DoubleVector low3 = low0;
    DoubleVector low4 = low0;
    DoubleVector low5 = low0;
    DoubleVector low6 = low0;
    DoubleVector low7 = low0;
    DoubleVector high0 = low0;
    DoubleVector high1 = low0;
    DoubleVector high2 = low0;
    DoubleVector high3 = low0;
    DoubleVector high4 = low0;
    DoubleVector high5 = low0;
    DoubleVector high6 = low0;
    DoubleVector high7 = low0;
    for (int i = 0; i < offsets.length; i++) {
      LongVector packet = LongVector.fromArray(LONGS, packets, i * LANES);
      DoubleVector low = packet.and(lowMask).reinterpretAsDoubles();
      DoubleVector high = packet.and(highMask).reinterpretAsDoubles();
      low = SUBNORMAL ? low : low.sub(TWO_52);
      high = SUBNORMAL ? high : high.sub(TWO_52);
      int j = offsets[i];
      DoubleVector weight = broadcast(DOUBLES, u[j]);
      low0 = low.fma(weight, low0);
      high0 = high.fma(weight, high0);
      weight = broadcast(DOUBLES, u[j + 1]);
      low1 = low.fma(weight, low1);
      high1 = high.fma(weight, high1);
      weight = broadcast(DOUBLES, u[j + 2]);
      low2 = low.fma(weight, low2);
      high2 = high.fma(weight, high2);
      weight = broadcast(DOUBLES, u[j + 3]);
      low3 = low.fma(weight, low3);
      high3 = high.fma(weight, high3);
      weight = broadcast(DOUBLES, u[j + 4]);
      low4 = low.fma(weight, low4);
      high4 = high.fma(weight, high4);
      weight = broadcast(DOUBLES, u[j + 5]);
      low5 = low.fma(weight, low5);
      high5 = high.fma(weight, high5);
      weight = broadcast(DOUBLES, u[j + 6]);
      low6 = low.fma(weight, low6);
      high6 = high.fma(weight, high6);
      weight = broadcast(DOUBLES, u[j + 7]);
      low7 = low.fma(weight, low7);
      high7 = high.fma(weight, high7);
    }
    int at = tile.firstRow();
    double scale = Math.scalb(PRODUCT_SCALE, -tile.firstBit());
    low0.mul(scale).intoArray(out[0], at);
    high0.mul(scale / 256).intoArray(out[0], at + LANES);
    low1.mul(scale).intoArray(out[1], at);
    high1.mul(scale / 256).intoArray(out[1], at + LANES);
    low2.mul(scale).intoArray(out[2], at);
    high2.mul(scale / 256).intoArray(out[2], at + LANES);
    low3.mul(scale).intoArray(out[3], at);
    high3.mul(scale / 256).intoArray(out[3], at + LANES);
    low4.mul(scale).intoArray(out[4], at);
    high4.mul(scale / 256).intoArray(out[4], at + LANES);
    low5.mul(scale).intoArray(out[5], at);
    high5.mul(scale / 256).intoArray(out[5], at + LANES);
    low6.mul(scale).intoArray(out[6], at);
    high6.mul(scale / 256).intoArray(out[6], at + LANES);
    low7.mul(scale).intoArray(out[7], at);
    high7.mul(scale / 256).intoArray(out[7], at + LANES);
  }
}
