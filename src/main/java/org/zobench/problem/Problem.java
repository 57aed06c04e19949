package org.zobench.problem;

import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import java.util.function.ToDoubleFunction;

/**
 * An objective, with what a report needs to judge a run on it. Runs share a problem, and each asks
 * for an {@link Objective} of its own.
 */
public interface Problem {
  /** Wraps a black box. It is given a copy of w, and is called by one thread at a time. */
  static Problem of(String name, int dimension, ToDoubleFunction<double[]> f) {
    return new FunctionProblem(name, dimension, f, null);
  }

  /** Wraps a function and its gradient, which takes w and an array of zeros to fill. */
  static Problem of(
      String name,
      int dimension,
      ToDoubleFunction<double[]> f,
      BiConsumer<double[], double[]> gradient) {
    return new FunctionProblem(name, dimension, f, gradient);
  }

  /** Returns the name that reports show. */
  String name();

  /** Returns an objective that can be used while others from this problem are in use. */
  Objective newObjective();

  /** Returns a new array that holds w0: zeros, unless overridden. */
  default double[] start() {
    return new double[newObjective().dimension()];
  }

  /** Returns a number that f never falls below, if one is known. Plots show f minus it. */
  default OptionalDouble floor() {
    return OptionalDouble.empty();
  }

  /** Returns the share of samples that w classifies rightly, if this is a classification. */
  default OptionalDouble accuracy(double[] w) {
    return OptionalDouble.empty();
  }

  /** Says whether {@link #accuracy} is on held-out samples, and not on those that make up f. */
  default boolean hasTestSplit() {
    return false;
  }

  /** Says whether w lies where f is flat and poor. */
  default boolean isOnPlateau(double[] w) {
    return false;
  }

  /** Returns this problem without its shortcuts: all that uses values goes through w -> f(w). */
  default Problem plain() {
    return new PlainProblem(this);
  }
}
