package org.zobench.study;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.zobench.experiment.Runs;
import org.zobench.experiment.Trial;
import org.zobench.experiment.study.GradientNorms;
import org.zobench.experiment.study.GradientNorms.Iterate;
import org.zobench.report.chart.Axis;
import org.zobench.report.chart.LineChart;
import org.zobench.report.chart.Plot;
import org.zobench.report.chart.Series;
import org.zobench.report.runs.Words;
import org.zobench.study.Q2GradientDescent.Findings;

/** The figures of {@link Q2GradientDescent}. */
final class Q2Figures {
  private static final String SAFE = "step 1/beta";
  private static final String BEST = "best step";

  private Q2Figures() {}

  static LineChart overIterations(Findings findings) {
    GradientNorms safe = findings.atSafeStep();
    GradientNorms best = findings.atBestStep();
    Trial trial = findings.steps().getFirst().trial();
    ToDoubleFunction<Iterate> gap = at -> at.value() - Plots.floor(trial);
    Axis iterations = Axis.log("iteration k");
    return new LineChart(
        "q2-rate",
        "Gradient descent at two constant steps, with the start as k = 1. Theory promises only that, at the step 1/beta, the smallest squared gradient norm so far stays under the line 2 beta (f(0) − floor) / k. The rate in the text is fitted to the last 90% of the iterations.",
        new Plot(iterations, Plots.gapAxis(trial))
            .title("The loss")
            .add(series(SAFE, safe, gap).color("gd"))
            .add(series(BEST, best, gap).color(BEST)),
        new Plot(iterations, Axis.log("squared gradient norm"))
            .title("The gradient")
            .add(series(SAFE, safe, Iterate::squaredNorm).color("gd"))
            .add(series(BEST, best, Iterate::squaredNorm).color(BEST))
            .add(series("bound for the step 1/beta", safe, Iterate::bound).bound()));
  }

  static LineChart overSteps(Findings findings) {
    List<Runs> steps = findings.steps();
    Trial trial = steps.getFirst().trial();
    return new LineChart(
        "q2-steps",
        "The loss after "
            + Words.budget(trial.budget())
            + " for each constant step. Too long a step does not make f diverge: it saturates the sigmoid, and the run can get stuck on the plateau.",
        new Plot(Axis.log("step"), Plots.gapAxis(trial))
            .add(Plots.ends("gd", steps, Plots::step))
            .vertical("1/beta", findings.safeStep())
            .vertical("best", findings.bestStep()));
  }

  private static Series series(String label, GradientNorms norms, ToDoubleFunction<Iterate> y) {
    return new Series(
        label,
        Plots.each(norms.iterates(), at -> (double) at.k()),
        Plots.each(norms.iterates(), y));
  }
}
