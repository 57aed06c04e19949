package org.zobench.kernel;

import static org.zobench.kernel.Lanes.COUNT;

import java.util.Arrays;
import java.util.BitSet;

/**
 * A matrix of bytes, cut into tiles of two vectors' worth of rows. A tile keeps only the columns in
 * which one of its rows is nonzero.
 *
 * <p>One vector of longs, a word, holds four such columns. In lane i, bytes 2c and 2c + 1 are
 * column c of the tile's rows i and {@code COUNT + i}.
 *
 * @param order the row of the source at each position
 * @param starts the first word of each tile, and the end of the last
 * @param columns the four column numbers of each word, 16 bits each
 */
@SuppressWarnings("ArrayRecordComponent")
record Tiles(int[] order, int[] starts, long[] columns, long[] words) {
  static final int HEIGHT = 2 * COUNT;
  static final int COLUMNS_PER_WORD = 4;
  static final int MAX_COLUMNS = 1 << Character.SIZE;

  /** Bytes in rows of equal length. */
  @SuppressWarnings("ArrayRecordComponent")
  record Source(byte[] bytes, int rows, int columns) {
    /** Returns for each row the bit set of its nonzero columns. */
    long[][] supports() {
      long[][] supports = new long[rows][];
      Arrays.setAll(supports, this::support);
      return supports;
    }

    private long[] support(int row) {
      long[] support = new long[(columns + Long.SIZE - 1) / Long.SIZE];
      for (int j = 0; j < columns; j++) {
        // No branch: whether a pixel is blank cannot be predicted.
        support[j / Long.SIZE] |= (long) (-pixel(row, j) >>> 31) << j;
      }
      return support;
    }

    int pixel(int row, int column) {
      return Byte.toUnsignedInt(bytes[row * columns + column]);
    }

    /** Returns the transpose of some rows. */
    Source transposed(int[] chosen) {
      byte[] transposed = new byte[columns * chosen.length];
      for (int i = 0; i < chosen.length; i++) {
        for (int j = 0; j < columns; j++) {
          transposed[j * chosen.length + i] = bytes[chosen[i] * columns + j];
        }
      }
      return new Source(transposed, columns, chosen.length);
    }
  }

  /** Packs the rows that {@code order} names, in that order. */
  static Tiles pack(Source source, long[][] supports, int[] order) {
    int count = (order.length + HEIGHT - 1) / HEIGHT;
    int[][] kept = new int[count][];
    int[] starts = new int[count + 1];
    for (int tile = 0; tile < count; tile++) {
      kept[tile] = union(supports, order, tile * HEIGHT);
      starts[tile + 1] =
          starts[tile] + (kept[tile].length + COLUMNS_PER_WORD - 1) / COLUMNS_PER_WORD;
    }
    Tiles tiles =
        new Tiles(order, starts, new long[starts[count]], new long[starts[count] * COUNT]);
    for (int tile = 0; tile < count; tile++) {
      for (int k = 0; k < kept[tile].length; k++) {
        tiles.columns[starts[tile] + k / COLUMNS_PER_WORD] |= (long) kept[tile][k] << shift(k);
      }
    }
    for (int position = 0; position < order.length; position++) {
      tiles.packRow(source, position, kept[position / HEIGHT]);
    }
    return tiles;
  }

  int count() {
    return starts.length - 1;
  }

  private static int[] union(long[][] supports, int[] order, int from) {
    var union = new BitSet();
    for (int position = from; position < Math.min(order.length, from + HEIGHT); position++) {
      union.or(BitSet.valueOf(supports[order[position]]));
    }
    return union.stream().toArray();
  }

  private void packRow(Source source, int position, int[] kept) {
    int first = starts[position / HEIGHT] * COUNT + position % COUNT;
    int half = position % HEIGHT / COUNT * Byte.SIZE;
    for (int k = 0; k < kept.length; k++) {
      long pixel = source.pixel(order[position], kept[k]);
      words[first + k / COLUMNS_PER_WORD * COUNT] |= pixel << (shift(k) + half);
    }
  }

  private static int shift(int column) {
    return column % COLUMNS_PER_WORD * Character.SIZE;
  }
}
