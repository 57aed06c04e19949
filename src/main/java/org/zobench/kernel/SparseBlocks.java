package org.zobench.kernel;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.zobench.data.SparseMatrix;

/**
 * Consecutive sparse rows, cut into square blocks whose weights and margins both fit the L1 cache.
 * A block lists its nonzeros diagonal by diagonal, so that neighbours share no row and no column:
 * no addition waits for the one before, and no branch depends on the length of a row.
 */
final class SparseBlocks implements Rows.Batch {
  private static final int SIDE_BITS = 11;
  private static final int SIDE = 1 << SIDE_BITS;
  private static final int ENTRY_BITS = 31;
  private static final int BLOCK_SHIFT = ENTRY_BITS + SIDE_BITS + 1;

  /**
   * The entries from {@code from} up to {@code to}, and the corner that their places count from.
   */
  private record Block(int from, int to, int row, int column) {}

  private final List<Block> blocks = new ArrayList<>();
  private final int rows;
  private final double[] values;

  /** Each entry's row in its block, above 16 bits for its column. */
  private final int[] places;

  SparseBlocks(SparseMatrix matrix, int firstRow, int rows) {
    this.rows = rows;
    int firstEntry = matrix.starts()[firstRow];
    values = new double[matrix.starts()[firstRow + rows] - firstEntry];
    places = new int[values.length];
    for (int row = 0; row < rows; row += SIDE) {
      addStrip(matrix, firstRow + row, Math.min(SIDE, rows - row), row, firstEntry);
    }
  }

  private void addStrip(SparseMatrix matrix, int top, int height, int rowOffset, int firstEntry) {
    int first = matrix.starts()[top];
    long[] keys = new long[matrix.starts()[top + height] - first];
    int[] unsorted = new int[keys.length];
    for (int row = 0; row < height; row++) {
      for (int at = matrix.starts()[top + row]; at < matrix.starts()[top + row + 1]; at++) {
        long block = matrix.indices()[at] / SIDE;
        int column = matrix.indices()[at] % SIDE;
        unsorted[at - first] = row << Character.SIZE | column;
        keys[at - first] =
            block << BLOCK_SHIFT | (long) (row + column) << ENTRY_BITS | (at - first);
      }
    }
    Arrays.sort(keys);
    int base = first - firstEntry;
    for (int i = 0, from = 0; i < keys.length; i++) {
      int entry = (int) (keys[i] & Integer.MAX_VALUE);
      places[base + i] = unsorted[entry];
      values[base + i] = matrix.values()[first + entry];
      long block = keys[i] >>> BLOCK_SHIFT;
      if (i + 1 == keys.length || keys[i + 1] >>> BLOCK_SHIFT != block) {
        blocks.add(new Block(base + from, base + i + 1, rowOffset, (int) block * SIDE));
        from = i + 1;
      }
    }
  }

  @Override
  public void multiply(double[] w, double[] out) {
    Arrays.fill(out, 0, rows, 0);
    for (int b = 0; b < blocks.size(); b++) {
      Block block = blocks.get(b);
      for (int at = block.from(); at < block.to(); at++) {
        int place = places[at];
        out[block.row() + (place >>> Character.SIZE)] +=
            values[at] * w[block.column() + (char) place];
      }
    }
  }

  @Override
  public void addTo(double scale, double[] factors, double[] target) {
    for (int b = 0; b < blocks.size(); b++) {
      Block block = blocks.get(b);
      for (int at = block.from(); at < block.to(); at++) {
        int place = places[at];
        target[block.column() + (char) place] +=
            scale * values[at] * factors[block.row() + (place >>> Character.SIZE)];
      }
    }
  }
}
