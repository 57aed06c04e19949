package org.zobench.experiment.sweep;

import org.zobench.method.Method;

/** One run of a sweep, before its step is known. */
record Job(PairData data, Method method, long seed) {
  @Override
  public String toString() {
    return method.name() + " on " + data.pair() + " with seed " + seed;
  }
}
