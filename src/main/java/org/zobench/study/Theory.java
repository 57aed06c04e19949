package org.zobench.study;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.zobench.experiment.study.Study;
import org.zobench.experiment.study.theory.Inequality;
import org.zobench.experiment.study.theory.Inequality.Constant;
import org.zobench.experiment.study.theory.Inequality.Point;
import org.zobench.experiment.study.theory.Theorems;
import org.zobench.experiment.study.theory.Theorems.Findings;
import org.zobench.report.Csv;
import org.zobench.report.Format;
import org.zobench.report.Section;
import org.zobench.report.Table;
import org.zobench.report.chart.Axis;
import org.zobench.report.chart.LineChart;
import org.zobench.report.chart.Plot;
import org.zobench.report.chart.Series;
import org.zobench.report.runs.Words;

/** The theory part: the lecture's bounds, measured along real runs. */
final class Theory {
  /** A row of theory.csv: one point of one check. */
  record Row(String theorem, String problem, int t, double measured, double bound, boolean holds) {}

  /** What results.json holds for one check. */
  record Summary(
      String theorem,
      String problem,
      List<Constant> constants,
      int points,
      long violations,
      @Nullable Point tightest) {}

  private Theory() {}

  static Findings compute(Study study) {
    return Theorems.check(study, study.sized(100, 2_000, 10_000));
  }

  static Section section(Findings findings) {
    List<Inequality> checks = findings.checks();
    List<Inequality> all = Stream.concat(checks.stream(), findings.printed().stream()).toList();
    return new Section("theory", "Theory. Do real runs keep to the lecture's bounds?")
        .verdict(verdict(findings.checks()))
        .answer("", "How tight are the bounds?", onTightness(findings.checks()))
        .answer("", "Is Theorem 4.4 right as the lecture prints it?", onPrintedRate(findings))
        .table(table(all))
        .table(statements(all))
        .figure(
            new LineChart(
                "theory-bounds",
                "Each theorem says that the measured curve stays under its bound. The distance between them shows how far this problem is from the worst case.",
                checks.stream().map(Theory::plot).toList()))
        .paragraph(
            "The constants are found as follows. The largest curvature β and the Lipschitz constant L come from the largest eigenvalue of X'X/n, by power iteration. That errs on the low side, which makes the checks stricter. On least squares, the least curvature α and f* come from the Hessian. With an l2 term, α is its weight, and f* is replaced by a proved lower bound. The plain logistic loss may have no minimizer, so its rate is measured against a good point u of norm R; the bound holds for every u.")
        .paragraph(
            "A check ends where its quantities come near the rounding of f. The only tolerance is 1e-14 f(w0) in the PL inequality, which can hold with equality.")
        .paragraph(onL1Constants(findings))
        .csv(csv(all))
        .result(all.stream().map(Theory::summary).toList());
  }

  static String verdict(List<Inequality> checks) {
    long held = checks.stream().filter(Inequality::holds).count();
    List<String> broken = names(checks, check -> check.violations() > 0);
    List<String> empty = names(checks, check -> check.points().isEmpty());
    return Format.text(
        "%s %d checks of the lecture's bounds hold at every point measured%s.%s",
        held == checks.size() ? "All" : "Only " + held + " of the",
        checks.size(),
        broken.isEmpty() ? "" : "; the runs break " + Words.list(broken),
        empty.isEmpty()
            ? ""
            : " There was nothing above rounding to measure for " + Words.list(empty) + ".");
  }

  static String onTightness(List<Inequality> checks) {
    List<Inequality> held =
        checks.stream()
            .filter(Inequality::holds)
            .sorted(Comparator.comparing(Theory::largestRatio))
            .toList();
    if (held.isEmpty()) {
      return "No bound holds here.";
    }
    List<String> vacuous = names(checks, Inequality::isVacuous);
    return Format.text(
        "The tightest is %s: its run comes to %s of the bound. The loosest is %s, whose run never passes %s of it. A bound must cover the worst problem of its class, so it can be far from a given run.%s",
        name(held.getLast()),
        share(held.getLast()),
        name(held.getFirst()),
        share(held.getFirst()),
        vacuous.isEmpty()
            ? ""
            : " For "
                + Words.list(vacuous)
                + " the run is too short for the bound to promise any progress.");
  }

  static String onPrintedRate(Findings findings) {
    List<String> refuted =
        findings.printed().stream()
            .filter(check -> check.violations() > 0)
            .map(Inequality::problem)
            .toList();
    return (refuted.isEmpty()
            ? "These runs do not refute it. But its"
            : "No, the runs on " + Words.list(refuted) + " break it. Its")
        + " statement has the ratio β/α where its proof gives α/β. The row named \"Theorem 4.4\" checks the rate of the proof.";
  }

  private static String onL1Constants(Findings findings) {
    return Format.text(
        "With an l1 term, the steps follow subgradients, R is the norm of a computed solution, and f* is a lower bound from duality that is at most %s too low. B is the root mean square length of the training samples; B and L both include λ√d. Theorem 6.1 bounds an expectation, so its curves are means over %d seeds. In \"one pass\", SGD takes each sample once, and is scored on %s. There f* is the least value on those same samples, which makes the check stricter.",
        Format.compact(Math.max(findings.dualityGap(), Math.ulp(1.0)), 2),
        findings.seeds(),
        findings.hasTestSplit()
            ? "the test split"
            : "a held-out 1/" + Theorems.HELD_OUT_ONE_IN + " of the rows (there is no test split)");
  }

  private static Table table(List<Inequality> all) {
    Table table =
        new Table(
            "Each bound, checked at the iterations t of a run. The ratio is the measured quantity divided by its bound, so a ratio above 1 breaks the bound.",
            "Theorem",
            "Problem",
            "Constants",
            "Last t",
            "Points checked",
            "Points broken",
            "Largest ratio");
    for (Inequality check : all) {
      table.row(
          check.theorem(),
          check.problem(),
          check.constants().stream()
              .map(constant -> constant.symbol() + " " + Format.compact(constant.value()))
              .collect(Collectors.joining(", ")),
          check.points().stream().mapToInt(Point::t).max().orElse(0),
          check.points().size(),
          check.violations(),
          Format.significant(largestRatio(check), 3));
    }
    return table;
  }

  private static Table statements(List<Inequality> all) {
    Table table =
        new Table("What each theorem claims.", "Theorem", "Measured quantity", "Its bound");
    all.stream()
        .map(check -> List.of(check.theorem(), check.left(), check.right()))
        .distinct()
        .forEach(cells -> table.row(cells.toArray()));
    return table;
  }

  private static Plot plot(Inequality check) {
    List<Point> points = check.thinned();
    double[] t = Plots.each(points, Point::t);
    return new Plot(Axis.log("iteration t"), Axis.log(check.left()))
        .title(check.theorem() + ": " + check.problem())
        .add(new Series("measured", t, Plots.each(points, Point::measured)).color("gd"))
        .add(new Series("bound", t, Plots.each(points, Point::bound)).bound());
  }

  private static Csv csv(List<Inequality> all) {
    List<Row> rows = new ArrayList<>();
    for (Inequality check : all) {
      for (Point at : check.thinned()) {
        rows.add(
            new Row(
                check.theorem(), check.problem(), at.t(), at.measured(), at.bound(), at.holds()));
      }
    }
    return Csv.of("theory.csv", rows);
  }

  private static Summary summary(Inequality check) {
    return new Summary(
        check.theorem(),
        check.problem(),
        check.constants(),
        check.points().size(),
        check.violations(),
        check.tightest().orElse(null));
  }

  private static double largestRatio(Inequality check) {
    return check.tightest().map(Point::ratio).orElse(Double.NaN);
  }

  private static String share(Inequality check) {
    return Format.percent(largestRatio(check));
  }

  private static List<String> names(List<Inequality> among, Predicate<Inequality> chosen) {
    return among.stream().filter(chosen).map(Theory::name).toList();
  }

  private static String name(Inequality check) {
    return check.theorem() + " (" + check.problem() + ")";
  }
}
