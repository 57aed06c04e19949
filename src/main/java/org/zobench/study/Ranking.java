package org.zobench.study;

import java.util.Comparator;
import java.util.List;
import org.zobench.experiment.Spread;
import org.zobench.report.Format;
import org.zobench.report.Table;

/** Contenders on one problem, by their median final objective. Overlapping seed ranges tie. */
public final class Ranking {
  /**
   * Runs that no seed changes have no range. They tie within this share of their gap to the floor.
   */
  private static final double SAME_GAP = 1e-4;

  private static final double ROUNDING = 1e-13;

  private final List<Contender> ranked;

  public Ranking(List<Contender> contenders) {
    ranked =
        contenders.stream()
            .sorted(Comparator.comparingDouble(entry -> entry.runs().score().median()))
            .toList();
  }

  /** Returns the contenders, best first. */
  public List<Contender> all() {
    return ranked;
  }

  public Contender best() {
    return ranked.get(0);
  }

  /** Returns the best and all that tie with it. */
  public List<Contender> winners() {
    return ranked.stream().filter(entry -> tie(best(), entry)).toList();
  }

  public static boolean tie(Contender first, Contender second) {
    Spread a = first.runs().score();
    Spread b = second.runs().score();
    double lower = Math.min(a.median(), b.median());
    double gap = Math.abs(lower - first.trial().problem().floor().orElse(0));
    return a.overlaps(b)
        || Math.abs(a.median() - b.median()) <= SAME_GAP * gap + ROUNDING * Math.abs(lower);
  }

  /** Says who wins, as in {@code zo wins with f = 0.5810, ahead of gd (0.7080)}. */
  public String clause() {
    if (Double.isInfinite(best().runs().score().median())) {
      return "no method gets to the end of its runs";
    }
    List<Contender> winners = winners();
    String reached = Words.objective(best().trial()) + " = " + median(best());
    String names = Words.list(winners.stream().map(Contender::label).toList());
    List<String> others =
        ranked.stream()
            .filter(entry -> !tie(best(), entry))
            .map(entry -> entry.label() + " (" + median(entry) + ")")
            .toList();
    String verb = winners.size() > 1 ? " tie at " : others.isEmpty() ? " reaches " : " wins with ";
    return names + verb + reached + (others.isEmpty() ? "" : ", ahead of " + Words.list(others));
  }

  /** Returns a row for each contender, with its settings, its result and its accuracy. */
  public Table table(String caption) {
    Table table =
        new Table(
            caption,
            "Method",
            "Settings",
            "Iterations",
            Words.objective(best().trial()),
            "Range over seeds",
            Words.accuracy(best().trial().problem()),
            "Status");
    for (Contender entry : ranked) {
      var runs = entry.runs();
      table
          .row(
              entry.label(),
              Words.settings(entry.trial()),
              Math.round(runs.spread(result -> (double) result.last().iteration()).median()),
              median(entry),
              runs.results().size() > 1 ? Words.range(runs.score(), entry.trial().problem()) : null,
              Format.percent(runs.spread(result -> result.accuracy().orElse(Double.NaN)).median()),
              Words.statuses(runs))
          .bestIf(
              ranked.size() > 1 && tie(best(), entry) && Double.isFinite(runs.score().median()));
    }
    return table;
  }

  private static String median(Contender entry) {
    double median = entry.runs().score().median();
    return Double.isFinite(median) ? Words.value(median, entry.trial().problem()) : "failed";
  }
}
