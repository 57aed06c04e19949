package org.zobench.experiment;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.zobench.oracle.Budget;
import org.zobench.problem.Problem;

/**
 * Runs a trial until the JIT has compiled it. Vector code is a thousand times slower until then.
 */
final class WarmUp {
  private static final double SLICE_SECONDS = 0.1;
  private static final long LONGEST_NANOS = Duration.ofSeconds(10).toNanos();

  /** The compiler reports a method only when it is done, and a large kernel takes it a while. */
  private static final int QUIET_SLICES = 6;

  private static final long QUIET_MILLIS = 15;

  /** The kinds of trial that are warm already. Steps and seeds do not change the code that runs. */
  private static final Map<Problem, Set<List<Object>>> WARM = new WeakHashMap<>();

  private WarmUp() {}

  /** Repeats short runs until the compiler has nothing left to do. */
  static synchronized void of(Trial trial) {
    List<Object> kind = List.of(trial.method().name(), trial.settings().withStep(1).withSeed(0));
    CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
    if (compiler == null
        || !WARM.computeIfAbsent(trial.problem(), problem -> new HashSet<>()).add(kind)) {
      return;
    }
    Trial slice = trial.with(Budget.seconds(SLICE_SECONDS));
    long begun = System.nanoTime();
    for (int quiet = 0; quiet < QUIET_SLICES && System.nanoTime() - begun < LONGEST_NANOS; ) {
      long before = compiler.getTotalCompilationTime();
      slice.run(Monitor.ENDS);
      quiet = compiler.getTotalCompilationTime() - before < QUIET_MILLIS ? quiet + 1 : 0;
    }
  }
}
