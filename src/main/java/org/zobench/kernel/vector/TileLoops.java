package org.zobench.kernel.vector;

import static jdk.incubator.vector.DoubleVector.broadcast;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static org.zobench.kernel.vector.MagicNumbers.EXPONENTS;
import static org.zobench.kernel.vector.MagicNumbers.HIGH;
import static org.zobench.kernel.vector.MagicNumbers.LOW;
import static org.zobench.kernel.vector.MagicNumbers.TWO_44;
import static org.zobench.kernel.vector.MagicNumbers.TWO_52;
import static org.zobench.kernel.vector.MagicNumbers.TWO_52_BITS;
import static org.zobench.kernel.vector.Subnormals.BYTE_0;
import static org.zobench.kernel.vector.Subnormals.BYTE_1;
import static org.zobench.kernel.vector.Subnormals.BYTE_2;
import static org.zobench.kernel.vector.Subnormals.BYTE_3;
import static org.zobench.kernel.vector.Subnormals.PRODUCT_SCALE;
import static org.zobench.kernel.vector.TiledMatrix.PACKET_COLUMNS;
import static org.zobench.kernel.vector.TiledMatrix.packetAt;
import static org.zobench.kernel.vector.VectorWidth.DOUBLES;
import static org.zobench.kernel.vector.VectorWidth.LANES;
import static org.zobench.kernel.vector.VectorWidth.LONGS;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.LongVector;
import org.jspecify.annotations.Nullable;

/**
 * Products with one tile of a {@link TiledMatrix}. Lanes run across rows and each weight is
 * broadcast, so there is no gather and no lane reduction. A byte is masked in place, not shifted
 * down; the resulting power of 256 is divided out at the end of the tile.
 *
 * <p>Instructions per vector of entries, besides 1/8 load of a packet:
 *
 * <ul>
 *   <li>{@link #multiply}: 1 AND, 1 FMA, 1/8 shift, and 1/4 or 1/2 broadcast.
 *   <li>{@link #sumCubics}: 1 AND, 1 subtraction, 2 FMAs, 1/2 OR, 3/8 shift, and 1/2 or 1
 *       broadcast. The cubic term adds 1 FMA.
 * </ul>
 *
 * <p>The first takes operands multiplied by {@link Subnormals#OPERAND_SCALE}. Where subnormals are
 * slow, it needs 1 subtraction more, and an OR for each shift.
 */
final class TileLoops {
  /** Whether half a packet is one column, and not two. */
  private static final boolean IS_TALL = TiledMatrix.ROW_VECTORS == 4;

  private static final boolean SUBNORMAL = Subnormals.ARE_FAST;

  private TileLoops() {}

  /**
   * Writes the tile's rows times w to their places in {@code out}. The bounds checks on w stay:
   * masked indices let C2 hoist the loads, and it then runs out of registers.
   */
  static void multiply(TiledMatrix tiles, int tile, double[] w, double[] out) {
    long[] packets = tiles.packets();
    char[] columns = tiles.columns();
    DoubleVector sum0 = DoubleVector.zero(DOUBLES);
    DoubleVector sum1 = sum0;
    DoubleVector sum2 = sum0;
    DoubleVector sum3 = sum0;
    DoubleVector sum4 = sum0;
    DoubleVector sum5 = sum0;
    DoubleVector sum6 = sum0;
    DoubleVector sum7 = sum0;

    for (int i = tiles.starts()[tile], end = tiles.starts()[tile + 1];
        i < end;
        i += PACKET_COLUMNS) {
      LongVector packet = LongVector.fromArray(LONGS, packets, packetAt(i));

      LongVector half = SUBNORMAL ? packet : packet.or(TWO_52_BITS);
      DoubleVector weight = broadcast(DOUBLES, w[columns[i]]);
      DoubleVector x = half.and(BYTE_0).reinterpretAsDoubles();
      sum0 = (SUBNORMAL ? x : x.sub(TWO_52)).fma(weight, sum0);
      x = half.and(BYTE_1).reinterpretAsDoubles();
      sum1 = (SUBNORMAL ? x : x.sub(TWO_52)).fma(weight, sum1);
      weight = IS_TALL ? weight : broadcast(DOUBLES, w[columns[i + 1]]);
      x = half.and(BYTE_2).reinterpretAsDoubles();
      sum2 = (SUBNORMAL ? x : x.sub(TWO_52)).fma(weight, sum2);
      x = half.and(BYTE_3).reinterpretAsDoubles();
      sum3 = (SUBNORMAL ? x : x.sub(TWO_52)).fma(weight, sum3);

      half = packet.lanewise(LSHR, 32);
      half = SUBNORMAL ? half : half.or(TWO_52_BITS);
      weight = broadcast(DOUBLES, w[columns[i + PACKET_COLUMNS / 2]]);
      x = half.and(BYTE_0).reinterpretAsDoubles();
      sum4 = (SUBNORMAL ? x : x.sub(TWO_52)).fma(weight, sum4);
      x = half.and(BYTE_1).reinterpretAsDoubles();
      sum5 = (SUBNORMAL ? x : x.sub(TWO_52)).fma(weight, sum5);
      weight = IS_TALL ? weight : broadcast(DOUBLES, w[columns[i + 3]]);
      x = half.and(BYTE_2).reinterpretAsDoubles();
      sum6 = (SUBNORMAL ? x : x.sub(TWO_52)).fma(weight, sum6);
      x = half.and(BYTE_3).reinterpretAsDoubles();
      sum7 = (SUBNORMAL ? x : x.sub(TWO_52)).fma(weight, sum7);
    }
    sum0 = sum0.add(sum4).mul(PRODUCT_SCALE);
    sum1 = sum1.add(sum5).mul(PRODUCT_SCALE / 0x1p8);
    sum2 = sum2.add(sum6).mul(PRODUCT_SCALE / 0x1p16);
    sum3 = sum3.add(sum7).mul(PRODUCT_SCALE / 0x1p24);
    int at = tile * TiledMatrix.HEIGHT;
    (IS_TALL ? sum0 : sum0.add(sum2)).intoArray(out, at);
    (IS_TALL ? sum1 : sum1.add(sum3)).intoArray(out, at + LANES);
    if (IS_TALL) {
      sum2.intoArray(out, at + 2 * LANES);
      sum3.intoArray(out, at + 3 * LANES);
    }
  }

  /**
   * Writes for each of the tile's rows the sum of a x + b x^2 + c x^3, x counting from 0 to 255.
   */
  static void sumCubics(
      TiledMatrix tiles, int tile, double[] a, double[] b, double @Nullable [] c, double[] out) {
    long[] packets = tiles.packets();
    char[] columns = tiles.columns();
    DoubleVector sum0 = DoubleVector.zero(DOUBLES);
    DoubleVector sum1 = sum0;
    DoubleVector sum2 = sum0;
    DoubleVector sum3 = sum0;

    for (int i = tiles.starts()[tile], end = tiles.starts()[tile + 1];
        i < end;
        i += PACKET_COLUMNS) {
      LongVector packet = LongVector.fromArray(LONGS, packets, packetAt(i));

      for (int halves = 0; halves < 2; halves++) {
        LongVector half = packet.or(EXPONENTS);
        int j = columns[i + halves * (PACKET_COLUMNS / 2)];
        DoubleVector linear = broadcast(DOUBLES, a[j]);
        DoubleVector square = broadcast(DOUBLES, b[j]);
        DoubleVector cube = c == null ? square : broadcast(DOUBLES, c[j]);
        DoubleVector x = half.and(LOW).reinterpretAsDoubles().sub(TWO_52);
        sum0 = (c == null ? square : cube.fma(x, square)).fma(x, linear).fma(x, sum0);
        x = half.and(HIGH).reinterpretAsDoubles().sub(TWO_44);
        sum1 = (c == null ? square : cube.fma(x, square)).fma(x, linear).fma(x, sum1);
        if (!IS_TALL) {
          j = columns[i + 2 * halves + 1];
          linear = broadcast(DOUBLES, a[j]);
          square = broadcast(DOUBLES, b[j]);
          cube = c == null ? square : broadcast(DOUBLES, c[j]);
        }
        // Masks for four bytes would save this shift, but not fit 16 registers.
        half = packet.lanewise(LSHR, 16).or(EXPONENTS);
        x = half.and(LOW).reinterpretAsDoubles().sub(TWO_52);
        sum2 = (c == null ? square : cube.fma(x, square)).fma(x, linear).fma(x, sum2);
        x = half.and(HIGH).reinterpretAsDoubles().sub(TWO_44);
        sum3 = (c == null ? square : cube.fma(x, square)).fma(x, linear).fma(x, sum3);

        packet = packet.lanewise(LSHR, 32);
      }
    }
    int at = tile * TiledMatrix.HEIGHT;
    (IS_TALL ? sum0 : sum0.add(sum2)).intoArray(out, at);
    (IS_TALL ? sum1 : sum1.add(sum3)).intoArray(out, at + LANES);
    if (IS_TALL) {
      sum2.intoArray(out, at + 2 * LANES);
      sum3.intoArray(out, at + 3 * LANES);
    }
  }
}
