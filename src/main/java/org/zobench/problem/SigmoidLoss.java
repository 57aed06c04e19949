package org.zobench.problem;

import org.zobench.kernel.Loops;

/** (y - s)^2 with s = sigmoid(z). Nothing here subtracts s from 1, which would cancel. */
final class SigmoidLoss extends BulkLoss {
  private final double[] s;
  private final double[] rest;
  private final double[] residuals;

  SigmoidLoss(int capacity) {
    super(capacity);
    s = new double[capacity];
    rest = new double[capacity];
    residuals = new double[capacity];
  }

  @Override
  double[] values(double[] z, double[] y, int count) {
    Loops.ACTIVE.sigmoid(z, s, rest, count);
    for (int i = 0; i < count; i++) {
      double residual = y[i] * rest[i] + (y[i] - 1) * s[i];
      residuals[i] = residual;
      values[i] = residual * residual;
    }
    return values;
  }

  /** Formula (2), in the form -2 (y - s) s (1 - s) that cannot overflow. */
  @Override
  void slopesAfterValues(double[] z, double[] y, int count, double[] out) {
    for (int i = 0; i < count; i++) {
      out[i] = -2 * residuals[i] * s[i] * rest[i];
    }
  }

  @Override
  boolean hasTaylorTerms() {
    return true;
  }

  /** With q = s (1 - s), the derivatives of s are q, q (1 - 2s) and q (1 - 6q). */
  @Override
  void taylorTermsAfterValues(double[] y, int count, double h, double[] second, double[] third) {
    for (int i = 0; i < count; i++) {
      double q = s[i] * rest[i];
      second[i] = h * q * (q - residuals[i] * (rest[i] - s[i]));
    }
    for (int i = 0; i < count; i++) {
      double q = s[i] * rest[i];
      third[i] = h * h * q * (q * (rest[i] - s[i]) - residuals[i] * (1.0 / 3 - 2 * q));
    }
  }
}
