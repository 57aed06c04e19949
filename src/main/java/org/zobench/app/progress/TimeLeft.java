package org.zobench.app.progress;

import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Estimates the time left from the pace over the later half of the time so far. That forgets a slow
 * start, and follows a machine or a problem that is slower than was guessed.
 */
final class TimeLeft {
  /** Before so many seconds, and so large a share of the work, the pace says little. */
  private static final double LEAST_SECONDS = 3;

  private static final double LEAST_SHARE = 0.02;

  /**
   * A stall, as at the end of a long search, lowers the pace by at most this factor from its mean.
   */
  private static final double GREATEST_SLOWDOWN = 4;

  /** The share that was done at each time, in seconds from the start. */
  private final NavigableMap<Double, Double> history = new TreeMap<>(Map.of(0.0, 0.0));

  void record(double seconds, double share) {
    if (share > history.lastEntry().getValue()) {
      history.put(seconds, share);
      history.headMap(Objects.requireNonNull(history.floorKey(seconds / 2))).clear();
    }
  }

  /** The seconds that were left at the given time. */
  record Estimate(double madeAt, double seconds) {
    /** The time counts down between pieces, but not to nothing if one is overdue. */
    double leftAt(double now) {
      return Math.max(seconds / 2, seconds - (now - madeAt));
    }
  }

  /** Returns nothing while the pace cannot be told. */
  Optional<Estimate> estimate() {
    Map.Entry<Double, Double> first = history.firstEntry();
    Map.Entry<Double, Double> last = history.lastEntry();
    if (last.getKey() < LEAST_SECONDS || last.getValue() < LEAST_SHARE) {
      return Optional.empty();
    }
    double latePace = (last.getValue() - first.getValue()) / (last.getKey() - first.getKey());
    double pace = Math.max(latePace, last.getValue() / last.getKey() / GREATEST_SLOWDOWN);
    return Optional.of(new Estimate(last.getKey(), (1 - last.getValue()) / pace));
  }
}
