package org.zobench.bench.runner;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.RunResult;
import org.zobench.bench.harness.CallRecording;
import org.zobench.bench.harness.OracleBenchmark;
import org.zobench.bench.stats.ForkTimes;
import org.zobench.bench.stats.TimingNoise;
import org.zobench.problem.linear.MarginProblem;

/**
 * What one call of an oracle costs. The names are keys of results.json, which later releases read.
 *
 * @param call what one call is, in words
 * @param threads those that really worked on the calls
 * @param meanNs the mean over the forks of each one's median iteration
 * @param errorNs how far that may be off, with 95% confidence; NaN with a single fork
 * @param allocBytes what the calling thread allocates in a call, in the fork where that is most
 * @param drift by what share the slowest half of a fork exceeds the fastest half of any
 * @param drifted whether the drift is so large, or a warm-up so unfinished, as to doubt the mean
 * @param latency null for a benchmark that is no {@link OracleBenchmark}
 * @param cpuShare the share of the time in which the calling thread had a CPU, in the worst fork
 * @param busy whether other programs took some of that time, which is then left out of the mean
 * @param jvm what the forks said of themselves
 */
public record Timing(
    String oracle,
    String call,
    String backend,
    int threads,
    double meanNs,
    double errorNs,
    long allocBytes,
    double drift,
    boolean drifted,
    @Nullable Latency latency,
    List<ForkTiming> forks,
    String variant,
    double cpuShare,
    boolean busy,
    JvmFacts jvm) {
  /** The drift from which a timing is flagged. */
  public static final double DRIFT_LIMIT = 0.15;

  /** Returns a timing for each plan. They are made together, since each error draws on all. */
  static Map<ForkPlan, Timing> ofAll(TimingSubject subject, Map<ForkPlan, RunResult> results) {
    Map<ForkPlan, List<ForkTiming>> forks = new LinkedHashMap<>();
    results.forEach((plan, result) ->
        forks.put(
            plan,
            result.getBenchmarkResults().stream()
                .map(fork -> ForkTiming.of(fork, neverWaits(subject, plan)))
                .toList()));
    TimingNoise noise =
        new TimingNoise(forks.values().stream().map(own -> List.of(times(own))).toList());
    Map<ForkPlan, Timing> timings = new LinkedHashMap<>();
    forks.forEach((plan, own) ->
        timings.put(
            plan,
            of(
                plan,
                Objects.requireNonNull(results.get(plan)),
                own,
                noise,
                neverWaits(subject, plan))));
    return timings;
  }

  public ForkTimes times() {
    return times(forks);
  }

  /** Medians of halves, so that one disturbed iteration is no drift, and a lasting change is. */
  static double drift(List<double[]> forks) {
    DoubleSummaryStatistics halves = new DoubleSummaryStatistics();
    for (double[] nanos : forks) {
      halves.accept(ForkTimes.median(Arrays.copyOfRange(nanos, 0, (nanos.length + 1) / 2)));
      halves.accept(ForkTimes.median(Arrays.copyOfRange(nanos, nanos.length / 2, nanos.length)));
    }
    return halves.getMax() / halves.getMin() - 1;
  }

  private static Timing of(
      ForkPlan plan,
      RunResult result,
      List<ForkTiming> forks,
      TimingNoise noise,
      boolean neverWaits) {
    List<ForkProbe.Notes> notes =
        result.getBenchmarkResults().stream().map(ForkTiming::notes).toList();
    List<CallRecording> recordings =
        notes.stream().flatMap(each -> Stream.ofNullable(each.calls)).toList();
    TimedOracle oracle = plan.oracle();
    JvmFacts jvm = notes.get(0).jvm;
    ForkTimes times = times(forks);
    double drift = drift(forks.stream().map(ForkTiming::iterations).toList());
    double cpuShare = forks.stream().mapToDouble(ForkTiming::cpuShare).min().orElseThrow();
    return new Timing(
        oracle.name(),
        oracle.description(),
        oracle.instance().map(OracleBenchmark::usesBackend).orElse(true) ? jvm.backend() : "scalar",
        notes.stream().mapToInt(each -> each.threads).max().orElseThrow(),
        times.time(),
        times.time() * (noise.margin(List.of(times), TimingNoise.RISK / 2) - 1),
        forks.stream().mapToLong(ForkTiming::allocBytes).max().orElseThrow(),
        drift,
        drift > DRIFT_LIMIT || !recordings.stream().allMatch(CallRecording::settled),
        recordings.isEmpty() ? null : Latency.of(recordings),
        forks,
        plan.variant().name(),
        cpuShare,
        neverWaits && cpuShare < ForkTiming.LEAST_CPU_SHARE,
        jvm);
  }

  private static ForkTimes times(List<ForkTiming> forks) {
    return ForkTimes.ofMedians(forks.stream().map(ForkTiming::iterations).toList());
  }

  /** A user's code may sleep, read a file or start a program, and that is part of its cost. */
  private static boolean neverWaits(TimingSubject subject, ForkPlan plan) {
    boolean isKnownProblem =
        subject.problem() instanceof MarginProblem
            || (subject.setup().plugins().isEmpty() && !subject.problem().isCostly());
    return isKnownProblem
        && plan.oracle().instance().isPresent()
        && subject.catalog().pluggedInMethods().stream()
            .noneMatch(method -> plan.oracle().parameters().containsValue(method.name()));
  }
}
