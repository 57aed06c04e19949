package org.zobench.experiment.study.theory;

import java.util.Arrays;
import org.zobench.data.Dataset;
import org.zobench.data.Matrix;
import org.zobench.data.Samples;
import org.zobench.kernel.Loops;
import org.zobench.method.update.Prox;
import org.zobench.problem.Classification;
import org.zobench.problem.Objective;
import org.zobench.problem.Problem;

/**
 * The logistic loss plus lambda |w|_1, with a subgradient in place of the gradient: convex and
 * Lipschitz but not smooth, and sure to have a minimizer.
 */
record L1Logistic(Classification smooth, double lambda) implements Problem {
  /** Lambda as a share of the least one that makes 0 the minimizer, so that any scale suits it. */
  private static final double LAMBDA_SHARE = 0.1;

  /**
   * What the bounds need to know of the minimizer. Their proofs hold for any point u in its place,
   * with R at least |u|, so a value below f(u) only makes the check harder.
   *
   * @param radius R
   * @param least a number that is proved to lie below f*
   * @param dualityGap how far below f* that number may lie
   */
  record Optimum(double radius, double least, double dualityGap) {}

  static L1Logistic of(Classification logistic) {
    return new L1Logistic(logistic, LAMBDA_SHARE * gradientMaxNorm(logistic, logistic.start()));
  }

  /** Returns the same function of other rows. */
  L1Logistic on(Samples rows) {
    Dataset data = smooth.data();
    return new L1Logistic(
        Classification.logistic(
            new Dataset(
                data.name(),
                null,
                data.generated(),
                data.negativeClass(),
                data.positiveClass(),
                rows,
                null)),
        lambda);
  }

  @Override
  public String name() {
    return "logistic + l1";
  }

  @Override
  public Objective newObjective() {
    return new Penalized(smooth.newObjective(), lambda);
  }

  /**
   * Returns L, the Lipschitz constant. The loss's gradient is X's / n for some s whose entries lie
   * in [-1, 1].
   */
  double lipschitz() {
    return Math.sqrt(smooth.model().largestEigenvalue()) + penaltyLipschitz();
  }

  /**
   * Returns B, a bound on the root mean square of the rows' subgradients. The gradient of one row's
   * loss is no longer than the row.
   */
  double sampleGradientBound() {
    Matrix features = smooth.features();
    double[] row = new double[features.columns()];
    double squares = 0;
    for (int i = 0; i < features.rows(); i++) {
      features.copyRow(i, row);
      squares += Loops.dot(row, row);
    }
    return Math.sqrt(squares / features.rows()) + penaltyLipschitz();
  }

  Optimum solve(int iterations) {
    double[] u = DescentRuns.solve(smooth, lambda, iterations);
    double least = dualValue(u);
    double length = Loops.norm(u);
    // R sets the step, which cannot be 0. If u is the start, any R will do.
    return new Optimum(length > 0 ? length : 1, least, newObjective().value(u) - least);
  }

  /**
   * Weak duality: f* is at least the mean binary entropy of any p in [0, 1]^n for which no entry of
   * X'(y p) / n exceeds lambda in size. The slopes of the losses at u are such a p, once shrunk.
   */
  private double dualValue(double[] u) {
    double maxNorm = gradientMaxNorm(smooth, u);
    double shrink = maxNorm > lambda ? lambda / maxNorm : 1;
    double[] margins = smooth.model().margins(u);
    double[] labels = smooth.labels();
    double entropy = 0;
    for (int i = 0; i < margins.length; i++) {
      double p = shrink / (1 + Math.exp(labels[i] * margins[i]));
      entropy -= p > 0 && p < 1 ? p * Math.log(p) + (1 - p) * Math.log1p(-p) : 0;
    }
    return entropy / margins.length;
  }

  private double penaltyLipschitz() {
    return lambda * Math.sqrt(smooth.features().columns());
  }

  private static double gradientMaxNorm(Problem problem, double[] w) {
    double[] gradient = new double[w.length];
    problem.newObjective().gradient(w, gradient);
    return Arrays.stream(gradient).map(Math::abs).max().orElseThrow();
  }

  private static final class Penalized implements Objective {
    private final Objective loss;
    private final double lambda;
    private final double[] subgradient;

    Penalized(Objective loss, double lambda) {
      this.loss = loss;
      this.lambda = lambda;
      this.subgradient = new double[loss.dimension()];
    }

    @Override
    public int dimension() {
      return loss.dimension();
    }

    @Override
    public int samples() {
      return loss.samples();
    }

    @Override
    public double value(double[] w) {
      return loss.value(w) + Prox.penalty(w, lambda);
    }

    @Override
    public boolean hasGradient() {
      return true;
    }

    @Override
    public double gradient(double[] w, double[] out) {
      double value = loss.gradient(w, out);
      for (int j = 0; j < w.length; j++) {
        out[j] += lambda * Math.signum(w[j]);
      }
      return value + Prox.penalty(w, lambda);
    }

    @Override
    public void addGradient(double[] w, double scale, double[] target) {
      for (int j = 0; j < w.length; j++) {
        subgradient[j] = lambda * Math.signum(w[j]);
      }
      loss.addGradient(w, 1, subgradient);
      Loops.add(scale, subgradient, target);
    }

    @Override
    public Objective batch(int[] rows) {
      return new Penalized(loss.batch(rows), lambda);
    }
  }
}
