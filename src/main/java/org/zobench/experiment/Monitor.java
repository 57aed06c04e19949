package org.zobench.experiment;

import java.util.function.BiConsumer;

/**
 * When a run takes checkpoints, and who sees them. The start and the end are always taken.
 *
 * @param growth the ratio of one checkpoint's iteration to the last one's; 1 takes every iteration
 * @param observer gets each checkpoint and its iterate, off the clock, and must not change it
 */
public record Monitor(double growth, BiConsumer<Checkpoint, double[]> observer) {
  /** About fifty checkpoints to each tenfold of iterations. */
  public static final Monitor GEOMETRIC = new Monitor(1.05, (checkpoint, w) -> {});

  /** Only the start and the end. */
  public static final Monitor ENDS = new Monitor(Double.POSITIVE_INFINITY, (checkpoint, w) -> {});

  /** Returns the iteration of the checkpoint after one at the given iteration. */
  long after(long iteration) {
    return Math.max(iteration + 1, (long) (growth * Math.max(iteration, 1)));
  }
}
