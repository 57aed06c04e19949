package org.zobench.problem.loss;

import java.util.Arrays;
import org.zobench.kernel.Loops;
import org.zobench.problem.Loss;

/**
 * A loss over arrays of margins z and labels y, with working memory for one thread. The subclasses'
 * loops are simple enough for C2 to vectorize by itself.
 */
public abstract class BulkLoss {
  /** The third Taylor term of a built-in loss is less than a tenth of the move's cube. */
  private static final double NEGLIGIBLE_MEAN_CUBE = 1e-12;

  public final double[] values;
  private final double[] ones;

  public BulkLoss(int capacity) {
    values = new double[capacity];
    ones = new double[capacity];
    Arrays.fill(ones, 1);
  }

  /** Returns the form that calls a loss once for each sample. */
  public static BulkLoss oneByOne(Loss loss, int capacity) {
    return new OneByOne(loss, capacity);
  }

  /** Returns each sample's loss, in an array that the next call overwrites. */
  public abstract double[] values(double[] z, double[] y, int count);

  /** Writes each sample's slope. It follows {@link #values}, and may use what that left behind. */
  public abstract void slopesAfterValues(double[] z, double[] y, int count, double[] out);

  /** Says whether {@link #taylorTermsAfterValues} works. */
  public boolean hasTaylorTerms() {
    return false;
  }

  /** Writes h/2 times each sample's second derivative, and h^2/6 times its third. */
  public void taylorTermsAfterValues(
      double[] y, int count, double h, double[] second, double[] third) {
    throw new UnsupportedOperationException();
  }

  /**
   * Returns the sum of the losses at the margins z + t p. It follows {@link #sum}, so that a small
   * move takes two Taylor terms, and no second exp.
   *
   * @param sumAtZ what {@link #sum} returned
   * @param moved room for the moved margins
   */
  public final double sumAlong(
      double sumAtZ, double[] z, double[] y, double t, double[] p, double[] moved, int count) {
    double length = Math.abs(t) * Loops.norm(p, count);
    if (length * length * length <= NEGLIGIBLE_MEAN_CUBE * count
        && setSmallChanges(y, t, p, count)) {
      return sumAtZ + Loops.ACTIVE.dot(values, 0, ones, count);
    }
    Loops.ACTIVE.addScaled(t, p, 0, z, moved, count);
    return sum(moved, y, count);
  }

  /**
   * Sets {@link #values} to each loss's change, to second order, when its margin grows by t p.
   * Returns false if this loss cannot do that.
   */
  protected boolean setSmallChanges(double[] y, double t, double[] p, int count) {
    return false;
  }

  public final void slopes(double[] z, double[] y, int count, double[] out) {
    values(z, y, count);
    slopesAfterValues(z, y, count, out);
  }

  /** Returns the sum of {@link #values}, and leaves behind what that would. */
  public double sum(double[] z, double[] y, int count) {
    return Loops.ACTIVE.dot(values(z, y, count), 0, ones, count);
  }

  private static final class OneByOne extends BulkLoss {
    private final Loss loss;

    OneByOne(Loss loss, int capacity) {
      super(capacity);
      this.loss = loss;
    }

    @Override
    public double[] values(double[] z, double[] y, int count) {
      for (int i = 0; i < count; i++) {
        values[i] = loss.value(z[i], y[i]);
      }
      return values;
    }

    @Override
    public void slopesAfterValues(double[] z, double[] y, int count, double[] out) {
      for (int i = 0; i < count; i++) {
        out[i] = loss.slope(z[i], y[i]);
      }
    }
  }
}
