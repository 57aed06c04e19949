package org.zobench.problem.loss;

import java.util.Optional;
import java.util.OptionalDouble;
import org.zobench.kernel.Loops;
import org.zobench.problem.Loss;
import org.zobench.problem.autodiff.LossProgram;
import org.zobench.problem.autodiff.Tape;

/** ln(1 + exp(-y z)), for labels -1 and +1. */
public final class LogisticLoss implements Loss {

  @Override
  public double value(double margin, double label) {
    return Math.max(0, -label * margin) + Math.log1p(Math.exp(-Math.abs(label * margin)));
  }

  @Override
  public double slope(double margin, double label) {
    return -label / (1 + Math.exp(label * margin));
  }

  @Override
  public OptionalDouble floor(double[] labels) {
    return OptionalDouble.of(0);
  }

  @Override
  public OptionalDouble curvature() {
    return OptionalDouble.of(0.25);
  }

  @Override
  public Optional<LossProgram> program() {
    return Optional.of(
        (tape, margin, label) -> softplus(tape, tape.negate(tape.multiply(label, margin))));
  }

  @Override
  public BulkLoss bulk(int capacity) {
    return new Bulk(capacity);
  }

  private static int softplus(Tape tape, int z) {
    if (tape.value(z) > 0) {
      return tape.add(z, softplus(tape, tape.negate(z)));
    }
    return tape.log(tape.add(tape.leaf(1), tape.exp(z)));
  }

  /** With m = y z, it computes max(0, -m) - ln sigmoid(|m|), which cannot overflow. */
  private static final class Bulk extends BulkLoss {
    private final double[] agreement;
    private final double[] s;
    private final double[] rest;

    Bulk(int capacity) {
      super(capacity);
      agreement = new double[capacity];
      s = new double[capacity];
      rest = new double[capacity];
    }

    @Override
    public double[] values(double[] z, double[] y, int count) {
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
    public void slopesAfterValues(double[] z, double[] y, int count, double[] out) {
      for (int i = 0; i < count; i++) {
        out[i] = -y[i] * rest[i];
      }
    }

    @Override
    public boolean hasTaylorTerms() {
      return true;
    }

    @Override
    public void taylorTermsAfterValues(
        double[] y, int count, double h, double[] second, double[] third) {
      for (int i = 0; i < count; i++) {
        second[i] = h / 2 * s[i] * rest[i];
        third[i] = h / 3 * second[i] * y[i] * (rest[i] - s[i]);
      }
    }

    @Override
    protected boolean setSmallChanges(double[] y, double t, double[] p, int count) {
      for (int i = 0; i < count; i++) {
        double move = t * p[i];
        values[i] = move * rest[i] * (move / 2 * s[i] - y[i]);
      }
      return true;
    }
  }
}
