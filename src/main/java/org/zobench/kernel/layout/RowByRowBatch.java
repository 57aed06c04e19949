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
    // In a loop of their own, the rows' cache misses overlap.
    for (int i = 0; i < rows.length; i++) {
      out[i] = matrix.prefetch(rows[i]);
    }
    for (int i = 0; i < rows.length; i++) {
      out[i] = matrix.dot(rows[i], w);
    }
  }

  @Override
  public void addTo(double scale, double[] factors, double[] target) {
    for (int i = 0; i < rows.length; i++) {
      matrix.addTo(rows[i], scale * factors[i], target);
    }
  }
}
