package org.zobench.kernel;

/** Rows of doubles. They serve the full products too, where bytes have {@link Tiles}. */
interface RealRows extends Rows {
  /** Counts the numbers that are stored. */
  long size();

  double largestMagnitude();

  /** Adds a x + b x^2 + c x^3 to {@code target}, for each entry x of the row. */
  void addCubic(int row, double a, double b, double c, double[] target);

  static double largestMagnitude(double[] values) {
    double largest = 0;
    for (double value : values) {
      largest = Math.max(largest, Math.abs(value));
    }
    return largest;
  }
}
