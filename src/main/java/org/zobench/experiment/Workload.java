package org.zobench.experiment;

import org.zobench.experiment.setup.ConfiguredMethod;
import org.zobench.method.Method;
import org.zobench.method.Methods;
import org.zobench.method.Settings;
import org.zobench.oracle.Budget;
import org.zobench.oracle.Unit;
import org.zobench.problem.Objective;
import org.zobench.problem.Problem;
import org.zobench.problem.linear.MarginProblem;

/**
 * Guesses how long work will take on a laptop, so that the progress bar can weigh the parts of a
 * command against each other. No result depends on it.
 */
public final class Workload {
  /** For one value of f, per entry of the data. */
  private static final double SECONDS_PER_ENTRY = 2e-11;

  /** For drawing a direction and updating the weights, per weight. */
  private static final double SECONDS_PER_WEIGHT = 2.5e-9;

  /** For one value of an f that has no data to judge it by. */
  private static final double USUAL_SECONDS = 1e-4;

  /** Rows drawn at random take so many times as long as rows in order. */
  private static final double BATCH_PENALTY = 3;

  private Workload() {}

  /** Returns the seconds of one value of f. */
  public static double ofValue(Problem problem) {
    return problem instanceof MarginProblem margins
        ? SECONDS_PER_ENTRY * margins.features().rows() * margins.features().columns()
        : USUAL_SECONDS;
  }

  /** Returns the seconds of one run. */
  public static double of(Trial trial) {
    Budget budget = trial.budget();
    if (budget.unit() == Unit.SECONDS) {
      return budget.amount();
    }
    Objective f = trial.problem().newObjective();
    double passes = budget.amount();
    if (trial.method().traits().contains(Method.Trait.GRADIENT)) {
      passes *= 2 / budget.gradientPrice(f.dimension());
    } else if (trial.problem() instanceof MarginProblem
        && ConfiguredMethod.plainOf(trial.method()).equals(Methods.FD)) {
      // The oracle finds all d differences in about three passes.
      passes *= 3.0 / (f.dimension() + 1);
    }
    int batch = trial.settings().batch();
    if (batch == Settings.FULL) {
      return passes * ofValue(trial.problem());
    }
    double iterations = passes * f.samples() / (2.0 * batch);
    return BATCH_PENALTY * passes * ofValue(trial.problem())
        + iterations * f.dimension() * SECONDS_PER_WEIGHT;
  }
}
