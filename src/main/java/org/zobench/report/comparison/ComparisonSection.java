package org.zobench.report.comparison;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.zobench.experiment.Checkpoint;
import org.zobench.experiment.Frontier;
import org.zobench.experiment.Result;
import org.zobench.experiment.comparison.BreakEven;
import org.zobench.experiment.comparison.Comparison;
import org.zobench.experiment.comparison.Contender;
import org.zobench.experiment.ranking.Standing;
import org.zobench.report.Format;
import org.zobench.report.Section;
import org.zobench.report.Table;
import org.zobench.report.runs.Standings;
import org.zobench.report.runs.Words;
import org.zobench.support.Failure;

/** Shows what a {@link Comparison} found. */
public final class ComparisonSection {
  private final List<RankedRound> rounds;
  private final Optional<BreakEven> breakEven;
  private final BlackBoxNotes notes;
  private final String command;

  /** The command is the one that gives these findings again. */
  public ComparisonSection(Comparison.Findings findings, String command) {
    this.rounds = findings.rounds().stream().map(RankedRound::new).toList();
    this.breakEven = findings.breakEven();
    this.notes = new BlackBoxNotes(rounds);
    this.command = command;
  }

  /** Says who wins in each unit and at which budgets, and where gd and zo break even. */
  public String answer() {
    Stream<String> winners =
        rounds.stream()
            .map(round ->
                ComparisonVerdict.onTheWinner(round)
                    + (round.budget().hasTarget() ? " " + new TargetCosts(round).sentence() : ""));
    return Stream.of(
            Stream.of(notes.onNoise()),
            winners,
            breakEven.stream().map(ComparisonVerdict::onTheBreakEven))
        .flatMap(Function.identity())
        .collect(Collectors.joining(" "))
        .strip();
  }

  public Section section() {
    ComparisonFigures figures = new ComparisonFigures(rounds);
    Section section =
        new Section("q7", "Q7. Which method gets furthest on a fixed budget?")
            .asks(
                "Compare the methods with constant and with decreasing steps, at the same cost and not the same number of iterations.")
            .verdict(verdict())
            .figure(figures.frontier());
    for (RankedRound round : rounds) {
      Standings standings = round.atWholeBudget();
      section.table(
          standings.table(
              ComparisonVerdict.premise(round)
                  + ": medians over fresh seeds"
                  + (round.isTuned() ? ", at the tuned settings." : ".")
                  + onTheCommonerClass(standings),
              Contender::method,
              entry -> RankedRound.standing(standings, entry)));
      if (round.budget().hasTarget()) {
        section.table(new TargetCosts(round).table());
      }
    }
    section
        .paragraph(Standings.RULE + " Each smaller budget is judged by itself in the same way.")
        .table(purchases());
    notes.addCallsTo(section);
    section.figure(figures.clock()).figure(figures.paths());
    figures.sensitivity().ifPresent(section::figure);
    List<ComparisonFiles.Row> rows = ComparisonFiles.rows(rounds);
    return section
        .csv(ComparisonFiles.summary(rows))
        .csv(ComparisonFiles.frontier(rounds))
        .csv(ComparisonFiles.curves(rounds))
        .result(rows)
        .command(command);
  }

  /** Throws if a run met a defect in a method or a problem. Call it once the report is written. */
  public void requireNoDefect() {
    results()
        .filter(Result::showsDefect)
        .findFirst()
        .ifPresent(result -> {
          throw new Failure(onFailure(result));
        });
  }

  private String verdict() {
    boolean isUndecided =
        rounds.stream()
            .map(round -> round.atWholeBudget().byMethod())
            .anyMatch(methods -> methods.standing(methods.first()) == Standing.UNDECIDED);
    return Stream.of(
            Stream.of(
                answer(),
                isUndecided ? "More --seeds may decide." : "",
                ComparisonVerdict.onSchedules(rounds),
                notes.onBadPoints()),
            results().flatMap(result -> Words.onLostDifferences(result).stream()),
            firstFailureOfEachMethod().map(result -> onFailure(result) + "."))
        .flatMap(Function.identity())
        .filter(sentence -> !sentence.isEmpty())
        .distinct()
        .collect(Collectors.joining(" "));
  }

  private static String onTheCommonerClass(Standings standings) {
    OptionalDouble share = standings.first().trial().problem().majorityShare();
    return share.isEmpty()
        ? ""
        : " Always naming the commoner class has an accuracy of "
            + Format.percent(share.getAsDouble())
            + ".";
  }

  private Table purchases() {
    Table table =
        new Table(
            "What the whole budget buys. Tuning, for all the budgets together, is no part of it.",
            "Unit",
            "Method",
            "Asked for",
            "Iterations",
            "Charge for one",
            "Time for one",
            "Tuning runs",
            "Tuning cost");
    for (RankedRound round : rounds) {
      for (Contender entry : round.atWholeBudget().byMethod().all()) {
        Checkpoint end = entry.runs().results().get(0).last();
        double iterations = end.iteration() == 0 ? Double.NaN : (double) end.iteration();
        List<Frontier> frontiers =
            round.frontiers().stream()
                .filter(frontier ->
                    RankedRound.contender(frontier.last()).method().equals(entry.method()))
                .toList();
        table.row(
            round.budget().unit(),
            entry.method(),
            entry.runs().access(),
            entry.iterations(),
            Format.compact(end.cost() / iterations),
            Format.duration(1e9 * end.usage().seconds() / iterations),
            frontiers.stream().mapToInt(Frontier::tuningRuns).sum(),
            Format.compact(frontiers.stream().mapToDouble(Frontier::tuningCost).sum()));
      }
    }
    return table;
  }

  private Stream<Result> firstFailureOfEachMethod() {
    Map<String, Result> first = new LinkedHashMap<>();
    results()
        .filter(result -> result.failure().isPresent())
        .forEach(result -> first.putIfAbsent(result.trial().method().name(), result));
    return first.values().stream();
  }

  private static String onFailure(Result result) {
    return "A run of "
        + result.trial().method().name()
        + " "
        + Failure.describe(result.failure().orElseThrow());
  }

  private Stream<Result> results() {
    return RankedRound.contendersOf(rounds).stream()
        .flatMap(entry -> entry.runs().results().stream());
  }
}
