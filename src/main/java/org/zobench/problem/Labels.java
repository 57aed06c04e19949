package org.zobench.problem;

import org.zobench.data.Samples;

/** The numbers that stand for the two classes. The second class is always 1. */
public enum Labels {
  /** The first class is -1, as in the assignment. */
  PLUS_MINUS_ONE(-1),
  /** The first class is 0, which a sigmoid can reach. */
  ZERO_ONE(0);

  private final double negative;

  Labels(double negative) {
    this.negative = negative;
  }

  /** Returns each sample's label. */
  public double[] of(Samples samples) {
    double[] labels = new double[samples.size()];
    for (int i = 0; i < labels.length; i++) {
      labels[i] = samples.positive()[i] ? 1 : negative;
    }
    return labels;
  }

  /** Returns the spelling of the command line. */
  @Override
  public String toString() {
    return this == ZERO_ONE ? "01" : "pm1";
  }
}
