package org.zobench.study;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.zobench.experiment.Trial;
import org.zobench.experiment.comparison.Comparison;
import org.zobench.experiment.study.Study;
import org.zobench.oracle.Access;
import org.zobench.oracle.Budget;
import org.zobench.report.Arguments;
import org.zobench.report.Section;
import org.zobench.report.comparison.ComparisonArguments;
import org.zobench.report.comparison.ComparisonSection;

/** Question 7: gd, zo and fd at one budget. It is the {@code compare} command with its defaults. */
final class Q7FixedBudget {
  record Findings(Comparison comparison, Comparison.Findings results) {}

  private Q7FixedBudget() {}

  static Findings compute(Study study) {
    double amount = study.sized(1_000, 10_000, 100_000);
    List<Budget> budgets =
        List.of(Budget.evals(amount), Budget.measured(amount, study.gradientCost()));
    List<Trial> trials =
        Comparison.defaultMethods(study.problem(), Access.GRADIENTS).stream()
            .map(method -> Trial.of(study.problem(), method, budgets.get(0)).withSeed(study.seed()))
            .toList();
    Comparison comparison = new Comparison(trials, budgets, Comparison.DEFAULT_SEEDS);
    return new Findings(comparison, comparison.run(study.lab()));
  }

  /**
   * The section names the {@code compare} command that repeats it, with the measured gradient cost.
   */
  static Section section(Findings findings, Function<Arguments, String> commandLine) {
    String methods =
        findings.comparison().trials().stream()
            .map(trial -> trial.method().name())
            .collect(Collectors.joining(","));
    Arguments compare =
        ComparisonArguments.addTo(
            new Arguments("compare").add("--methods", methods), findings.comparison());
    return new ComparisonSection(findings.results(), commandLine.apply(compare)).asQuestion7();
  }
}
