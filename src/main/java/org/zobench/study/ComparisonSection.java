package org.zobench.study;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.zobench.experiment.Checkpoint;
import org.zobench.experiment.Runs;
import org.zobench.experiment.Spread;
import org.zobench.experiment.Tuning;
import org.zobench.method.Method.Trait;
import org.zobench.method.Schedule;
import org.zobench.oracle.Budget;
import org.zobench.report.Axis;
import org.zobench.report.Csv;
import org.zobench.report.Format;
import org.zobench.report.LineChart;
import org.zobench.report.Plot;
import org.zobench.report.Section;
import org.zobench.report.Series;
import org.zobench.report.Table;
import org.zobench.study.Comparison.Round;

/** Shows what a {@link Comparison} found. */
public final class ComparisonSection {
  private static final int MOST_MARKERS = 30;

  private final Context context;
  private final List<Round> rounds;
  private final String command;

  /** One contender in one unit, as q7.csv and results.json hold it. */
  record Row(
      String unit,
      double budget,
      double gradientCost,
      String method,
      String schedule,
      String settings,
      long iterations,
      double cost,
      Spread objective,
      boolean wins,
      double tuningCost) {}

  ComparisonSection(Context context, List<Round> rounds, String command) {
    this.context = context;
    this.rounds = rounds;
    this.command = command;
  }

  /** Returns a sentence for each unit, saying who wins. */
  public String answer() {
    return rounds.stream()
        .map(round -> premise(round.budget()) + ", " + round.byMethod().clause() + ".")
        .collect(Collectors.joining(" "));
  }

  public Section section() {
    Section section =
        new Section("q7", "Q7. Which method gets furthest on a fixed budget?")
            .asks(
                "Compare the methods with constant and with decreasing steps, at the same cost and not the same number of iterations.")
            .verdict((answer() + " " + onSchedules()).strip())
            .figure(budgetFigure());
    for (Round round : rounds) {
      section.table(
          new Ranking(round.contenders())
              .table(premise(round.budget()) + ": medians over fresh seeds, at the tuned step."));
    }
    section.table(purchases()).figure(clockFigure());
    sensitivityFigure().ifPresent(section::figure);
    failures().forEach(section::paragraph);
    List<Row> rows = rows();
    return section.csv(summary(rows)).csv(curves()).result(rows).command(command);
  }

  private static String premise(Budget budget) {
    String amount = Format.compact(budget.amount(), 7);
    return switch (budget.unit()) {
      case EVALS -> "With " + amount + " evaluations and f a black box";
      case MEASURED ->
          "With "
              + amount
              + " evaluations and a gradient costing "
              + Format.compact(budget.gradientCost())
              + " of them";
      case EPOCHS, SECONDS -> "With " + Words.budget(budget);
    };
  }

  private String onSchedules() {
    int pairs = 0;
    int constantWins = 0;
    int ties = 0;
    List<Contender> all = distinct();
    // The decreasing variant of a method follows its constant one.
    for (int i = 1; i < all.size(); i++) {
      Contender constant = all.get(i - 1);
      Contender decreasing = all.get(i);
      if (constant.method().equals(decreasing.method())
          && isConstant(constant)
          && !isConstant(decreasing)) {
        pairs++;
        if (Ranking.tie(constant, decreasing)) {
          ties++;
        } else if (constant.runs().score().median() < decreasing.runs().score().median()) {
          constantWins++;
        }
      }
    }
    int losses = pairs - constantWins - ties;
    String others =
        losses + ties == 0 ? "" : Format.text("; it loses %d and ties %d", losses, ties);
    return pairs == 0
        ? ""
        : Format.text(
            "A constant step beats a decreasing one in %d of %d cases%s.",
            constantWins, pairs, others);
  }

  private LineChart budgetFigure() {
    Axis y = gapAxis();
    List<Plot> plots = new ArrayList<>();
    for (Round round : rounds) {
      Plot plot =
          new Plot(Curves.costAxis(round.budget()), y).title(round.budget().unit().toString());
      round.contenders().forEach(entry -> plot.add(curve(entry, Checkpoint::cost)));
      plots.add(plot);
    }
    return new LineChart(
        "q7-budget",
        "Each method at its tuned step, against what it has spent. Lower is better. Lines are medians over seeds and bands their range; curves that agree hide one another.",
        plots);
  }

  private LineChart clockFigure() {
    Plot plot = new Plot(Axis.log("seconds"), gapAxis());
    last().contenders().forEach(entry -> plot.add(curve(entry, at -> at.usage().seconds())));
    return new LineChart(
        "q7-clock",
        "The runs at "
            + Words.budget(last().budget())
            + " against their clock, each alone and after a warm-up. Shortcuts make a method quicker than its charge suggests.",
        plot);
  }

  private Optional<LineChart> sensitivityFigure() {
    Plot plot = new Plot(Axis.log("first step"), gapAxis());
    double floor = context.problem().floor().orElse(0);
    List<Contender> tuned =
        last().contenders().stream().filter(entry -> entry.tuning().grid().size() > 1).toList();
    for (Contender entry : tuned) {
      List<Runs> points =
          entry.tuning().grid().stream()
              .filter(point -> point.settings().h() == entry.runs().settings().h())
              .toList();
      double[] steps = points.stream().mapToDouble(point -> point.settings().step()).toArray();
      double[] gaps = points.stream().mapToDouble(point -> point.meanScore() - floor).toArray();
      plot.add(styled(entry, new Series(label(entry), steps, gaps).markers()));
    }
    String caption =
        "Where each step that tuning tried ends, at "
            + Words.budget(last().budget())
            + ". A wide dip is a method that forgives its step.";
    return tuned.isEmpty()
        ? Optional.empty()
        : Optional.of(new LineChart("q7-steps", caption, plot));
  }

  private Table purchases() {
    Table table =
        new Table(
            "What the budget buys. Tuning is no part of the budget.",
            "Unit",
            "Method",
            "Iterations",
            "Charge for one",
            "Time for one",
            "Tuning runs",
            "Tuning cost");
    for (Round round : rounds) {
      for (Contender entry : round.byMethod().all()) {
        Checkpoint end = entry.runs().results().get(0).last();
        double iterations = end.iteration() == 0 ? Double.NaN : (double) end.iteration();
        var tunings =
            round.contenders().stream()
                .filter(other -> other.method().equals(entry.method()))
                .map(Contender::tuning)
                .toList();
        table.row(
            round.budget().unit(),
            entry.method(),
            end.iteration(),
            Format.compact(end.cost() / iterations),
            Format.duration(1e9 * end.usage().seconds() / iterations),
            tunings.stream().mapToInt(Tuning::runs).sum(),
            Format.compact(tunings.stream().mapToDouble(Tuning::cost).sum()));
      }
    }
    return table;
  }

  private List<String> failures() {
    return distinct().stream()
        .flatMap(
            entry ->
                entry.runs().results().stream()
                    .flatMap(result -> result.failure().stream())
                    .map(thrown -> "A run of " + entry.method() + " threw " + thrown))
        .distinct()
        .toList();
  }

  private List<Row> rows() {
    List<Row> rows = new ArrayList<>();
    for (Round round : rounds) {
      Budget budget = round.budget();
      Ranking ranking = new Ranking(round.contenders());
      for (Contender entry : ranking.all()) {
        Runs runs = entry.runs();
        rows.add(
            new Row(
                budget.unit().toString(),
                budget.amount(),
                budget.gradientPrice(context.problem().start().length),
                entry.method(),
                runs.settings().schedule().toString(),
                Words.settings(entry.trial()),
                Math.round(runs.spread(result -> (double) result.last().iteration()).median()),
                runs.spread(result -> result.last().cost()).high(),
                runs.score(),
                Double.isFinite(runs.score().median()) && Ranking.tie(ranking.best(), entry),
                entry.tuning().cost()));
      }
    }
    return rows;
  }

  private static Csv summary(List<Row> rows) {
    Csv csv =
        new Csv(
            "q7.csv",
            "unit",
            "budget",
            "gradient_cost",
            "method",
            "schedule",
            "settings",
            "iterations",
            "cost",
            "objective",
            "objective_low",
            "objective_high",
            "wins",
            "tuning_cost");
    for (Row row : rows) {
      csv.row(
          row.unit(),
          row.budget(),
          row.gradientCost(),
          row.method(),
          row.schedule(),
          row.settings(),
          row.iterations(),
          row.cost(),
          row.objective().median(),
          row.objective().low(),
          row.objective().high(),
          row.wins(),
          row.tuningCost());
    }
    return csv;
  }

  private Csv curves() {
    Csv csv = Curves.newCsv("curves.csv");
    for (Round round : rounds) {
      round
          .contenders()
          .forEach(entry -> Curves.addTo(csv, label(entry), entry.runs(), round.budget().unit()));
    }
    return csv;
  }

  private List<Contender> distinct() {
    return rounds.stream().flatMap(round -> round.contenders().stream()).distinct().toList();
  }

  private Round last() {
    return rounds.get(rounds.size() - 1);
  }

  private Axis gapAxis() {
    return Curves.gapAxis(context.problem(), Words.objective(last().contenders().get(0).trial()));
  }

  private static Series curve(Contender entry, ToDoubleFunction<Checkpoint> x) {
    Series series = styled(entry, Curves.gap(entry.labelled(label(entry)), x));
    // Without markers, a few exact steps would lie hidden under the differenced ones.
    boolean isExact = entry.trial().method().traits().contains(Trait.GRADIENT);
    boolean isShort = entry.runs().results().get(0).last().iteration() <= MOST_MARKERS;
    return isExact && isShort ? series.markers() : series;
  }

  private static Series styled(Contender entry, Series series) {
    series.color(entry.method());
    return isConstant(entry) ? series : series.dashed();
  }

  private static String label(Contender entry) {
    return isConstant(entry) ? entry.method() : entry.method() + ", decreasing step";
  }

  private static boolean isConstant(Contender entry) {
    return entry.runs().settings().schedule() == Schedule.CONSTANT;
  }
}
