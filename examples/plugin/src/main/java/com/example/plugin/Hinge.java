package com.example.plugin;

import org.zobench.problem.Classification;
import org.zobench.problem.Labels;
import org.zobench.problem.Loss;
import org.zobench.problem.Problem;
import org.zobench.problem.ProblemSource;

/** {@code --problem hinge}: the squared hinge loss on whatever {@code --data} names. */
public final class Hinge implements ProblemSource, Loss {
  @Override
  public String name() {
    return "hinge";
  }

  @Override
  public Problem create(Options options) {
    return Classification.of(name(), options.data().get(), Labels.PLUS_MINUS_ONE, this)
        .withThreads(options.threads());
  }

  @Override
  public double value(double margin, double label) {
    double shortfall = Math.max(0, 1 - label * margin);
    return shortfall * shortfall;
  }

  @Override
  public double slope(double margin, double label) {
    return -2 * label * Math.max(0, 1 - label * margin);
  }
}
