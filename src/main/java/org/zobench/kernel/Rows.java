package org.zobench.kernel;

/** A matrix one row at a time, in the order of the file: what a random batch needs. */
public interface Rows {
  /** Returns the row times w. */
  double dot(int row, double[] w);

  /** Adds {@code scale} times the row to {@code target}. */
  void addTo(int row, double scale, double[] target);

  /** Like {@link #dot}, but terms that overflow one by one give an infinite sum and not NaN. */
  default double saturatingDot(int row, double[] w) {
    double dot = dot(row, w);
    if (Double.isFinite(dot)) {
      return dot;
    }
    double[] shrunk = new double[w.length];
    Loops.add(0x1p-128, w, shrunk);
    return dot(row, shrunk) * 0x1p128;
  }
}
