package org.zobench.method;

import org.zobench.problem.Objective;

/** A method that repeats one iteration until its budget is spent. JMH can time that iteration. */
public interface IterativeMethod extends Method {
  /** Sets up a run from w, and returns its iteration, which updates w in place. */
  Runnable start(Objective f, double[] w, Settings settings);

  @Override
  default void run(Objective f, double[] w, Settings settings, Runnable iterated) {
    Runnable iteration = start(f, w, settings);
    while (true) {
      iteration.run();
      iterated.run();
    }
  }
}
