package org.zobench.kernel;

import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLongArray;
import org.jspecify.annotations.Nullable;

/**
 * Threads that share the panels of one oracle call. A call lasts some tens of microseconds, about
 * as long as it takes to wake a thread, so helpers spin between calls, and end when calls stop.
 *
 * <p>Two members work towards each other from the ends of a stretch of panels, so that each finds
 * last call's panels, and their claims, in its own cache. The caller works too, and never waits for
 * a panel that no helper has taken.
 */
public final class Team {
  /** Work on one panel. No two threads have the same {@code member} number at once. */
  public interface Task {
    void run(int member, int panel);
  }

  private static final int PANELS_PER_MEMBER = 2;
  private static final long IDLE_NANOS = 5_000_000;
  private static final int SPINS_PER_CHECK = 256;

  /** Longs from one counter to the next, so that no two share a cache line. */
  private static final int APART = 16;

  private static final int CALL = APART;
  private static final int FINISHED = 2 * APART;
  private static final int CLAIMS = 3 * APART;

  private final int size;
  private final int panels;
  private final AtomicIntegerArray alive;

  /** The number of this call, the panels finished in all calls, and each panel's last call. */
  private final AtomicLongArray counters;

  private Task task = (member, panel) -> {};
  private volatile @Nullable Throwable failure;

  public Team(int threads, int panels) {
    int cores = Runtime.getRuntime().availableProcessors();
    this.size = Math.max(1, Math.min(Math.min(threads, cores), panels / PANELS_PER_MEMBER));
    this.panels = panels;
    this.alive = new AtomicIntegerArray(size);
    this.counters = new AtomicLongArray(CLAIMS + panels * APART);
  }

  public int size() {
    return size;
  }

  /** Runs the task on every panel, and returns when all are done. */
  public void run(Task next) {
    if (size == 1) {
      for (int panel = 0; panel < panels; panel++) {
        next.run(0, panel);
      }
      return;
    }
    task = next;
    long call = counters.incrementAndGet(CALL);
    for (int member = 1; member < size; member++) {
      if (alive.get(member) == 0) {
        startHelper(member);
      }
    }
    work(0, call);
    for (int spins = 1; counters.get(FINISHED) < call * panels; spins++) {
      if (spins % SPINS_PER_CHECK == 0) {
        takeLeftovers(call);
      }
      Thread.onSpinWait();
    }
    rethrowFailure();
  }

  private void startHelper(int member) {
    alive.set(member, 1);
    Thread helper = new Thread(() -> help(member), "zobench-panels-" + member);
    helper.setDaemon(true);
    helper.start();
  }

  private void help(int member) {
    long seen = 0;
    for (long lastBusy = System.nanoTime(); System.nanoTime() - lastBusy < IDLE_NANOS; ) {
      long before = seen;
      for (int spins = 0; spins < SPINS_PER_CHECK; spins++) {
        long call = counters.get(CALL);
        if (call > seen) {
          work(member, call);
          seen = call;
        }
        Thread.onSpinWait();
      }
      lastBusy = seen > before ? System.nanoTime() : lastBusy;
    }
    alive.set(member, 0);
  }

  private void work(int member, long call) {
    boolean ascends = member % 2 == 0;
    int panel = ascends ? member * panels / size : (member + 1) * panels / size - 1;
    int done = 0;
    for (; panel >= 0 && panel < panels && take(member, panel, call); panel += ascends ? 1 : -1) {
      done++;
    }
    counters.addAndGet(FINISHED, done);
  }

  private void takeLeftovers(long call) {
    for (int panel = 0; panel < panels; panel++) {
      if (take(0, panel, call)) {
        counters.incrementAndGet(FINISHED);
      }
    }
  }

  /** Does a panel unless it is taken. A helper that comes after its call has ended finds it so. */
  private boolean take(int member, int panel, long call) {
    int claim = CLAIMS + panel * APART;
    if (counters.get(claim) >= call || !counters.compareAndSet(claim, call - 1, call)) {
      return false;
    }
    try {
      task.run(member, panel);
    } catch (RuntimeException | Error thrown) {
      failure = thrown;
    }
    return true;
  }

  private void rethrowFailure() {
    Throwable thrown = failure;
    if (thrown != null) {
      failure = null;
      if (thrown instanceof Error error) {
        throw error;
      }
      throw (RuntimeException) thrown;
    }
  }
}
