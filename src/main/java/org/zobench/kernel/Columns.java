package org.zobench.kernel;

import org.zobench.data.SparseMatrix;

/**
 * The nonzeros of a {@link Layout}, column by column: all that a step along a coordinate touches.
 */
public final class Columns {
  private final int[] starts;
  private final double[] values;

  /** An entry's panel, above {@link #shift} bits for its place in the panel. */
  private final int[] places;

  private final int shift;

  Columns(SparseMatrix matrix, Layout layout) {
    shift = Integer.numberOfTrailingZeros(layout.newPanelArray().length);
    starts = new int[matrix.columns() + 1];
    for (int column : matrix.indices()) {
      starts[column + 1]++;
    }
    for (int column = 0; column < matrix.columns(); column++) {
      starts[column + 1] += starts[column];
    }
    values = new double[matrix.values().length];
    places = new int[values.length];
    int[] next = starts.clone();
    for (int panel = 0; panel < layout.panels(); panel++) {
      for (int i = 0; i < layout.size(panel); i++) {
        int row = layout.rowAt(panel, i);
        for (int at = matrix.starts()[row]; at < matrix.starts()[row + 1]; at++) {
          int slot = next[matrix.indices()[at]]++;
          places[slot] = panel << shift | i;
          values[slot] = matrix.values()[at];
        }
      }
    }
  }

  public int nonzeros(int column) {
    return starts[column + 1] - starts[column];
  }

  /** Copies into {@code out} the numbers of the rows in which the column is nonzero. */
  public void gather(int column, double[][] byPanel, double[] out) {
    int mask = (1 << shift) - 1;
    for (int i = 0, first = starts[column], count = nonzeros(column); i < count; i++) {
      int place = places[first + i];
      out[i] = byPanel[place >>> shift][place & mask];
    }
  }

  /** Sets {@code out} to gathered numbers plus {@code scale} times the column's nonzeros. */
  public void addToGathered(int column, double scale, double[] gathered, double[] out) {
    Loops.ACTIVE.addScaled(scale, values, starts[column], gathered, out, nonzeros(column));
  }

  /** The reverse of {@link #gather}. */
  public void scatter(int column, double[] gathered, double[][] byPanel) {
    int mask = (1 << shift) - 1;
    for (int i = 0, first = starts[column], count = nonzeros(column); i < count; i++) {
      int place = places[first + i];
      byPanel[place >>> shift][place & mask] = gathered[i];
    }
  }
}
