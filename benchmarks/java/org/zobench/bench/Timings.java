package org.zobench.bench;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.zobench.experiment.Progress;
import org.zobench.problem.Problem;

/**
 * The costs of some oracles, always with {@code value} among them.
 *
 * @param leftOut the oracles of the default set that do not apply to the problem, each with why
 */
public record Timings(Effort effort, List<Timing> timings, Map<String, String> leftOut) {
  /** Times the named oracles in JMH forks; with no names, all that apply to the problem. */
  public static Timings measure(
      Subject subject, List<String> names, JmhOptions options, Progress progress) {
    Oracles oracles = new Oracles(subject.catalog());
    Map<String, String> leftOut = new LinkedHashMap<>();
    List<TimedOracle> chosen =
        names.isEmpty()
            ? applicable(oracles.defaults(), subject.problem(), leftOut)
            : Stream.concat(Stream.of(Oracles.VALUE), names.stream())
                .distinct()
                .map(name -> oracles.named(name).requirePossibleOn(subject.problem()))
                .toList();
    announce(leftOut, "Timing oracles", progress);
    List<Case> cases = chosen.stream().map(oracle -> new Case(oracle.name(), 0)).toList();
    Map<Case, List<Forks.Outcome>> outcomes =
        Forks.run(subject, cases, options, options.effort.forks, progress);
    List<Timing> timings = new ArrayList<>();
    outcomes.forEach(
        (timed, forks) ->
            timings.add(
                Timing.of(oracles.named(timed.oracle()), subject.setup().threads(), forks)));
    return new Timings(options.effort, timings, leftOut);
  }

  static void announce(Map<String, String> leftOut, String stage, Progress progress) {
    leftOut.forEach((name, why) -> progress.note("Leaving out " + name + ": " + why));
    progress.begin(stage);
  }

  private static List<TimedOracle> applicable(
      List<TimedOracle> oracles, Problem problem, Map<String, String> leftOut) {
    for (TimedOracle oracle : oracles) {
      oracle.obstacle(problem, false).ifPresent(why -> leftOut.put(oracle.name(), why));
    }
    return oracles.stream().filter(oracle -> !leftOut.containsKey(oracle.name())).toList();
  }

  public Optional<Timing> find(String oracle) {
    return timings.stream().filter(timing -> timing.oracle().equals(oracle)).findFirst();
  }

  public Timing value() {
    return find(Oracles.VALUE).orElseThrow();
  }

  /** Returns a time in units of {@code value}. */
  public double evals(Timing timing) {
    return timing.meanNs() / value().meanNs();
  }

  /** Returns r, the time of {@code gradient} over that of {@code value}, if it was timed. */
  public OptionalDouble gradientCost() {
    return find(Oracles.GRADIENT).stream().mapToDouble(this::evals).findFirst();
  }
}
