package org.zobench.experiment.comparison;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.zobench.experiment.Checkpoint;
import org.zobench.experiment.Frontier;
import org.zobench.experiment.Lab;
import org.zobench.experiment.Monitor;
import org.zobench.experiment.Runs;
import org.zobench.experiment.Trial;
import org.zobench.method.Schedule;
import org.zobench.oracle.Budget;

/**
 * The price of a gradient at which gradient descent gets just as low as a rival that uses only
 * values, on the rival's budget.
 *
 * @param budget in values of f
 * @param target the rival's median objective
 * @param gradients the fewest iterations in which any tuned step gets as low, or empty if that
 *     takes more gradients than the budget has values
 */
public record BreakEven(double budget, double target, OptionalLong gradients) {
  /** Steps within this factor of the tuned one may reach the target sooner than it does. */
  private static final double NEARBY = 4;

  /** The count of iterations is at most this factor too high. */
  private static final double RESOLUTION = 1.005;

  /**
   * Finds the price.
   *
   * @param descents what gradient descent is already known to reach
   */
  public static BreakEven find(Runs rival, List<Frontier> descents, Lab lab) {
    double budget = rival.trial().budget().amount();
    double target = rival.score().median();
    List<Frontier.Point> points =
        descents.stream()
            .flatMap(frontier -> frontier.points().stream())
            .sorted(Comparator.comparingLong(BreakEven::iterations))
            .toList();
    List<Frontier.Point> reaching = pointsThatReach(target, points);
    long longest = iterations(points.get(points.size() - 1));
    while (reaching.isEmpty() && longest < (long) budget) {
      longest = Math.min(Math.max(1, 2 * longest), (long) budget);
      reaching = pointsThatReach(target, tuneEachSchedule(descents, longest, lab));
    }
    List<Trial> trials = reaching.stream().flatMap(BreakEven::nearbySteps).distinct().toList();
    OptionalLong gradients =
        lab.map(trials, trial -> iterationsTo(target, trial)).stream()
            .flatMapToLong(OptionalLong::stream)
            .min();
    return new BreakEven(budget, target, gradients);
  }

  /** Returns the price in values of f. */
  public OptionalDouble price() {
    return gradients.stream().mapToDouble(count -> budget / count).findAny();
  }

  /** Of points sorted by their iterations, returns the shortest that are at the target or below. */
  private static List<Frontier.Point> pointsThatReach(double target, List<Frontier.Point> points) {
    List<Frontier.Point> low =
        points.stream().filter(point -> point.runs().score().median() <= target).toList();
    return low.stream().filter(point -> iterations(point) == iterations(low.get(0))).toList();
  }

  private static List<Frontier.Point> tuneEachSchedule(
      List<Frontier> descents, long iterations, Lab lab) {
    Map<Schedule, Trial> bySchedule = new EnumMap<>(Schedule.class);
    descents.stream()
        .map(frontier -> frontier.last().runs().trial())
        .forEach(trial -> bySchedule.put(trial.settings().schedule(), trial));
    return bySchedule.values().stream()
        .map(trial -> lab.tune(trial.with(Budget.iterations(iterations))))
        .map(tuning ->
            new Frontier.Point(tuning, new Runs(List.of(tuning.best().run(Monitor.ENDS)))))
        .toList();
  }

  private static Stream<Trial> nearbySteps(Frontier.Point point) {
    Trial best = point.tuning().best();
    double step = best.settings().step();
    return Stream.concat(Stream.of(best), point.tuning().grid().stream().map(Runs::trial))
        .filter(trial ->
            trial.settings().step() >= step / NEARBY && trial.settings().step() <= step * NEARBY)
        .map(trial ->
            trial.with(Budget.iterations(iterations(point))).withSeed(best.settings().seed()));
  }

  private static OptionalLong iterationsTo(double target, Trial trial) {
    return trial.run(new Monitor(RESOLUTION, (checkpoint, w) -> {})).trace().stream()
        .filter(checkpoint -> checkpoint.objective() <= target)
        .mapToLong(Checkpoint::iteration)
        .findFirst();
  }

  private static long iterations(Frontier.Point point) {
    return point.runs().results().get(0).last().iteration();
  }
}
