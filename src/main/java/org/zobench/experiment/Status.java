package org.zobench.experiment;

import java.util.Locale;

/** How a run ended. */
public enum Status {
  /** It spent its budget, or the method stopped by itself. */
  DONE,
  /** It spent its budget, and ended where f is flat and poor. */
  PLATEAU,
  /** Its iterates or values grew without bound. */
  DIVERGED,
  /** The objective returned NaN. */
  NAN,
  /** The objective or the method threw an exception. */
  THREW;

  /** Returns the spelling of reports. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
