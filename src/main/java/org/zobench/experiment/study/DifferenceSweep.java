package org.zobench.experiment.study;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.hipparchus.stat.regression.SimpleRegression;
import org.zobench.experiment.Lab;
import org.zobench.experiment.Runs;
import org.zobench.experiment.Trial;
import org.zobench.experiment.ranking.Ranking;
import org.zobench.problem.functions.LeastSquares;

/**
 * One trial at powers of ten for h. A difference errs by about h through curvature and by about 1/h
 * through rounding, and f - f* settles at the square of the larger.
 *
 * @param grid the runs, by rising h
 */
public record DifferenceSweep(LeastSquares problem, List<Runs> grid) {

  private static final int LEAST_EXPONENT = -16;

  /** A run has converged if its error fell by this factor. */
  private static final double CONVERGED = 1e-6;

  /** Slopes are fitted to errors that lie this factor above the least and below the initial one. */
  private static final double FIT_MARGIN = 100;

  public static DifferenceSweep run(
      LeastSquares problem, Trial trial, Lab lab, int seeds, int exponentStep) {
    List<Trial> trials =
        IntStream.iterate(
                LEAST_EXPONENT, exponent -> exponent <= 0, exponent -> exponent + exponentStep)
            .mapToObj(DifferenceSweep::powerOfTen)
            .map(h -> trial.with(trial.settings().withH(h)))
            .toList();
    return new DifferenceSweep(
        problem,
        lab.map(trials, at -> new Runs(Lab.onSeeds(at, seeds).stream().map(Trial::run).toList())));
  }

  public Runs best() {
    return Collections.min(grid, Comparator.comparingDouble(this::median));
  }

  public double bestH() {
    return best().settings().h();
  }

  /**
   * Returns the power of h that the error follows above the best h, or NaN if there is no floor.
   */
  public double slopeAbove() {
    return slope(grid.subList(grid.indexOf(best()), grid.size()));
  }

  public double slopeBelow() {
    return slope(grid.subList(0, grid.indexOf(best())));
  }

  /** Returns the values of h, in rising order, at which every seed converged. */
  public List<Double> convergentH() {
    return grid.stream()
        .filter(runs -> FinalErrors.spread(problem, runs).high() <= CONVERGED * initialError())
        .map(runs -> runs.settings().h())
        .toList();
  }

  /** Returns the other values of h that the seeds do not show to be worse than the best. */
  public List<Double> undecidedH() {
    return Ranking.onSeeds(grid, runs -> FinalErrors.scores(problem, runs)).leaders().stream()
        .filter(runs -> !runs.equals(best()))
        .map(runs -> runs.settings().h())
        .toList();
  }

  /** Returns the runs at h = 10^exponent. */
  public Runs atPowerOfTen(int exponent) {
    return grid.stream()
        .filter(runs -> runs.settings().h() == powerOfTen(exponent))
        .findFirst()
        .orElseThrow();
  }

  private static double powerOfTen(int exponent) {
    return Double.parseDouble("1e" + exponent);
  }

  public double leastError() {
    return median(best());
  }

  public double initialError() {
    return problem.excess(problem.start());
  }

  private double slope(List<Runs> side) {
    SimpleRegression fit = new SimpleRegression();
    double least = leastError();
    for (Runs runs : side) {
      double error = median(runs);
      if (error > FIT_MARGIN * least && error < initialError() / FIT_MARGIN) {
        fit.addData(Math.log(runs.settings().h()), Math.log(error));
      }
    }
    return fit.getSlope();
  }

  private double median(Runs runs) {
    return FinalErrors.spread(problem, runs).median();
  }
}
