package org.zobench.app.timing;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.zobench.bench.runner.Oracles;
import org.zobench.bench.runner.Timing;
import org.zobench.bench.runner.Timings;
import org.zobench.bench.stats.TimeRatio;
import org.zobench.bench.stats.TimingNoise;
import org.zobench.report.Csv;
import org.zobench.report.Format;
import org.zobench.report.Section;
import org.zobench.report.Table;
import org.zobench.report.chart.Axis;
import org.zobench.report.chart.DotChart;

/** The same oracles under several JVMs, each held against the first. */
final class VariantCosts {
  /**
   * One oracle under one variant. The names are keys of results.json and columns of variants.csv.
   */
  private record Row(
      String oracle,
      String variant,
      String against,
      double ratio,
      double low,
      double high,
      TimeRatio.Change change) {}

  private VariantCosts() {}

  static Section section(Timings timings) {
    String first = timings.value().variant();
    List<Timing> others =
        timings.timings().stream().filter(timing -> !timing.variant().equals(first)).toList();
    List<TimeRatio> ratios =
        TimeRatio.ofAll(
            others.stream()
                .map(timing ->
                    List.of(timings.find(timing.oracle()).orElseThrow().times(), timing.times()))
                .toList());
    List<Row> rows = new ArrayList<>();
    Table table =
        new Table(
            Format.text(
                "Ratio is the time under a variant divided by the time under %s, so above 1 is slower. From and To bound it, with %s confidence for all rows together. The variants' forks took turns.",
                first, Format.percent(TimingNoise.CONFIDENCE)),
            "Oracle",
            "Variant",
            "Mean",
            "Under " + first,
            "Ratio",
            "From",
            "To",
            "Change",
            "Note");
    DotChart chart =
        new DotChart(
            "variants",
            "The time under each variant divided by that under "
                + first
                + ", with its interval. Above 1 is slower.",
            Axis.log("Time relative to " + first).format(Format::ratio));
    for (int i = 0; i < others.size(); i++) {
      Timing timing = others.get(i);
      TimeRatio ratio = ratios.get(i);
      Row row =
          new Row(
              timing.oracle(),
              timing.variant(),
              first,
              ratio.ratio(),
              ratio.low(),
              ratio.high(),
              ratio.change(TimeRatio.USUAL_EFFECT));
      rows.add(row);
      table.row(
          row.oracle(),
          row.variant(),
          Format.duration(timing.meanNs()),
          Format.duration(timing.meanNs() / row.ratio()),
          Format.fixed(row.ratio(), 3),
          Format.fixed(row.low(), 3),
          Format.fixed(row.high(), 3),
          row.change(),
          TimingWarnings.note(timing));
      if (rows.stream().filter(other -> other.oracle().equals(row.oracle())).count() == 1) {
        chart.add(row.oracle(), first, 1);
      }
      chart.add(row.oracle(), row.variant(), row.ratio(), row.low(), row.high());
    }
    Section section =
        new Section("variants", "The same oracles under other JVMs")
            .asks("Does another JDK, backend or JVM option change the timings?")
            .verdict(verdict(rows))
            .table(table)
            .figure(chart);
    timings.timings().stream()
        .filter(timing -> timing.oracle().equals(Oracles.VALUE))
        .forEach(timing ->
            section.paragraph(
                timing.variant() + " is " + OracleCosts.describe(timing.jvm()) + "."));
    return section.csv(Csv.of("variants.csv", rows)).result(rows);
  }

  private static String outcome(TimeRatio.Change change) {
    return switch (change) {
      case SLOWER -> "is slower";
      case FASTER -> "is faster";
      case NONE -> "is about as fast";
      case INCONCLUSIVE -> "is not clearly faster or slower";
    };
  }

  private static String verdict(List<Row> rows) {
    return rows.stream()
        .filter(row -> row.oracle().equals(Oracles.VALUE))
        .map(row ->
            Format.text(
                "Under %s, one value of f %s: it takes %s times as long as under %s (%s).",
                row.variant(),
                outcome(row.change()),
                Format.significant(row.ratio(), 3),
                row.against(),
                Double.isNaN(row.low())
                    ? "one fork gives no interval"
                    : "between "
                        + Format.fixed(row.low(), 2)
                        + " and "
                        + Format.fixed(row.high(), 2)))
        .collect(Collectors.joining(" "));
  }
}
