package org.zobench.kernel;

import static org.zobench.kernel.Lanes.COUNT;

import org.zobench.data.ByteMatrix;

/**
 * Images cut at the same columns, which {@link ByteBatch} needs to treat several alike. Byte k of
 * the lanes of one vector of longs, a word, holds the word's k-th run of {@code COUNT} columns.
 */
final class ByteWords {
  /** Columns in a word. A row must have at least this many. */
  static final int SPAN = Long.BYTES * COUNT;

  private final long[] words;
  private final int longsPerRow;

  /** A word that would pass the end of the row starts here, with zeros where it overlaps. */
  private final int lastStart;

  /** Each row's first word that is not blank, and the word after its last. */
  private final char[] extents;

  ByteWords(ByteMatrix matrix) {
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
}
