package org.zobench.app.sweep;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.zobench.experiment.Spread;
import org.zobench.experiment.sweep.SweepResults;
import org.zobench.experiment.sweep.profiles.ProblemRuns;
import org.zobench.experiment.sweep.store.RunOutcome;
import org.zobench.experiment.sweep.suite.SuiteWording;
import org.zobench.report.Format;
import org.zobench.report.Section;
import org.zobench.report.Table;
import org.zobench.report.chart.Axis;
import org.zobench.report.chart.DotChart;
import org.zobench.report.runs.Digits;
import org.zobench.report.runs.Words;

/** Where each method ends, summarized over the problems. */
final class FinalValuesSection {
  private static final String GAP = "(f - f_L) / (f(w0) - f_L)";

  /** Where a logarithmic axis begins, well below what counts as rounding. */
  private static final double LEAST_GAP_SHOWN = 1e-12;

  private record Row(
      String method, Spread value, Spread gap, Spread accuracy, Map<String, Long> endings) {}

  private FinalValuesSection() {}

  static Section section(SweepResults results) {
    List<Row> rows =
        results.methods().stream()
            .map(method -> row(results, method))
            .sorted(Comparator.comparingDouble(row -> row.gap().median()))
            .toList();
    Digits digits = SweepCells.digits(results);
    SuiteWording wording = results.wording();
    Optional<String> accuracy = SweepCells.accuracyHeading(results);
    List<String> headings = new ArrayList<>(List.of("Method", "Asked for", "Final f", "Gap"));
    accuracy.ifPresent(headings::add);
    headings.add("Runs");
    Table table =
        new Table(
            wording.fill(
                "The median [least, most] over the {noun}s, each of which counts with its median over the seeds. The gap is (f - f_L) / (f(w0) - f_L), where f_L is the lowest f that any run found."),
            headings.toArray(String[]::new));
    boolean isLogarithmic = SweepCells.speaksOfGaps(results);
    DotChart chart =
        new DotChart(
            "finals-gap",
            wording.fill(
                    "The gap that is left at the end of the budget: its median and its range over the"
                        + " {noun}s. Lower is better.")
                + (isLogarithmic ? " Smaller gaps than the axis shows lie at its left end." : ""),
            isLogarithmic ? Axis.log(GAP).from(LEAST_GAP_SHOWN) : Axis.linear(GAP).from(0));
    for (Row row : rows) {
      List<String> cells =
          new ArrayList<>(
              List.of(
                  row.method(),
                  SweepCells.access(results, row.method()),
                  SweepCells.interval(row.value(), digits::format),
                  SweepCells.interval(row.gap(), SweepCells::formatGap)));
      if (accuracy.isPresent()) {
        cells.add(SweepCells.interval(row.accuracy(), Format::percent));
      }
      cells.add(
          row.endings().entrySet().stream()
              .map(ending -> Format.count(ending.getValue()) + " " + ending.getKey())
              .collect(Collectors.joining(", ")));
      table.row(cells.toArray());
      chart.add(row.method(), row.gap().median(), row.gap().low(), row.gap().high());
    }
    return new Section("finals", "Final values")
        .asks("Where does each method stand when its budget is spent?")
        .verdict(verdict(results, rows, digits))
        .table(table)
        .figure(chart)
        .result(rows);
  }

  private static String verdict(SweepResults results, List<Row> rows, Digits digits) {
    boolean byGap = SweepCells.speaksOfGaps(results);
    List<String> medians =
        rows.stream()
            .map(row ->
                (byGap
                        ? SweepCells.formatGap(row.gap().median())
                        : digits.format(row.value().median()))
                    + " for "
                    + row.method())
            .toList();
    return Format.text(
        "With %s for each run, the median %s over the %ss is %s.",
        SweepCells.budget(results),
        byGap ? "gap" : "final f",
        results.wording().noun(),
        Words.list(medians));
  }

  private static Row row(SweepResults results, String method) {
    ToDoubleFunction<ProblemRuns> value =
        problemRuns -> problemRuns.spread(method, RunOutcome::score).median();
    return new Row(
        method,
        overProblems(results, value),
        SweepCells.gap(results, method),
        overProblems(
            results, problemRuns -> problemRuns.spread(method, RunOutcome::accuracy).median()),
        results.runsOf(method).stream()
            .collect(
                Collectors.groupingBy(
                    FinalValuesSection::ending, TreeMap::new, Collectors.counting())));
  }

  private static String ending(RunOutcome run) {
    return run.status().hasValue() && run.values().length == 1
        ? "with no iteration"
        : run.status().toString();
  }

  private static Spread overProblems(SweepResults results, ToDoubleFunction<ProblemRuns> measure) {
    return Spread.of(results.byProblem().stream().mapToDouble(measure));
  }
}
