package org.zobench.bench;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Arrays;
import java.util.function.DoubleSupplier;
import org.zobench.kernel.Backend;

/**
 * A workload that has been called until the JIT is done with it, and has then passed its check.
 *
 * <p>No fixed time would do: vector code is hundreds of times slower until C2 has compiled it, and
 * is steadily so. What gives it away is that it allocates every vector until then.
 */
final class WarmWorkload {
  private static final long LAP_NANOS = Duration.ofMillis(100).toNanos();
  private static final long LONGEST_NANOS = Duration.ofSeconds(30).toNanos();
  private static final long QUIET_NANOS = 2 * LAP_NANOS;
  private static final long LEAST_SILENCE_NANOS = Duration.ofSeconds(1).toNanos();
  private static final long MOST_SILENCE_NANOS = Duration.ofSeconds(4).toNanos();
  private static final long BUSY_COMPILER_MILLIS = 10;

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
    this.settled = settle(begun);
    this.seconds = (System.nanoTime() - begun) * 1e-9;
    expected.verify(workload.answer());
  }

  private boolean settle(long begun) {
    long lastBusy = 0;
    long lastAllocating = 0;
    for (long now = 0; now < LONGEST_NANOS; ) {
      long compiled = compilerMillis();
      // Restarts are part of the warm-up, lest a later one meet code that does not expect it.
      restart();
      Stopwatch.Lap lap = stopwatch.lap(LAP_NANOS);
      now = System.nanoTime() - begun;
      if (compilerMillis() - compiled > BUSY_COMPILER_MILLIS) {
        lastBusy = now;
      }
      if (lap.bytes() > ALLOCATING_BYTES_PER_NANO * lap.nanos()) {
        lastAllocating = now;
      }
      // The compiler reports a method only when it is done. Code that still allocates may be
      // waiting for a large one, so the silence must last as long as all that went before it.
      long silence = Math.max(LEAST_SILENCE_NANOS, Math.min(lastBusy, MOST_SILENCE_NANOS));
      if (now - Math.max(lastBusy, lastAllocating) >= QUIET_NANOS || now - lastBusy >= silence) {
        return true;
      }
    }
    return false;
  }

  /** A run's first call may allocate its working memory, which is no cost of later calls. */
  private void restart() {
    workload.restart();
    stopwatch.lap(0);
  }

  private static long compilerMillis() {
    CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
    return compiler == null ? 0 : compiler.getTotalCompilationTime();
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
