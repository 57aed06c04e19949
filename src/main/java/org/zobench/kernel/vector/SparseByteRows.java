package org.zobench.kernel.vector;

import static jdk.incubator.vector.DoubleVector.broadcast;
import static jdk.incubator.vector.DoubleVector.fromArray;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static org.zobench.kernel.vector.MagicNumbers.EXPONENTS;
import static org.zobench.kernel.vector.MagicNumbers.HIGH;
import static org.zobench.kernel.vector.MagicNumbers.LOW;
import static org.zobench.kernel.vector.MagicNumbers.TWO_44;
import static org.zobench.kernel.vector.MagicNumbers.TWO_52;
import static org.zobench.kernel.vector.VectorWidth.DOUBLES;
import static org.zobench.kernel.vector.VectorWidth.LANES;
import static org.zobench.kernel.vector.VectorWidth.SHORTS;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.ShortVector;
import org.zobench.data.ByteMatrix;
import org.zobench.kernel.layout.RowAccess;
import org.zobench.support.Lazy;

/**
 * Images in a block-sparse row format, for single samples and small batches. A row stores only runs
 * of {@code LANES} consecutive columns that hold a nonzero, and lanes go along the run. Byte k of
 * each lane of a packet (one vector of longs) belongs to the packet's k-th run. The first columns
 * of its runs follow each packet. All is stored as chars, so that a column takes one load and no
 * shift.
 *
 * <p>Per vector of entries, both products take 1 AND, 1 subtraction, 1 load of the weights or
 * target, 1 FMA, 1/2 OR, 3/8 shift and 1/8 load of a packet. {@link #addTo} also takes 1 store.
 */
final class SparseByteRows implements RowAccess {
  private static final int RUNS_PER_PACKET = Long.BYTES;

  /** Chars in a lane. */
  private static final int LANE = Long.BYTES / Character.BYTES;

  /** Where a packet's first columns follow it. */
  private static final int COLUMNS = LANES * LANE;

  private static final int STRIDE = COLUMNS + RUNS_PER_PACKET;

  /** Chars in a cache line. */
  private static final int LINE = 32;

  /** The CPU fetches the rest of a longer row by itself. */
  private static final int MOST_LINES = 16;

  /** From this size on, {@link PackedByteBatch} is faster, although it multiplies more zeros. */
  private static final int LARGE_BATCH = 128 / LANES;

  /** The chars that {@link #prefetch} covers: enough for most rows. */
  private final int usualLength;

  private final int[] starts;
  private final char[] packets;

  private final Lazy<PackedByteMatrix> forLargeBatches;

  SparseByteRows(ByteMatrix matrix) {

    forLargeBatches = new Lazy<>(() -> new PackedByteMatrix(matrix));
    int[] runs = new int[matrix.columns() + RUNS_PER_PACKET];
    starts = new int[matrix.rows() + 1];
    for (int row = 0; row < matrix.rows(); row++) {
      int count = findRuns(matrix, row, runs);
      starts[row + 1] = starts[row] + (count + RUNS_PER_PACKET - 1) / RUNS_PER_PACKET * STRIDE;
    }
    usualLength = Math.min(starts[matrix.rows()] / matrix.rows(), MOST_LINES * LINE) + 2 * LINE;
    packets = new char[starts[matrix.rows()] + usualLength];
    for (int row = 0; row < matrix.rows(); row++) {
      pack(matrix, row, runs, findRuns(matrix, row, runs));
    }
  }

  /** Starts each run at the next pixel that is not blank, and returns the number of runs. */
  private static int findRuns(ByteMatrix matrix, int row, int[] runs) {
    int count = 0;
    for (int column = 0; column < matrix.columns(); ) {
      if (matrix.pixel(row, column) == 0) {
        column++;
      } else {
        runs[count++] = column;
        column += LANES;
      }
    }
    return count;
  }

  private void pack(ByteMatrix matrix, int row, int[] runs, int count) {
    int lastStart = matrix.columns() - LANES;
    for (int run = 0; starts[row] + run / RUNS_PER_PACKET * STRIDE < starts[row + 1]; run++) {
      int at = starts[row] + run / RUNS_PER_PACKET * STRIDE;
      int k = run % RUNS_PER_PACKET;
      // Padding runs point at different columns, so that their stores do not stall on each other.
      int first = Math.min(run < count ? runs[run] : k * LANES, lastStart);
      packets[at + COLUMNS + k] = (char) first;
      for (int lane = run < count ? runs[run] - first : LANES; lane < LANES; lane++) {
        packets[at + lane * LANE + k / 2] |=
            (char) (matrix.pixel(row, first + lane) << (k % 2 * Byte.SIZE));
      }
    }
  }

  @Override
  public Batch batch(int[] rows) {

    Batch rowByRow = RowAccess.super.batch(rows);
    return rows.length >= LARGE_BATCH
        ? new PackedByteBatch(forLargeBatches.get(), rows, rowByRow)
        : rowByRow;
  }

  @Override
  public double dot(int row, double[] w) {
    DoubleVector sum0 = DoubleVector.zero(DOUBLES);
    DoubleVector sum1 = sum0;
    DoubleVector sum2 = sum0;
    DoubleVector sum3 = sum0;
    for (int at = starts[row], end = starts[row + 1]; at != end; at += STRIDE) {
      LongVector packet = ShortVector.fromCharArray(SHORTS, packets, at).reinterpretAsLongs();

      LongVector bits = packet.or(EXPONENTS);
      int j = packets[at + COLUMNS];
      sum0 = bits.and(LOW).reinterpretAsDoubles().sub(TWO_52).fma(fromArray(DOUBLES, w, j), sum0);
      j = packets[at + COLUMNS + 1];
      sum1 = bits.and(HIGH).reinterpretAsDoubles().sub(TWO_44).fma(fromArray(DOUBLES, w, j), sum1);

      packet = packet.lanewise(LSHR, 16);
      bits = packet.or(EXPONENTS);
      j = packets[at + COLUMNS + 2];
      sum2 = bits.and(LOW).reinterpretAsDoubles().sub(TWO_52).fma(fromArray(DOUBLES, w, j), sum2);
      j = packets[at + COLUMNS + 3];
      sum3 = bits.and(HIGH).reinterpretAsDoubles().sub(TWO_44).fma(fromArray(DOUBLES, w, j), sum3);

      packet = packet.lanewise(LSHR, 16);
      bits = packet.or(EXPONENTS);
      j = packets[at + COLUMNS + 4];
      sum0 = bits.and(LOW).reinterpretAsDoubles().sub(TWO_52).fma(fromArray(DOUBLES, w, j), sum0);
      j = packets[at + COLUMNS + 5];
      sum1 = bits.and(HIGH).reinterpretAsDoubles().sub(TWO_44).fma(fromArray(DOUBLES, w, j), sum1);

      packet = packet.lanewise(LSHR, 16);
      bits = packet.or(EXPONENTS);
      j = packets[at + COLUMNS + 6];
      sum2 = bits.and(LOW).reinterpretAsDoubles().sub(TWO_52).fma(fromArray(DOUBLES, w, j), sum2);
      j = packets[at + COLUMNS + 7];
      sum3 = bits.and(HIGH).reinterpretAsDoubles().sub(TWO_44).fma(fromArray(DOUBLES, w, j), sum3);
    }
    DoubleVector total = sum0.add(sum1).add(sum2.add(sum3));
    double dot = total.lane(0) + total.lane(1);
    if (LANES > 2) {
      dot += total.lane(2) + total.lane(3);
    }
    if (LANES > 4) {
      dot += (total.lane(4) + total.lane(5)) + (total.lane(6) + total.lane(7));
    }
    return dot * (1.0 / ByteMatrix.WHITE);
  }

  @Override
  public void addTo(int row, double scale, double[] target) {
    // C2 would repeat a bare broadcast before each FMA.
    DoubleVector factor = broadcast(DOUBLES, scale).mul(1.0 / ByteMatrix.WHITE);
    for (int at = starts[row], end = starts[row + 1]; at != end; at += STRIDE) {
      LongVector packet = ShortVector.fromCharArray(SHORTS, packets, at).reinterpretAsLongs();

      LongVector bits = packet.or(EXPONENTS);
      int j = packets[at + COLUMNS];
      DoubleVector x = bits.and(LOW).reinterpretAsDoubles().sub(TWO_52);
      x.fma(factor, fromArray(DOUBLES, target, j)).intoArray(target, j);
      j = packets[at + COLUMNS + 1];
      x = bits.and(HIGH).reinterpretAsDoubles().sub(TWO_44);
      x.fma(factor, fromArray(DOUBLES, target, j)).intoArray(target, j);

      packet = packet.lanewise(LSHR, 16);
      bits = packet.or(EXPONENTS);
      j = packets[at + COLUMNS + 2];
      x = bits.and(LOW).reinterpretAsDoubles().sub(TWO_52);
      x.fma(factor, fromArray(DOUBLES, target, j)).intoArray(target, j);
      j = packets[at + COLUMNS + 3];
      x = bits.and(HIGH).reinterpretAsDoubles().sub(TWO_44);
      x.fma(factor, fromArray(DOUBLES, target, j)).intoArray(target, j);

      packet = packet.lanewise(LSHR, 16);
      bits = packet.or(EXPONENTS);
      j = packets[at + COLUMNS + 4];
      x = bits.and(LOW).reinterpretAsDoubles().sub(TWO_52);
      x.fma(factor, fromArray(DOUBLES, target, j)).intoArray(target, j);
      j = packets[at + COLUMNS + 5];
      x = bits.and(HIGH).reinterpretAsDoubles().sub(TWO_44);
      x.fma(factor, fromArray(DOUBLES, target, j)).intoArray(target, j);

      packet = packet.lanewise(LSHR, 16);
      bits = packet.or(EXPONENTS);
      j = packets[at + COLUMNS + 6];
      x = bits.and(LOW).reinterpretAsDoubles().sub(TWO_52);
      x.fma(factor, fromArray(DOUBLES, target, j)).intoArray(target, j);
      j = packets[at + COLUMNS + 7];
      x = bits.and(HIGH).reinterpretAsDoubles().sub(TWO_44);
      x.fma(factor, fromArray(DOUBLES, target, j)).intoArray(target, j);
    }
  }

  /**
   * Reads a char in each cache line. It goes equally far for every row, or the loop's end would be
   * mispredicted.
   */
  @Override
  public long prefetch(int row) {
    int sum = 0;
    for (int at = starts[row], k = 0; k < usualLength; k += LINE) {
      sum += packets[at + k];
    }
    return sum;
  }
}
