package org.zobench.kernel.vector;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.BitSet;

/**
 * A dense row-major matrix of bytes, with each row's support: the bit set of its nonzero columns.
 */
final class PixelRows {
  /** Reads eight pixels at once. */
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private static final long LOW_BITS = 0x7F7F7F7F7F7F7F7FL;

  /** Multiplying by this gathers the top bits of eight bytes in the highest byte. */
  private static final long GATHER = 0x0002040810204081L;

  private final byte[] bytes;
  private final int columns;
  private final long[][] supports;

  PixelRows(byte[] bytes, int rows, int columns) {
    this(bytes, columns, new long[rows][]);
    Arrays.setAll(supports, this::support);
  }

  private PixelRows(byte[] bytes, int columns, long[][] supports) {
    this.bytes = bytes;
    this.columns = columns;
    this.supports = supports;
  }

  long[][] supports() {
    return supports;
  }

  int pixel(int row, int column) {
    return Byte.toUnsignedInt(bytes[row * columns + column]);
  }

  /**
   * Cuts some rows into tiles, and returns for each the columns in which any of its rows is
   * nonzero.
   */
  int[][] unions(int[] order, int height) {
    int[][] unions = new int[Math.ceilDiv(order.length, height)][];
    for (int tile = 0; tile < unions.length; tile++) {
      unions[tile] = union(order, tile * height, Math.min(order.length, (tile + 1) * height));
    }
    return unions;
  }

  private int[] union(int[] order, int from, int to) {
    long[] union = new long[supports[0].length];
    for (int position = from; position < to; position++) {
      long[] support = supports[order[position]];
      for (int word = 0; word < union.length; word++) {
        union[word] |= support[word];
      }
    }
    BitSet set = BitSet.valueOf(union);
    int[] found = new int[set.cardinality()];
    for (int k = 0, column = -1; k < found.length; k++) {
      found[k] = column = set.nextSetBit(column + 1);
    }
    return found;
  }

  /** Returns the transpose of some rows. */
  PixelRows transposed(int[] chosen) {
    PixelRows transpose =
        new PixelRows(
            new byte[columns * chosen.length],
            chosen.length,
            new long[columns][Math.ceilDiv(chosen.length, Long.SIZE)]);
    for (int i = 0; i < chosen.length; i++) {
      copyRowToColumn(chosen[i], transpose, i);
    }
    return transpose;
  }

  private void copyRowToColumn(int row, PixelRows target, int targetColumn) {
    long[] support = supports[row];
    for (int word = 0; word < support.length; word++) {
      for (long bits = support[word]; bits != 0; bits &= bits - 1) {
        int j = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
        target.bytes[j * target.columns + targetColumn] = bytes[row * columns + j];
        target.supports[j][targetColumn / Long.SIZE] |= 1L << targetColumn;
      }
    }
  }

  private long[] support(int row) {
    long[] support = new long[(columns + Long.SIZE - 1) / Long.SIZE];
    int j = 0;
    for (; j + Long.BYTES <= columns; j += Long.BYTES) {
      long pixels = (long) WORDS.get(bytes, row * columns + j);
      // The sum carries into the top bit of each byte that has a lower bit set.
      long nonzero = (((pixels & LOW_BITS) + LOW_BITS) | pixels) & ~LOW_BITS;
      support[j / Long.SIZE] |= ((nonzero * GATHER) >>> 56) << j;
    }
    for (; j < columns; j++) {
      support[j / Long.SIZE] |= (pixel(row, j) == 0 ? 0L : 1L) << j;
    }
    return support;
  }
}
