package org.zobench.bench;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.openjdk.jmh.util.ListStatistics;
import org.openjdk.jmh.util.Statistics;

/**
 * What one call of an oracle costs. The names are keys of results.json, which later releases read.
 *
 * @param call what one call is, in words
 * @param errorNs half the width of JMH's 99.9% interval, over the iterations of all forks
 * @param allocBytes what the calling thread allocates in a call, in the fork where that is most
 * @param drift by what share the slowest half of a fork exceeds the fastest half of any
 * @param drifted whether the drift is so large, or a warm-up so unfinished, as to doubt the mean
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
    Latency latency,
    List<Fork> forks) {
  /** The drift from which a timing is flagged. */
  public static final double DRIFT_LIMIT = 0.15;

  private static final double CONFIDENCE = 0.999;

  /** One JVM's mean, and the means of its iterations in order. */
  public record Fork(
      double meanNs, List<Double> iterationsNs, long allocBytes, double warmUpSeconds) {}

  static Timing of(TimedOracle oracle, int threads, List<Forks.Outcome> outcomes) {
    List<Recording> recordings = outcomes.stream().map(o -> o.reply().recording()).toList();
    List<Fork> forks = outcomes.stream().map(Timing::fork).toList();
    Statistics all = statistics(forks.stream().flatMap(f -> f.iterationsNs().stream()).toList());
    double drift = drift(forks);
    return new Timing(
        oracle.name(),
        oracle.call(),
        oracle.isBaseline() ? "scalar" : recordings.get(0).backend(),
        oracle.isBaseline() ? 1 : threads,
        all.getMean(),
        all.getMeanErrorAt(CONFIDENCE),
        forks.stream().mapToLong(Fork::allocBytes).max().orElseThrow(),
        drift,
        drift > DRIFT_LIMIT || !recordings.stream().allMatch(Recording::settled),
        Latency.of(recordings),
        forks);
  }

  /** Medians of halves, so that one disturbed iteration is no drift, and a lasting change is. */
  static double drift(List<Fork> forks) {
    DoubleSummaryStatistics halves = new DoubleSummaryStatistics();
    for (Fork fork : forks) {
      List<Double> nanos = fork.iterationsNs();
      int size = nanos.size();
      halves.accept(statistics(nanos.subList(0, (size + 1) / 2)).getPercentile(50));
      halves.accept(statistics(nanos.subList(size / 2, size)).getPercentile(50));
    }
    return halves.getMax() / halves.getMin() - 1;
  }

  private static Fork fork(Forks.Outcome outcome) {
    List<Double> nanos = outcome.iterationNanos();
    Recording recording = outcome.reply().recording();
    return new Fork(
        statistics(nanos).getMean(),
        nanos,
        Math.round(recording.bytesPerCall()),
        recording.warmUpSeconds());
  }

  private static Statistics statistics(List<Double> values) {
    return new ListStatistics(values.stream().mapToDouble(Double::doubleValue).toArray());
  }
}
