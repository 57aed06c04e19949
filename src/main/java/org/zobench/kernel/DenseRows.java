package org.zobench.kernel;

import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.zobench.data.DenseMatrix;

/** Dense doubles, with lanes along the row. */
record DenseRows(DenseMatrix matrix) implements RealRows {
  @Override
  public double dot(int row, double[] w) {
    return Loops.ACTIVE.dot(matrix.values(), row * matrix.columns(), w, matrix.columns());
  }

  @Override
  public void addTo(int row, double scale, double[] target) {
    int columns = matrix.columns();
    Loops.ACTIVE.addScaled(scale, matrix.values(), row * columns, target, target, columns);
  }

  @Override
  public Batch batch(int[] rows) {
    return Backend.active().isVector() ? new DenseBatch(this, rows) : RealRows.super.batch(rows);
  }

  @Override
  public Supplier<Batch> panel(int firstRow, int rows) {
    int[] chosen = IntStream.range(firstRow, firstRow + rows).toArray();
    return () -> batch(chosen);
  }

  @Override
  public void addCubic(int row, double a, double b, double c, double[] target) {
    for (int j = 0; j < matrix.columns(); j++) {
      double x = matrix.values()[row * matrix.columns() + j];
      target[j] += x * (a + x * (b + x * c));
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
