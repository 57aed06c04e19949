package org.zobench.kernel;

/** A matrix by its rows, in the order of the file: what a random batch needs. */
public interface Rows {
  /** Products with the rows that an array names at the moment. One thread uses it. */
  interface Batch {
    /** Sets {@code out[i]} to the i-th row times w. */
    void multiply(double[] w, double[] out);

    /** Adds to {@code target} each row times {@code scale} times its factor. */
    void addTo(double scale, double[] factors, double[] target);
  }

  /** Returns the row times w. */
  double dot(int row, double[] w);

  /** Adds {@code scale} times the row to {@code target}. */
  void addTo(int row, double scale, double[] target);

  /**
   * Returns a row's product with w as given, unless it overflowed. Then it is redone so that terms
   * which overflow one by one give the right sum, or an infinite one, and never NaN.
   */
  default double mended(double product, int row, double[] w) {
    if (Double.isFinite(product)) {
      return product;
    }
    double[] shrunk = new double[w.length];
    Loops.add(0x1p-128, w, shrunk);
    return dot(row, shrunk) * 0x1p128;
  }

  /** Returns a view of the given rows, which follows changes to the array. */
  default Batch batch(int[] rows) {
    return new Batch() {
      @Override
      public void multiply(double[] w, double[] out) {
        for (int i = 0; i < rows.length; i++) {
          out[i] = dot(rows[i], w);
        }
      }

      @Override
      public void addTo(double scale, double[] factors, double[] target) {
        for (int i = 0; i < rows.length; i++) {
          Rows.this.addTo(rows[i], scale * factors[i], target);
        }
      }
    };
  }
}
