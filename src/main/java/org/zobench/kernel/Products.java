package org.zobench.kernel;

import org.jspecify.annotations.Nullable;

/**
 * Products with a {@link Layout}, panel by panel. Different threads may work on different panels.
 * Arrays of one panel's numbers come from {@link Layout#newPanelArray}.
 */
public interface Products {
  /** The most vectors that can be loaded at once, and the number that is fastest. */
  int BLOCK = 8;

  /**
   * Takes {@code count} vectors as the operands of {@link #multiply}. They must then not change.
   */
  void load(double[][] vectors, int from, int count);

  /** Writes the panel times the k-th loaded vector to {@code out[k]}. */
  void multiply(int panel, double[][] out);

  /** Sets the panel's share of X'r, overwriting r. */
  void multiplyTransposed(int panel, double[] r);

  /**
   * Sets the panel's share of the column sums of a x + b x^2 + c x^3, where each row has its own a,
   * b and c. No c stands for zeros. Overwrites them.
   */
  void sumCubics(int panel, double[] a, double[] b, double @Nullable [] c);

  /** Adds {@code scale} times the sum of the panels' shares to {@code target}. */
  void addShares(double scale, double[] target);
}
