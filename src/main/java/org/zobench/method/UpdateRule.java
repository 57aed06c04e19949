package org.zobench.method;

/** An {@link Update} with the state of one run. */
interface UpdateRule {
  /** Asks for one estimate, and moves the iterate by it. */
  void apply(Estimate estimate, double step);
}
