package org.zobench.study.theory;

import java.util.List;
import java.util.stream.IntStream;
import org.zobench.kernel.Loops;
import org.zobench.problem.Problem;
import org.zobench.study.theory.Inequality.Constant;
import org.zobench.study.theory.Inequality.Point;

/**
 * On a convex, beta-smooth f, steps of 1 / beta give f(w_t) - f(u) <= beta |u - w0|^2 / 2t. This
 * holds for every u, which matters: on separable data the logistic loss has no minimizer.
 */
final class ConvexRate {
  private ConvexRate() {}

  static Inequality check(Problem problem, double beta, double[] u, int iterations) {
    double[] offset = problem.start();
    Loops.add(-1, u, offset);
    double radius = Loops.norm(offset);
    double reference = problem.newObjective().value(u);
    double[] values = Descent.values(problem, Descent.safeStep(beta), iterations);
    List<Point> points =
        IntStream.range(1, values.length)
            .mapToObj(t -> new Point(t, values[t] - reference, beta * radius * radius / (2 * t)))
            .toList();
    return new Inequality(
        "1/t rate",
        problem.name(),
        "f − f(u)",
        "βR² / 2t",
        List.of(
            new Constant("β", beta), new Constant("R", radius), new Constant("f(u)", reference)),
        points);
  }
}
