package org.zobench.experiment.study;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.zobench.experiment.Monitor;
import org.zobench.experiment.Result;
import org.zobench.experiment.Runs;
import org.zobench.experiment.Trial;
import org.zobench.experiment.Tuning;
import org.zobench.experiment.comparison.Contender;
import org.zobench.method.Method;
import org.zobench.method.baseline.AcceleratedProximalGradient;
import org.zobench.oracle.Budget;
import org.zobench.problem.linear.MarginProblem;

/**
 * Problem (3) solved to a stationary point at each lambda. Questions 5 and 9 take their lambda from
 * it, and compare their methods with it.
 *
 * @param solutions by falling lambda
 */
public record ReferencePath(List<Contender> solutions) {
  /** The training accuracy that the recommended lambda may give up. */
  public static final double ALLOWED_ACCURACY_LOSS = 0.02;

  private static final int LAMBDAS = 6;
  private static final Method ACCELERATED = new AcceleratedProximalGradient();

  static ReferencePath run(Study study) {
    return new ReferencePath(study.lab().map(lambdas(study), lambda -> solve(study, lambda)));
  }

  /** Returns the solution at the largest lambda that costs little accuracy on the training rows. */
  public Contender recommended() {
    double best =
        solutions.stream().mapToDouble(ReferencePath::trainingAccuracy).max().orElseThrow();
    return solutions.stream()
        .filter(solution -> trainingAccuracy(solution) >= best - ALLOWED_ACCURACY_LOSS)
        .findFirst()
        .orElseThrow();
  }

  /**
   * Returns falling values from the series 1, 0.3, 0.1 and so on. They begin under a quarter of the
   * gradient's largest entry at w = 0, since w = 0 is stationary for any lambda above that entry.
   */
  private static List<Double> lambdas(Study study) {
    double[] gradient = study.problem().start();
    study.problem().newObjective().gradient(study.problem().start(), gradient);
    double largest = Arrays.stream(gradient).map(Math::abs).max().orElse(0);
    double top = largest > 0 ? largest / 4 : 1;
    return IntStream.iterate((int) Math.ceil(Math.log10(top)), power -> power - 1)
        .limit(LAMBDAS)
        .boxed()
        .flatMap(power -> Stream.of(BigDecimal.valueOf(3, -power), BigDecimal.valueOf(1, -power)))
        .map(BigDecimal::doubleValue)
        .filter(lambda -> lambda <= top)
        .limit(LAMBDAS)
        .toList();
  }

  /** Solves problem (3) from w = 0, until the method stops by itself or its iterations run out. */
  private static Contender solve(Study study, double lambda) {
    Trial trial = study.trial(ACCELERATED, Budget.iterations(study.sized(500, 10_000, 100_000)));
    trial = trial.with(trial.settings().withL1(lambda).withStep(study.safeStep()));
    Runs runs = new Runs(List.of(trial.run(Monitor.ENDS)));
    return new Contender("reference", new Tuning(trial, List.of()), runs);
  }

  /** Says whether the solver stopped by itself, before its iterations ran out. */
  public static boolean converged(Contender reference) {
    Result result = reference.runs().results().get(0);
    return Double.isFinite(result.score())
        && result.last().iteration() < result.trial().budget().iterations();
  }

  private static double trainingAccuracy(Contender solution) {
    Result result = solution.runs().results().get(0);
    MarginProblem problem = (MarginProblem) result.trial().problem();
    double[] margins = problem.model().margins(result.weights());
    double[] labels = problem.labels();
    return IntStream.range(0, labels.length).filter(i -> margins[i] > 0 == labels[i] > 0).count()
        / (double) labels.length;
  }
}
