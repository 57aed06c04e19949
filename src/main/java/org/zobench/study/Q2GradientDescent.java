package org.zobench.study;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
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
import org.zobench.report.chart.Axis;
import org.zobench.report.chart.LineChart;
import org.zobench.report.chart.Plot;
import org.zobench.report.chart.Series;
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

  private Q2GradientDescent() {}

  static Findings compute(Study study) {
    double safe = study.safeStep();
    Trial trial = study.trial(Methods.GD, Budget.iterations(study.sized(1000, 10_000)));
    Tuning tuning = study.search(study.lab().tuner(trial).around(16 * safe));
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
        .asks(
            "Say what rate theory promises on a problem that is not convex, see whether it shows, and find a good constant step.")
        .verdict(verdict(findings))
        .figure(rateFigure(findings))
        .table(table(findings, rows))
        .figure(stepFigure(findings))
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
    List<Runs> steps = findings.steps();
    List<Runs> stalled = steps.stream().filter(runs -> runs.count(Status.PLATEAU) > 0).toList();
    return Format.text(
        "With the step 1/beta, the least squared gradient norm %s its 1/k bound, and %s. After %s the best constant step is %s, or %s/beta, with f = %s; there the least norm %s. %s",
        findings.atSafeStep().staysUnderBound() ? "stays under" : "breaks",
        onRate(findings.atSafeStep()),
        Words.budget(steps.get(0).trial().budget()),
        Format.compact(findings.bestStep()),
        Format.compact(findings.bestStep() / findings.safeStep()),
        Words.value(steps.stream().mapToDouble(Runs::meanScore).min().orElseThrow()),
        onRate(findings.atBestStep()),
        stalled.isEmpty()
            ? "No step that was tried ends on the plateau."
            : "The least step that ends on the plateau, predicting one class, is "
                + Format.compact(Plots.step(stalled.get(0)))
                + ".");
  }

  private static String onRate(GradientNorms norms) {
    return norms
        .earlyMinimum()
        .map(least ->
            Format.text(
                "is met as early as iteration %,d, where f = %s",
                least.k() - 1, Words.value(least.value())))
        .orElseGet(() -> "falls like k^" + Format.fixed(norms.slope(), 2));
  }

  private static Table table(Findings findings, List<RunExport.Row> rows) {
    Trial trial = findings.steps().get(0).trial();
    Table table =
        new Table(
            "Each constant step after " + Words.budget(trial.budget()) + ".",
            "Step",
            "Times 1/beta",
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

  private static LineChart rateFigure(Findings findings) {
    GradientNorms safe = findings.atSafeStep();
    GradientNorms best = findings.atBestStep();
    return new LineChart(
        "q2-rate",
        "The bound on the least norm so far, 2 beta (f(0) − floor) / k, is promised for the step 1/beta alone. Slopes are fitted to the last tenfold of iterations. A small norm need not mean a good f: the plateau has one too.",
        new Plot(Axis.log("iterates, k"), Axis.log("squared gradient norm"))
            .add(series("bound", safe, Iterate::bound).bound())
            .add(series("step 1/beta, least so far", safe, Iterate::leastSquaredNorm).color("gd"))
            .add(series("best step, least so far", best, Iterate::leastSquaredNorm).color("best"))
            .add(
                series("best step, each iterate", best, Iterate::squaredNorm)
                    .color("best")
                    .dotted()));
  }

  private static Series series(String label, GradientNorms norms, ToDoubleFunction<Iterate> y) {
    return new Series(
        label,
        Plots.each(norms.iterates(), at -> (double) at.k()),
        Plots.each(norms.iterates(), y));
  }

  private static LineChart stepFigure(Findings findings) {
    List<Runs> steps = findings.steps();
    Plot plot =
        new Plot(Axis.log("step"), Plots.gapAxis(steps.get(0).trial()))
            .add(Plots.ends("gd", steps, Plots::step))
            .vertical("1/beta", findings.safeStep())
            .vertical("best", findings.bestStep());
    return new LineChart(
        "q2-steps",
        "Where each step ends. Too large a step does not diverge: it saturates the sigmoid, and the run may stall on a plateau.",
        plot);
  }
}
