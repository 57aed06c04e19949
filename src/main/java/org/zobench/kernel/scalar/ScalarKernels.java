package org.zobench.kernel.scalar;

import org.zobench.data.Matrix;
import org.zobench.kernel.Gaussians;
import org.zobench.kernel.Kernels;
import org.zobench.kernel.Loops;
import org.zobench.kernel.layout.BlockProduct;
import org.zobench.kernel.layout.Layout;
import org.zobench.kernel.layout.RowByRowBatch;
import org.zobench.kernel.layout.RowLayout;

/** The backend in plain Java. Another backend may extend it, and override what it speeds up. */
public class ScalarKernels implements Kernels {
  @Override
  public String name() {
    return "scalar";
  }

  @Override
  public Support checkSupport() {
    return Support.usable("plain Java runs on every JVM");
  }

  @Override
  public int vectorBits() {
    return Double.SIZE;
  }

  @Override
  public Layout layOut(Matrix matrix) {
    return RowLayout.of(matrix, RowByRowBatch::new, (_, _) -> BlockProduct.NONE);
  }

  @Override
  public Loops loops() {
    return new ScalarLoops();
  }

  @Override
  public Gaussians gaussians(long seed) {
    return new ScalarGaussians(seed);
  }

  @Override
  public double peakMultiplyAdd(double[] start) {
    return ScalarPeakLoops.multiplyAdd(start);
  }

  @Override
  public long peakSum(long[] words) {
    return ScalarPeakLoops.sum(words);
  }
}
