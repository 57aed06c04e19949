package org.zobench.kernel.vector;

import static jdk.incubator.vector.DoubleVector.broadcast;
import static jdk.incubator.vector.DoubleVector.fromArray;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static org.zobench.kernel.vector.MagicNumbers.TWO_52;
import static org.zobench.kernel.vector.MagicNumbers.TWO_52_BITS;
import static org.zobench.kernel.vector.Subnormals.BYTE_0;
import static org.zobench.kernel.vector.Subnormals.BYTE_1;
import static org.zobench.kernel.vector.Subnormals.OPERAND_SCALE;
import static org.zobench.kernel.vector.Subnormals.PRODUCT_SCALE;
import static org.zobench.kernel.vector.VectorWidth.DOUBLES;
import static org.zobench.kernel.vector.VectorWidth.LANES;
import static org.zobench.kernel.vector.VectorWidth.LONGS;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.LongVector;

/**
 * Loops that take one packet position of a {@link PackedByteMatrix} through many rows, so that its
 * eight vectors of weights, or of sums, stay in registers. Lanes run along the row.
 *
 * <p>Per vector of entries, all take 1 AND, 3/8 shift, 1/8 load of a packet, and 1 FMA for each
 * operand; where subnormals are slow, also 1 subtraction and 1/2 OR. Products add 1/8 load and
 * store of each sum, and {@link #addTo} adds 1/8 broadcast. Four masks would save shifts, but do
 * not fit 16 registers.
 */
final class PacketLoops {
  private static final boolean SUBNORMAL = Subnormals.ARE_FAST;

  /**
   * For the weights of even and odd runs. A byte that is masked in place still carries its power of
   * 256.
   */
  private static final double[] RUN_SCALES = {OPERAND_SCALE, OPERAND_SCALE / 256};

  private final PackedByteMatrix matrix;

  /** Where each row begins. A loop takes {@code count} rows, from {@code starts[from]} on. */
  private final int[] starts;

  // A vector for each run of a packet. Filling these in a loop keeps the methods within C2's
  // limits.
  private final double[] runs = new double[PackedByteMatrix.RUNS_PER_PACKET * LANES];
  private final double[] otherRuns = new double[runs.length];

  PacketLoops(PackedByteMatrix matrix, int[] starts) {
    this.matrix = matrix;
    this.starts = starts;
  }

  /** Adds each row's packet times w to the row's vector of {@code laneSums}. */
  void multiply(int position, int from, int count, double[] w, double[] laneSums) {
    long[] packets = matrix.packets();
    for (int run = 0; run < PackedByteMatrix.RUNS_PER_PACKET; run++) {
      int j = matrix.column(position, run);
      DoubleVector scale = broadcast(DOUBLES, RUN_SCALES[run % 2]);
      fromArray(DOUBLES, w, j).mul(scale).intoArray(runs, run * LANES);
    }
    DoubleVector w0 = fromArray(DOUBLES, runs, 0);
    DoubleVector w1 = fromArray(DOUBLES, runs, LANES);
    DoubleVector w2 = fromArray(DOUBLES, runs, 2 * LANES);
    DoubleVector w3 = fromArray(DOUBLES, runs, 3 * LANES);
    DoubleVector w4 = fromArray(DOUBLES, runs, 4 * LANES);
    DoubleVector w5 = fromArray(DOUBLES, runs, 5 * LANES);
    DoubleVector w6 = fromArray(DOUBLES, runs, 6 * LANES);
    DoubleVector w7 = fromArray(DOUBLES, runs, 7 * LANES);
    LongVector lowMask = LongVector.broadcast(LONGS, BYTE_0);
    LongVector highMask = LongVector.broadcast(LONGS, BYTE_1);

    for (int i = 0; i < count; i++) {
      int at = starts[from + i] + position * LANES;

      LongVector packet = LongVector.fromArray(LONGS, packets, at);
      DoubleVector sum = fromArray(DOUBLES, laneSums, i * LANES);

      LongVector bits = SUBNORMAL ? packet : packet.or(TWO_52_BITS);
      DoubleVector x = bits.and(lowMask).reinterpretAsDoubles();
      sum = (SUBNORMAL ? x : x.sub(TWO_52)).fma(w0, sum);
      x = bits.and(highMask).reinterpretAsDoubles();
      sum = (SUBNORMAL ? x : x.sub(TWO_52)).fma(w1, sum);

      packet = packet.lanewise(LSHR, 16);
      bits = SUBNORMAL ? packet : packet.or(TWO_52_BITS);
      x = bits.and(lowMask).reinterpretAsDoubles();
      sum = (SUBNORMAL ? x : x.sub(TWO_52)).fma(w2, sum);
      x = bits.and(highMask).reinterpretAsDoubles();
      sum = (SUBNORMAL ? x : x.sub(TWO_52)).fma(w3, sum);

      packet = packet.lanewise(LSHR, 16);
      bits = SUBNORMAL ? packet : packet.or(TWO_52_BITS);
      x = bits.and(lowMask).reinterpretAsDoubles();
      sum = (SUBNORMAL ? x : x.sub(TWO_52)).fma(w4, sum);
      x = bits.and(highMask).reinterpretAsDoubles();
      sum = (SUBNORMAL ? x : x.sub(TWO_52)).fma(w5, sum);

      packet = packet.lanewise(LSHR, 16);
      bits = SUBNORMAL ? packet : packet.or(TWO_52_BITS);
      x = bits.and(lowMask).reinterpretAsDoubles();
      sum = (SUBNORMAL ? x : x.sub(TWO_52)).fma(w6, sum);
      x = bits.and(highMask).reinterpretAsDoubles();
      sum = (SUBNORMAL ? x : x.sub(TWO_52)).fma(w7, sum);

      sum.intoArray(laneSums, i * LANES);
    }
  }

  /** Does {@link #multiply} for two operands, decoding each byte once. It needs 32 registers. */
  void multiplyPair(
      int position, int from, int count, double[] w, double[] v, double[] wSums, double[] vSums) {
    long[] packets = matrix.packets();
    for (int run = 0; run < PackedByteMatrix.RUNS_PER_PACKET; run++) {
      int j = matrix.column(position, run);
      DoubleVector scale = broadcast(DOUBLES, RUN_SCALES[run % 2]);
      fromArray(DOUBLES, w, j).mul(scale).intoArray(runs, run * LANES);
      fromArray(DOUBLES, v, j).mul(scale).intoArray(otherRuns, run * LANES);
    }
    DoubleVector w0 = fromArray(DOUBLES, runs, 0);
    DoubleVector w1 = fromArray(DOUBLES, runs, LANES);
    DoubleVector w2 = fromArray(DOUBLES, runs, 2 * LANES);
    DoubleVector w3 = fromArray(DOUBLES, runs, 3 * LANES);
    DoubleVector w4 = fromArray(DOUBLES, runs, 4 * LANES);
    DoubleVector w5 = fromArray(DOUBLES, runs, 5 * LANES);
    DoubleVector w6 = fromArray(DOUBLES, runs, 6 * LANES);
    DoubleVector w7 = fromArray(DOUBLES, runs, 7 * LANES);
    DoubleVector v0 = fromArray(DOUBLES, otherRuns, 0);
    DoubleVector v1 = fromArray(DOUBLES, otherRuns, LANES);
    DoubleVector v2 = fromArray(DOUBLES, otherRuns, 2 * LANES);
    DoubleVector v3 = fromArray(DOUBLES, otherRuns, 3 * LANES);
    DoubleVector v4 = fromArray(DOUBLES, otherRuns, 4 * LANES);
    DoubleVector v5 = fromArray(DOUBLES, otherRuns, 5 * LANES);
    DoubleVector v6 = fromArray(DOUBLES, otherRuns, 6 * LANES);
    DoubleVector v7 = fromArray(DOUBLES, otherRuns, 7 * LANES);
    LongVector lowMask = LongVector.broadcast(LONGS, BYTE_0);
    LongVector highMask = LongVector.broadcast(LONGS, BYTE_1);

    for (int i = 0; i < count; i++) {
      int at = starts[from + i] + position * LANES;

      LongVector packet = LongVector.fromArray(LONGS, packets, at);
      DoubleVector wSum = fromArray(DOUBLES, wSums, i * LANES);
      DoubleVector vSum = fromArray(DOUBLES, vSums, i * LANES);

      LongVector bits = SUBNORMAL ? packet : packet.or(TWO_52_BITS);
      DoubleVector x = bits.and(lowMask).reinterpretAsDoubles();
      x = SUBNORMAL ? x : x.sub(TWO_52);
      wSum = x.fma(w0, wSum);
      vSum = x.fma(v0, vSum);
      x = bits.and(highMask).reinterpretAsDoubles();
      x = SUBNORMAL ? x : x.sub(TWO_52);
      wSum = x.fma(w1, wSum);
      vSum = x.fma(v1, vSum);

      packet = packet.lanewise(LSHR, 16);
      bits = SUBNORMAL ? packet : packet.or(TWO_52_BITS);
      x = bits.and(lowMask).reinterpretAsDoubles();
      x = SUBNORMAL ? x : x.sub(TWO_52);
      wSum = x.fma(w2, wSum);
      vSum = x.fma(v2, vSum);
      x = bits.and(highMask).reinterpretAsDoubles();
      x = SUBNORMAL ? x : x.sub(TWO_52);
      wSum = x.fma(w3, wSum);
      vSum = x.fma(v3, vSum);

      packet = packet.lanewise(LSHR, 16);
      bits = SUBNORMAL ? packet : packet.or(TWO_52_BITS);
      x = bits.and(lowMask).reinterpretAsDoubles();
      x = SUBNORMAL ? x : x.sub(TWO_52);
      wSum = x.fma(w4, wSum);
      vSum = x.fma(v4, vSum);
      x = bits.and(highMask).reinterpretAsDoubles();
      x = SUBNORMAL ? x : x.sub(TWO_52);
      wSum = x.fma(w5, wSum);
      vSum = x.fma(v5, vSum);

      packet = packet.lanewise(LSHR, 16);
      bits = SUBNORMAL ? packet : packet.or(TWO_52_BITS);
      x = bits.and(lowMask).reinterpretAsDoubles();
      x = SUBNORMAL ? x : x.sub(TWO_52);
      wSum = x.fma(w6, wSum);
      vSum = x.fma(v6, vSum);
      x = bits.and(highMask).reinterpretAsDoubles();
      x = SUBNORMAL ? x : x.sub(TWO_52);
      wSum = x.fma(w7, wSum);
      vSum = x.fma(v7, vSum);

      wSum.intoArray(wSums, i * LANES);
      vSum.intoArray(vSums, i * LANES);
    }
  }

  /** Adds to {@code target} each row's packet times {@code scale} times its factor. */
  void addTo(
      int position, int from, int count, double scale, double[] scaledFactors, double[] target) {
    long[] packets = matrix.packets();
    DoubleVector sum0 = DoubleVector.zero(DOUBLES);
    DoubleVector sum1 = sum0;
    DoubleVector sum2 = sum0;
    DoubleVector sum3 = sum0;
    DoubleVector sum4 = sum0;
    DoubleVector sum5 = sum0;
    DoubleVector sum6 = sum0;
    DoubleVector sum7 = sum0;

    for (int i = 0; i < count; i++) {
      LongVector packet = LongVector.fromArray(LONGS, packets, starts[from + i] + position * LANES);
      DoubleVector factor = broadcast(DOUBLES, scaledFactors[i]);

      LongVector bits = SUBNORMAL ? packet : packet.or(TWO_52_BITS);
      DoubleVector x = bits.and(BYTE_0).reinterpretAsDoubles();
      sum0 = (SUBNORMAL ? x : x.sub(TWO_52)).fma(factor, sum0);
      x = bits.and(BYTE_1).reinterpretAsDoubles();
      sum1 = (SUBNORMAL ? x : x.sub(TWO_52)).fma(factor, sum1);

      packet = packet.lanewise(LSHR, 16);
      bits = SUBNORMAL ? packet : packet.or(TWO_52_BITS);
      x = bits.and(BYTE_0).reinterpretAsDoubles();
      sum2 = (SUBNORMAL ? x : x.sub(TWO_52)).fma(factor, sum2);
      x = bits.and(BYTE_1).reinterpretAsDoubles();
      sum3 = (SUBNORMAL ? x : x.sub(TWO_52)).fma(factor, sum3);

      packet = packet.lanewise(LSHR, 16);
      bits = SUBNORMAL ? packet : packet.or(TWO_52_BITS);
      x = bits.and(BYTE_0).reinterpretAsDoubles();
      sum4 = (SUBNORMAL ? x : x.sub(TWO_52)).fma(factor, sum4);
      x = bits.and(BYTE_1).reinterpretAsDoubles();
      sum5 = (SUBNORMAL ? x : x.sub(TWO_52)).fma(factor, sum5);

      packet = packet.lanewise(LSHR, 16);
      bits = SUBNORMAL ? packet : packet.or(TWO_52_BITS);
      x = bits.and(BYTE_0).reinterpretAsDoubles();
      sum6 = (SUBNORMAL ? x : x.sub(TWO_52)).fma(factor, sum6);
      x = bits.and(BYTE_1).reinterpretAsDoubles();
      sum7 = (SUBNORMAL ? x : x.sub(TWO_52)).fma(factor, sum7);
    }
    sum0.mul(PRODUCT_SCALE).intoArray(runs, 0);
    sum1.mul(PRODUCT_SCALE / 256).intoArray(runs, LANES);
    sum2.mul(PRODUCT_SCALE).intoArray(runs, 2 * LANES);
    sum3.mul(PRODUCT_SCALE / 256).intoArray(runs, 3 * LANES);
    sum4.mul(PRODUCT_SCALE).intoArray(runs, 4 * LANES);
    sum5.mul(PRODUCT_SCALE / 256).intoArray(runs, 5 * LANES);
    sum6.mul(PRODUCT_SCALE).intoArray(runs, 6 * LANES);
    sum7.mul(PRODUCT_SCALE / 256).intoArray(runs, 7 * LANES);

    for (int run = 0; run < PackedByteMatrix.RUNS_PER_PACKET; run++) {
      int j = matrix.column(position, run);
      fromArray(DOUBLES, runs, run * LANES)
          .fma(broadcast(DOUBLES, scale), fromArray(DOUBLES, target, j))
          .intoArray(target, j);
    }
  }
}
