package org.zobench.method;

import java.util.Locale;

/** The step size at iteration k, counting from 0. */
public enum Schedule {
  /** a. */
  CONSTANT,
  /** a / sqrt(k + 1). */
  SQRT,
  /** a / (k + 1). */
  INVERSE;

  /** Returns the step size at iteration k, given the first. */
  public double at(double step, long k) {
    return switch (this) {
      case CONSTANT -> step;
      case SQRT -> step / Math.sqrt(k + 1.0);
      case INVERSE -> step / (k + 1.0);
    };
  }

  /** Returns the spelling of the command line. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
