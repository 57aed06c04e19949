package org.zobench.kernel.layout;

/** A mini-batch that takes one dot product or axpy per row. */
public final class RowByRowBatch implements RowAccess.Batch {
  private final RowAccess matrix;
  private final int[] rows;

  public RowByRowBatch(RowAccess matrix, int[] rows) {
    this.matrix = matrix;
    this.rows = rows;
  }

  @Override
  public void multiply(double[] w, double[] out) {
    prefetch(out);
    dots(w, out);
  }

  @Override
  public void multiply(double[][] operands, int first, int count, double[][] out) {
    for (int k = 0; k < count; k++) {
      if (k == 0) {
        prefetch(out[0]);
      }
      dots(operands[first + k], out[k]);
    }
  }

  @Override
  public void addTo(double scale, double[] factors, double[] target) {
    for (int i = 0; i < rows.length; i++) {
      matrix.addTo(rows[i], scale * factors[i], target);
    }
  }

  /** In a loop of their own, the rows' cache misses overlap. */
  private void prefetch(double[] sink) {
    for (int i = 0; i < rows.length; i++) {
      sink[i] = matrix.prefetch(rows[i]);
    }
  }

  private void dots(double[] w, double[] out) {
    for (int i = 0; i < rows.length; i++) {
      out[i] = matrix.dot(rows[i], w);
    }
  }
}
