package org.zobench.bench.runner;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.openjdk.jmh.results.RunResult;
import org.zobench.experiment.Progress;
import org.zobench.problem.Problem;
import org.zobench.problem.program.ProgramProblem;

/**
 * The costs of some oracles, always with {@code value} among them.
 *
 * @param timings by oracle, and then by variant
 * @param leftOut the oracles of the default set that do not apply to the problem, each with why
 * @param jmhJson what JMH wrote, for each variant by its name
 * @param programCalls every call of an objective that is a program, warm-up and checks included;
 *     else 0
 */
public record Timings(
    Effort effort,
    List<Timing> timings,
    Map<String, String> leftOut,
    @JsonIgnore Map<String, String> jmhJson,
    long programCalls) {
  /**
   * Times the named oracles under each variant; with no names, all that apply to the problem. A
   * program is spared all but {@code value}, since the others only repeat that call.
   */
  public static Timings measure(
      TimingSubject subject,
      List<String> names,
      List<JvmVariant> variants,
      JmhOptions options,
      Progress progress) {
    Oracles oracles = new Oracles(subject.catalog());
    Map<String, String> leftOut = new LinkedHashMap<>();
    List<TimedOracle> chosen =
        names.isEmpty() && !(subject.problem() instanceof ProgramProblem)
            ? applicable(oracles.defaults(), subject.problem(), leftOut)
            : Stream.concat(Stream.of(Oracles.VALUE), names.stream())
                .distinct()
                .map(name -> oracles.named(name).requirePossibleOn(subject.problem()))
                .toList();
    announce(leftOut, "Timing oracles", progress);
    List<ForkPlan> plans =
        chosen.stream()
            .flatMap(oracle -> variants.stream().map(variant -> new ForkPlan(oracle, variant, 0)))
            .toList();
    Map<ForkPlan, RunResult> results =
        Forks.run(subject, plans, options, options.effort.forks, progress);
    Map<String, String> json = new LinkedHashMap<>();
    for (JvmVariant variant : variants) {
      json.put(
          variant.name(),
          JmhJson.of(
              plans.stream()
                  .filter(plan -> plan.variant().equals(variant))
                  .map(results::get)
                  .toList()));
    }
    return new Timings(
        options.effort,
        List.copyOf(Timing.ofAll(subject, results).values()),
        leftOut,
        json,
        programCalls(results.values()));
  }

  private static long programCalls(Collection<RunResult> results) {
    return ProgramProblem.callsSoFar()
        + results.stream()
            .flatMap(result -> result.getBenchmarkResults().stream())
            .mapToLong(fork -> ForkTiming.notes(fork).programCalls)
            .sum();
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

  /** Returns the timings of the first variant, against which the others are held. */
  public List<Timing> ofFirstVariant() {
    return timings.stream()
        .filter(timing -> timing.variant().equals(timings.get(0).variant()))
        .toList();
  }

  /** Finds an oracle under the first variant. */
  public Optional<Timing> find(String oracle) {
    return ofFirstVariant().stream().filter(timing -> timing.oracle().equals(oracle)).findFirst();
  }

  public Timing value() {
    return find(Oracles.VALUE).orElseThrow();
  }

  /** Returns a time in units of {@code value} under the same variant. */
  public double evals(Timing timing) {
    return timing.meanNs()
        / timings.stream()
            .filter(other ->
                other.oracle().equals(Oracles.VALUE) && other.variant().equals(timing.variant()))
            .findFirst()
            .orElseThrow()
            .meanNs();
  }

  /** Returns r, the time of {@code gradient} over that of {@code value}, if it was timed. */
  public OptionalDouble gradientCost() {
    return find(Oracles.GRADIENT).stream().mapToDouble(this::evals).findFirst();
  }
}
