package org.zobench.experiment.comparison;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.zobench.data.InputException;
import org.zobench.experiment.Frontier;
import org.zobench.experiment.Lab;
import org.zobench.experiment.Monitor;
import org.zobench.experiment.Runs;
import org.zobench.experiment.Trial;
import org.zobench.experiment.Tuning;
import org.zobench.experiment.Workload;
import org.zobench.experiment.ranking.Scores;
import org.zobench.experiment.setup.ConfiguredMethod;
import org.zobench.method.Method;
import org.zobench.method.Method.Trait;
import org.zobench.method.Methods;
import org.zobench.method.Schedule;
import org.zobench.method.Settings;
import org.zobench.oracle.Access;
import org.zobench.oracle.Budget;
import org.zobench.oracle.Unit;
import org.zobench.problem.Problem;

/**
 * Question 7: methods tuned and run at each budget up to a greatest, in one unit or several, with
 * constant and with decreasing steps.
 *
 * @param trials one for each contender, all on one problem; their budgets are replaced
 * @param budgets the same amount in each unit, perhaps with a target
 */
public record Comparison(List<Trial> trials, List<Budget> budgets, int seeds) {
  public static final double DEFAULT_BUDGET = 10_000;

  /** Enough for the sign test to decide, even among a dozen contenders. */
  public static final int DEFAULT_SEEDS = 10;

  /**
   * The results in one unit and for one l1 weight, since only runs on one objective can be ranked.
   *
   * @param frontiers one for each method and schedule
   * @param toTarget the same contenders, tuned and run to reach the budget's target; none without
   *     one
   */
  public record Round(Budget budget, List<Frontier> frontiers, List<Contender> toTarget) {}

  /** The rounds, and where gd and zo break even if both took part. */
  public record Findings(List<Round> rounds, Optional<BreakEven> breakEven) {}

  /** What tells one contender from another. */
  private record Key(String method, Settings settings) {}

  private record Entry(Frontier frontier, Optional<Contender> toTarget) {}

  /** Throws if a method cannot run as asked, before any time is spent. */
  public Comparison {
    if (seeds < 1) {
      throw new InputException("the number of seeds must be at least 1, not " + seeds);
    }
    trials.forEach(Trial::check);
  }

  /** Returns the assignment's three methods, less gradient descent if no gradient can be had. */
  public static List<Method> defaultMethods(Problem problem, Access access) {
    return access.includes(Access.GRADIENTS) && problem.newObjective().hasGradient()
        ? List.of(Methods.GD, Methods.ZO, Methods.FD)
        : List.of(Methods.ZO, Methods.FD);
  }

  /** Guesses how long {@link #run} takes. */
  public double expectedSeconds() {
    return plan().stream().flatMap(List::stream).mapToDouble(this::expectedSeconds).sum();
  }

  public Findings run(Lab lab) {
    Map<Key, Entry> done = new HashMap<>();
    List<Round> rounds =
        lab.progress()
            .part(
                0.97,
                () ->
                    lab.progress()
                        .inParts(
                            plan(),
                            round -> round.stream().mapToDouble(this::expectedSeconds).sum(),
                            round -> runRound(lab, round, done)));
    return new Findings(rounds, breakEven(lab, rounds));
  }

  /** Returns the trials of each round. */
  private List<List<Trial>> plan() {
    Map<Double, List<Trial>> byL1 =
        trials.stream()
            .flatMap(Comparison::schedules)
            .collect(
                Collectors.groupingBy(
                    trial -> trial.settings().l1(), LinkedHashMap::new, Collectors.toList()));
    return budgets.stream()
        .flatMap(budget ->
            byL1.values().stream()
                .map(alike -> alike.stream().map(trial -> trial.with(budget)).toList()))
        .toList();
  }

  private double expectedSeconds(Trial trial) {
    boolean isRepeat = !trial.budget().equals(budgets.getFirst()) && !trial.mayAskForGradients();
    // Tuning and the fresh seeds take about as long as so many runs. Batches share less in
    // lockstep.
    int runs = trial.settings().batch() == Settings.FULL ? 6 : 18;
    return isRepeat ? 0 : runs * Workload.of(trial);
  }

  private Round runRound(Lab lab, List<Trial> round, Map<Key, Entry> done) {
    List<Entry> entries =
        lab.progress().inParts(round, this::expectedSeconds, trial -> entry(lab, trial, done));
    return new Round(
        round.getFirst().budget(),
        entries.stream().map(Entry::frontier).toList(),
        entries.stream().flatMap(entry -> entry.toTarget().stream()).toList());
  }

  /**
   * The units differ only in the price of a gradient, so a method that asked for none need run just
   * once.
   */
  private Entry entry(Lab lab, Trial trial, Map<Key, Entry> done) {
    Key key = new Key(trial.method().name(), trial.settings());
    Entry earlier = done.get(key);
    if (earlier != null && earlier.frontier().last().runs().access() != Access.GRADIENTS) {
      return earlier;
    }
    lab.progress()
        .begin(
            "Tuning "
                + trial.method().name()
                + (trial.settings().schedule() == Schedule.CONSTANT
                    ? ""
                    : " with a decreasing step"));
    Budget whole = trial.budget().withTarget(Double.NEGATIVE_INFINITY);
    Entry entry =
        new Entry(
            lab.progress()
                .part(
                    trial.budget().hasTarget() ? 0.6 : 1,
                    () -> Frontier.trace(lab.tuner(trial.with(whole)), seeds)),
            trial.budget().hasTarget() ? Optional.of(raceToTarget(lab, trial)) : Optional.empty());
    done.put(key, entry);
    return entry;
  }

  /**
   * The step that ends lowest need not be the one that gets to the target first, so this tunes
   * anew.
   */
  private Contender raceToTarget(Lab lab, Trial trial) {
    Tuning tuning = lab.progress().part(0.7, () -> lab.tune(trial));
    return new Contender(
        trial.method().name(),
        tuning,
        new Runs(lab.runCompactly(Lab.onSeeds(tuning.best(), seeds), Monitor.ENDS)));
  }

  /** This takes runs beyond the budget, which a costly f is spared. */
  private Optional<BreakEven> breakEven(Lab lab, List<Round> rounds) {
    Optional<Runs> zo =
        frontiersOf(Methods.ZO, rounds.subList(0, 1))
            .map(frontier -> frontier.last().runs())
            .filter(runs -> Scores.of(runs).makesProgress())
            .min(Comparator.comparingDouble(runs -> runs.score().median()));
    List<Frontier> descents = frontiersOf(Methods.GD, rounds).toList();
    Problem problem = trials.get(0).problem();
    if (zo.isEmpty()
        || descents.isEmpty()
        || rounds.size() > budgets.size()
        || problem.isCostly()
        || problem.isNoisy()
        || budgets.get(0).unit() == Unit.SECONDS) {
      return Optional.empty();
    }
    lab.progress().begin("Finding where gd and zo break even");
    return Optional.of(BreakEven.find(zo.get(), descents, lab));
  }

  private static Stream<Frontier> frontiersOf(Method method, List<Round> rounds) {
    return rounds.stream()
        .flatMap(round -> round.frontiers().stream())
        .filter(frontier -> frontier.last().runs().trial().method().name().equals(method.name()));
  }

  private static Stream<Trial> schedules(Trial trial) {
    if (ConfiguredMethod.of(trial.method()).fixes("schedule")
        || !trial.method().traits().contains(Trait.SCHEDULE)) {
      return Stream.of(trial);
    }
    return Stream.of(trial, trial.with(trial.settings().withSchedule(Schedule.SQRT)));
  }
}
