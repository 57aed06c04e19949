package org.zobench.problem;

import org.zobench.kernel.Loops;

/** ln(1 + exp(-m)) with m = y z, as max(0, -m) - ln sigmoid(|m|), which cannot overflow. */
final class LogisticLoss extends BulkLoss {
  private final double[] agreement;
  private final double[] s;
  private final double[] rest;

  LogisticLoss(int capacity) {
    super(capacity);
    agreement = new double[capacity];
    s = new double[capacity];
    rest = new double[capacity];
  }

  @Override
  double[] values(double[] z, double[] y, int count) {
    for (int i = 0; i < count; i++) {
      agreement[i] = y[i] * z[i];
    }
    Loops.ACTIVE.sigmoid(agreement, s, rest, count);
    for (int i = 0; i < count; i++) {
      values[i] = Math.max(s[i], rest[i]);
    }
    Loops.ACTIVE.log(values, count);
    for (int i = 0; i < count; i++) {
      values[i] = Math.max(0, -agreement[i]) - values[i];
    }
    return values;
  }

  @Override
  void slopesAfterValues(double[] z, double[] y, int count, double[] out) {
    for (int i = 0; i < count; i++) {
      out[i] = -y[i] * rest[i];
    }
  }

  @Override
  boolean hasTaylorTerms() {
    return true;
  }

  @Override
  void taylorTermsAfterValues(double[] y, int count, double h, double[] second, double[] third) {
    for (int i = 0; i < count; i++) {
      second[i] = h / 2 * s[i] * rest[i];
      third[i] = h / 3 * second[i] * y[i] * (rest[i] - s[i]);
    }
  }
}
