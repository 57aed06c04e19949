package org.zobench.kernel.layout;

import org.jspecify.annotations.Nullable;
import org.zobench.kernel.BackendProvider;
import org.zobench.kernel.Loops;

/**
 * Computes Xw and X'r on a {@link Layout}, one panel at a time. Different threads may work on
 * different panels. Arrays with one number per row come from {@link Layout#newPanelArray}.
 */
public abstract class PanelMultiplier {
  /** The number of vectors that a kernel multiplies at once. */
  public static final int BLOCK = BackendProvider.kernels().operandsPerBlock();

  /** Each panel's contribution to a sum over all rows, indexed by panel and column. */
  protected final double[][] partialSums;

  private double[][] vectors = {};
  private int from;
  private int count;

  protected PanelMultiplier(Layout layout) {
    partialSums = new double[layout.panels()][layout.columns()];
  }

  /** Returns the most vectors that can be loaded, which is at least {@link #BLOCK}. */
  public int capacity() {
    return BLOCK;
  }

  /** Sets the operands of {@link #multiply}, which must not change while they are in use. */
  public void load(double[][] vectors, int from, int count) {
    this.vectors = vectors;
    this.from = from;
    this.count = count;
  }

  /**
   * Writes the panel times the k-th loaded vector to {@code out[k]}. For more than one vector,
   * {@code out} has at least {@link #BLOCK} arrays, all of which may be overwritten.
   */
  public abstract void multiply(int panel, double[][] out);

  /** Sets the panel's partial sum of X'r. May overwrite r. */
  public abstract void multiplyTransposed(int panel, double[] r);

  /**
   * Sets the panel's partial sum, for each column, of a x + b x^2 + c x^3 over its entries x. Each
   * row has its own a, b and c; a null c means zeros. May overwrite all three.
   */
  public abstract void sumCubics(int panel, double[] a, double[] b, double @Nullable [] c);

  /** Adds {@code scale} times each panel's partial sum to {@code target}, in a fixed order. */
  public final void addPartialSums(double scale, double[] target) {
    for (double[] partialSum : partialSums) {
      Loops.add(scale, partialSum, target);
    }
  }

  protected final int loaded() {
    return count;
  }

  /** Multiplies a batch of rows by the first so many loaded vectors. */
  final void multiplyLoaded(RowAccess.Batch batch, int operands, double[][] out) {
    batch.multiply(vectors, from, operands, out);
  }

  protected final double[] operand(int k) {
    return vectors[from + k];
  }
}
