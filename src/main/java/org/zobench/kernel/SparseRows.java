package org.zobench.kernel;

import java.util.function.Supplier;
import org.zobench.data.SparseMatrix;

/** Compressed sparse rows. */
record SparseRows(SparseMatrix matrix) implements RealRows {
  @Override
  public double dot(int row, double[] w) {
    int[] indices = matrix.indices();
    double[] values = matrix.values();
    double sum = 0;
    for (int at = matrix.starts()[row], end = matrix.starts()[row + 1]; at < end; at++) {
      sum += values[at] * w[indices[at]];
    }
    return sum;
  }

  @Override
  public void addTo(int row, double scale, double[] target) {
    int[] indices = matrix.indices();
    double[] values = matrix.values();
    for (int at = matrix.starts()[row], end = matrix.starts()[row + 1]; at < end; at++) {
      target[indices[at]] += scale * values[at];
    }
  }

  @Override
  public Supplier<Batch> panel(int firstRow, int rows) {
    return new SparsePanel(matrix, firstRow, rows);
  }

  @Override
  public void addCubic(int row, double a, double b, double c, double[] target) {
    for (int at = matrix.starts()[row], end = matrix.starts()[row + 1]; at < end; at++) {
      double x = matrix.values()[at];
      target[matrix.indices()[at]] += x * (a + x * (b + x * c));
    }
  }

  @Override
  public long size() {
    return matrix.values().length;
  }

  @Override
  public double largestMagnitude() {
    return RealRows.largestMagnitude(matrix.values());
  }
}
