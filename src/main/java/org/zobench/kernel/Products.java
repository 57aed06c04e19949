package org.zobench.kernel;

import org.jspecify.annotations.Nullable;

/**
 * Products with a {@link Layout}, panel by panel. Different threads may work on different panels.
 * Arrays of one panel's numbers come from {@link Layout#newPanelArray}.
 */
public abstract class Products {
  /** The most vectors that can be loaded at once, and the number that is fastest. */
  public static final int BLOCK = 8;

  /** Each panel's part of a sum over all rows, by column. */
  final double[][] shares;

  private double[][] vectors = {};
  private int from;
  private int count;

  Products(Layout layout) {
    shares = new double[layout.panels()][layout.columns];
  }

  /**
   * Takes {@code count} vectors as the operands of {@link #multiply}. They must then not change.
   */
  public void load(double[][] vectors, int from, int count) {
    this.vectors = vectors;
    this.from = from;
    this.count = count;
  }

  /** Writes the panel times the k-th loaded vector to {@code out[k]}. */
  public abstract void multiply(int panel, double[][] out);

  /** Sets the panel's share of X'r, overwriting r. */
  public abstract void multiplyTransposed(int panel, double[] r);

  /**
   * Sets the panel's share of the column sums of a x + b x^2 + c x^3, where each row has its own a,
   * b and c. No c stands for zeros. Overwrites them.
   */
  public abstract void sumCubics(int panel, double[] a, double[] b, double @Nullable [] c);

  /** Adds {@code scale} times the sum of the panels' shares to {@code target}. */
  public final void addShares(double scale, double[] target) {
    for (double[] share : shares) {
      Loops.add(scale, share, target);
    }
  }

  final int loaded() {
    return count;
  }

  final double[] operand(int k) {
    return vectors[from + k];
  }
}
