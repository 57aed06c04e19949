package org.zobench.experiment.sweep;

import org.zobench.data.InputException;

/** The negative and the positive class of one problem. */
public record Pair(String negative, String positive) {
  /** Reads {@code A,B}. */
  public static Pair parse(String text) {
    String[] classes = text.split(",", -1);
    if (classes.length != 2) {
      throw new InputException(
          "a pair is two classes, such as 3,5, not '" + text + "'; put spaces between pairs");
    }
    return new Pair(classes[0], classes[1]);
  }

  @Override
  public String toString() {
    return negative + "," + positive;
  }
}
