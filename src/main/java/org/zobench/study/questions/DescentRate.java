package org.zobench.study.questions;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.hipparchus.stat.regression.SimpleRegression;
import org.zobench.experiment.Monitor;
import org.zobench.experiment.Runs;
import org.zobench.experiment.Status;
import org.zobench.experiment.Trial;
import org.zobench.experiment.Tuning;
import org.zobench.kernel.Loops;
import org.zobench.method.Methods;
import org.zobench.oracle.Budget;
import org.zobench.problem.Objective;
import org.zobench.report.Axis;
import org.zobench.report.Format;
import org.zobench.report.LineChart;
import org.zobench.report.Plot;
import org.zobench.report.Section;
import org.zobench.report.Series;
import org.zobench.report.Table;
import org.zobench.study.Study;
import org.zobench.study.Words;

/** Question 2: the rate of gradient descent, and its best constant step. */
public final class DescentRate {
  /**
   * The least squared gradient norm among the first k iterates, beside its bound for the step
   * 1/beta: 2 beta (f(w0) - floor) / k.
   */
  record Stage(
      double step,
      long k,
      double value,
      double squaredNorm,
      double leastSquaredNorm,
      double bound) {}

  record Findings(
      double safeStep,
      double safeSlope,
      double bestStep,
      double bestSlope,
      boolean boundHolds,
      List<Outcomes.Row> steps) {}

  private DescentRate() {}

  public static Section answer(Study study) {
    double safe = StepSweep.safeStep(study);
    Trial trial = study.trial(Methods.GD, Budget.iterations(study.sized(1000, 10_000)));
    Tuning tuning = study.search(study.lab().tuner(trial).around(16 * safe));
    List<Runs> steps = new ArrayList<>(tuning.grid());
    // The search ends soon after the best step, and the plateau may lie further up.
    Trial largest = steps.get(steps.size() - 1).trial();
    steps.addAll(StepSweep.run(study, StepSweep.steps(largest, IntStream.rangeClosed(1, 3)), 1));
    List<List<Stage>> paths =
        study.lab().map(List.of(trial.withStep(safe), tuning.best()), run -> follow(study, run));
    Outcomes outcomes = new Outcomes("q2").add("steps", steps);
    Findings findings =
        new Findings(
            safe,
            slope(paths.get(0)),
            tuning.best().settings().step(),
            slope(paths.get(1)),
            paths.get(0).stream().allMatch(stage -> stage.leastSquaredNorm() <= stage.bound()),
            outcomes.reported());
    return new Section("q2", "Q2. How fast is gradient descent, and at which step?")
        .asks(
            "Say what rate theory promises on a problem that is not convex, see whether it shows, and find a good constant step.")
        .verdict(verdict(findings, steps, paths))
        .figure(rateFigure(paths))
        .table(table(findings, steps))
        .figure(stepFigure(findings, steps))
        .csv(Records.csv("q2.csv", findings.steps()))
        .csv(Records.csv("q2-rate.csv", paths.stream().flatMap(List::stream).toList()))
        .result(findings)
        .command(study.command("q2"));
  }

  static List<Stage> follow(Study study, Trial trial) {
    Objective f = study.problem().newObjective();
    double[] gradient = new double[f.dimension()];
    double gap = f.value(study.problem().start()) - study.problem().floor().orElse(0);
    List<Stage> path = new ArrayList<>();
    trial.run(
        new Monitor(
            1,
            (at, w) -> {
              f.gradient(w, gradient);
              double norm = Loops.dot(gradient, gradient);
              double least = path.isEmpty() ? norm : Math.min(norm, last(path).leastSquaredNorm());
              long k = at.iteration() + 1;
              double bound = 2 * study.smoothness() * gap / k;
              path.add(new Stage(trial.settings().step(), k, at.value(), norm, least, bound));
            }));
    return path;
  }

  /** Fits p in k^p to the last tenfold of iterations. It is NaN if the norm is 0 throughout. */
  static double slope(List<Stage> path) {
    SimpleRegression line = new SimpleRegression();
    for (Stage stage : path.subList(path.size() / 10, path.size())) {
      if (stage.leastSquaredNorm() > 0) {
        line.addData(Math.log((double) stage.k()), Math.log(stage.leastSquaredNorm()));
      }
    }
    return line.getSlope();
  }

  private static String verdict(Findings findings, List<Runs> steps, List<List<Stage>> paths) {
    List<Runs> stalled = steps.stream().filter(runs -> runs.count(Status.PLATEAU) > 0).toList();
    return Format.text(
        "With the step 1/beta, the least squared gradient norm %s its 1/k bound, and %s. After %s the best constant step is %s, or %s/beta, with f = %s; there the least norm %s. %s",
        findings.boundHolds() ? "stays under" : "breaks",
        fall(paths.get(0)),
        Words.budget(steps.get(0).trial().budget()),
        Format.compact(findings.bestStep()),
        Format.compact(findings.bestStep() / findings.safeStep()),
        Words.value(steps.stream().mapToDouble(Runs::meanScore).min().orElseThrow()),
        fall(paths.get(1)),
        stalled.isEmpty()
            ? "No step that was tried ends on the plateau."
            : "The least step that ends on the plateau, predicting one class, is "
                + Format.compact(Plots.step(stalled.get(0)))
                + ".");
  }

  /** A run that crosses the plateau can meet its least norm there, which leaves nothing to fit. */
  private static String fall(List<Stage> path) {
    Stage least = path.stream().min(Comparator.comparingDouble(Stage::squaredNorm)).orElseThrow();
    return least.k() <= path.size() / 10 + 1
        ? Format.text(
            "is met as early as iteration %,d, where f = %s",
            least.k() - 1, Words.value(least.value()))
        : "falls like k^" + Format.fixed(slope(path), 2);
  }

  private static Stage last(List<Stage> path) {
    return path.get(path.size() - 1);
  }

  private static LineChart rateFigure(List<List<Stage>> paths) {
    return new LineChart(
        "q2-rate",
        "The bound on the least norm so far, 2 beta (f(0) − floor) / k, is promised for the step 1/beta alone. Slopes are fitted to the last tenfold of iterations. A small norm need not mean a good f: the plateau has one too.",
        new Plot(Axis.log("iterates, k"), Axis.log("squared gradient norm"))
            .add(series("bound", paths.get(0), Stage::bound).bound())
            .add(
                series("step 1/beta, least so far", paths.get(0), Stage::leastSquaredNorm)
                    .color("gd"))
            .add(
                series("best step, least so far", paths.get(1), Stage::leastSquaredNorm)
                    .color("best"))
            .add(
                series("best step, each iterate", paths.get(1), Stage::squaredNorm)
                    .color("best")
                    .dotted()));
  }

  private static Series series(String label, List<Stage> path, ToDoubleFunction<Stage> y) {
    return new Series(label, Plots.each(path, stage -> (double) stage.k()), Plots.each(path, y));
  }

  private static Table table(Findings findings, List<Runs> steps) {
    Trial trial = steps.get(0).trial();
    Table table =
        new Table(
            "Each constant step after " + Words.budget(trial.budget()) + ".",
            "Step",
            "Times 1/beta",
            "f",
            Words.accuracy(trial.problem()),
            "Status");
    for (Outcomes.Row row : findings.steps()) {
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

  private static LineChart stepFigure(Findings findings, List<Runs> steps) {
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
