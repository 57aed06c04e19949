package org.zobench.report.runs;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.zobench.experiment.Checkpoint;
import org.zobench.experiment.Runs;
import org.zobench.experiment.comparison.Contender;
import org.zobench.oracle.Budget;
import org.zobench.problem.Problem;
import org.zobench.report.Format;
import org.zobench.report.chart.Axis;
import org.zobench.report.chart.Series;

/** Traces as lines in a figure, and as rows in a CSV file. */
public final class Curves {
  /** For the caption of any figure of runs on several seeds. */
  public static final String BANDS =
      "A line is the median over the seeds, and its band runs from the best seed to the worst.";

  /** For the caption of any figure that follows runs whose steps were tuned for their end. */
  public static final String PATH_CAVEAT =
      "Each line follows a method as it spends its budget; lower is better. Compare the right ends only: each step size was tuned for the whole budget, and a smaller budget would choose another. "
          + BANDS;

  /** The title of such a figure, which may be shown without its caption. */
  public static final String PATH_TITLE = "Progress with the step tuned for the whole budget";

  private Curves() {}

  /** Returns the median over the seeds, in a band from the best to the worst. */
  public static Series of(
      String label, Runs runs, ToDoubleFunction<Checkpoint> x, ToDoubleFunction<Checkpoint> y) {
    List<Runs.Stage> curve = runs.curve(x, y);
    return new Series(label, each(curve, Runs.Stage::x), each(curve, stage -> stage.y().median()))
        .band(each(curve, stage -> stage.y().low()), each(curve, stage -> stage.y().high()));
  }

  /** Returns a contender's objective above the floor, in its method's look. */
  public static Series gap(Contender entry, ToDoubleFunction<Checkpoint> x) {
    return above(entry.trial().problem().floor().orElse(0), entry, x);
  }

  static Series above(double level, Contender entry, ToDoubleFunction<Checkpoint> x) {
    return of(entry.label(), entry.runs(), x, checkpoint -> checkpoint.objective() - level)
        .color(entry.method());
  }

  /**
   * Returns the axis of {@link #gap}. With no floor the objective may be negative, so it is linear.
   */
  public static Axis gapAxis(Problem problem, String objective) {
    if (problem.floor().isEmpty()) {
      return Axis.linear(objective);
    }
    double floor = problem.floor().getAsDouble();
    return Axis.log(floor == 0 ? objective : objective + " minus its floor, " + Words.value(floor));
  }

  /** Returns the axis of {@link Checkpoint#cost}. */
  public static Axis costAxis(Budget budget) {
    return Axis.log(
        switch (budget.unit()) {
          case EVALS -> "evaluations of f (a gradient costs d + 1)";
          case MEASURED ->
              "evaluations of f (a gradient costs " + Format.compact(budget.gradientCost()) + ")";
          case EPOCHS -> "passes over the data (epochs)";
          case SECONDS -> "time in seconds";
        });
  }

  private static double[] each(List<Runs.Stage> curve, ToDoubleFunction<Runs.Stage> part) {
    return curve.stream().mapToDouble(part).toArray();
  }
}
