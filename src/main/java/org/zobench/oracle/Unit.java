package org.zobench.oracle;

import java.util.Locale;

/** What a budget counts. In all but seconds, one value of f on all n samples costs 1. */
public enum Unit {
  /** f is a black box: a gradient costs d + 1. */
  EVALS,
  /** The analytic gradient is at hand: it costs r, its time over that of a value. */
  MEASURED,
  /** Passes over the data: a gradient costs 1. */
  EPOCHS,
  /** The wall clock. */
  SECONDS;

  /** Returns the spelling of the command line. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
