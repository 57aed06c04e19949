package org.zobench.problem;

/** (z - y)^2 / 2. */
final class SquaredLoss extends BulkLoss {
  SquaredLoss(int capacity) {
    super(capacity);
  }

  @Override
  double[] values(double[] z, double[] y, int count) {
    for (int i = 0; i < count; i++) {
      values[i] = 0.5 * (z[i] - y[i]) * (z[i] - y[i]);
    }
    return values;
  }

  @Override
  void slopesAfterValues(double[] z, double[] y, int count, double[] out) {
    for (int i = 0; i < count; i++) {
      out[i] = z[i] - y[i];
    }
  }
}
