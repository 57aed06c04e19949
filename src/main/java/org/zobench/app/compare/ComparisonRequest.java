package org.zobench.app.compare;

import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;
import org.zobench.app.Session;
import org.zobench.app.run.BudgetRequest;
import org.zobench.app.run.TrialRequest;
import org.zobench.experiment.Trial;
import org.zobench.experiment.comparison.Comparison;
import org.zobench.experiment.setup.MethodChoice;
import org.zobench.method.Method;
import org.zobench.method.Method.Trait;
import org.zobench.oracle.Budget;
import org.zobench.oracle.Unit;
import org.zobench.problem.Problem;
import org.zobench.report.Arguments;
import org.zobench.report.comparison.ComparisonArguments;
import org.zobench.report.comparison.ComparisonSection;

/**
 * The options of a comparison, for {@code compare} and for the main job.
 *
 * @param specs the methods, or none for the default ones
 */
public record ComparisonRequest(
    List<String> specs, BudgetRequest budget, int seeds, TrialRequest trial) {
  /** Throws on any bad option, before time is spent on measuring r. */
  void check(Session session) {
    comparison(session, () -> 1, true);
  }

  /**
   * Returns the comparison.
   *
   * @param hasTimings whether r is at hand, and need not be measured for this
   */
  Comparison comparison(Session session, DoubleSupplier measuredGradientCost, boolean hasTimings) {
    List<Method> methods =
        new MethodChoice(specs(session), trial.settings()).contenders(session.catalog);
    List<Trial> trials = trial.trials(session, methods, Budget.iterations(0));
    boolean pricesGradients = trials.stream().anyMatch(Trial::mayAskForGradients);
    DoubleSupplier gradientCost = pricesGradients ? measuredGradientCost : () -> 1;
    // Measuring r takes thousands of calls, which a costly f is spared unless the user asks.
    boolean mayMeasure = hasTimings || !session.problem().isCostly();
    boolean hasTwoUnits =
        budget.gradientCost() != null
            ? pricesGradients
            : mayMeasure
                && methods.stream().anyMatch(method -> method.traits().contains(Trait.GRADIENT));
    List<Unit> units =
        budget.unit() != null
            ? List.of(budget.unit())
            : hasTwoUnits ? List.of(Unit.EVALS, Unit.MEASURED) : List.of(Unit.EVALS);
    return new Comparison(
        trials, units.stream().map(unit -> budget.budgetIn(unit, gradientCost)).toList(), seeds);
  }

  /** Adds the options that give a comparison's numbers again. */
  Arguments addTo(Arguments arguments, Session session, Comparison comparison) {
    return trial.addTo(
        ComparisonArguments.addTo(
            arguments.add("--methods", String.join(",", specs(session))), comparison));
  }

  ComparisonSection run(Session session, Comparison comparison) {
    return new ComparisonSection(
        comparison.run(session.lab),
        session.commandLine(addTo(new Arguments("compare"), session, comparison)));
  }

  private List<String> specs(Session session) {
    if (!specs.isEmpty()) {
      return specs;
    }
    Problem problem = session.problem();
    Stream<Method> pluggedIn =
        session.catalog.pluggedInMethods().stream()
            .filter(method ->
                trial
                    .access()
                    .includes(Trial.of(problem, method, Budget.iterations(0)).leastAccess()));
    Stream<String> names =
        Stream.concat(Comparison.defaultMethods(problem, trial.access()).stream(), pluggedIn)
            .map(Method::name);
    return Stream.concat(names, session.catalog.programNames().stream()).toList();
  }
}
