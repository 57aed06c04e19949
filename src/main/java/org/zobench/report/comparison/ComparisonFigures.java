package org.zobench.report.comparison;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.zobench.experiment.Checkpoint;
import org.zobench.experiment.Frontier;
import org.zobench.experiment.Runs;
import org.zobench.experiment.SearchSpace;
import org.zobench.experiment.Spread;
import org.zobench.experiment.Trial;
import org.zobench.experiment.comparison.Comparison;
import org.zobench.experiment.comparison.Contender;
import org.zobench.method.Schedule;
import org.zobench.method.Settings;
import org.zobench.oracle.Access;
import org.zobench.oracle.Budget;
import org.zobench.oracle.Unit;
import org.zobench.report.Format;
import org.zobench.report.chart.Axis;
import org.zobench.report.chart.LineChart;
import org.zobench.report.chart.Plot;
import org.zobench.report.chart.Series;
import org.zobench.report.runs.Curves;
import org.zobench.report.runs.Words;

/** The figures of a {@link Comparison}. */
final class ComparisonFigures {
  private static final int MOST_MARKERS = 30;

  private final List<RankedRound> rounds;

  /** The rounds in the last unit, for figures that have no unit of their own. */
  private final List<RankedRound> last;

  private final Budget lastBudget;
  private final boolean isCostly;
  private final double floor;
  private final Axis gap;

  ComparisonFigures(List<RankedRound> rounds) {
    this.rounds = rounds;
    this.lastBudget = rounds.get(rounds.size() - 1).budget();
    this.last = inUnitOf(lastBudget);
    Trial trial =
        Collections.max(last, Comparator.comparingDouble(RankedRound::l1))
            .contenders()
            .get(0)
            .trial();
    this.isCostly = trial.problem().isCostly();
    this.floor = trial.problem().floor().orElse(0);
    this.gap = Curves.gapAxis(trial.problem(), Words.objective(trial));
  }

  LineChart frontier() {
    List<Plot> plots = new ArrayList<>();
    for (RankedRound round : rounds) {
      Plot plot = panel(round);
      round
          .frontiers()
          .forEach(frontier ->
              plot.add(
                  ends(
                      frontier,
                      frontier.points(),
                      point -> point.runs().trial().budget().amount())));
      plots.add(plot);
    }
    return new LineChart(
        "q7-budget",
        "Where each method ends for each budget"
            + (isTuned() ? ". A step that is not fixed is the best for that budget" : "")
            + ". Lower is better. Lines are medians over fresh seeds and bands their range. A line is flat at the top while the budget buys no iteration; curves that agree hide one another.",
        plots);
  }

  LineChart clock() {
    Plot plot = new Plot(Axis.log("seconds"), gap);
    ToDoubleFunction<Frontier.Point> seconds =
        point -> point.runs().spread(result -> result.last().usage().seconds()).median();
    for (Frontier frontier : last.stream().flatMap(round -> round.frontiers().stream()).toList()) {
      List<Frontier.Point> points =
          frontier.points().stream()
              .filter(point -> !RankedRound.contender(point).buysNoIteration())
              .sorted(Comparator.comparingDouble(seconds))
              .toList();
      plot.add(ends(frontier, points, seconds));
    }
    return new LineChart(
        "q7-clock",
        "The same ends against the time that they took, each run alone"
            + (isCostly ? "" : " and after a warm-up")
            + ". A line stops where "
            + Words.budget(lastBudget)
            + " are spent, not where the method would."
            + (isCostly ? "" : " Shortcuts make a method quicker than its charge suggests."),
        plot);
  }

  LineChart paths() {
    List<Plot> plots = new ArrayList<>();
    for (Budget budget : rounds.stream().map(RankedRound::budget).distinct().toList()) {
      Plot plot =
          new Plot(Curves.costAxis(budget), gap)
              .title(isTuned() ? Curves.PATH_TITLE : "Paths at the given settings");
      for (Contender entry : RankedRound.contendersOf(inUnitOf(budget))) {
        Series path = Curves.gap(entry.labelled(label(entry)), Checkpoint::cost);
        plot.add(styled(entry, path, entry.iterations() <= MOST_MARKERS));
      }
      plots.add(plot);
    }
    return new LineChart(
        "q7-path",
        isTuned()
            ? Curves.PATH_CAVEAT
            : "The path of each run. Lines are medians over seeds and bands their range; curves that agree hide one another.",
        plots);
  }

  Optional<LineChart> sensitivity() {
    Plot plot = new Plot(Axis.log("first step"), gap);
    List<Contender> tuned =
        RankedRound.contendersOf(last).stream()
            .filter(entry ->
                SearchSpace.of(entry.trial().method(), false).step() && !entry.buysNoIteration())
            .toList();
    for (Contender entry : tuned) {
      List<Runs> points =
          entry.tuning().grid().stream()
              .filter(point -> withoutStep(point).equals(withoutStep(entry.runs())))
              .toList();
      double[] steps = points.stream().mapToDouble(point -> point.settings().step()).toArray();
      double[] gaps = points.stream().mapToDouble(point -> point.meanScore() - floor).toArray();
      plot.add(styled(entry, new Series(label(entry), steps, gaps).markers(), false));
    }
    String caption =
        "Where each step that tuning tried ends, at "
            + Words.budget(lastBudget)
            + ", as a mean over the tuning seeds. A wide dip is a method that forgives its step.";
    return tuned.isEmpty()
        ? Optional.empty()
        : Optional.of(new LineChart("q7-steps", caption, plot));
  }

  static String label(Contender entry) {
    return isConstant(entry) ? entry.method() : entry.method() + ", decreasing step";
  }

  private Plot panel(RankedRound round) {
    Plot plot = new Plot(Curves.costAxis(round.budget()), gap);
    List<String> title = new ArrayList<>();
    if (last.size() < rounds.size()) {
      title.add(
          round.budget().unit() == Unit.EVALS ? "f is a black box" : "The gradient has a formula");
    }
    if (last.size() > 1) {
      title.add("l1 weight " + Format.compact(round.l1(), 7));
    }
    return title.isEmpty() ? plot : plot.title(String.join("; ", title));
  }

  private boolean isTuned() {
    return rounds.stream().anyMatch(RankedRound::isTuned);
  }

  private List<RankedRound> inUnitOf(Budget budget) {
    return rounds.stream().filter(round -> round.budget().equals(budget)).toList();
  }

  private Series ends(
      Frontier frontier, List<Frontier.Point> points, ToDoubleFunction<Frontier.Point> x) {
    Contender entry = RankedRound.contender(frontier.last());
    List<Spread> scores = points.stream().map(point -> point.runs().score()).toList();
    Series series =
        new Series(
                label(entry),
                points.stream().mapToDouble(x).toArray(),
                aboveFloor(scores, Spread::median))
            .band(aboveFloor(scores, Spread::low), aboveFloor(scores, Spread::high));
    return styled(entry, series, true);
  }

  private double[] aboveFloor(List<Spread> scores, ToDoubleFunction<Spread> part) {
    return scores.stream().mapToDouble(part).map(value -> value - floor).toArray();
  }

  /** Without markers, exact gradients would lie hidden under the differenced ones. */
  private static Series styled(Contender entry, Series series, boolean hasFewPoints) {
    series.color(entry.method());
    if (hasFewPoints && entry.runs().access() == Access.GRADIENTS) {
      series.markers();
    }
    return isConstant(entry) ? series : series.dashed();
  }

  private static boolean isConstant(Contender entry) {
    return entry.runs().settings().schedule() == Schedule.CONSTANT;
  }

  private static Settings withoutStep(Runs runs) {
    return runs.settings().withStep(1).withSeed(0);
  }
}
