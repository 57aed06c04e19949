package org.zobench.bench.stats;

import java.util.Collection;
import java.util.List;
import org.hipparchus.distribution.continuous.ChiSquaredDistribution;
import org.hipparchus.distribution.continuous.TDistribution;

/**
 * The noise in some timings, from which errors, variants and {@code diff} all take their intervals.
 *
 * <p>The observations are the logarithms of the forks' times: iterations share their fork's
 * compiled code and memory layout, and so are not independent. Two forks say little of their
 * variance, so each oracle borrows from the others, as in a moderated t-test (Smyth, 2004).
 */
public final class TimingNoise {
  public static final double CONFIDENCE = 0.95;
  public static final double RISK = 1 - CONFIDENCE;

  private static final int MOST_BORROWED_DEGREES = 4;

  private final List<List<ForkTimes>> groups;

  /** Each group holds the runs of one oracle, which are taken to be equally noisy. */
  public TimingNoise(Collection<List<ForkTimes>> groups) {
    this.groups = groups.stream().filter(TimingNoise::showsNoise).toList();
  }

  /** A single fork does not. */
  public static boolean showsNoise(List<ForkTimes> group) {
    return group.stream().allMatch(times -> times.forks() > 1);
  }

  /**
   * Returns the factor by which the time of a group of one run may be off either way, or the ratio
   * of a group of two. It is NaN if the group shows no noise.
   *
   * @param risk the chance that it is off by more than that in one given direction
   */
  public double margin(List<ForkTimes> group, double risk) {
    if (!showsNoise(group)) {
      return Double.NaN;
    }
    int own = degrees(group);
    int borrowed =
        Math.min(MOST_BORROWED_DEGREES, groups.stream().mapToInt(TimingNoise::degrees).sum() - own);
    double moderated = (own * variance(group) + borrowed * typicalVariance()) / (own + borrowed);
    // Borrowing may raise an oracle's variance, but never lowers it.
    double within = group.stream().mapToDouble(ForkTimes::leastVariance).average().orElseThrow();
    double variance = Math.max(moderated, Math.max(variance(group), within));
    double t = new TDistribution(own + borrowed).inverseCumulativeProbability(1 - risk);
    return Math.exp(
        t * Math.sqrt(group.stream().mapToDouble(times -> variance / times.forks()).sum()));
  }

  /**
   * A median, so that one wild oracle does not blind the rest, scaled to undo a variance's skew.
   */
  private double typicalVariance() {
    return ForkTimes.median(
        groups.stream()
            .mapToDouble(group ->
                variance(group)
                    * degrees(group)
                    / new ChiSquaredDistribution(degrees(group)).inverseCumulativeProbability(0.5))
            .toArray());
  }

  private static int degrees(List<ForkTimes> group) {
    return group.stream().mapToInt(times -> times.forks() - 1).sum();
  }

  private static double variance(List<ForkTimes> group) {
    return group.stream().mapToDouble(ForkTimes::squaresBetweenForks).sum() / degrees(group);
  }
}
