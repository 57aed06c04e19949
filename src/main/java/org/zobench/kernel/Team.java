package org.zobench.kernel;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Threads that share the panels of one oracle call. A call lasts some tens of microseconds, about
 * as long as it takes to wake a thread, so helpers spin between calls, and end when calls stop. The
 * caller works too, and never waits for a helper that has not taken a panel.
 */
public final class Team {
  /** Work on one panel. No two threads have the same {@code member} number at once. */
  public interface Task {
    void run(int member, int panel);
  }

  private static final int PANELS_PER_MEMBER = 2;
  private static final long IDLE_NANOS = 5_000_000;

  private final int size;
  private final int panels;
  private final AtomicIntegerArray alive;

  /** The panels not yet taken, as a range packed in two halves: see {@link #take}. */
  private final AtomicLong open = new AtomicLong();

  private final AtomicInteger finished = new AtomicInteger();
  private Task task = (member, panel) -> {};
  private volatile @Nullable Throwable failure;

  public Team(int threads, int panels) {
    int cores = Runtime.getRuntime().availableProcessors();
    this.size = Math.max(1, Math.min(Math.min(threads, cores), panels / PANELS_PER_MEMBER));
    this.panels = panels;
    this.alive = new AtomicIntegerArray(size);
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
    finished.set(0);
    open.set((long) panels << 32);
    for (int member = 1; member < size; member++) {
      if (alive.get(member) == 0) {
        startHelper(member);
      }
    }
    work(0);
    while (finished.get() < panels) {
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
    for (long lastBusy = System.nanoTime(); System.nanoTime() - lastBusy < IDLE_NANOS; ) {
      if (work(member)) {
        lastBusy = System.nanoTime();
      }
      Thread.onSpinWait();
    }
    alive.set(member, 0);
  }

  private boolean work(int member) {
    int done = 0;
    for (int panel = take(member); panel >= 0; panel = take(member)) {
      try {
        task.run(member, panel);
      } catch (RuntimeException | Error thrown) {
        failure = thrown;
      }
      done++;
    }
    if (done > 0) {
      finished.addAndGet(done);
    }
    return done > 0;
  }

  /** Members take from opposite ends, so that each finds its last call's panels in its cache. */
  private int take(int member) {
    boolean fromFront = member % 2 == 0;
    while (true) {
      long range = open.get();
      int first = (int) range;
      int end = (int) (range >>> 32);
      if (first == end) {
        return -1;
      }
      if (open.compareAndSet(range, fromFront ? range + 1 : range - (1L << 32))) {
        return fromFront ? first : end - 1;
      }
    }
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
