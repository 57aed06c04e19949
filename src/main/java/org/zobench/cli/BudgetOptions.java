package org.zobench.cli;

import java.math.BigDecimal;
import java.math.MathContext;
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

  double amountIn(Unit chosen) {
    if (amount == null && (chosen == Unit.SECONDS || chosen == Unit.EPOCHS)) {
      throw new InputException("--unit " + chosen + " needs --budget");
    }
    return amount == null ? Comparison.DEFAULT_BUDGET : amount;
  }

  /** Returns r for a unit. It asks for the measurement only if that unit needs one. */
  double gradientCostIn(Unit chosen, DoubleSupplier measured) {
    if (gradientCost != null && unit != null && unit != Unit.MEASURED) {
      throw new InputException("--gradient-cost applies only to --unit measured");
    }
    if (chosen != Unit.MEASURED) {
      return 1;
    }
    // Rounded, so that the command which carries it is short and gives the same numbers.
    return gradientCost != null
        ? gradientCost
        : BigDecimal.valueOf(measured.getAsDouble()).round(new MathContext(3)).doubleValue();
  }

  Budget budgetIn(Unit chosen, DoubleSupplier measured) {
    return new Budget(chosen, amountIn(chosen), gradientCostIn(chosen, measured), Long.MAX_VALUE);
  }
}
