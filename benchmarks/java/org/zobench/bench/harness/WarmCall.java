package org.zobench.bench.harness;

import java.time.Duration;
import java.util.Arrays;
import java.util.function.DoubleSupplier;
import org.zobench.experiment.WarmUp;

/** A call that has been repeated until the JIT is done with it. */
public final class WarmCall implements DoubleSupplier {
  /** A megabyte a second. Vector code that is not compiled allocates hundreds. */
  private static final double ALLOCATING_BYTES_PER_NANO = 1e-3;

  private static final int RECORDED_LAPS = 5;

  private final DoubleSupplier call;
  private final Stopwatch stopwatch;
  private final long storedBytes;
  private final boolean settled;
  private final double seconds;
  private double usualNanos;

  /**
   * Warms the call up.
   *
   * @param beforeLap anything else that will later run between calls
   * @param storedBytes the size of the matrix that the call reads, or 0
   */
  public WarmCall(DoubleSupplier call, Runnable beforeLap, long storedBytes) {
    this.call = call;
    this.stopwatch = new Stopwatch(call);
    this.storedBytes = storedBytes;
    long begun = System.nanoTime();
    QuietTime.warmUp();
    this.settled =
        WarmUp.settle(() -> {
          beforeLap.run();
          Stopwatch.Lap lap = stopwatch.lap(WarmUp.LAP.toNanos());
          usualNanos = lap.nanos() / (double) lap.calls();
          return lap.bytes() > ALLOCATING_BYTES_PER_NANO * lap.nanos();
        });
    this.seconds = (System.nanoTime() - begun) * 1e-9;
  }

  @Override
  public double getAsDouble() {
    return call.getAsDouble();
  }

  /** Measures the undisturbed time of a call for about so long. */
  public QuietTime quietTime(Duration time) {
    return QuietTime.measure(call, usualNanos, time);
  }

  /** Records calls one by one for about so long. */
  public CallRecording record(Duration time) {
    stopwatch.latencies().reset();
    double[] bytes = new double[RECORDED_LAPS];
    Arrays.setAll(bytes, lap -> stopwatch.lap(time.toNanos() / RECORDED_LAPS).bytesPerCall());
    // The median leaves out what the JVM allocates once, as when it swaps compiled code.
    Arrays.sort(bytes);
    return new CallRecording(
        stopwatch.latencies().copy(),
        Stopwatch.clockNanos(),
        bytes[RECORDED_LAPS / 2],
        seconds,
        settled,
        storedBytes);
  }
}
