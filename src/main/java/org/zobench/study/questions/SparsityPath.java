package org.zobench.study.questions;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.zobench.experiment.Monitor;
import org.zobench.experiment.Result;
import org.zobench.experiment.Runs;
import org.zobench.experiment.Trial;
import org.zobench.experiment.Tuning;
import org.zobench.method.AcceleratedProximalGradient;
import org.zobench.method.Method;
import org.zobench.method.Update;
import org.zobench.oracle.Budget;
import org.zobench.problem.MarginProblem;
import org.zobench.report.Format;
import org.zobench.study.Contender;
import org.zobench.study.Study;

/** Problem (3) over a range of lambda: the runs behind Question 5. */
record SparsityPath(List<Stop> stops) {
  /** The training accuracy that the recommended lambda may give up. */
  static final double ALLOWED_LOSS = 0.02;

  private static final int LAMBDAS = 6;
  private static final Method ACCELERATED = new AcceleratedProximalGradient();

  /** One lambda: a stochastic method with a prox, the same with dual averaging, and the optimum. */
  record Stop(double lambda, Contender proximal, Contender averaging, Contender reference) {
    List<Contender> all() {
      return List.of(proximal, averaging, reference);
    }
  }

  static SparsityPath of(Study study, Trial base) {
    List<Contender> references = study.lab().map(lambdas(study), l1 -> reference(study, l1));
    List<Stop> stops = new ArrayList<>();
    for (Contender reference : references) {
      double lambda = reference.runs().settings().l1();
      study.lab().progress().begin("Tuning at lambda = " + Format.compact(lambda));
      Trial proximal = base.with(base.settings().withL1(lambda));
      stops.add(
          new Stop(
              lambda,
              tuned(study, "proximal " + base.method().name(), proximal),
              tuned(study, "dual averaging", withDualAveraging(proximal)),
              reference));
    }
    return new SparsityPath(stops);
  }

  static Trial withDualAveraging(Trial trial) {
    return trial.with(trial.settings().withUpdate(Update.DUAL_AVERAGING));
  }

  /**
   * Returns falling values from the series 1, 0.3, 0.1 and so on. They begin under a quarter of the
   * gradient's largest entry at w = 0, since from that entry on, w = 0 is stationary.
   */
  static List<Double> lambdas(Study study) {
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
  static Contender reference(Study study, double lambda) {
    Trial trial = study.trial(ACCELERATED, Budget.iterations(study.sized(10_000, 100_000)));
    trial = trial.with(trial.settings().withL1(lambda).withStep(StepSweep.safeStep(study)));
    Runs runs = new Runs(List.of(trial.run(Monitor.ENDS)));
    return new Contender("reference", new Tuning(trial, List.of()), runs);
  }

  static boolean converged(Contender reference) {
    Result result = reference.runs().results().get(0);
    return Double.isFinite(result.score())
        && result.last().iteration() < result.trial().budget().iterations();
  }

  /** Returns the largest lambda that costs little accuracy. The test split has no say in it. */
  Stop recommended() {
    double best = stops.stream().mapToDouble(SparsityPath::trainingAccuracy).max().orElseThrow();
    return stops.stream()
        .filter(stop -> trainingAccuracy(stop) >= best - ALLOWED_LOSS)
        .findFirst()
        .orElseThrow();
  }

  private static double trainingAccuracy(Stop stop) {
    Result result = stop.reference().runs().results().get(0);
    MarginProblem problem = (MarginProblem) result.trial().problem();
    double[] margins = problem.model().margins(result.weights());
    double[] labels = problem.labels();
    return IntStream.range(0, labels.length).filter(i -> margins[i] > 0 == labels[i] > 0).count()
        / (double) labels.length;
  }

  private static Contender tuned(Study study, String label, Trial trial) {
    return study.contender(label, study.lab().tuner(trial).withSeeds(study.sized(2, 3)));
  }
}
