package org.zobench.experiment.study;

import java.util.Arrays;
import org.zobench.experiment.Runs;
import org.zobench.experiment.Spread;
import org.zobench.experiment.ranking.Scores;
import org.zobench.problem.functions.LeastSquares;

/**
 * The final f - f* of runs on least squares. It comes from the Hessian, so it is accurate even
 * below the rounding of f.
 */
public final class FinalErrors {
  private FinalErrors() {}

  /**
   * Returns the error on each seed, for ranking. No difference between errors counts as rounding.
   */
  public static Scores scores(LeastSquares problem, Runs runs) {
    double[] ends =
        runs.results().stream()
            .mapToDouble(result ->
                result.status().hasValue() ? problem.excess(result.weights()) : result.score())
            .toArray();
    return new Scores(problem.excess(problem.start()), ends, runs.trial().isRandom(), 0);
  }

  /** Summarizes the errors over the seeds. A run that broke down has an infinite error. */
  public static Spread spread(LeastSquares problem, Runs runs) {
    return Spread.of(Arrays.stream(scores(problem, runs).ends()));
  }
}
