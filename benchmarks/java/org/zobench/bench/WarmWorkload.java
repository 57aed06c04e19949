package org.zobench.bench;

import java.time.Duration;
import java.util.Arrays;
import java.util.function.DoubleSupplier;
import org.zobench.experiment.WarmUp;
import org.zobench.kernel.Backend;

/** A workload that has been called until the JIT is done with it, and has then passed its check. */
final class WarmWorkload {
  /** A megabyte a second. Vector code that is not compiled allocates hundreds. */
  private static final double ALLOCATING_BYTES_PER_NANO = 1e-3;

  private static final int RECORDED_LAPS = 5;

  private final Workload workload;
  private final Stopwatch stopwatch;
  private final boolean settled;
  private final double seconds;

  /** The {@code call} leads to the workload's, by the very method that will be timed. */
  WarmWorkload(Workload workload, Expected expected, DoubleSupplier call) {
    this.workload = workload;
    this.stopwatch = new Stopwatch(call);

    long begun = System.nanoTime();
    this.settled = WarmUp.settle(this::lapAllocates);
    this.seconds = (System.nanoTime() - begun) * 1e-9;
    expected.verify(workload.answer());
  }

  private boolean lapAllocates() {
    // Restarts are part of the warm-up, lest a later one meet code that does not expect it.
    restart();
    Stopwatch.Lap lap = stopwatch.lap(WarmUp.LAP.toNanos());
    return lap.bytes() > ALLOCATING_BYTES_PER_NANO * lap.nanos();
  }

  /** A run's first call may allocate its working memory, which is no cost of later calls. */
  private void restart() {
    workload.restart();
    stopwatch.lap(0);
  }

  /** Records calls one by one for about so long. */
  Recording record(Duration time) {
    restart();
    stopwatch.latencies().reset();
    double[] bytes = new double[RECORDED_LAPS];
    Arrays.setAll(bytes, lap -> stopwatch.lap(time.toNanos() / RECORDED_LAPS).bytesPerCall());
    // The median leaves out what the JVM allocates once, as when it swaps compiled code.
    Arrays.sort(bytes);
    return new Recording(
        stopwatch.latencies().copy(),
        Stopwatch.clockNanos(),
        bytes[RECORDED_LAPS / 2],
        seconds,
        settled,
        Backend.active().name());
  }
}
