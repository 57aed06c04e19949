package org.zobench.app.run;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.zobench.app.Session;
import org.zobench.data.file.Weights;
import org.zobench.experiment.Trial;
import org.zobench.experiment.setup.Assignment;
import org.zobench.method.Method;
import org.zobench.oracle.Access;
import org.zobench.oracle.Budget;
import org.zobench.problem.Problem;
import org.zobench.report.Arguments;

/**
 * The options that {@code run} and {@code compare} share, beside the budget.
 *
 * @param settings options such as {@code --step}
 * @param weights the file that holds w0, or null for the problem's own start
 */
public record TrialRequest(List<Assignment> settings, Access access, @Nullable Path weights) {
  /** Returns a trial for each method, on the session's problem. */
  public List<Trial> trials(Session session, List<Method> methods, Budget budget) {
    Problem problem = session.problem();
    double[] start = weights == null ? null : Weights.read(weights, problem.start().length);
    return methods.stream()
        .map(method ->
            new Trial(
                problem,
                method,
                method.defaults().withSeed(session.options.seed()),
                budget,
                access,
                start))
        .toList();
  }

  public Arguments addTo(Arguments arguments) {
    settings.forEach(
        option -> arguments.add("--" + option.setting(), String.join(",", option.values())));
    return arguments.unless("--access", access, Access.GRADIENTS).file("--weights", weights);
  }
}
