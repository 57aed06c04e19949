package org.zobench.report.comparison;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.zobench.experiment.Result;
import org.zobench.experiment.Spread;
import org.zobench.experiment.comparison.Contender;
import org.zobench.report.Format;
import org.zobench.report.Table;
import org.zobench.report.runs.Words;

/** What each contender of a round needs to reach the target. */
final class TargetCosts {
  private final RankedRound round;
  private final List<Contender> soonestFirst;

  TargetCosts(RankedRound round) {
    this.round = round;
    this.soonestFirst =
        round.toTarget().stream()
            .sorted(Comparator.comparingDouble(entry -> costOf(entry).median()))
            .toList();
  }

  /** A run that misses the target counts as infinite. */
  static Spread costOf(Contender entry) {
    return entry.runs().spread(Result::costToTarget);
  }

  String sentence() {
    Map<String, Double> byMethod = new LinkedHashMap<>();
    soonestFirst.forEach(entry -> byMethod.putIfAbsent(entry.method(), costOf(entry).median()));
    List<String> reaching = new ArrayList<>();
    List<String> missing = new ArrayList<>();
    byMethod.forEach((method, cost) -> {
      if (Double.isFinite(cost)) {
        reaching.add(
            Format.compact(cost, 4) + " " + Words.noun(round.budget().unit()) + "s for " + method);
      } else {
        missing.add(method);
      }
    });
    if (reaching.isEmpty()) {
      return ComparisonVerdict.premise(round)
          + ", no method's median run reaches "
          + target()
          + ".";
    }
    return ComparisonVerdict.premise(round)
        + ", the median cost of reaching "
        + target()
        + " is "
        + Words.list(reaching)
        + (missing.isEmpty() ? "" : "; the budget is too small for " + Words.list(missing))
        + ".";
  }

  Table table() {
    Table table =
        new Table(
            ComparisonVerdict.premise(round)
                + ": the cost of reaching "
                + target()
                + ". Here tuning chooses the settings that get there soonest.",
            "Method",
            "Asked for",
            "Settings",
            "Median cost",
            "Range over seeds",
            "Runs that reach it");
    for (Contender entry : soonestFirst) {
      List<Result> results = entry.runs().results();
      Spread cost = costOf(entry);
      long reached =
          results.stream().filter(result -> Double.isFinite(result.costToTarget())).count();
      table.row(
          entry.method(),
          entry.runs().access(),
          entry.buysNoIteration() ? null : Words.settings(entry.trial()),
          format(cost.median()),
          results.size() == 1 || reached == 0
              ? null
              : format(cost.low()) + " to " + format(cost.high()),
          reached + " of " + results.size());
    }
    return table;
  }

  private String target() {
    return Words.objective(soonestFirst.get(0).trial())
        + " <= "
        + Format.compact(round.budget().target(), 15);
  }

  private static String format(double cost) {
    return Double.isFinite(cost) ? Format.compact(cost, 4) : "not reached";
  }
}
