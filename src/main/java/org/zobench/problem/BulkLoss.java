package org.zobench.problem;

import java.util.Arrays;
import org.zobench.kernel.Loops;

/**
 * A loss over arrays of margins z and labels y, with working memory for one thread. The subclasses'
 * loops are simple enough for C2 to vectorize by itself.
 */
abstract class BulkLoss {
  final double[] values;
  private final double[] ones;

  BulkLoss(int capacity) {
    values = new double[capacity];
    ones = new double[capacity];
    Arrays.fill(ones, 1);
  }

  static BulkLoss of(Loss loss, int capacity) {
    if (!(loss instanceof Losses builtIn)) {
      return new OneByOne(loss, capacity);
    }
    return switch (builtIn) {
      case SIGMOID -> new SigmoidLoss(capacity);
      case LOGISTIC -> new LogisticLoss(capacity);
      case SQUARED -> new SquaredLoss(capacity);
    };
  }

  /** Returns each sample's loss, in an array that the next call overwrites. */
  abstract double[] values(double[] z, double[] y, int count);

  /** Writes each sample's slope. It follows {@link #values}, and may use what that left behind. */
  abstract void slopesAfterValues(double[] z, double[] y, int count, double[] out);

  /** Says whether {@link #taylorTermsAfterValues} works. */
  boolean hasTaylorTerms() {
    return false;
  }

  /** Writes h/2 times each sample's second derivative, and h^2/6 times its third. */
  void taylorTermsAfterValues(double[] y, int count, double h, double[] second, double[] third) {
    throw new UnsupportedOperationException();
  }

  final void slopes(double[] z, double[] y, int count, double[] out) {
    values(z, y, count);
    slopesAfterValues(z, y, count, out);
  }

  final double sum(double[] z, double[] y, int count) {
    return Loops.ACTIVE.dot(values(z, y, count), 0, ones, count);
  }

  private static final class OneByOne extends BulkLoss {
    private final Loss loss;

    OneByOne(Loss loss, int capacity) {
      super(capacity);
      this.loss = loss;
    }

    @Override
    double[] values(double[] z, double[] y, int count) {
      for (int i = 0; i < count; i++) {
        values[i] = loss.value(z[i], y[i]);
      }
      return values;
    }

    @Override
    void slopesAfterValues(double[] z, double[] y, int count, double[] out) {
      for (int i = 0; i < count; i++) {
        out[i] = loss.slope(z[i], y[i]);
      }
    }
  }
}
