package org.zobench.experiment.ranking;

import java.util.Arrays;
import org.zobench.experiment.Result;
import org.zobench.experiment.Runs;
import org.zobench.experiment.Spread;

/**
 * Where the runs of one method ended on one problem. Lower is better.
 *
 * @param start the objective at w0
 * @param ends one for each seed, and infinite for a run that failed
 * @param random whether another seed could give another end
 * @param resolution the share of the decrease from the start below which a difference is rounding
 */
@SuppressWarnings("ArrayRecordComponent")
public record Scores(double start, double[] ends, boolean random, double resolution) {
  /**
   * A finite difference has about half the digits of a double, so a method that uses them is fixed
   * to about this share. As it is a share of the decrease, shrinking f or adding a constant to it
   * makes no ties.
   */
  public static final double USUAL_RESOLUTION = 1e-7;

  /**
   * From a far start, even that share of the decrease is a plain difference: 4.6 against 4.9 after
   * a fall from 1e10. So equal ends must also agree to six digits, or below 1 to six decimals.
   */
  private static final double LEAST_AGREEMENT = 1e-6;

  /** A sum is seldom right to better than this many units in its last place. */
  private static final int ULPS = 4;

  public Scores(double start, double[] ends, boolean random) {
    this(start, ends, random, USUAL_RESOLUTION);
  }

  /** Returns the final objectives of some runs. */
  public static Scores of(Runs runs) {
    return new Scores(
        runs.results().get(0).trace().get(0).objective(),
        runs.results().stream().mapToDouble(Result::score).toArray(),
        runs.trial().isRandom());
  }

  public double median() {
    return Spread.of(Arrays.stream(ends)).median();
  }

  /** Says whether the median run came to its end, and lower than it began. */
  public boolean makesProgress() {
    return median() < start;
  }

  /** Returns the greatest difference from another method's ends that is only rounding. */
  public double rounding(Scores other) {
    double lower = Math.min(median(), other.median());
    if (!Double.isFinite(lower)) {
      return 0;
    }
    double decrease = Double.isFinite(start) ? Math.max(0, start - lower) : 0;
    double agreement = LEAST_AGREEMENT * Math.max(1, Math.abs(lower));
    return Math.min(resolution * decrease, agreement) + ULPS * Math.ulp(lower);
  }
}
