package org.zobench.study;

import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.zobench.experiment.Checkpoint;
import org.zobench.experiment.Runs;
import org.zobench.experiment.Trial;
import org.zobench.experiment.comparison.Contender;
import org.zobench.experiment.study.BatchSweep;
import org.zobench.method.Settings;
import org.zobench.method.Update;
import org.zobench.report.chart.Axis;
import org.zobench.report.chart.HeatMap;
import org.zobench.report.chart.ImageGrid;
import org.zobench.report.chart.Plot;
import org.zobench.report.chart.Series;
import org.zobench.report.runs.Baseline;
import org.zobench.report.runs.Curves;

/** The plots that several questions draw. */
final class Plots {
  private Plots() {}

  /** Returns the axis of f, or of the objective, above its floor. */
  static Axis gapAxis(Trial trial) {
    return Baseline.atFloor(trial).axis();
  }

  /** Returns the floor that {@link #gapAxis} subtracts. */
  static double floor(Trial trial) {
    return trial.problem().floor().orElse(0);
  }

  /** Draws contenders against their cost, as heights above the baseline. */
  static Plot againstCost(List<Contender> entries, Baseline baseline) {
    Plot plot =
        new Plot(Curves.costAxis(entries.getFirst().trial().budget()), baseline.axis())
            .title(Curves.PATH_TITLE);
    entries.forEach(
        entry -> plot.add(styled(baseline.path(entry, Checkpoint::cost), entry.trial())));
    return plot;
  }

  /** Draws contenders against their cost, as heights above the floor. */
  static Plot againstCost(List<Contender> entries) {
    return againstCost(entries, Baseline.atFloor(entries.getFirst().trial()));
  }

  /** Gives a line its method's colour, and dashes it for dual averaging. */
  static Series styled(Series series, Trial trial) {
    series.color(trial.method().name());
    return trial.settings().update() == Update.DUAL_AVERAGING ? series.dashed() : series;
  }

  /** Draws where runs end against one of their settings, as a median in the seeds' range. */
  static Series ends(String label, List<Runs> points, ToDoubleFunction<Runs> x) {
    Trial first = points.get(0).trial();
    double floor = floor(first);
    return new Series(label, each(points, x), each(points, point -> point.score().median() - floor))
        .band(
            each(points, point -> point.score().low() - floor),
            each(points, point -> point.score().high() - floor))
        .color(first.method().name())
        .markers();
  }

  /** Draws where the runs of a sweep end against their batch, with the full batch at n. */
  static Series endsByBatch(String label, BatchSweep sweep) {
    int n = sweep.best().trial().problem().newObjective().samples();
    return ends(
        label,
        sweep.entries().stream().map(Contender::runs).toList(),
        runs -> runs.settings().batch() == Settings.FULL ? n : runs.settings().batch());
  }

  /** Starts a figure of square images that have the given number of pixels each. */
  static ImageGrid imageGrid(String name, String caption, int pixels) {
    int side = (int) Math.sqrt(pixels);
    return new ImageGrid(name, caption, side, side);
  }

  /** Draws the median end of each point, in a row for its key and a column for its step. */
  static HeatMap stepMap(
      HeatMap map, String rowTitle, List<Runs> points, Function<Runs, String> rowKey) {
    List<String> rows = points.stream().map(rowKey).distinct().toList();
    List<Double> steps = points.stream().map(Plots::step).distinct().sorted().toList();
    map.rows(rowTitle, rows).columns("step", steps);
    for (Runs point : points) {
      map.set(
          rows.indexOf(rowKey.apply(point)), steps.indexOf(step(point)), point.score().median());
    }
    return map;
  }

  static double step(Runs runs) {
    return runs.settings().step();
  }

  static <T> double[] each(List<T> items, ToDoubleFunction<T> number) {
    return items.stream().mapToDouble(number).toArray();
  }
}
