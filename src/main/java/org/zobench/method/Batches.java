package org.zobench.method;

import java.util.SplittableRandom;
import org.zobench.problem.Objective;

/** An objective on a batch that is drawn anew, with replacement, on demand; or on all samples. */
final class Batches {
  private final int samples;
  private final int[] rows;
  private final Objective objective;
  private final SplittableRandom random;

  Batches(Objective f, int size, long seed) {
    samples = f.samples();
    rows = new int[samples == 1 ? Settings.FULL : size];
    objective = isFull() ? f : f.batch(rows);
    // Split off, because the run's directions start from the same seed.
    random = new SplittableRandom(seed).split();
  }

  boolean isFull() {
    return rows.length == Settings.FULL;
  }

  Objective objective() {
    return objective;
  }

  void draw() {
    for (int i = 0; i < rows.length; i++) {
      rows[i] = random.nextInt(samples);
    }
  }
}
