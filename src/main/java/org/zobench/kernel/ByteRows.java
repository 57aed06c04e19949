package org.zobench.kernel;

import static jdk.incubator.vector.DoubleVector.broadcast;
import static jdk.incubator.vector.DoubleVector.fromArray;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static org.zobench.kernel.Lanes.COUNT;
import static org.zobench.kernel.Lanes.DOUBLES;
import static org.zobench.kernel.Lanes.LONGS;
import static org.zobench.kernel.Lanes.TWO_44_BITS;
import static org.zobench.kernel.Lanes.TWO_52;
import static org.zobench.kernel.Lanes.TWO_52_BITS;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.LongVector;
import org.zobench.data.ByteMatrix;

/**
 * Images one by one, with lanes along the row. Byte k of the lanes of one vector of longs, a word,
 * holds the k-th run of {@code COUNT} columns. An image's blank top and bottom are skipped.
 */
final class ByteRows implements Rows {
  /** Columns in a word. A row must have at least this many. */
  static final int SPAN = Long.BYTES * COUNT;

  /** From this size a batch is faster word by word than row by row. */
  private static final int WORDWISE_BATCH = 6;

  private final long[] words;
  private final int longsPerRow;

  /** A word that would pass the end of the row starts here, with zeros where it overlaps. */
  private final int lastStart;

  /** Each row's first word that is not blank, and the word after its last. */
  private final char[] extents;

  ByteRows(ByteMatrix matrix) {
    int wordsPerRow = (matrix.columns() + SPAN - 1) / SPAN;
    longsPerRow = wordsPerRow * COUNT;
    lastStart = matrix.columns() - SPAN;
    words = new long[matrix.rows() * longsPerRow];
    extents = new char[2 * matrix.rows()];
    for (int row = 0; row < matrix.rows(); row++) {
      int first = wordsPerRow;
      for (int word = 0; word < wordsPerRow; word++) {
        if (pack(matrix, row, word)) {
          first = Math.min(first, word);
          extents[2 * row + 1] = (char) (word + 1);
        }
      }
      extents[2 * row] = (char) first;
    }
  }

  /** Returns whether the word holds anything. */
  private boolean pack(ByteMatrix matrix, int row, int word) {
    int any = 0;
    for (int offset = word * SPAN - firstColumn(word); offset < SPAN; offset++) {
      int pixel = matrix.pixel(row, firstColumn(word) + offset);
      words[start(row) + word * COUNT + offset % COUNT] |=
          (long) pixel << (offset / COUNT * Byte.SIZE);
      any |= pixel;
    }
    return any != 0;
  }

  long[] words() {
    return words;
  }

  /** Returns the index in {@link #words} at which a row begins. */
  int start(int row) {
    return row * longsPerRow;
  }

  int firstWord(int row) {
    return extents[2 * row];
  }

  int endWord(int row) {
    return extents[2 * row + 1];
  }

  int firstColumn(int word) {
    return Math.min(word * SPAN, lastStart);
  }

  @Override
  public Batch batch(int[] rows) {
    return rows.length < WORDWISE_BATCH ? Rows.super.batch(rows) : new ByteBatch(this, rows);
  }

  @Override
  public double dot(int row, double[] w) {
    DoubleVector total = DoubleVector.zero(DOUBLES);
    for (int word = firstWord(row), end = endWord(row); word < end; word++) {
      LongVector bytes = LongVector.fromArray(LONGS, words, start(row) + word * COUNT);
      // A sum for each word keeps the chains of dependent additions short.
      DoubleVector sum = DoubleVector.zero(DOUBLES);
      for (int run = 0, j = firstColumn(word); run < SPAN; run += 2 * COUNT) {
        DoubleVector low = bytes.and(0xFF).or(TWO_52_BITS).reinterpretAsDoubles().sub(TWO_52);
        DoubleVector high = bytes.and(0xFF00).or(TWO_44_BITS).reinterpretAsDoubles().sub(0x1p44);
        sum = low.fma(fromArray(DOUBLES, w, j + run), sum);
        sum = high.fma(fromArray(DOUBLES, w, j + run + COUNT), sum);
        bytes = bytes.lanewise(LSHR, 16);
      }
      total = total.add(sum);
    }
    double dot = total.lane(0) + total.lane(1);
    if (COUNT > 2) {
      dot += total.lane(2) + total.lane(3);
    }
    if (COUNT > 4) {
      dot += (total.lane(4) + total.lane(5)) + (total.lane(6) + total.lane(7));
    }
    return dot * (1.0 / ByteMatrix.WHITE);
  }

  @Override
  public void addTo(int row, double scale, double[] target) {
    DoubleVector factor = broadcast(DOUBLES, scale * (1.0 / ByteMatrix.WHITE));
    for (int word = firstWord(row), end = endWord(row); word < end; word++) {
      LongVector bytes = LongVector.fromArray(LONGS, words, start(row) + word * COUNT);
      for (int run = 0, first = firstColumn(word); run < SPAN; run += 2 * COUNT) {
        DoubleVector low = bytes.and(0xFF).or(TWO_52_BITS).reinterpretAsDoubles().sub(TWO_52);
        DoubleVector high = bytes.and(0xFF00).or(TWO_44_BITS).reinterpretAsDoubles().sub(0x1p44);
        int j = first + run;
        low.fma(factor, fromArray(DOUBLES, target, j)).intoArray(target, j);
        high.fma(factor, fromArray(DOUBLES, target, j + COUNT)).intoArray(target, j + COUNT);
        bytes = bytes.lanewise(LSHR, 16);
      }
    }
  }
}
