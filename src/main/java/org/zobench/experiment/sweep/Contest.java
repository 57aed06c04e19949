package org.zobench.experiment.sweep;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.zobench.experiment.Spread;

/**
 * All runs on one pair.
 *
 * @param data the pair
 * @param runs by method, and then by seed; a method that draws nothing has one run
 */
public record Contest(PairData data, Map<String, List<Outcome>> runs) {
  /** Medians this close, as a share of the best decrease, differ by rounding: see gd and fd. */
  private static final double SAME_SHARE = 1e-5;

  public List<Outcome> runsOf(String method) {
    return Objects.requireNonNull(runs.get(method));
  }

  /** Returns f(w0). */
  public double start() {
    return allRuns().findFirst().orElseThrow().values()[0];
  }

  /** Returns f_L, the best value that any run found. */
  public double lowest() {
    return allRuns()
        .mapToDouble(run -> run.bestWithin(Double.POSITIVE_INFINITY))
        .min()
        .orElseThrow();
  }

  /**
   * Returns f_L + tau (f(w0) - f_L). If no run got below f(w0) it is minus infinity, since standing
   * still solves nothing.
   */
  public double target(double tau) {
    double lowest = lowest();
    return lowest < start() ? lowest + tau * (start() - lowest) : Double.NEGATIVE_INFINITY;
  }

  /** Summarizes a number over a method's seeds. */
  public Spread spread(String method, ToDoubleFunction<Outcome> measure) {
    return Spread.of(runsOf(method).stream().mapToDouble(measure));
  }

  /** Returns the method with the lowest median final f, and all that tie with it. */
  public List<String> leaders() {
    Spread best =
        runs.keySet().stream()
            .map(method -> spread(method, Outcome::score))
            .min(Comparator.comparingDouble(Spread::median))
            .orElseThrow();
    double rounding = SAME_SHARE * (start() - lowest());
    Predicate<Spread> ties =
        other -> other.overlaps(best) || other.median() - best.median() <= rounding;
    return runs.keySet().stream().filter(name -> ties.test(spread(name, Outcome::score))).toList();
  }

  /** Returns the only leader, or nothing for a tie. */
  public Optional<String> winner() {
    List<String> leaders = leaders();
    return leaders.size() == 1 ? Optional.of(leaders.get(0)) : Optional.empty();
  }

  private Stream<Outcome> allRuns() {
    return runs.values().stream().flatMap(List::stream);
  }
}
