package org.zobench.report.comparison;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.zobench.experiment.Checkpoint;
import org.zobench.experiment.Frontier;
import org.zobench.experiment.Runs;
import org.zobench.experiment.SearchSpace;
import org.zobench.experiment.Spread;
import org.zobench.experiment.comparison.Comparison;
import org.zobench.experiment.comparison.Contender;
import org.zobench.method.Schedule;
import org.zobench.method.Settings;
import org.zobench.oracle.Budget;
import org.zobench.oracle.Unit;
import org.zobench.report.Format;
import org.zobench.report.chart.Axis;
import org.zobench.report.chart.LineChart;
import org.zobench.report.chart.Plot;
import org.zobench.report.chart.Series;
import org.zobench.report.runs.Baseline;
import org.zobench.report.runs.Curves;
import org.zobench.report.runs.Words;

/** The figures of a {@link Comparison}. */
final class ComparisonFigures {
  private final List<RankedRound> rounds;

  /** The rounds in the last unit, for figures that have no unit of their own. */
  private final List<RankedRound> last;

  private final Budget lastBudget;
  private final boolean isCostly;
  private final Baseline baseline;

  ComparisonFigures(List<RankedRound> rounds) {
    this.rounds = rounds;
    this.lastBudget = rounds.getLast().budget();
    this.last = inUnitOf(lastBudget);
    List<Contender> entries = RankedRound.contendersOf(rounds);
    this.isCostly = entries.getFirst().trial().problem().isCostly();
    Stream<Runs> atOtherBudgets =
        rounds.stream()
            .flatMap(round -> round.frontiers().stream())
            .flatMap(frontier -> frontier.points().stream())
            .map(Frontier.Point::runs);
    Stream<Runs> atOtherSteps = tuned().stream().flatMap(entry -> stepsTried(entry).stream());
    this.baseline = Baseline.of(entries, Stream.concat(atOtherBudgets, atOtherSteps).toList());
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
    return chart(
        "q7-budget",
        "How low each method gets for a given budget. Pick a budget on the horizontal axis: the lowest line there is the best method for it."
            + (isTuned() ? " Step sizes that were not given are tuned anew for each budget." : "")
            + " A line is flat at the top while the budget is too small for one iteration. "
            + Curves.BANDS,
        plots);
  }

  LineChart clock() {
    Plot plot = new Plot(Axis.log("time in seconds"), baseline.axis());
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
    return chart(
        "q7-clock",
        "How low each method gets in a given time; lower and further left is better. Each run was timed alone"
            + (isCostly ? "" : ", after a warm-up")
            + ". A line stops when its budget of "
            + Words.budget(lastBudget)
            + " is spent, even if the method could go lower."
            + (isCostly
                ? ""
                : " The order can differ from that by budget, because some evaluations reuse earlier work and so take less time than others."),
        List.of(plot));
  }

  LineChart paths() {
    List<Plot> plots = new ArrayList<>();
    for (Budget budget : rounds.stream().map(RankedRound::budget).distinct().toList()) {
      Plot plot =
          new Plot(Curves.costAxis(budget), baseline.axis())
              .title(isTuned() ? Curves.PATH_TITLE : "Progress with the given settings");
      for (Contender entry : RankedRound.contendersOf(inUnitOf(budget))) {
        Series path = baseline.path(entry.labelled(label(entry)), Checkpoint::cost);
        plot.add(styled(entry, path));
      }
      plots.add(plot);
    }
    return chart(
        "q7-path",
        isTuned()
            ? Curves.PATH_CAVEAT
            : "Each line follows a method as it spends its budget; lower is better. "
                + Curves.BANDS,
        plots);
  }

  Optional<LineChart> sensitivity() {
    Plot plot = new Plot(Axis.log("step size (at the first iteration)"), baseline.axis());
    for (Contender entry : tuned()) {
      List<Runs> points = stepsTried(entry);
      double[] steps = points.stream().mapToDouble(point -> point.settings().step()).toArray();
      double[] gaps =
          points.stream().mapToDouble(point -> point.meanScore() - baseline.value()).toArray();
      plot.add(styled(entry, new Series(label(entry), steps, gaps).markers()));
    }
    String caption =
        "How much the step size matters. Each point is where a method ends after "
            + Words.budget(lastBudget)
            + " with that step, as a mean over the seeds used for tuning. A wide dip means that the method is easy to tune, and a narrow one that it needs just the right step.";
    return tuned().isEmpty()
        ? Optional.empty()
        : Optional.of(chart("q7-steps", caption, List.of(plot)));
  }

  private List<Contender> tuned() {
    return RankedRound.contendersOf(last).stream()
        .filter(entry ->
            SearchSpace.of(entry.trial().method(), false).step() && !entry.buysNoIteration())
        .toList();
  }

  private static List<Runs> stepsTried(Contender entry) {
    return entry.tuning().grid().stream()
        .filter(point -> withoutStep(point).equals(withoutStep(entry.runs())))
        .toList();
  }

  private LineChart chart(String name, String caption, List<Plot> plots) {
    return new LineChart(name, caption + baseline.note(), plots)
        .colourOrder(RankedRound.contendersOf(rounds).stream().map(Contender::method).toList());
  }

  static String label(Contender entry) {
    return isConstant(entry) ? entry.method() : entry.method() + ", decreasing step";
  }

  private Plot panel(RankedRound round) {
    Plot plot = new Plot(Curves.costAxis(round.budget()), baseline.axis());
    List<String> title = new ArrayList<>();
    if (last.size() < rounds.size()) {
      title.add(
          round.budget().unit() == Unit.EVALS
              ? "When only values of f are available"
              : "When the gradient has a formula");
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
                aboveBaseline(scores, Spread::median))
            .band(aboveBaseline(scores, Spread::low), aboveBaseline(scores, Spread::high));
    return styled(entry, series);
  }

  private double[] aboveBaseline(List<Spread> scores, ToDoubleFunction<Spread> part) {
    return scores.stream().mapToDouble(part).map(value -> value - baseline.value()).toArray();
  }

  private static Series styled(Contender entry, Series series) {
    series.color(entry.method());
    return isConstant(entry) ? series : series.dashed();
  }

  private static boolean isConstant(Contender entry) {
    return entry.runs().settings().schedule() == Schedule.CONSTANT;
  }

  private static Settings withoutStep(Runs runs) {
    return runs.settings().withStep(1).withSeed(0);
  }
}
