package org.zobench.report.runs;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.zobench.experiment.Runs;
import org.zobench.experiment.Spread;
import org.zobench.experiment.comparison.Contender;
import org.zobench.experiment.ranking.Ranking;
import org.zobench.experiment.ranking.Relation;
import org.zobench.experiment.ranking.Scores;
import org.zobench.experiment.ranking.Standing;
import org.zobench.oracle.Access;
import org.zobench.report.Format;
import org.zobench.report.Table;

/** A {@link Ranking} of contenders on one problem, as a clause and as a table that agree. */
public final class Standings {
  /** Explains the verdicts to a report's reader. */
  public static final String RULE =
      "One method is called better than another only if its runs on fresh seeds end lower by more than chance explains: by the Mann-Whitney test, or by the sign test against a method that draws nothing, at 5% for all the comparisons of a table together. Equal to rounding means that two medians differ by under 1e-7 of the decrease from f(w0). Anything else is undecided on these seeds.";

  private final Ranking<Contender> ranking;
  private final Function<Contender, Scores> scores;
  private final String quantity;
  private final Digits digits;
  private final boolean isWhole;

  /** Ranks by the final objective. */
  public static Standings of(List<Contender> contenders) {
    return by(
        Words.objective(contenders.get(0).trial()), contenders, entry -> Scores.of(entry.runs()));
  }

  /** Ranks by another quantity, which sentences and tables call by the given name. */
  public static Standings by(
      String quantity, List<Contender> contenders, Function<Contender, Scores> scores) {
    IdentityHashMap<Contender, Scores> known = new IdentityHashMap<>();
    Function<Contender, Scores> once = entry -> known.computeIfAbsent(entry, scores);
    return new Standings(
        Ranking.onSeeds(contenders, once),
        once,
        quantity,
        Digits.of(contenders.stream().map(once).toList()),
        true);
  }

  private Standings(
      Ranking<Contender> ranking,
      Function<Contender, Scores> scores,
      String quantity,
      Digits digits,
      boolean isWhole) {
    this.isWhole = isWhole;
    this.ranking = ranking;
    this.scores = scores;
    this.quantity = quantity;
    this.digits = digits;
  }

  /**
   * Returns the standings of some of the contenders, with the decisions and digits of the whole.
   */
  public Standings among(Collection<Contender> some) {
    return new Standings(ranking.among(some), scores, quantity, digits, false);
  }

  /** Returns the standings of each method's best contender. */
  public Standings byMethod() {
    Map<String, Contender> best = new HashMap<>();
    all().forEach(entry -> best.putIfAbsent(entry.method(), entry));
    return new Standings(ranking.among(best.values()), scores, quantity, digits, isWhole);
  }

  /** Returns the contenders, best first. */
  public List<Contender> all() {
    return ranking.all();
  }

  /** Returns the first contender, which need not be a winner. */
  public Contender first() {
    return ranking.first();
  }

  public List<Contender> leaders() {
    return ranking.leaders();
  }

  public Standing standing(Contender entry) {
    return ranking.standing(entry);
  }

  public Relation relation(Contender first, Contender second) {
    return ranking.relation(first, second);
  }

  /**
   * Says who wins, as in {@code zo wins with f = 0.5810, ahead of fd (0.7080)}, and says so if the
   * methods asked for different things.
   */
  public String clause() {

    Map<String, Access> asked = new LinkedHashMap<>();
    all()
        .forEach(entry ->
            asked.merge(entry.method(), entry.runs().access(), (a, b) -> a.includes(b) ? a : b));
    return new Verdict<>(
                ranking, Contender::label, quantity, this::median, this::onNoProgress, "seeds")
            .clause(isWhole)
        + Words.unlikeAccess(asked).map(note -> "; " + note).orElse("");
  }

  /** Returns a row for each contender, with its settings, its result and its standing. */
  public Table table(String caption, Function<Contender, String> label) {
    return table(caption, label, this::standing);
  }

  /** The same, with standings that were found in another way. */
  public Table table(
      String caption, Function<Contender, String> label, Function<Contender, Standing> standing) {
    Table table =
        new Table(
            caption,
            "Method",
            "Asked for",
            "Settings",
            "Iterations",
            quantity,
            "Range over seeds",
            Words.accuracy(first().trial().problem()),
            "Status",
            "Verdict");
    for (Contender entry : all()) {
      Runs runs = entry.runs();
      table
          .row(
              label.apply(entry),
              runs.access(),
              entry.buysNoIteration() ? null : Words.settings(entry.trial()),
              entry.iterations(),
              median(entry),
              range(entry),
              Format.percent(runs.accuracy()),
              entry.buysNoIteration() ? "the budget buys no iteration" : Words.statuses(runs),
              all().size() > 1 ? standing.apply(entry) : null)
          .bestIf(all().size() > 1 && standing.apply(entry).isBest());
    }
    return table;
  }

  public String median(Contender entry) {
    return format(scores.apply(entry).median());
  }

  /** Returns the least and the greatest end, or null for a single run. */
  public @Nullable String range(Contender entry) {
    double[] ends = scores.apply(entry).ends();
    Spread spread = Spread.of(Arrays.stream(ends));
    return ends.length == 1 ? null : format(spread.low()) + " to " + format(spread.high());
  }

  private String format(double value) {
    if (!Double.isFinite(value)) {
      return "failed";
    }
    int aboveFloor = Words.digitsAboveFloor(value, first().trial().problem());
    return Format.significant(value, Math.max(digits.count(), aboveFloor));
  }

  private String onNoProgress(Contender entry) {
    if (entry.buysNoIteration()) {
      return "cannot afford one iteration";
    }
    return Double.isFinite(scores.apply(entry).median())
        ? "ends no lower than it began (" + median(entry) + ")"
        : "fails";
  }
}
