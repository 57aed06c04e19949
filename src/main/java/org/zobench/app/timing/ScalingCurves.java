package org.zobench.app.timing;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.zobench.bench.runner.Scaling;
import org.zobench.bench.runner.Scaling.Point;
import org.zobench.bench.runner.Scaling.Variable;
import org.zobench.report.Csv;
import org.zobench.report.Format;
import org.zobench.report.Report;
import org.zobench.report.Section;
import org.zobench.report.Table;
import org.zobench.report.chart.Axis;
import org.zobench.report.chart.LineChart;
import org.zobench.report.chart.Plot;
import org.zobench.report.chart.Series;
import org.zobench.report.runs.Words;

/** Where the cache ends, and where batching pays. */
public final class ScalingCurves {
  private static final String ID = "scaling";

  /** Costs within this factor count as the same: one fork tells no finer. */
  private static final double SAME = 1.2;

  private ScalingCurves() {}

  public static Section section(Scaling scaling, String command) {
    Section section =
        new Section(ID, "How costs scale")
            .asks("How does a call's cost grow with the rows, the batch and the points in a call?");
    for (Variable variable : Variable.values()) {
      Map<String, List<Point>> curves = curves(scaling, variable);
      if (!curves.isEmpty()) {
        section.table(table(variable, curves)).figure(figure(variable, curves, scaling.dataRows()));
      }
    }
    OracleCosts.noteLeftOut(scaling.leftOut(), section);
    return section
        .verdict(
            Words.sentences(
                Stream.concat(
                    Arrays.stream(Variable.values()).map(variable -> finding(scaling, variable)),
                    warnings(scaling).stream())))
        .csv(Csv.of("scaling.csv", scaling.points().stream().map(Row::new).toList()))
        .command(command)
        .result(scaling);
  }

  /** Adds the findings and the warnings to the opening of the section's report. */
  static Report open(Report report, Scaling scaling, Section section) {
    warnings(scaling).forEach(report::notice);
    for (Variable variable : Variable.values()) {
      String finding = finding(scaling, variable);
      if (!finding.isEmpty()) {
        report.finding(section, heading(variable), finding);
      }
    }
    return report;
  }

  private static List<String> warnings(Scaling scaling) {
    return TimingWarnings.of(scaling.points().stream().map(Point::timing).toList());
  }

  private static Map<String, List<Point>> curves(Scaling scaling, Variable variable) {
    return scaling.points().stream()
        .filter(point -> point.variable() == variable)
        .collect(Collectors.groupingBy(Point::series, LinkedHashMap::new, Collectors.toList()));
  }

  private static String finding(Scaling scaling, Variable variable) {
    return Words.sentences(
        curves(scaling, variable).values().stream()
            .map(curve -> variable == Variable.ROWS ? cache(curve) : batching(curve)));
  }

  /** By stored bytes and not by rows, since more rows pack into tiles more tightly. */
  static String cache(List<Point> curve) {
    ToDoubleFunction<Point> perByte = point -> point.timing().meanNs() / point.storedBytes();
    double least = curve.stream().mapToDouble(perByte).min().orElseThrow();
    Point last = curve.get(curve.size() - 1);
    Point lastFast =
        curve.stream()
            .filter(point -> perByte.applyAsDouble(point) <= SAME * least)
            .reduce((earlier, later) -> later)
            .orElseThrow();
    if (lastFast.equals(last)) {
      return Format.text(
          "The oracle %s keeps its best speed per byte of data at %s, the most that was tried.",
          last.series(), extent(last));
    }
    return Format.text(
        "The oracle %s slows down beyond %s: at %s each byte of data takes %s times as long as at best, probably because the data outgrows a CPU cache.",
        last.series(),
        extent(lastFast),
        extent(last),
        Format.significant(perByte.applyAsDouble(last) / least, 3));
  }

  private static String extent(Point point) {
    return Format.text("%,d rows (%s)", point.size(), Format.bytes((double) point.storedBytes()));
  }

  static String batching(List<Point> curve) {
    Point single = curve.get(0);
    double least = curve.stream().mapToDouble(Point::nanosEach).min().orElseThrow();
    Point enough =
        curve.stream().filter(point -> point.nanosEach() <= SAME * least).findFirst().orElseThrow();
    if (enough.equals(single)) {
      return Format.text(
          "For %s, a %s costs about the same or more when a call takes many.",
          single.series(), item(single.variable()));
    }
    return Format.text(
        "For %s, larger calls pay up to %,d %ss a call, where each is %s times cheaper than alone.",
        single.series(),
        enough.size(),
        item(single.variable()),
        Format.significant(single.nanosEach() / enough.nanosEach(), 3));
  }

  private static String item(Variable variable) {
    return switch (variable) {
      case ROWS -> "row";
      case BATCH -> "sample";
      case POINTS -> "point";
    };
  }

  private static String heading(Variable variable) {
    return switch (variable) {
      case ROWS -> "Rows";
      case BATCH -> "Batch size";
      case POINTS -> "Points in a call";
    };
  }

  private static Table table(Variable variable, Map<String, List<Point>> curves) {
    Table table =
        new Table(
            "Cost by " + heading(variable).toLowerCase(Locale.ROOT) + ".",
            "Oracle",
            heading(variable),
            "Matrix",
            "Per call",
            "Per " + item(variable),
            "Note");
    for (Point point : curves.values().stream().flatMap(List::stream).toList()) {
      table.row(
          point.series(),
          point.size(),
          point.storedBytes() == 0 ? null : Format.bytes((double) point.storedBytes()),
          Format.duration(point.timing().meanNs()),
          Format.duration(point.nanosEach()),
          TimingWarnings.note(point.timing()));
    }
    return table;
  }

  private static LineChart figure(Variable variable, Map<String, List<Point>> curves, int rows) {
    Axis size = Axis.log(heading(variable));
    Plot whole = new Plot(size, Axis.log("Time per call").format(Format::duration));
    Plot each =
        new Plot(size, Axis.linear("Time per " + item(variable)).from(0).format(Format::duration));
    curves.forEach((series, points) -> {
      double[] x = points.stream().mapToDouble(Point::size).toArray();
      double[] call = points.stream().mapToDouble(p -> p.timing().meanNs()).toArray();
      double[] share = points.stream().mapToDouble(Point::nanosEach).toArray();
      whole.add(new Series(series, x, call).markers());
      each.add(new Series(series, x, share).markers());
    });
    String caption =
        variable == Variable.ROWS
            ? Format.text(
                "The time per row rises where the matrix outgrows a cache. Beyond the data's own"
                    + " %,d, rows are repeats; repeated images are shifted, so that they differ.",
                rows)
            : "Batching pays for as long as the time per " + item(variable) + " falls.";
    return new LineChart(ID + "-" + key(variable), caption, whole, each);
  }

  private static String key(Variable variable) {
    return variable.name().toLowerCase(Locale.ROOT);
  }

  /** The names are the columns of scaling.csv. */
  private record Row(
      String variable,
      String oracle,
      int size,
      long storedBytes,
      double meanNs,
      @Nullable Double errorNs,
      double nsEach) {
    Row(Point point) {
      this(
          key(point.variable()),
          point.series(),
          point.size(),
          point.storedBytes(),
          point.timing().meanNs(),
          OracleCosts.errorCell(point.timing()),
          point.nanosEach());
    }
  }
}
