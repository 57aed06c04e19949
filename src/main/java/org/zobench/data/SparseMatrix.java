package org.zobench.data;

import java.util.Arrays;

/**
 * Real features in compressed sparse rows. Row i holds the entries from {@code starts[i]} up to
 * {@code starts[i + 1]}, in ascending order of column.
 */
@SuppressWarnings("ArrayRecordComponent")
public record SparseMatrix(int columns, int[] starts, int[] indices, double[] values)
    implements Matrix {
  @Override
  public int rows() {
    return starts.length - 1;
  }

  @Override
  public void copyRow(int row, double[] into) {
    Arrays.fill(into, 0, columns, 0);
    for (int at = starts[row]; at < starts[row + 1]; at++) {
      into[indices[at]] = values[at];
    }
  }

  @Override
  public SparseMatrix selectRows(int[] chosen) {
    int[] newStarts = new int[chosen.length + 1];
    for (int i = 0; i < chosen.length; i++) {
      newStarts[i + 1] = Math.addExact(newStarts[i], starts[chosen[i] + 1] - starts[chosen[i]]);
    }
    int[] newIndices = new int[newStarts[chosen.length]];
    double[] newValues = new double[newIndices.length];
    for (int i = 0; i < chosen.length; i++) {
      int length = newStarts[i + 1] - newStarts[i];
      System.arraycopy(indices, starts[chosen[i]], newIndices, newStarts[i], length);
      System.arraycopy(values, starts[chosen[i]], newValues, newStarts[i], length);
    }
    return new SparseMatrix(columns, newStarts, newIndices, newValues);
  }

  @Override
  public SparseMatrix toSparse() {
    return this;
  }
}
