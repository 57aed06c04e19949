package org.zobench.kernel;

import static jdk.incubator.vector.DoubleVector.broadcast;
import static jdk.incubator.vector.DoubleVector.fromArray;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static org.zobench.kernel.Lanes.COUNT;
import static org.zobench.kernel.Lanes.DOUBLES;
import static org.zobench.kernel.Lanes.LONGS;
import static org.zobench.kernel.Lanes.TWO_52;
import static org.zobench.kernel.Lanes.TWO_52_BITS;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.LongVector;
import org.zobench.data.ByteMatrix;

/**
 * Images one by one, without their blank top and bottom, with lanes along the row. Byte k of the
 * lanes of one vector of longs, a word, holds the k-th run of {@code COUNT} columns.
 */
final class ByteRows implements Rows {
  /** Columns in a word. A row must have at least this many. */
  static final int SPAN = Long.BYTES * COUNT;

  private static final long TWO_44_BITS = Double.doubleToRawLongBits(0x1p44);

  private final int[] firstColumns;
  private final int[] starts;
  private final long[] words;

  /** A word that would pass the end of the row starts here, with zeros where it overlaps. */
  private final int lastStart;

  ByteRows(ByteMatrix matrix) {
    lastStart = matrix.columns() - SPAN;
    firstColumns = new int[matrix.rows()];
    starts = new int[matrix.rows() + 1];
    for (int row = 0; row < matrix.rows(); row++) {
      int end = matrix.columns();
      while (end > 0 && matrix.pixel(row, end - 1) == 0) {
        end--;
      }
      int first = 0;
      while (first < end && matrix.pixel(row, first) == 0) {
        first++;
      }
      firstColumns[row] = first & -COUNT;
      starts[row + 1] = starts[row] + (end - firstColumns[row] + SPAN - 1) / SPAN * COUNT;
    }
    words = new long[starts[matrix.rows()]];
    for (int row = 0; row < matrix.rows(); row++) {
      pack(matrix, row);
    }
  }

  private void pack(ByteMatrix matrix, int row) {
    for (int at = starts[row], next = firstColumns[row]; at < starts[row + 1]; at += COUNT) {
      int start = Math.min(next, lastStart);
      for (; next < start + SPAN; next++) {
        int offset = next - start;
        words[at + offset % COUNT] |=
            (long) matrix.pixel(row, next) << (offset / COUNT * Byte.SIZE);
      }
    }
  }

  @Override
  public double dot(int row, double[] w) {
    DoubleVector even = DoubleVector.zero(DOUBLES);
    DoubleVector odd = even;
    for (int at = starts[row], next = firstColumns[row]; at < starts[row + 1]; at += COUNT) {
      LongVector word = LongVector.fromArray(LONGS, words, at);
      int start = Math.min(next, lastStart);
      for (int run = 0; run < SPAN; run += 2 * COUNT) {
        DoubleVector low = word.and(0xFF).or(TWO_52_BITS).reinterpretAsDoubles().sub(TWO_52);
        DoubleVector high = word.and(0xFF00).or(TWO_44_BITS).reinterpretAsDoubles().sub(0x1p44);
        even = low.fma(fromArray(DOUBLES, w, start + run), even);
        odd = high.fma(fromArray(DOUBLES, w, start + run + COUNT), odd);
        word = word.lanewise(LSHR, 16);
      }
      next += SPAN;
    }
    DoubleVector lanes = even.add(odd);
    double sum = lanes.lane(0) + lanes.lane(1);
    if (COUNT > 2) {
      sum += lanes.lane(2) + lanes.lane(3);
    }
    if (COUNT > 4) {
      sum += (lanes.lane(4) + lanes.lane(5)) + (lanes.lane(6) + lanes.lane(7));
    }
    return sum * (1.0 / ByteMatrix.WHITE);
  }

  @Override
  public void addTo(int row, double scale, double[] target) {
    DoubleVector factor = broadcast(DOUBLES, scale * (1.0 / ByteMatrix.WHITE));
    for (int at = starts[row], next = firstColumns[row]; at < starts[row + 1]; at += COUNT) {
      LongVector word = LongVector.fromArray(LONGS, words, at);
      int start = Math.min(next, lastStart);
      for (int run = 0; run < SPAN; run += 2 * COUNT) {
        DoubleVector low = word.and(0xFF).or(TWO_52_BITS).reinterpretAsDoubles().sub(TWO_52);
        DoubleVector high = word.and(0xFF00).or(TWO_44_BITS).reinterpretAsDoubles().sub(0x1p44);
        int j = start + run;
        low.fma(factor, fromArray(DOUBLES, target, j)).intoArray(target, j);
        high.fma(factor, fromArray(DOUBLES, target, j + COUNT)).intoArray(target, j + COUNT);
        word = word.lanewise(LSHR, 16);
      }
      next += SPAN;
    }
  }
}
