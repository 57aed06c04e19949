package org.zobench.kernel.vector;

import static jdk.incubator.vector.DoubleVector.broadcast;
import static jdk.incubator.vector.DoubleVector.fromArray;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static org.zobench.kernel.vector.MagicNumbers.TWO_52;
import static org.zobench.kernel.vector.MagicNumbers.TWO_52_BITS;
import static org.zobench.kernel.vector.Subnormals.BYTE_0;
import static org.zobench.kernel.vector.Subnormals.BYTE_1;
import static org.zobench.kernel.vector.Subnormals.BYTE_2;
import static org.zobench.kernel.vector.Subnormals.BYTE_3;
import static org.zobench.kernel.vector.Subnormals.OPERAND_SCALE;
import static org.zobench.kernel.vector.Subnormals.PRODUCT_SCALE;
import static org.zobench.kernel.vector.VectorWidth.DOUBLES;
import static org.zobench.kernel.vector.VectorWidth.LANES;
import static org.zobench.kernel.vector.VectorWidth.LONGS;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.LongVector;

/**
 * Loops over rows of a {@link PackedByteMatrix}, with lanes along the row. The products take three
 * rows at a time: three give enough independent FMAs to hide their latency, and with four C2 spills
 * out of 16 registers. Their inner loops end on {@code !=} so that C2 does not unroll them, which
 * would also make it spill. The weighted sum of the rows goes down the batch once for each packet,
 * so that its sums stay in registers.
 *
 * <p>Per vector of entries, all take 1 AND and 1/8 load of a packet. Where subnormals are slow,
 * they also take 1 subtraction, and an OR for each shift. Besides that:
 *
 * <ul>
 *   <li>{@link #multiply}: 1 FMA, 1/2 shift and 1/3 load.
 *   <li>{@link #multiplyPair}: 2 FMAs, 1 shift and 2/3 load.
 *   <li>{@link #accumulate}: 1 FMA, 1/8 shift and 1/8 broadcast.
 * </ul>
 */
final class PacketLoops {
  static final int ROWS = 3;

  private static final boolean SUBNORMAL = Subnormals.ARE_FAST;

  private static final int STRIDE = PackedByteMatrix.PACKET_COLUMNS;

  /** The byte of an odd run that is masked in place still carries this factor. */
  private static final double ODD_BYTE = 256;

  private final PackedByteMatrix matrix;

  /** Where each row begins. A product takes the rows from {@code starts[rank]} on. */
  private final int[] starts;

  /** An operand, or the sums, in the order of the stored columns. */
  private final double[] runs;

  /** The same for a second operand. */
  private final double[] otherRuns;

  PacketLoops(PackedByteMatrix matrix, int[] starts) {
    this.matrix = matrix;
    this.starts = starts;
    this.runs = new double[matrix.packetsPerRow() * STRIDE];
    this.otherRuns = new double[runs.length];
  }

  /** Prepares the operand of {@link #multiply}. */
  void load(double[] w) {
    int[] columns = matrix.columns();
    for (int k = 0; k < columns.length; k++) {
      runs[k] = OPERAND_SCALE * w[columns[k]];
    }
  }

  /** Writes for each row a vector whose lanes add up to its product, over so many packets. */
  void multiply(int rank, int length, double[] laneSums) {
    long[] packets = matrix.packets();
    int a = starts[rank];
    int b = starts[rank + 1];
    int c = starts[rank + 2];
    DoubleVector evenA = DoubleVector.zero(DOUBLES);
    DoubleVector evenB = evenA;
    DoubleVector evenC = evenA;
    DoubleVector oddA = evenA;
    DoubleVector oddB = evenA;
    DoubleVector oddC = evenA;
    for (int position = 0, j = 0; position < length; position++) {
      LongVector packetA = LongVector.fromArray(LONGS, packets, a + position * LANES);
      LongVector packetB = LongVector.fromArray(LONGS, packets, b + position * LANES);
      LongVector packetC = LongVector.fromArray(LONGS, packets, c + position * LANES);
      for (int end = j + STRIDE; j != end; j += 2 * LANES) {
        DoubleVector weights = fromArray(DOUBLES, runs, j);
        DoubleVector x =
            (SUBNORMAL ? packetA : packetA.or(TWO_52_BITS)).and(BYTE_0).reinterpretAsDoubles();
        evenA = (SUBNORMAL ? x : x.sub(TWO_52)).fma(weights, evenA);
        x = (SUBNORMAL ? packetB : packetB.or(TWO_52_BITS)).and(BYTE_0).reinterpretAsDoubles();
        evenB = (SUBNORMAL ? x : x.sub(TWO_52)).fma(weights, evenB);
        x = (SUBNORMAL ? packetC : packetC.or(TWO_52_BITS)).and(BYTE_0).reinterpretAsDoubles();
        evenC = (SUBNORMAL ? x : x.sub(TWO_52)).fma(weights, evenC);

        weights = fromArray(DOUBLES, runs, j + LANES);
        x = (SUBNORMAL ? packetA : packetA.or(TWO_52_BITS)).and(BYTE_1).reinterpretAsDoubles();
        oddA = (SUBNORMAL ? x : x.sub(TWO_52)).fma(weights, oddA);
        x = (SUBNORMAL ? packetB : packetB.or(TWO_52_BITS)).and(BYTE_1).reinterpretAsDoubles();
        oddB = (SUBNORMAL ? x : x.sub(TWO_52)).fma(weights, oddB);
        x = (SUBNORMAL ? packetC : packetC.or(TWO_52_BITS)).and(BYTE_1).reinterpretAsDoubles();
        oddC = (SUBNORMAL ? x : x.sub(TWO_52)).fma(weights, oddC);

        packetA = packetA.lanewise(LSHR, 16);
        packetB = packetB.lanewise(LSHR, 16);
        packetC = packetC.lanewise(LSHR, 16);
      }
    }
    oddA.mul(1 / ODD_BYTE).add(evenA).intoArray(laneSums, rank * LANES);
    oddB.mul(1 / ODD_BYTE).add(evenB).intoArray(laneSums, (rank + 1) * LANES);
    oddC.mul(1 / ODD_BYTE).add(evenC).intoArray(laneSums, (rank + 2) * LANES);
  }

  /** Prepares the operands of {@link #multiplyPair}. */
  void loadPair(double[] w, double[] v) {
    int[] columns = matrix.columns();
    for (int k = 0; k < columns.length; k++) {
      runs[k] = OPERAND_SCALE * w[columns[k]];
      otherRuns[k] = OPERAND_SCALE * v[columns[k]];
    }
  }

  /** Does {@link #multiply} for two operands, decoding each byte once. */
  void multiplyPair(int rank, int length, double[] wSums, double[] vSums) {
    long[] packets = matrix.packets();
    int a = starts[rank];
    int b = starts[rank + 1];
    int c = starts[rank + 2];
    DoubleVector wA = DoubleVector.zero(DOUBLES);
    DoubleVector wB = wA;
    DoubleVector wC = wA;
    DoubleVector vA = wA;
    DoubleVector vB = wA;
    DoubleVector vC = wA;
    for (int position = 0, j = 0; position < length; position++) {
      LongVector packetA = LongVector.fromArray(LONGS, packets, a + position * LANES);
      LongVector packetB = LongVector.fromArray(LONGS, packets, b + position * LANES);
      LongVector packetC = LongVector.fromArray(LONGS, packets, c + position * LANES);
      for (int end = j + STRIDE; j != end; j += LANES) {
        DoubleVector ofW = fromArray(DOUBLES, runs, j);
        DoubleVector ofV = fromArray(DOUBLES, otherRuns, j);
        DoubleVector x =
            (SUBNORMAL ? packetA : packetA.or(TWO_52_BITS)).and(BYTE_0).reinterpretAsDoubles();
        x = SUBNORMAL ? x : x.sub(TWO_52);
        wA = x.fma(ofW, wA);
        vA = x.fma(ofV, vA);
        x = (SUBNORMAL ? packetB : packetB.or(TWO_52_BITS)).and(BYTE_0).reinterpretAsDoubles();
        x = SUBNORMAL ? x : x.sub(TWO_52);
        wB = x.fma(ofW, wB);
        vB = x.fma(ofV, vB);
        x = (SUBNORMAL ? packetC : packetC.or(TWO_52_BITS)).and(BYTE_0).reinterpretAsDoubles();
        x = SUBNORMAL ? x : x.sub(TWO_52);
        wC = x.fma(ofW, wC);
        vC = x.fma(ofV, vC);

        packetA = packetA.lanewise(LSHR, 8);
        packetB = packetB.lanewise(LSHR, 8);
        packetC = packetC.lanewise(LSHR, 8);
      }
    }
    wA.intoArray(wSums, rank * LANES);
    vA.intoArray(vSums, rank * LANES);
    wB.intoArray(wSums, (rank + 1) * LANES);
    vB.intoArray(vSums, (rank + 1) * LANES);
    wC.intoArray(wSums, (rank + 2) * LANES);
    vC.intoArray(vSums, (rank + 2) * LANES);
  }

  /**
   * Sums one packet of the first so many rows, each times its factor. Factors are scaled as
   * operands are.
   */
  void accumulate(int position, int count, double[] factors) {
    long[] packets = matrix.packets();
    DoubleVector sum0 = DoubleVector.zero(DOUBLES);
    DoubleVector sum1 = sum0;
    DoubleVector sum2 = sum0;
    DoubleVector sum3 = sum0;
    DoubleVector sum4 = sum0;
    DoubleVector sum5 = sum0;
    DoubleVector sum6 = sum0;
    DoubleVector sum7 = sum0;
    for (int rank = 0, offset = position * LANES; rank < count; rank++) {
      DoubleVector factor = broadcast(DOUBLES, factors[rank]);
      LongVector packet = LongVector.fromArray(LONGS, packets, starts[rank] + offset);
      LongVector half = SUBNORMAL ? packet : packet.or(TWO_52_BITS);
      DoubleVector x = half.and(BYTE_0).reinterpretAsDoubles();
      sum0 = (SUBNORMAL ? x : x.sub(TWO_52)).fma(factor, sum0);
      x = half.and(BYTE_1).reinterpretAsDoubles();
      sum1 = (SUBNORMAL ? x : x.sub(TWO_52)).fma(factor, sum1);
      x = half.and(BYTE_2).reinterpretAsDoubles();
      sum2 = (SUBNORMAL ? x : x.sub(TWO_52)).fma(factor, sum2);
      x = half.and(BYTE_3).reinterpretAsDoubles();
      sum3 = (SUBNORMAL ? x : x.sub(TWO_52)).fma(factor, sum3);

      half = packet.lanewise(LSHR, 32);
      half = SUBNORMAL ? half : half.or(TWO_52_BITS);
      x = half.and(BYTE_0).reinterpretAsDoubles();
      sum4 = (SUBNORMAL ? x : x.sub(TWO_52)).fma(factor, sum4);
      x = half.and(BYTE_1).reinterpretAsDoubles();
      sum5 = (SUBNORMAL ? x : x.sub(TWO_52)).fma(factor, sum5);
      x = half.and(BYTE_2).reinterpretAsDoubles();
      sum6 = (SUBNORMAL ? x : x.sub(TWO_52)).fma(factor, sum6);
      x = half.and(BYTE_3).reinterpretAsDoubles();
      sum7 = (SUBNORMAL ? x : x.sub(TWO_52)).fma(factor, sum7);
    }
    int j = position * STRIDE;
    sum0.mul(PRODUCT_SCALE).intoArray(runs, j);
    sum1.mul(PRODUCT_SCALE / 0x1p8).intoArray(runs, j + LANES);
    sum2.mul(PRODUCT_SCALE / 0x1p16).intoArray(runs, j + 2 * LANES);
    sum3.mul(PRODUCT_SCALE / 0x1p24).intoArray(runs, j + 3 * LANES);
    sum4.mul(PRODUCT_SCALE).intoArray(runs, j + 4 * LANES);
    sum5.mul(PRODUCT_SCALE / 0x1p8).intoArray(runs, j + 5 * LANES);
    sum6.mul(PRODUCT_SCALE / 0x1p16).intoArray(runs, j + 6 * LANES);
    sum7.mul(PRODUCT_SCALE / 0x1p24).intoArray(runs, j + 7 * LANES);
  }

  /** Adds a multiple of the sums to the target. */
  void addSums(double scale, double[] target) {
    int[] columns = matrix.columns();
    for (int k = 0; k < columns.length; k++) {
      target[columns[k]] += scale * runs[k];
    }
  }
}
