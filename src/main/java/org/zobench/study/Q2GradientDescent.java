package org.zobench.study;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.zobench.experiment.Runs;
import org.zobench.experiment.Status;
import org.zobench.experiment.Trial;
import org.zobench.experiment.Tuning;
import org.zobench.experiment.study.GradientNorms;
import org.zobench.experiment.study.GradientNorms.Iterate;
import org.zobench.experiment.study.StepSweep;
import org.zobench.experiment.study.Study;
import org.zobench.method.Methods;
import org.zobench.oracle.Budget;
import org.zobench.report.Csv;
import org.zobench.report.Format;
import org.zobench.report.Section;
import org.zobench.report.Table;
import org.zobench.report.runs.Words;

/** Question 2: the rate of gradient descent, and its best constant step. */
final class Q2GradientDescent {
  /**
   * Gradient descent at each constant step, and its gradient norms at two of them.
   *
   * @param safeStep 1/beta
   * @param steps the runs, by rising step
   */
  record Findings(
      double safeStep,
      GradientNorms atSafeStep,
      double bestStep,
      GradientNorms atBestStep,
      List<Runs> steps) {}

  /** What results.json holds. */
  record Summary(
      double safeStep,
      double safeSlope,
      double bestStep,
      double bestSlope,
      boolean boundHolds,
      List<RunExport.Row> steps) {}

  /** A fitted power of k that is this near to -1 counts as the rate 1/k. */
  private static final double SAME_SLOPE = 0.1;

  /** A best step that trails 1/beta for so many iterations is worth a warning. */
  private static final int LONG_DELAY = 10;

  private Q2GradientDescent() {}

  static Findings compute(Study study) {
    double safe = study.safeStep();
    Trial trial = study.trial(Methods.GD, Budget.iterations(study.sized(150, 1000, 10_000)));
    Tuning tuning =
        study.progress().part(0.6, () -> study.search(study.lab().tuner(trial).around(16 * safe)));
    List<Runs> steps = new ArrayList<>(tuning.grid());
    // The search ends soon after the best step, and the plateau may begin at a larger one.
    steps.addAll(StepSweep.overPowersOfTwo(study, steps.get(steps.size() - 1).trial(), 1, 3, 1));
    List<GradientNorms> norms =
        GradientNorms.run(study, List.of(trial.withStep(safe), tuning.best()));
    return new Findings(safe, norms.get(0), tuning.best().settings().step(), norms.get(1), steps);
  }

  static Section section(Findings findings) {
    List<RunExport.Row> rows = new RunExport("q2").add("steps", findings.steps()).reported();
    List<Iterate> iterates =
        Stream.concat(
                findings.atSafeStep().iterates().stream(),
                findings.atBestStep().iterates().stream())
            .toList();
    return new Section("q2", "Q2. How fast is gradient descent, and at which step?")
        .verdict(verdict(findings))
        .answer(
            "i",
            "Which rate does theory give, and does the run show it?",
            onRate(findings.atSafeStep()))
        .answer(
            "ii",
            "Which constant step is good?",
            onBestStep(findings),
            onSlowStart(findings),
            onOvershoot(findings.atBestStep()),
            onPlateau(findings.steps()))
        .figure(Q2Figures.overIterations(findings))
        .table(table(findings, rows))
        .figure(Q2Figures.overSteps(findings))
        .csv(Csv.of("q2.csv", rows))
        .csv(Csv.of("q2-rate.csv", iterates))
        .result(
            new Summary(
                findings.safeStep(),
                findings.atSafeStep().slope(),
                findings.bestStep(),
                findings.atBestStep().slope(),
                findings.atSafeStep().staysUnderBound(),
                rows));
  }

  private static String verdict(Findings findings) {
    return Format.text(
        "Gradient descent %s the rate that theory guarantees. Its best constant step for %s is %s, which is %s times the step 1/beta of the theory.",
        findings.atSafeStep().staysUnderBound() ? "keeps to" : "misses",
        Words.budget(findings.steps().getFirst().trial().budget()),
        Format.compact(findings.bestStep()),
        Format.compact(findings.bestStep() / findings.safeStep()));
  }

  private static String onRate(GradientNorms norms) {
    String theory =
        "The function f is not convex, so theory promises no rate for f itself, only one for the gradient: with the step 1/beta, the smallest squared gradient norm in k iterations is at most a constant times 1/k.";
    if (!norms.staysUnderBound()) {
      return "The run breaks the bound of the theory, which it should not: beta may be too small. "
          + theory;
    }
    double slope = norms.slope();
    String observed =
        norms.earlyMinimum().isPresent() || Double.isNaN(slope)
            ? "The gradient stops shrinking so early that no rate can be fitted."
            : Format.text("In the run it falls like 1/k^%.2f. %s", -slope, againstOneOverK(slope));
    return "Theory gives the rate 1/k, and the run stays under that bound at every iteration. "
        + theory
        + " "
        + observed;
  }

  private static String againstOneOverK(double slope) {
    if (slope < -1 - SAME_SLOPE) {
      return "That is faster than promised, which is no contradiction: the bound is for the worst case.";
    }
    return slope > -1 + SAME_SLOPE
        ? "That is slower than 1/k, which is possible because the run is still far below the bound."
        : "That is the rate of the bound.";
  }

  private static String onBestStep(Findings findings) {
    String finding =
        Format.text(
            "The best step is %s. It reaches f = %s in %s, where the step 1/beta = %s reaches %s.",
            Format.compact(findings.bestStep()),
            Words.value(findings.atBestStep().iterates().getLast().value()),
            Words.budget(findings.steps().getFirst().trial().budget()),
            Format.compact(findings.safeStep()),
            Words.value(findings.atSafeStep().iterates().getLast().value()));
    return findings.bestStep() <= 2 * findings.safeStep()
        ? finding
        : finding
            + " So long a step is surprising, since theory guarantees descent only up to 2/beta. But beta bounds the curvature everywhere, and the loss of a sample is nearly flat once its margin is large.";
  }

  private static String onSlowStart(Findings findings) {
    List<Iterate> best = findings.atBestStep().iterates();
    List<Iterate> safe = findings.atSafeStep().iterates();
    int lastBehind =
        IntStream.range(0, Math.min(best.size(), safe.size()))
            .filter(k -> best.get(k).value() > safe.get(k).value())
            .max()
            .orElse(0);
    return lastBehind < LONG_DELAY
        ? ""
        : Format.text(
            "The best step needs a long run, though: at iteration %,d it is still behind the step 1/beta.",
            lastBehind);
  }

  private static String onOvershoot(GradientNorms norms) {
    return norms
        .earlyMinimum()
        .map(least ->
            Format.text(
                "At the best step the gradient is smallest after only %s, where f is still %s. A small gradient therefore does not prove that a run has converged.",
                Format.count(least.k() - 1, "iteration"), Words.value(least.value())))
        .orElse("");
  }

  private static String onPlateau(List<Runs> steps) {
    return steps.stream()
        .filter(runs -> runs.count(Status.PLATEAU) > 0)
        .findFirst()
        .map(runs ->
            "The step "
                + Format.compact(Plots.step(runs))
                + " is too long: the run ends on the plateau, where it predicts one class for every sample.")
        .orElse("No step that was tried ends on the plateau.");
  }

  private static Table table(Findings findings, List<RunExport.Row> rows) {
    Trial trial = findings.steps().get(0).trial();
    Table table =
        new Table(
            "Each constant step after " + Words.budget(trial.budget()) + ".",
            "Step",
            "Step × beta",
            "f",
            Words.accuracy(trial.problem()),
            "Status");
    for (RunExport.Row row : rows) {
      table
          .row(
              Format.compact(row.step()),
              Format.compact(row.step() / findings.safeStep(), 7),
              row.objective(),
              Format.percent(row.accuracy()),
              row.status())
          .bestIf(row.step() == findings.bestStep());
    }
    return table;
  }
}
