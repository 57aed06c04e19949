package org.zobench.kernel.layout;

import java.util.Arrays;
import java.util.function.Supplier;
import org.zobench.data.SparseMatrix;
import org.zobench.support.Lazy;

/**
 * Consecutive sparse rows as {@link SlicedEllMatrix} strips: one copy for Xw and a transposed one
 * for X'r, each built on first use.
 */
final class SparsePanel implements Supplier<RowAccess.Batch> {
  private final int rows;
  private final Lazy<SlicedEllMatrix[]> forward;
  private final Lazy<SlicedEllMatrix[]> transposed;

  SparsePanel(SparseMatrix matrix, int firstRow, int rows) {
    this.rows = rows;
    this.forward = new Lazy<>(() -> slice(matrix, firstRow, false));
    this.transposed = new Lazy<>(() -> slice(matrix, firstRow, true));
  }

  private SlicedEllMatrix[] slice(SparseMatrix matrix, int firstRow, boolean transpose) {
    int[] starts = matrix.starts();
    int from = starts[firstRow];
    int to = starts[firstRow + rows];
    int[] rowOf = new int[to - from];
    for (int i = 0; i < rows; i++) {
      Arrays.fill(rowOf, starts[firstRow + i] - from, starts[firstRow + i + 1] - from, i);
    }
    int[] columnOf = Arrays.copyOfRange(matrix.indices(), from, to);
    double[] values = Arrays.copyOfRange(matrix.values(), from, to);
    return transpose
        ? SlicedEllMatrix.strips(columnOf, rowOf, values)
        : SlicedEllMatrix.strips(rowOf, columnOf, values);
  }

  @Override
  public RowAccess.Batch get() {
    return new RowAccess.Batch() {

      private final Lazy<double[]> window =
          new Lazy<>(() -> new double[SlicedEllMatrix.WIDEST_STRIP]);

      @Override
      public void multiply(double[] w, double[] out) {
        Arrays.fill(out, 0, rows, 0);
        addProduct(forward.get(), 1, w, out);
      }

      @Override
      public void addTo(double scale, double[] factors, double[] target) {
        addProduct(transposed.get(), scale, factors, target);
      }

      private void addProduct(SlicedEllMatrix[] strips, double scale, double[] x, double[] out) {
        for (SlicedEllMatrix strip : strips) {
          strip.addProduct(scale, x, window, out);
        }
      }
    };
  }
}
