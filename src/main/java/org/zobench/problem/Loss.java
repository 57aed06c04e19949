package org.zobench.problem;

/**
 * The loss of one sample, as a function of its margin x.w. Any such loss runs on the fast matrix
 * kernels. It is called from several threads at once.
 */
public interface Loss {
  /** Returns the loss. */
  double value(double margin, double label);

  /** Returns the derivative of {@link #value} in the margin. */
  double slope(double margin, double label);
}
