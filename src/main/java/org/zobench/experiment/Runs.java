package org.zobench.experiment;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.zobench.method.Settings;
import org.zobench.oracle.Access;
import org.zobench.oracle.Calls;

/**
 * The results of one trial on one or more seeds.
 *
 * @param results one for each seed
 */
public record Runs(List<Result> results) {
  /**
   * Cuts the results of so many trials, each on the same number of seeds, into one {@code Runs}
   * each.
   */
  public static List<Runs> split(List<Result> results, int trials) {
    int each = results.size() / trials;
    return IntStream.range(0, trials)
        .mapToObj(i -> new Runs(results.subList(i * each, (i + 1) * each)))
        .toList();
  }

  /** Returns the trial of the first seed. */
  public Trial trial() {
    return results.get(0).trial();
  }

  /** Returns the settings of the first seed. */
  public Settings settings() {
    return trial().settings();
  }

  /** Summarizes any number over the seeds. */
  public Spread spread(ToDoubleFunction<Result> measure) {
    return Spread.of(results.stream().mapToDouble(measure));
  }

  /** Summarizes the final objective, which counts as infinite where a run broke down. */
  public Spread score() {
    return spread(Result::score);
  }

  /**
   * Returns the mean of the same. Unlike the median, it tells against a step that fails at times.
   */
  public double meanScore() {
    return results.stream().mapToDouble(Result::score).sum() / results.size();
  }

  /** Returns the mean cost of reaching the target, which is infinite unless every run did. */
  double meanCostToTarget() {
    return results.stream().mapToDouble(Result::costToTarget).sum() / results.size();
  }

  /** Returns the calls that all the runs made of a black box. */
  public Calls calls() {
    return results.stream().map(Result::calls).reduce(Calls.NONE, Calls::plus);
  }

  /** Counts the runs that ended in a given way. */
  public int count(Status status) {
    return (int) results.stream().filter(result -> result.status() == status).count();
  }

  /**
   * Follows the runs along an axis, such as their cost. At each checkpoint of the longest run it
   * summarizes what each run had reached by then.
   */
  public List<Stage> curve(ToDoubleFunction<Checkpoint> x, ToDoubleFunction<Checkpoint> y) {
    Result longest =
        results.stream()
            .max(Comparator.comparingDouble(result -> x.applyAsDouble(result.last())))
            .orElseThrow();
    return longest.trace().stream()
        .map(x::applyAsDouble)
        .map(at -> new Stage(at, spread(result -> y.applyAsDouble(reachedBy(result, x, at)))))
        .toList();
  }

  /**
   * One point of a {@link #curve}.
   *
   * @param x the place on the axis
   * @param y what the runs had reached there
   */
  public record Stage(double x, Spread y) {}

  private static Checkpoint reachedBy(Result result, ToDoubleFunction<Checkpoint> x, double at) {
    Checkpoint reached = result.trace().get(0);
    for (Checkpoint checkpoint : result.trace()) {
      if (x.applyAsDouble(checkpoint) <= at) {
        reached = checkpoint;
      }
    }
    return reached;
  }

  /** Returns the most that any of the runs asked for. */
  public Access access() {
    return Collections.max(results.stream().map(Result::access).toList());
  }

  /** Says whether the runs moved and yet met the plateau, broke down or ended above their start. */
  boolean overshoots() {
    return results.stream()
        .filter(result ->
            (result.last().iteration() > 0 || result.status() == Status.BAD_POINT)
                && !result.showsDefect())
        .anyMatch(result ->
            result.status() == Status.PLATEAU
                || (result.status() == Status.BAD_POINT
                    && result.score() == result.trace().get(0).objective())
                || result.score() > result.trace().get(0).objective());
  }

  /** Returns the median accuracy, or NaN if the problem has none. */
  public double accuracy() {
    return spread(result -> result.accuracy().orElse(Double.NaN)).median();
  }
}
