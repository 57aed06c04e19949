package org.zobench.problem.loss;

import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalDouble;
import org.zobench.kernel.Loops;
import org.zobench.problem.Loss;
import org.zobench.problem.autodiff.LossProgram;
import org.zobench.problem.autodiff.Tape;

/**
 * (y - s)^2 with s = sigmoid(z): the assignment's equation (1). Nothing here subtracts s from 1,
 * which would cancel.
 */
public final class SigmoidLoss implements Loss {

  @Override
  public double value(double margin, double label) {
    double tail = Math.exp(-Math.abs(margin));
    double residual = scaledResidual(margin, label, tail) / (1 + tail);
    return residual * residual;
  }

  /** With t = exp(-|z|), s (1 - s) is t / (1 + t)^2. */
  @Override
  public double slope(double margin, double label) {
    double tail = Math.exp(-Math.abs(margin));
    return -2 * scaledResidual(margin, label, tail) * tail / ((1 + tail) * (1 + tail) * (1 + tail));
  }

  /** A sigmoid is positive, so each label -1 costs more than 1. */
  @Override
  public OptionalDouble floor(double[] labels) {
    return OptionalDouble.of(
        Arrays.stream(labels).filter(label -> label <= -1).count() / (double) labels.length);
  }

  @Override
  public OptionalDouble curvature() {
    return OptionalDouble.of(0.3084);
  }

  @Override
  public Optional<LossProgram> program() {
    return Optional.of((tape, margin, label) -> tape.square(residual(tape, margin, label)));
  }

  @Override
  public BulkLoss bulk(int capacity) {
    return new Bulk(capacity);
  }

  /** Returns (y - s) (1 + tail), from y - s = y (1 - s) + (y - 1) s. */
  private static double scaledResidual(double z, double y, double tail) {
    // The sign of z cannot be predicted, so it selects by arithmetic and not by a branch.
    double isPositive = 0.5 + Math.copySign(0.5, z);
    return (y - isPositive) + (y - (1 - isPositive)) * tail;
  }

  /** y - sigmoid(z), with exp only ever of a number that is not positive. */
  private static int residual(Tape tape, int z, int label) {
    if (tape.value(z) <= 0) {
      return tape.subtract(label, sigmoidOfNegative(tape, z));
    }
    return tape.add(tape.subtract(label, tape.leaf(1)), sigmoidOfNegative(tape, tape.negate(z)));
  }

  private static int sigmoidOfNegative(Tape tape, int z) {
    int exp = tape.exp(z);
    return tape.divide(exp, tape.add(tape.leaf(1), exp));
  }

  /** Keeps s and 1 - s, here called the rest, from the values for the slopes. */
  private static final class Bulk extends BulkLoss {
    private final double[] s;
    private final double[] rest;
    private final double[] residuals;

    Bulk(int capacity) {
      super(capacity);
      s = new double[capacity];
      rest = new double[capacity];
      residuals = new double[capacity];
    }

    @Override
    public double[] values(double[] z, double[] y, int count) {
      setResiduals(z, y, count);
      for (int i = 0; i < count; i++) {
        values[i] = residuals[i] * residuals[i];
      }
      return values;
    }

    @Override
    public double sum(double[] z, double[] y, int count) {
      setResiduals(z, y, count);
      return Loops.ACTIVE.dot(residuals, 0, residuals, count);
    }

    private void setResiduals(double[] z, double[] y, int count) {
      Loops.ACTIVE.sigmoid(z, s, rest, count);
      for (int i = 0; i < count; i++) {
        residuals[i] = y[i] * rest[i] + (y[i] - 1) * s[i];
      }
    }

    /** Formula (2), in the form -2 (y - s) s (1 - s) that cannot overflow. */
    @Override
    public void slopesAfterValues(double[] z, double[] y, int count, double[] out) {
      for (int i = 0; i < count; i++) {
        out[i] = -2 * residuals[i] * s[i] * rest[i];
      }
    }

    @Override
    public boolean hasTaylorTerms() {
      return true;
    }

    /** With q = s (1 - s), the derivatives of s are q, q (1 - 2s) and q (1 - 6q). */
    @Override
    public void taylorTermsAfterValues(
        double[] y, int count, double h, double[] second, double[] third) {
      for (int i = 0; i < count; i++) {
        double q = s[i] * rest[i];
        second[i] = h * q * bend(q, i);
      }
      for (int i = 0; i < count; i++) {
        double q = s[i] * rest[i];
        third[i] = h * h * q * (q * (rest[i] - s[i]) - residuals[i] * (1.0 / 3 - 2 * q));
      }
    }

    @Override
    protected boolean setSmallChanges(double[] y, double t, double[] p, int count) {
      for (int i = 0; i < count; i++) {
        double q = s[i] * rest[i];
        double move = t * p[i];
        values[i] = move * q * (move * bend(q, i) - 2 * residuals[i]);
      }
      return true;
    }

    /** Returns half the second derivative, divided by q. */
    private double bend(double q, int i) {
      return q - residuals[i] * (rest[i] - s[i]);
    }
  }
}
