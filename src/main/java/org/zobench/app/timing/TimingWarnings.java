package org.zobench.app.timing;

import java.util.ArrayList;
import java.util.List;
import org.zobench.bench.runner.ForkTiming;
import org.zobench.bench.runner.Timing;
import org.zobench.report.Format;

/** What disturbed some timings, for a report's sentences and for its tables. */
final class TimingWarnings {
  private TimingWarnings() {}

  /** Says what the reader must know before trusting some timings, or nothing. */
  static List<String> of(List<Timing> timings) {
    List<String> sentences = new ArrayList<>();
    timings.stream()
        .filter(Timing::busy)
        .mapToDouble(Timing::cpuShare)
        .min()
        .ifPresent(share ->
            sentences.add(
                "The machine was busy: other programs took up to "
                    + Format.percent(1 - share)
                    + " of the time. That time is left out of the means, but not out of the percentiles."));
    long drifted = timings.stream().filter(Timing::drifted).count();
    if (drifted > 0) {
      sentences.add(
          Format.text(
              "%d of the %d timings drifted: the speed changed during the measurement, which makes a timing less reliable.",
              drifted, timings.size()));
    }
    return sentences;
  }

  static String note(Timing timing) {
    List<String> notes = new ArrayList<>();
    if (timing.cpuShare() < ForkTiming.LEAST_CPU_SHARE) {
      notes.add(
          timing.busy()
              ? "busy machine"
              : "off the CPU for " + Format.percent(1 - timing.cpuShare()));
    }
    if (timing.drifted()) {
      notes.add(
          timing.drift() > Timing.DRIFT_LIMIT
              ? "drifted " + Format.percent(timing.drift())
              : "still being compiled");
    }
    if (timing.allocBytes() > 0) {
      notes.add("allocates memory");
    }
    return String.join(", ", notes);
  }
}
