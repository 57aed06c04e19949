package org.zobench.app.run;

import java.util.List;
import org.zobench.experiment.Checkpoint;
import org.zobench.experiment.Result;
import org.zobench.experiment.Runs;
import org.zobench.experiment.Trial;
import org.zobench.experiment.Tuning;
import org.zobench.experiment.comparison.Contender;
import org.zobench.experiment.ranking.Scores;
import org.zobench.oracle.Budget;
import org.zobench.oracle.Calls;
import org.zobench.oracle.Unit;
import org.zobench.report.Csv;
import org.zobench.report.Format;
import org.zobench.report.Section;
import org.zobench.report.Table;
import org.zobench.report.chart.LineChart;
import org.zobench.report.chart.Plot;
import org.zobench.report.runs.CurveRow;
import org.zobench.report.runs.Curves;
import org.zobench.report.runs.Digits;
import org.zobench.report.runs.Words;
import org.zobench.support.Failure;

/** Shows a single run. */
public final class RunSection {
  private RunSection() {}

  public static Section of(Result result, Tuning tuning) {
    Trial trial = result.trial();
    String name = trial.method().name();
    Contender entry = new Contender(name, tuning, new Runs(List.of(result)));
    Plot plot =
        new Plot(
            Curves.costAxis(trial.budget()),
            Curves.gapAxis(trial.problem(), Words.objective(trial)));

    return new Section("run", name + " on " + trial.problem().name())
        .verdict(verdict(result) + onTheTarget(result))
        .table(table(result, tuning))
        .figure(
            new LineChart(
                "run",
                "How the run progresses as it spends its budget. Lower is better.",
                plot.add(Curves.gap(entry, Checkpoint::cost))))
        .csv(Csv.of("curves.csv", CurveRow.of(name, entry.runs())));
  }

  static String whatWasRun(Result result, Tuning tuning) {
    Trial trial = result.trial();
    return Format.text(
        "zobench ran %s once on %s, with a budget of %s.%s",
        trial.method().name(),
        Words.problem(trial.problem()),
        Words.budget(trial.budget()),
        tuning.runs() > 0
            ? " After tuning, its settings were: " + Words.settings(trial) + "."
            : "");
  }

  private static String verdict(Result result) {
    Checkpoint end = result.last();
    String after = " after " + Format.count(end.iteration(), "iteration");
    String reached =
        Words.objective(result.trial()) + " = " + digits(result).format(end.objective());
    return switch (result.status()) {
      case DONE ->
          "The run reaches "
              + reached
              + after
              + ", compared with "
              + digits(result).format(result.trace().getFirst().objective())
              + " at the start.";
      case STALLED ->
          end.iteration() == 0
              ? "The budget buys no iteration, so the run stays at " + reached + "."
              : "The run has stalled: it ends at "
                  + reached
                  + after
                  + ", no lower than it began."
                  + Words.onLostDifferences(result).map(advice -> " " + advice).orElse("");
      case PLATEAU ->
          "The run ends on the plateau, at "
              + reached
              + after
              + ": it predicts the same class for nearly every sample, and the gradient there is too small to lead it away. Try a smaller step.";
      case DIVERGED -> "The run has diverged" + after + ". Try a smaller step.";
      case BAD_POINT ->
          "The run met a point where f has no finite value, and could not step around it. It ends on its last good iterate, at "
              + reached
              + after
              + ".";
      case NAN ->
          end.iteration() == 0
              ? "The objective has no finite value at w0. Start elsewhere with --weights."
              : "The objective returned NaN" + after + ".";
      case THREW -> "The run " + Failure.describe(result.failure().orElseThrow()) + after + ".";
    };
  }

  private static String onTheTarget(Result result) {
    Budget budget = result.trial().budget();
    if (!budget.hasTarget()) {
      return "";
    }
    String target = "the target of " + Format.compact(budget.target(), 15);
    return Double.isFinite(result.costToTarget())
        ? " That meets " + target + "."
        : " It does not meet " + target + ".";
  }

  private static Table table(Result result, Tuning tuning) {
    Trial trial = result.trial();
    Checkpoint end = result.last();
    int digits = Math.max(10, digits(result).count());
    Unit unit = trial.budget().unit();
    Table table =
        new Table("", "Result", "")
            .row("Status", result.status())
            .row("Asked for", result.access())
            .row("Settings", Words.settings(trial))
            .row("Iterations", end.iteration())
            .row("f", Format.significant(end.value(), digits));
    if (trial.settings().l1() > 0) {
      table.row("f plus the l1 term", Format.significant(end.objective(), digits));
    }
    result
        .accuracy()
        .ifPresent(share -> table.row(Words.accuracy(trial.problem()), Format.percent(share)));
    trial
        .problem()
        .majorityShare()
        .ifPresent(share ->
            table.row("Accuracy of always naming the commoner class", Format.percent(share)));
    table
        .row("Nonzero weights", result.nonzeros())
        .row("Single-sample values used", end.usage().sampleValues())
        .row("Single-sample gradients used", end.usage().sampleGradients())
        .row("Cost", Words.cost(end.cost(), unit))
        .row("Time", Format.duration(1e9 * end.usage().seconds()));
    if (tuning.runs() > 0) {
      table.row(
          "Tuning, not in that cost",
          Format.count(tuning.runs(), "run") + ", " + Words.cost(tuning.cost(), unit));
    }
    Calls calls = result.calls().plus(tuning.calls());
    if (trial.problem().isCostly()) {
      table.row(
          "Calls of f in all",
          Format.text(
              "%,d: %,d by this run, %,d to score it, %,d in tuning",
              calls.total(),
              result.calls().charged(),
              result.calls().scoring(),
              tuning.calls().total()));
    }
    if (result.calls().bad() > 0) {
      table.row("Bad points in this run", result.calls().bad());
    }
    return table;
  }

  private static Digits digits(Result result) {
    return Digits.of(List.of(Scores.of(new Runs(List.of(result)))));
  }
}
