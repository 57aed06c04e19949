package org.zobench.oracle;

import org.zobench.kernel.Loops;

/** Thrown through a method to end its run. A method lets it pass. */
public final class RunOver extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Why the run ends. */
  public enum Reason {
    /** The next call would overdraw the budget. */
    BUDGET_SPENT,
    /** The iterates have run off to infinity. */
    OVERFLOW,
    /** The objective answered NaN at an ordinary point. */
    NOT_A_NUMBER;

    /** A NaN at a point that is far out is put down to overflow, and not to the objective. */
    public static Reason ofNotANumberAt(double[] w) {
      return Loops.norm(w) < 1e50 ? NOT_A_NUMBER : OVERFLOW;
    }
  }

  private final Reason reason;

  public RunOver(Reason reason) {
    super(reason.name(), null, false, false);
    this.reason = reason;
  }

  public Reason reason() {
    return reason;
  }
}
