package org.zobench.problem.loss;

import java.util.Optional;
import java.util.OptionalDouble;
import org.zobench.problem.Loss;
import org.zobench.problem.autodiff.LossProgram;

/** (z - y)^2 / 2. */
public final class SquaredLoss implements Loss {

  @Override
  public double value(double margin, double label) {
    return (margin - label) * (margin - label) / 2;
  }

  @Override
  public double slope(double margin, double label) {
    return margin - label;
  }

  @Override
  public OptionalDouble floor(double[] labels) {
    return OptionalDouble.of(0);
  }

  @Override
  public OptionalDouble curvature() {
    return OptionalDouble.of(1);
  }

  @Override
  public Optional<LossProgram> program() {
    return Optional.of((tape, margin, label) ->
        tape.multiply(tape.leaf(0.5), tape.square(tape.subtract(margin, label))));
  }

  @Override
  public BulkLoss bulk(int capacity) {
    return new Bulk(capacity);
  }

  private static final class Bulk extends BulkLoss {
    Bulk(int capacity) {
      super(capacity);
    }

    @Override
    public double[] values(double[] z, double[] y, int count) {
      for (int i = 0; i < count; i++) {
        values[i] = 0.5 * (z[i] - y[i]) * (z[i] - y[i]);
      }
      return values;
    }

    @Override
    public void slopesAfterValues(double[] z, double[] y, int count, double[] out) {
      for (int i = 0; i < count; i++) {
        out[i] = z[i] - y[i];
      }
    }
  }
}
