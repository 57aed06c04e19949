package org.zobench.cli;

import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;
import org.zobench.data.InputException;
import org.zobench.oracle.Budget;
import org.zobench.oracle.Unit;
import org.zobench.study.Comparison;
import picocli.CommandLine.Option;

/** The budget of a run, for {@code run} and {@code compare}. */
final class BudgetOptions {
  @Option(
      names = "--budget",
      paramLabel = "B",
      description = "What one run may spend. Default: 10000 evaluations.")
  @Nullable Double amount;

  @Option(
      names = "--unit",
      paramLabel = "UNIT",
      description =
          "evals (a gradient costs d + 1 values), measured (it costs what JMH measures), epochs or seconds.")
  @Nullable Unit unit;

  @Option(
      names = "--gradient-cost",
      paramLabel = "R",
      description = "The price of a gradient in the measured unit, instead of measuring it.")
  @Nullable Double gradientCost;

  /** Returns the budget in one unit. It asks for the measured r only if that unit needs it. */
  Budget budgetIn(Unit chosen, DoubleSupplier measured) {
    if (amount == null && (chosen == Unit.SECONDS || chosen == Unit.EPOCHS)) {
      throw new InputException("--unit " + chosen + " needs --budget");
    }
    double limit = amount == null ? Comparison.DEFAULT_BUDGET : amount;
    return new Budget(chosen, limit, gradientCostIn(chosen, measured), Long.MAX_VALUE);
  }

  /** Returns the budget of {@code run}, which may count iterations instead or as well. */
  Budget ofOneRun(@Nullable Long iterations, DoubleSupplier measured) {
    Unit chosen = unit != null ? unit : gradientCost != null ? Unit.MEASURED : Unit.EVALS;
    if (iterations == null) {
      return budgetIn(chosen, measured);
    }
    double limit = amount == null ? Double.POSITIVE_INFINITY : amount;
    return new Budget(chosen, limit, gradientCostIn(chosen, measured), iterations);
  }

  private double gradientCostIn(Unit chosen, DoubleSupplier measured) {
    if (gradientCost != null && unit != null && unit != Unit.MEASURED) {
      throw new InputException("--gradient-cost applies only to --unit measured");
    }
    if (chosen != Unit.MEASURED) {
      return 1;
    }
    return gradientCost != null ? gradientCost : measured.getAsDouble();
  }
}
