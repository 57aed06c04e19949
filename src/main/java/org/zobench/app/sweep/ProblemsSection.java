package org.zobench.app.sweep;

import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.zobench.experiment.sweep.SweepResults;
import org.zobench.experiment.sweep.SweepResults.SeededRun;
import org.zobench.experiment.sweep.profiles.ProblemRuns;
import org.zobench.experiment.sweep.store.RunOutcome;
import org.zobench.experiment.sweep.suite.SuiteWording;
import org.zobench.report.Csv;
import org.zobench.report.Format;
import org.zobench.report.Section;
import org.zobench.report.Table;
import org.zobench.report.runs.Digits;

/** The final value and the accuracy of each method on each problem. */
final class ProblemsSection {
  private ProblemsSection() {}

  static Section section(SweepResults results) {
    SuiteWording wording = results.wording();
    Section section =
        new Section(wording.key("{noun}s"), wording.fill("{Noun} by {noun}"))
            .table(
                table(
                    results,
                    "Final f: median [least, most] over the seeds. In brackets, what each method asked for.",
                    (problemRuns, method) ->
                        SweepCells.interval(
                            problemRuns.spread(method, RunOutcome::score),
                            digits(results, problemRuns)::format)));
    SweepCells.accuracyHeading(results)
        .ifPresent(heading ->
            section.table(
                table(
                    results,
                    heading + ": median over the seeds.",
                    (problemRuns, method) ->
                        Format.percent(
                            problemRuns.spread(method, RunOutcome::accuracy).median()))));
    return section.csv(csv(results));
  }

  private static Digits digits(SweepResults results, ProblemRuns problemRuns) {
    return Digits.of(
        results.methods().stream().map(method -> results.scores(problemRuns, method)).toList());
  }

  private static Table table(
      SweepResults results, String caption, BiFunction<ProblemRuns, String, String> cell) {
    List<String> methods = results.methods();
    Table table =
        new Table(
            caption,
            Stream.concat(
                    Stream.of(results.wording().fill("{Noun}")),
                    methods.stream()
                        .map(method -> method + " (" + SweepCells.access(results, method) + ")"))
                .toArray(String[]::new));
    for (ProblemRuns problemRuns : results.byProblem()) {
      Stream<String> cells = methods.stream().map(method -> cell.apply(problemRuns, method));
      table.row(Stream.concat(Stream.of(problemRuns.problem().name()), cells).toArray());
    }
    return table;
  }

  private static Csv csv(SweepResults results) {
    return new RowFormat<SeededRun>(results.plan().suite())
        .addProblem(SeededRun::problem)
        .add("n", run -> run.problem().samples())
        .add("method", SeededRun::method)
        .add("seed", SeededRun::seed)
        .add("status", run -> run.outcome().status())
        .addCost(SeededRun::problem, run -> run.outcome().spent())
        .addFinite("start_value", run -> run.problemRuns().start())
        .addFinite("value", run -> run.outcome().score())
        .addFinite("best_value", run -> run.outcome().bestWithin(Double.POSITIVE_INFINITY))
        .addFinite("accuracy", run -> run.outcome().accuracy())
        .add(
            "accuracy_on",
            run ->
                run.problem()
                    .accuracyOn()
                    .map(on -> on.name().toLowerCase(Locale.ROOT))
                    .orElse(null))
        .add("access", run -> run.outcome().access())
        .csv(
            "sweep-runs.csv",
            results.byProblem().stream().flatMap(runs -> results.runsOn(runs).stream()));
  }
}
