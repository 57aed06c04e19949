package org.zobench.experiment;

import com.sun.management.ThreadMXBean;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.BooleanSupplier;
import org.zobench.experiment.setup.ConfiguredMethod;
import org.zobench.oracle.Budget;
import org.zobench.problem.Problem;

/**
 * Repeats work until the JIT is done with it.
 *
 * <p>No fixed time would do: vector code is hundreds of times slower until C2 has compiled it, and
 * is steadily so. What gives it away is that it allocates every vector until then.
 */
public final class WarmUp {
  /** How long one lap of the work should last. */
  public static final Duration LAP = Duration.ofMillis(100);

  private static final long LONGEST_NANOS = Duration.ofSeconds(30).toNanos();
  private static final long QUIET_NANOS = 2 * LAP.toNanos();
  private static final long LEAST_SILENCE_NANOS = Duration.ofSeconds(1).toNanos();
  private static final long MOST_SILENCE_NANOS = Duration.ofSeconds(4).toNanos();
  private static final long BUSY_COMPILER_MILLIS = 10;

  /** Above a run's working memory, and below what a lap of uncompiled vector code allocates. */
  private static final long MOST_BYTES_PER_RUN = 5_000_000;

  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  /**
   * The kinds of trial that are warm already. Steps, h and seeds do not change the code that runs.
   */
  private static final Map<Problem, Set<List<Object>>> WARM = new WeakHashMap<>();

  private WarmUp() {}

  /** Repeats short runs of a trial, unless one like it is warm already or f is costly. */
  static synchronized void of(Trial trial) {
    List<Object> kind =
        List.of(
            ConfiguredMethod.plainOf(trial.method()).name(),
            trial.access(),
            trial.settings().withStep(1).withH(1).withSeed(0));
    if (!trial.problem().isCostly()
        && WARM.computeIfAbsent(trial.problem(), problem -> new HashSet<>()).add(kind)) {
      Trial slice = trial.with(Budget.seconds(LAP.toNanos() * 1e-9));
      settle(() -> {
        long before = allocatedBytes();
        slice.run(Monitor.ENDS);
        return allocatedBytes() - before > MOST_BYTES_PER_RUN;
      });
    }
  }

  /**
   * Repeats laps, and returns whether the JIT fell quiet in time.
   *
   * @param lap does one lap, and says whether it allocated as uncompiled code would
   */
  public static boolean settle(BooleanSupplier lap) {
    long begun = System.nanoTime();
    long lastBusy = 0;
    long lastAllocating = 0;
    for (long now = 0; now < LONGEST_NANOS; ) {
      long compiled = compilerMillis();
      boolean allocated = lap.getAsBoolean();
      now = System.nanoTime() - begun;
      if (compilerMillis() - compiled > BUSY_COMPILER_MILLIS) {
        lastBusy = now;
      }
      if (allocated) {
        lastAllocating = now;
      }
      // The compiler reports a method only when it is done, and code that still allocates may be
      // waiting for a large one. So the compiler must stay idle for as long as it was busy.
      long silence = Math.max(LEAST_SILENCE_NANOS, Math.min(lastBusy, MOST_SILENCE_NANOS));
      if (now - Math.max(lastBusy, lastAllocating) >= QUIET_NANOS || now - lastBusy >= silence) {
        return true;
      }
    }
    return false;
  }

  /** Returns all that this thread has allocated. */
  public static long allocatedBytes() {
    return THREADS.getCurrentThreadAllocatedBytes();
  }

  private static long compilerMillis() {
    CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
    return compiler == null ? 0 : compiler.getTotalCompilationTime();
  }
}
