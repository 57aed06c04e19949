package org.zobench.problem;

import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.zobench.data.InputException;

/** A user's functions. They may keep state or write to their argument, so both are guarded. */
record FunctionProblem(
    String name,
    int dimension,
    ToDoubleFunction<double[]> function,
    @Nullable BiConsumer<double[], double[]> derivative)
    implements Problem, Objective {
  FunctionProblem {
    if (dimension < 1) {
      throw new InputException("the dimension of " + name + " must be at least 1");
    }
  }

  @Override
  public Objective newObjective() {
    return this;
  }

  @Override
  public synchronized double value(double[] w) {
    return function.applyAsDouble(w.clone());
  }

  @Override
  public boolean hasGradient() {
    return derivative != null;
  }

  @Override
  public synchronized double gradient(double[] w, double[] out) {
    if (derivative == null) {
      return Objective.super.gradient(w, out);
    }
    Arrays.fill(out, 0);
    derivative.accept(w.clone(), out);
    return value(w);
  }
}
