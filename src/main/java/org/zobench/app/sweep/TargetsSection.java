package org.zobench.app.sweep;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.zobench.experiment.sweep.SweepResults;
import org.zobench.experiment.sweep.SweepResults.SeededRun;
import org.zobench.experiment.sweep.profiles.CostDistribution;
import org.zobench.experiment.sweep.profiles.ProblemRuns;
import org.zobench.experiment.sweep.profiles.Profiles;
import org.zobench.experiment.sweep.suite.CostUnit;
import org.zobench.experiment.sweep.suite.Protocol;
import org.zobench.report.Csv;
import org.zobench.report.Format;
import org.zobench.report.Section;
import org.zobench.report.Table;
import org.zobench.report.runs.Words;

/** What each method spends to reach each target, and the share of targets that it reaches. */
final class TargetsSection {
  private record Row(double tau, String method, CostDistribution costs) {}

  private record RunTarget(SeededRun run, double tau, double target) {}

  private final SweepResults results;
  private final Protocol protocol;
  private final CostUnit unit;
  private final long budget;

  /** The protocol's milestones below the budget, and the budget; none if the protocol has none. */
  private final List<Long> limits;

  private TargetsSection(SweepResults results) {
    this.results = results;
    this.protocol = results.protocol();
    this.unit = protocol.unit();
    this.budget = results.plan().request().budget();
    this.limits =
        protocol.milestones().isEmpty()
            ? List.of()
            : Stream.concat(
                    protocol.milestones().stream().filter(limit -> limit < budget),
                    Stream.of(budget))
                .toList();
  }

  static Section section(SweepResults results) {
    return new TargetsSection(results).section();
  }

  private Section section() {
    List<Row> rows = protocol.taus().stream().flatMap(tau -> ranked(tau).stream()).toList();
    return new Section("targets", unit.heading() + " to reach a target")
        .asks("How many " + unit.plural() + " does each method need?")
        .verdict(verdict(ranked(protocol.mainTau())))
        .table(table(rows))
        .paragraph(
            (protocol.readsEveryIterate()
                    ? "f is read at every iterate, so the counts are exact; a point that a method only probes does not count."
                    : "f is read at checkpoints about 5% of the iterations apart, so a count can be that much too high.")
                + " A run that never reaches the target counts as beyond the budget.")
        .csv(csv())
        .result(json(rows));
  }

  private List<Row> ranked(double tau) {
    Profiles profiles = results.profiles(tau);
    return results.methods().stream()
        .map(name -> new Row(tau, name, profiles.data(name)))
        .sorted(
            Comparator.<Row>comparingDouble(row -> -row.costs().solved())
                .thenComparingDouble(row -> row.costs().spread().median()))
        .toList();
  }

  private Table table(List<Row> rows) {
    List<String> headings = new ArrayList<>(List.of("tau", "Method", "Asked for"));
    headings.addAll(
        limits.isEmpty()
            ? List.of("Solved")
            : limits.stream().map(limit -> "Solved within " + Format.count(limit)).toList());
    headings.add(unit.heading());
    String caption =
        unit.heading()
            + " to solve a problem: median [least, most] over {noun}s and seeds."
            + (limits.isEmpty()
                ? ""
                : " The shares are those solved within so many " + unit.plural() + ".");
    Table table = new Table(results.wording().fill(caption), headings.toArray(String[]::new));
    String beyond = "> " + Format.count(budget);
    for (Row row : rows) {
      List<String> cells =
          new ArrayList<>(
              List.of(
                  Format.compact(row.tau()),
                  row.method(),
                  SweepCells.access(results, row.method())));
      cells.addAll(shares(row));
      cells.add(
          SweepCells.interval(
              row.costs().spread(), cost -> Double.isFinite(cost) ? text(cost) : beyond));
      table.row(cells.toArray());
    }
    return table;
  }

  /** Returns the share solved within each limit, or else within the budget. */
  private List<String> shares(Row row) {
    return limits.isEmpty()
        ? List.of(Format.percent(row.costs().solved()))
        : limits.stream()
            .map(limit -> Format.percent(row.costs().shareWithin((double) limit)))
            .toList();
  }

  private String verdict(List<Row> ranked) {
    if (ranked.get(0).costs().solved() == 0) {
      return "No method gets f below its starting value within this budget.";
    }
    String within =
        limits.isEmpty()
            ? SweepCells.budget(results)
            : Words.list(limits.stream().map(Format::count).toList())
                + " "
                + (budget == 1 ? unit.noun() : unit.plural());
    return Format.text(
        "Within %s, %s, where the target is %s%% of the largest decrease in f that any run achieved.",
        within,
        ranked.stream().limit(2).map(this::phrase).collect(Collectors.joining(", and ")),
        Format.compact(100 * (1 - protocol.mainTau()), 10));
  }

  private String phrase(Row row) {
    double median = row.costs().spread().median();
    boolean givesMedian = limits.isEmpty() && Double.isFinite(median);
    return row.method()
        + " reaches the target in "
        + Words.list(shares(row))
        + " of its runs"
        + (givesMedian ? " (after a median of " + text(median) + " " + unit.plural() + ")" : "");
  }

  private static String text(double cost) {
    return cost < 100 ? Format.compact(cost) : Format.fixed(cost, 0);
  }

  private List<Map<String, @Nullable Object>> json(List<Row> rows) {
    RowFormat<Row> format =
        new RowFormat<Row>(results.plan().suite())
            .add("tau", Row::tau)
            .add("method", Row::method)
            .add("solved", row -> row.costs().solved())
            .add(unit.key(), row -> row.costs().spread());
    limits.forEach(limit ->
        format.add("solved_within_" + limit, row -> row.costs().shareWithin((double) limit)));
    return rows.stream().map(format::json).toList();
  }

  private Csv csv() {
    return new RowFormat<RunTarget>(results.plan().suite())
        .addProblem(row -> row.run().problem())
        .add("method", row -> row.run().method())
        .add("seed", row -> row.run().seed())
        .add("tau", RunTarget::tau)
        .addFinite("target", RunTarget::target)
        .addCost(row -> row.run().problem(), row -> row.run().outcome().evaluationsTo(row.target()))
        .csv(
            "sweep-targets.csv",
            results.byProblem().stream()
                .flatMap(runs -> protocol.taus().stream().flatMap(tau -> targets(runs, tau))));
  }

  private Stream<RunTarget> targets(ProblemRuns runs, double tau) {
    double target = runs.target(tau);
    return results.runsOn(runs).stream().map(run -> new RunTarget(run, tau, target));
  }
}
