package org.zobench.report.comparison;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.zobench.experiment.Frontier;
import org.zobench.experiment.Runs;
import org.zobench.experiment.Spread;
import org.zobench.experiment.comparison.Comparison;
import org.zobench.experiment.comparison.Contender;
import org.zobench.experiment.ranking.Standing;
import org.zobench.method.Method.Trait;
import org.zobench.oracle.Access;
import org.zobench.oracle.Unit;
import org.zobench.report.Csv;
import org.zobench.report.runs.CurveRow;
import org.zobench.report.runs.Standings;
import org.zobench.report.runs.Words;

/** The CSV files of a {@link Comparison}, and its part of results.json. */
final class ComparisonFiles {
  /** One contender in one unit at the whole budget, as q7.csv and results.json hold it. */
  record Row(
      String unit,
      double budget,
      double gradientCost,
      String method,
      String schedule,
      String settings,
      long iterations,
      double cost,
      Spread objective,
      boolean wins,
      double tuningCost,
      Access access,
      String verdict,
      @Nullable Double costToTarget) {}

  /** One contender at one budget. The names are the columns of frontier.csv. */
  record FrontierRow(
      String unit,
      String method,
      String schedule,
      double budget,
      @Nullable Double step,
      double value,
      Spread objective,
      long iterations,
      double seconds,
      Access access,
      String verdict) {}

  private ComparisonFiles() {}

  static List<Row> rows(List<RankedRound> rounds) {
    List<Row> rows = new ArrayList<>();
    for (RankedRound round : rounds) {
      Standings standings = round.atWholeBudget();
      for (Contender entry : standings.all()) {
        Runs runs = entry.runs();
        Standing standing = RankedRound.standing(standings, entry);
        int place = round.contenders().indexOf(entry);
        rows.add(
            new Row(
                round.budget().unit().toString(),
                round.budget().amount(),
                round.gradientPrice(),
                entry.method(),
                runs.settings().schedule().toString(),
                entry.buysNoIteration() ? "" : Words.settings(entry.trial()),
                entry.iterations(),
                runs.spread(result -> result.last().cost()).high(),
                runs.score(),
                standing.isBest(),
                round.frontiers().get(place).tuningCost(),
                runs.access(),
                standing.toString(),
                round.budget().hasTarget()
                    ? TargetCosts.costOf(round.toTarget().get(place)).median()
                    : null));
      }
    }
    return rows;
  }

  static Csv summary(List<Row> rows) {
    return Csv.of("q7.csv", rows);
  }

  static Csv frontier(List<RankedRound> rounds) {
    List<FrontierRow> rows = new ArrayList<>();
    for (RankedRound round : rounds) {
      for (Frontier frontier : round.frontiers()) {
        for (int i = 0; i < frontier.points().size(); i++) {
          rows.add(
              frontierRow(
                  round.budget().unit(),
                  round.byBudget().get(i),
                  RankedRound.contender(frontier.points().get(i))));
        }
      }
    }
    return Csv.of("frontier.csv", rows);
  }

  static Csv curves(List<RankedRound> rounds) {
    List<CurveRow> rows = new ArrayList<>();
    for (RankedRound round : rounds) {
      round
          .contenders()
          .forEach(entry ->
              rows.addAll(
                  CurveRow.of(
                      ComparisonFigures.label(entry), entry.runs(), round.budget().unit())));
    }
    return Csv.of("curves.csv", rows);
  }

  private static FrontierRow frontierRow(Unit unit, Standings standings, Contender entry) {
    Runs runs = entry.runs();
    boolean hasStep =
        entry.trial().method().traits().contains(Trait.STEP) && !entry.buysNoIteration();
    return new FrontierRow(
        unit.toString(),
        entry.method(),
        runs.settings().schedule().toString(),
        entry.trial().budget().amount(),
        hasStep ? runs.settings().step() : null,
        runs.spread(result -> result.status().hasValue() ? result.last().value() : result.score())
            .median(),
        runs.score(),
        entry.iterations(),
        runs.spread(result -> result.last().usage().seconds()).median(),
        runs.access(),
        RankedRound.standing(standings, entry).toString());
  }
}
