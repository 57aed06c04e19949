package org.zobench.data;

/** Real features, row after row. */
@SuppressWarnings("ArrayRecordComponent")
public record DenseMatrix(int rows, int columns, double[] values) implements Matrix {
  @Override
  public void copyRow(int row, double[] into) {
    System.arraycopy(values, row * columns, into, 0, columns);
  }

  @Override
  public DenseMatrix selectRows(int[] chosen) {
    double[] selected = new double[Math.multiplyExact(chosen.length, columns)];
    for (int i = 0; i < chosen.length; i++) {
      System.arraycopy(values, chosen[i] * columns, selected, i * columns, columns);
    }
    return new DenseMatrix(chosen.length, columns, selected);
  }
}
