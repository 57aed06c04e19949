package org.zobench.study;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.zobench.experiment.Checkpoint;
import org.zobench.experiment.Runs;
import org.zobench.experiment.Spread;
import org.zobench.experiment.Trial;
import org.zobench.experiment.comparison.Contender;
import org.zobench.experiment.study.DifferenceSweep;
import org.zobench.experiment.study.FinalErrors;
import org.zobench.experiment.study.ScheduleComparison;
import org.zobench.method.Methods;
import org.zobench.method.Settings;
import org.zobench.problem.functions.LeastSquares;
import org.zobench.report.Format;
import org.zobench.report.chart.Axis;
import org.zobench.report.chart.LineChart;
import org.zobench.report.chart.Plot;
import org.zobench.report.chart.Series;
import org.zobench.report.runs.Curves;
import org.zobench.report.runs.Words;

/** The figures of {@link Q6LeastSquares}. */
final class Q6Figures {
  /** The top of each axis of errors. A run that ends above it has diverged. */
  private static final double CEILING = 1e4;

  private Q6Figures() {}

  static LineChart overH(DifferenceSweep sweep) {
    LeastSquares problem = sweep.problem();
    Axis y = Axis.log("error, f − f*").to(CEILING);
    Plot floors =
        new Plot(Axis.log("difference step h"), y)
            .title("Final error for each h")
            .add(errors(problem, "zo", sweep.grid(), Settings::h))
            .horizontal("start", sweep.initialError());
    Plot curves = new Plot(Axis.linear("evaluations"), y).title("Error during the run, for four h");
    double least = problem.floor().orElseThrow();
    // Nearer the best h a trace, which holds f, would show only the rounding of f.
    List<Runs> shown = IntStream.of(-14, -6, -4, -2).mapToObj(sweep::atPowerOfTen).toList();
    for (Runs runs : shown) {
      String label = "h = " + Format.compact(runs.settings().h());
      curves.add(
          Curves.of(label, runs, Checkpoint::cost, at -> at.value() - least)
              .shade(shown.indexOf(runs), shown.size()));
    }
    Trial trial = sweep.best().trial();
    return new LineChart(
        "q6-h",
        Format.text(
            "Iteration (4) with %s, for %s. Lines are medians over seeds, and bands are their range. Where a curve on the right turns flat, its h allows no smaller error.",
            "step " + Format.compact(trial.settings().step()), Words.budget(trial.budget())),
        floors,
        curves);
  }

  static LineChart overSteps(LeastSquares problem, ScheduleComparison comparison) {
    Axis y = Axis.log("error, f − f*").to(CEILING);
    Plot steps = new Plot(Axis.log("first step"), y).title("Final error of zo for each step");
    steps.vertical("textbook step", comparison.textbookStep());
    Plot runs =
        new Plot(Axis.linear("evaluations"), y).title("Error during the run, at the best steps");
    for (Contender entry : comparison.contenders()) {
      Series curve = Curves.gap(entry, Checkpoint::cost);
      String color = entry.equals(comparison.constant()) ? entry.method() : entry.label();
      runs.add(entry.method().equals(Methods.FD.name()) ? curve.dashed() : curve.color(color));
      if (comparison.schedules().contains(entry)) {
        List<Runs> grid = entry.tuning().grid();
        steps.add(errors(problem, entry.label(), grid, Settings::step).color(color));
      }
    }
    return new LineChart(
        "q6-steps",
        "Left: how much the step matters under each schedule. A curve ends where its runs diverge. Right: each method at the step that ends lowest. A straight line means that the error falls by a fixed factor in each iteration.",
        steps,
        runs);
  }

  /** Draws the final errors of a grid against one of its settings. */
  private static Series errors(
      LeastSquares problem, String label, List<Runs> grid, ToDoubleFunction<Settings> setting) {
    List<Spread> errors = grid.stream().map(runs -> FinalErrors.spread(problem, runs)).toList();
    double[] x = Plots.each(grid, runs -> setting.applyAsDouble(runs.settings()));
    return new Series(label, x, Plots.each(errors, Spread::median))
        .band(Plots.each(errors, Spread::low), Plots.each(errors, Spread::high))
        .markers();
  }
}
