package org.zobench.method.estimate;

import java.util.SplittableRandom;
import org.zobench.kernel.Gaussians;
import org.zobench.method.Settings;
import org.zobench.oracle.DrawSource;
import org.zobench.problem.Objective;

/** An objective on a batch that is drawn anew, with replacement, on demand; or on all samples. */
public final class Batches {
  private final Objective f;
  private final int samples;
  private final int[] rows;
  private final Objective objective;
  private final SplittableRandom random;
  private final DrawSource draws;
  private final long seed;

  /** Single samples are drawn ahead, so that they can be fetched into the cache together. */
  private final int[] upcoming = new int[16];

  private int taken = upcoming.length;

  public Batches(Objective f, int size, long seed) {
    this.f = f;
    samples = f.samples();
    rows = new int[samples == 1 ? Settings.FULL : size];
    objective = isFull() ? f : f.batch(rows);
    random = rowDraws(seed);
    draws = f instanceof DrawSource shared ? shared : DrawSource.OWN;
    this.seed = seed;
  }

  /**
   * Returns the generator of a run's rows. It is split off, because the run's directions start from
   * the same seed.
   */
  public static SplittableRandom rowDraws(long seed) {
    return new SplittableRandom(seed).split();
  }

  /** Returns the generator of the run's directions, at its first draw. */
  Gaussians gaussians() {
    return draws.gaussians(seed);
  }

  /** Says whether every sample is taken once, so that {@link #draw} does nothing. */
  public boolean isFull() {
    return rows.length == Settings.FULL;
  }

  /** Returns f on the current batch. */
  public Objective objective() {
    return objective;
  }

  /** Returns the loss of whichever sample {@code row} holds, or f if it has no samples. */
  Objective oneSample(int[] row) {
    return samples == 1 ? f : f.batch(row);
  }

  /** Returns n. */
  int samples() {
    return samples;
  }

  /** Returns the number of samples in a batch. */
  int size() {
    return isFull() ? samples : rows.length;
  }

  /** Returns the i-th sample of the current batch. */
  int row(int i) {
    return isFull() ? i : rows[i];
  }

  /** Draws a new batch. Reset any cursor on the objective afterwards. */
  public void draw() {
    if (rows.length == 1) {
      rows[0] = nextSingleRow();
    } else {
      fill(rows);
    }
  }

  private int nextSingleRow() {
    if (taken == upcoming.length) {
      fill(upcoming);
      for (int row : upcoming) {
        objective.prefetch(row);
      }
      taken = 0;
    }
    return upcoming[taken++];
  }

  private void fill(int[] drawn) {
    for (int i = 0; i < drawn.length; i++) {
      drawn[i] = random.nextInt(samples);
    }
  }
}
