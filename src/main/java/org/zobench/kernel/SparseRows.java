package org.zobench.kernel;

import java.util.Arrays;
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
    Lazy<Slices> plain = new Lazy<>(() -> slice(firstRow, rows, false));
    Lazy<Slices> transposed = new Lazy<>(() -> slice(firstRow, rows, true));
    Batch panel =
        new Batch() {
          @Override
          public void multiply(double[] w, double[] out) {
            Arrays.fill(out, 0, rows, 0);
            plain.get().addProduct(1, w, out);
          }

          @Override
          public void addTo(double scale, double[] factors, double[] target) {
            transposed.get().addProduct(scale, factors, target);
          }
        };
    return () -> panel;
  }

  private Slices slice(int firstRow, int rows, boolean transposed) {
    int[] starts = matrix.starts();
    int from = starts[firstRow];
    int to = starts[firstRow + rows];
    int[] rowOf = new int[to - from];
    for (int i = 0; i < rows; i++) {
      Arrays.fill(rowOf, starts[firstRow + i] - from, starts[firstRow + i + 1] - from, i);
    }
    int[] columnOf = Arrays.copyOfRange(matrix.indices(), from, to);
    double[] values = Arrays.copyOfRange(matrix.values(), from, to);
    return transposed ? new Slices(columnOf, rowOf, values) : new Slices(rowOf, columnOf, values);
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
