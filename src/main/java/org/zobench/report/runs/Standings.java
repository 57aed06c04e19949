package org.zobench.report.runs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.zobench.experiment.Runs;
import org.zobench.experiment.Spread;
import org.zobench.experiment.Status;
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
      "One method is called better than another only if its runs end lower by more than chance explains; otherwise the two are equal to rounding, or undecided. The test is the Mann-Whitney test, or the sign test if only one of the two is random, at the 5% level for all the comparisons of a table together.";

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

  /** Says who wins, as in {@code zo wins with f = 0.5810, ahead of fd (0.7080)}. */
  public String outcome() {
    return new Verdict<>(
            ranking, Contender::label, quantity, this::median, this::onNoProgress, "seeds")
        .clause(isWhole);
  }

  /** Says what each method asked for, unless they all asked for the same. */
  public Optional<String> unlikeAccess() {
    Map<String, Access> asked = new LinkedHashMap<>();
    all()
        .forEach(entry ->
            asked.merge(entry.method(), entry.runs().access(), (a, b) -> a.includes(b) ? a : b));
    return Words.unlikeAccess(asked);
  }

  /** Returns a row for each contender, with its settings, its result and its standing. */
  public Table table(String caption, Function<Contender, String> label) {
    return table(caption, label, this::standing);
  }

  /** The same, with standings that were found in another way. */
  public Table table(
      String caption, Function<Contender, String> label, Function<Contender, Standing> standing) {
    boolean hasAccuracy = all().stream().anyMatch(entry -> !Double.isNaN(entry.runs().accuracy()));
    List<String> headers =
        new ArrayList<>(
            List.of("Method", "Asked for", "Settings", "Iterations", quantity, "Range over seeds"));
    if (hasAccuracy) {
      headers.add(Words.accuracy(first().trial().problem()));
    }
    boolean hasUnusualEnd =
        all().stream()
            .anyMatch(entry ->
                entry.buysNoIteration()
                    || entry.runs().count(Status.DONE) < entry.runs().results().size());
    if (hasUnusualEnd) {
      headers.add("Status");
    }
    headers.add("Verdict");
    Table table = new Table(caption, headers.toArray(String[]::new));
    for (Contender entry : all()) {
      Runs runs = entry.runs();
      List<@Nullable Object> cells = new ArrayList<>();
      cells.add(label.apply(entry));
      cells.add(runs.access());
      cells.add(entry.buysNoIteration() ? null : Words.settings(entry.trial()));
      cells.add(entry.iterations());
      cells.add(median(entry));
      cells.add(range(entry));
      if (hasAccuracy) {
        cells.add(Format.percent(runs.accuracy()));
      }
      if (hasUnusualEnd) {
        cells.add(entry.buysNoIteration() ? "the budget buys no iteration" : Words.statuses(runs));
      }
      cells.add(all().size() > 1 ? standing.apply(entry) : null);
      table.row(cells.toArray()).bestIf(all().size() > 1 && standing.apply(entry).isBest());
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
