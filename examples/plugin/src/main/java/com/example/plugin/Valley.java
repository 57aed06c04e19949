package com.example.plugin;

import org.zobench.problem.Problem;
import org.zobench.problem.ProblemSource;

/** {@code --problem valley}: a black box with no data and no gradient. */
public final class Valley implements ProblemSource {
  @Override
  public String name() {
    return "valley";
  }

  @Override
  public Problem create(Options options) {
    return Problem.of(name(), 2, w -> Math.pow(w[0] - 1, 2) + 10 * Math.pow(w[1] - w[0], 2));
  }
}
