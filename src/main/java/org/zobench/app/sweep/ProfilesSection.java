package org.zobench.app.sweep;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.DoubleStream;
import org.zobench.experiment.sweep.SweepResults;
import org.zobench.experiment.sweep.profiles.CostDistribution;
import org.zobench.experiment.sweep.profiles.Profiles;
import org.zobench.experiment.sweep.suite.CostUnit;
import org.zobench.report.Csv;
import org.zobench.report.Format;
import org.zobench.report.Section;
import org.zobench.report.chart.Axis;
import org.zobench.report.chart.LineChart;
import org.zobench.report.chart.Plot;
import org.zobench.report.chart.Series;
import org.zobench.report.runs.Words;

/** Data profiles and performance profiles, a panel for each tolerance. */
final class ProfilesSection {
  private static final String DATA = "data";
  private static final String PERFORMANCE = "performance";

  /** A row of sweep-profiles.csv. */
  private record Row(
      String profile, double tau, String method, double x, double share, String xUnit) {}

  private final SweepResults results;
  private final Map<Double, Profiles> byTau = new LinkedHashMap<>();
  private final List<Row> rows = new ArrayList<>();

  private ProfilesSection(SweepResults results) {
    this.results = results;
    results.protocol().taus().forEach(tau -> byTau.put(tau, results.profiles(tau)));
  }

  static Section section(SweepResults results) {
    return new ProfilesSection(results).section();
  }

  private Section section() {
    IntSummaryStatistics dimensions =
        results.plan().problems().stream()
            .mapToInt(results.facts().dimension())
            .summaryStatistics();
    CostUnit unit = results.plan().unit();
    String dataCaption =
        Format.text(
            "Data profiles: the share of problems solved within so many %s. Higher and"
                + " further left is better. One simplex gradient is d + 1 = %s evaluations.",
            unit.plural(),
            Format.count(dimensions.getMin() + 1L)
                + (dimensions.getMax() > dimensions.getMin()
                    ? " to " + Format.count(dimensions.getMax() + 1L)
                    : ""));
    String performanceCaption =
        "Performance profiles: the share of problems solved within a factor of the "
            + unit.plural()
            + " that the fastest method needed. The height at 1 is how often a method is fastest.";
    double budget = (double) results.plan().request().budget();
    return new Section("profiles", "Data profiles and performance profiles")
        .asks("What share of the problems does each method solve, and how soon?")
        .verdict(verdict())
        .paragraph(
            Format.text(
                "Each %s counts once for each seed. Following Moré and Wild, a run solves a problem"
                    + " once f <= f_L + tau (f(w0) - f_L), where f_L is the best value that any run"
                    + " found on that %s. The targets therefore depend on which methods take part.",
                results.wording().fullNoun(), results.wording().noun()))
        .figure(
            chart(
                DATA,
                dataCaption,
                unit == CostUnit.EVALUATIONS ? "evaluations of f" : unit.plural(),
                Profiles::data,
                budget))
        .figure(
            chart(
                PERFORMANCE,
                performanceCaption,
                unit.plural() + " over the fastest method's",
                Profiles::performance,
                2))
        .csv(Csv.of("sweep-profiles.csv", rows));
  }

  private String verdict() {
    Profiles profiles = results.profiles(results.protocol().mainTau());
    List<String> shares =
        results.methods().stream()
            .sorted(
                Comparator.comparingDouble(method -> -profiles.performance(method).shareWithin(1)))
            .map(method ->
                Format.percent(profiles.performance(method).shareWithin(1)) + " for " + method)
            .toList();
    return Format.text(
        "At tau = %s, the share of the problems that a method solves at the lowest cost is %s.",
        Format.compact(results.protocol().mainTau()), Words.list(shares));
  }

  private LineChart chart(
      String kind,
      String caption,
      String label,
      BiFunction<Profiles, String, CostDistribution> profileOf,
      double leastEnd) {
    DoubleSummaryStatistics steps =
        byTau.values().stream()
            .flatMap(all -> results.methods().stream().map(name -> profileOf.apply(all, name)))
            .flatMapToDouble(profile -> Arrays.stream(profile.steps()))
            .filter(step -> step > 0)
            .summaryStatistics();
    // The margins keep the first and the last step of a curve off the frame.
    double start = kind.equals(DATA) ? Math.min(steps.getMin(), leastEnd) / 2 : 1;
    double end = kind.equals(DATA) ? leastEnd : Math.max(leastEnd, 1.5 * steps.getMax());
    Axis x = Axis.log(label).from(start).to(end);
    Axis y = Axis.linear("share of problems solved").from(-0.02).to(1.02);
    String xUnit = kind.equals(DATA) ? results.plan().unit().key() : "ratio";
    List<Plot> plots = new ArrayList<>();
    byTau.forEach((tau, profiles) -> {
      Plot plot = new Plot(x, y).title("tau = " + Format.compact(tau));
      for (String method : results.methods()) {
        CostDistribution profile = profileOf.apply(profiles, method);
        double[] at = stepsBetween(start, profile, end);
        double[] shares = Arrays.stream(at).map(profile::shareWithin).toArray();
        plot.add(new Series(method, at, shares).steps());
        for (int i = 0; i < at.length; i++) {
          rows.add(new Row(kind, tau, method, at[i], shares[i], xUnit));
        }
      }
      plots.add(plot);
    });
    return new LineChart("profiles-" + kind, caption, plots);
  }

  private static double[] stepsBetween(double start, CostDistribution profile, double end) {
    return DoubleStream.concat(DoubleStream.of(start, end), Arrays.stream(profile.steps()))
        .sorted()
        .distinct()
        .toArray();
  }
}
