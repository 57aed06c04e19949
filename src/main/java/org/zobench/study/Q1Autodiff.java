package org.zobench.study;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.zobench.experiment.study.GradientChecks;
import org.zobench.experiment.study.GradientErrors;
import org.zobench.experiment.study.Study;
import org.zobench.report.Csv;
import org.zobench.report.Format;
import org.zobench.report.Section;
import org.zobench.report.Table;
import org.zobench.report.chart.Axis;
import org.zobench.report.chart.LineChart;
import org.zobench.report.chart.Plot;
import org.zobench.report.chart.Series;
import org.zobench.report.runs.Words;

/** Question 1: reverse-mode differentiation of one sample's loss, against three other gradients. */
final class Q1Autodiff {
  /** Another way to compute the gradient, and the relative error that its rounding explains. */
  private record Alternative(
      String name, ToDoubleFunction<GradientErrors> error, double tolerance) {
    double worst(List<GradientErrors> checks) {
      return checks.stream().mapToDouble(error).max().orElseThrow();
    }
  }

  /**
   * The gradient checks, and the margins at which formula (2) overflows.
   *
   * @param label the label of the sample whose margin grows
   * @param zeroFrom the margin from which formula (2) gives 0 for that label
   * @param nanFrom the margin from which it gives NaN
   */
  record Findings(
      List<GradientErrors> atRandomPoints,
      List<GradientErrors> atGrowingMargins,
      double label,
      double zeroFrom,
      double nanFrom) {}

  /** What results.json holds. */
  record Summary(double zeroFrom, double nanFrom, List<GradientErrors> checks) {}

  private static final List<Alternative> ALTERNATIVES =
      List.of(
          new Alternative("formula (2)", GradientErrors::printed, 1e-11),
          new Alternative("zobench's own formula", GradientErrors::kernel, 1e-11),
          new Alternative("central differences", GradientErrors::differences, 1e-5));

  /** A logarithmic axis has no place for an error of 0. */
  private static final double LEAST_SHOWN = 1e-17;

  private Q1Autodiff() {}

  static Findings compute(Study study) {
    int[] samples = GradientChecks.chooseSamples(study);
    double label = study.problem().labels()[samples[0]];
    return new Findings(
        GradientChecks.atRandomPoints(study, samples),
        GradientChecks.atGrowingMargins(study.problem(), samples[0]),
        label,
        GradientErrors.overflowMargin(label, slope -> slope == 0 || Double.isNaN(slope)),
        GradientErrors.overflowMargin(label, Double::isNaN));
  }

  static Section section(Findings findings) {
    List<GradientErrors> usual = findings.atRandomPoints();
    List<GradientErrors> far = findings.atGrowingMargins();
    List<GradientErrors> checks = Stream.concat(usual.stream(), far.stream()).toList();
    return new Section("q1", "Q1. Does automatic differentiation give the gradient?")
        .verdict(
            agrees(usual)
                ? "Automatic differentiation gives the same gradient as formula (2), up to rounding."
                : "Automatic differentiation fails a check: it does not agree with the other gradients.")
        .answer("", "How closely do the gradients agree?", onAgreement(usual))
        .answer("", "Is formula (2) safe to use as it is written?", onOverflow(findings))
        .table(table(usual, far))
        .figure(figure(far, findings))
        .csv(Csv.of("q1.csv", checks))
        .result(new Summary(findings.zeroFrom(), findings.nanFrom(), checks));
  }

  private static boolean agrees(List<GradientErrors> checks) {
    return ALTERNATIVES.stream().allMatch(other -> other.worst(checks) <= other.tolerance());
  }

  private static String onAgreement(List<GradientErrors> checks) {
    List<String> errors =
        ALTERNATIVES.stream()
            .map(other -> Format.compact(other.worst(checks), 2) + " from " + other.name())
            .toList();
    return Format.text(
        "On %d samples, each at a random w, the gradient from reverse mode differs by a relative error of at most %s. Central differences only approximate a gradient, so their tolerance is wider.",
        checks.size(), Words.list(errors));
  }

  private static String onOverflow(Findings findings) {
    return Format.text(
        "No, it overflows at large margins. For the label %s it gives 0 from a margin of %.1f on, and NaN from %.1f on, because it takes powers of exp(x·w). zobench computes the same gradient from exp(−|x·w|), which cannot overflow.",
        Format.compact(findings.label()), findings.zeroFrom(), findings.nanFrom());
  }

  private static Table table(List<GradientErrors> usual, List<GradientErrors> far) {
    Table table =
        new Table(
            "The largest relative error against reverse mode. The tolerance is for the random points.",
            "Gradient by",
            "At random points",
            "Tolerance",
            "At margins up to " + Math.round(far.get(far.size() - 1).margin()));
    for (Alternative other : ALTERNATIVES) {
      table.row(
          other.name(),
          Format.compact(other.worst(usual), 2),
          Format.compact(other.tolerance()),
          Double.isNaN(other.worst(far)) ? "overflows" : Format.compact(other.worst(far), 2));
    }
    return table;
  }

  private static LineChart figure(List<GradientErrors> far, Findings findings) {
    double[] margins = far.stream().mapToDouble(GradientErrors::margin).toArray();
    Plot plot =
        new Plot(Axis.log("margin x·w"), Axis.log("relative error against reverse mode"))
            .vertical("formula (2) gives NaN", findings.nanFrom());
    for (Alternative other : ALTERNATIVES) {
      DoubleStream errors = far.stream().mapToDouble(other.error());
      plot.add(
          new Series(other.name(), margins, errors.map(e -> Math.max(e, LEAST_SHOWN)).toArray())
              .markers());
    }
    return new LineChart(
        "q1-errors",
        "The error for one sample as its margin grows. An error of 1 means that no digit is right, and exact agreement is drawn at 1e-17. Central differences fail first, when the loss becomes too flat for its rounding.",
        plot);
  }
}
