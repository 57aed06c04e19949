package org.zobench.bench;

/** An oracle that is set up on a problem, ready to be called over and over by one thread. */
interface Workload {
  /** Makes one call, and returns a number that depends on its work. */
  double call();

  /** Goes back to the first call. It is never on the clock. */
  void restart();

  /** Restarts, and returns what the first calls give, by the same code that is timed. */
  double[] answer();

  /** Works out the {@link #answer} in another way. */
  Expected expected();
}
