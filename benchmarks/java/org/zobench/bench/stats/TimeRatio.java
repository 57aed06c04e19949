package org.zobench.bench.stats;

import java.util.List;
import java.util.Locale;

/**
 * One run's time over another's, with its interval. Each end is NaN if a run has a single fork.
 *
 * @param greatestChange the factor that the change is below either way, with 95% confidence. To
 *     show that no time has changed, each must pass by itself, so this needs no correction for
 *     their number.
 */
public record TimeRatio(double ratio, double low, double high, double greatestChange) {
  /** What became of a time. */
  public enum Change {
    FASTER,
    SLOWER,
    /** Any change is known to be small. */
    NONE,
    /** The noise could hide a change that matters. */
    INCONCLUSIVE;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** The least change that counts, unless told otherwise. */
  public static final double USUAL_EFFECT = 0.05;

  /** A time is called unchanged if a change this much above the least that counts is ruled out. */
  public static final double SLACK = 0.05;

  /**
   * Returns the second time over the first for each pair. By Bonferroni's correction, all the
   * intervals hold together.
   */
  public static List<TimeRatio> ofAll(List<List<ForkTimes>> pairs) {
    TimingNoise noise = new TimingNoise(pairs);
    int together = (int) pairs.stream().filter(TimingNoise::showsNoise).count();
    return pairs.stream()
        .map(pair -> {
          double ratio = pair.get(1).time() / pair.get(0).time();
          double margin = noise.margin(pair, TimingNoise.RISK / 2 / together);
          return new TimeRatio(
              ratio,
              ratio / margin,
              ratio * margin,
              Math.max(ratio, 1 / ratio) * noise.margin(pair, TimingNoise.RISK));
        })
        .toList();
  }

  /** A change must be at least the given share, and its whole interval at least a third of that. */
  public Change change(double minEffect) {
    double clear = 1 + minEffect / 3;
    if (low > clear && ratio > 1 + minEffect) {
      return Change.SLOWER;
    }
    if (1 / high > clear && 1 / ratio > 1 + minEffect) {
      return Change.FASTER;
    }
    return greatestChange < 1 + minEffect + SLACK ? Change.NONE : Change.INCONCLUSIVE;
  }
}
