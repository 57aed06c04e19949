package org.zobench.kernel;

import java.util.function.Supplier;

/** Rows of doubles. They serve the full products too, where bytes have {@link Tiles}. */
interface RealRows extends Rows {
  /** Prepares consecutive rows for many products, and returns a source of batches, one to a run. */
  Supplier<Batch> panel(int firstRow, int rows);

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
