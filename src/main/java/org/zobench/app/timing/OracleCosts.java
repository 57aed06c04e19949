package org.zobench.app.timing;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.zobench.bench.runner.ForkTiming;
import org.zobench.bench.runner.JvmFacts;
import org.zobench.bench.runner.Latency;
import org.zobench.bench.runner.Timing;
import org.zobench.bench.runner.Timings;
import org.zobench.report.Csv;
import org.zobench.report.Format;
import org.zobench.report.Section;
import org.zobench.report.Table;
import org.zobench.report.chart.Axis;
import org.zobench.report.chart.DotChart;

/** What one call of each oracle costs. */
public final class OracleCosts {
  static final String ID = "oracles";

  /** The names are the columns of oracles.csv. */
  private record Row(
      String oracle,
      String backend,
      int threads,
      double meanNs,
      @Nullable Double errorNs,
      @Nullable Long p50Ns,
      @Nullable Long p99Ns,
      long allocBytes,
      double evals,
      String variant) {}

  private OracleCosts() {}

  /** Returns the section. Its table and figures are of the first variant, and its files of all. */
  public static Section section(Timings timings, String command) {
    Section section =
        new Section(ID, "The cost of an oracle call")
            .asks("How long does one call of each oracle take, and how many values of f is that?")
            .table(costs(timings))
            .figure(costFigure(timings))
            .paragraph(method(timings))
            .paragraph("The forks ran on " + describe(timings.value().jvm()) + ".")
            .figure(latencyFigure(timings));
    timings.timings().stream()
        .flatMap(timing -> Stream.ofNullable(timing.latency()))
        .filter(Latency::tooShort)
        .findFirst()
        .ifPresent(latency -> section.paragraph(clockNote(latency)));
    noteLeftOut(timings.leftOut(), section);
    OracleFindings.answer(section, timings);
    timings
        .jmhJson()
        .forEach((variant, json) -> {
          boolean isFirst = variant.equals(timings.value().variant());
          String file = isFirst ? "jmh.json" : "jmh-" + variant + ".json";
          section
              .file(file, json)
              .link("JMH's own results" + (isFirst ? "" : " under " + variant), file);
        });
    return section
        .csv(
            Csv.of(
                "oracles.csv",
                timings.timings().stream().map(timing -> row(timings, timing)).toList()))
        .command(command)
        .result(timings);
  }

  static void noteLeftOut(Map<String, String> leftOut, Section section) {
    leftOut.forEach((what, why) -> section.paragraph("Left out: " + what + ", since " + why + "."));
  }

  /** A single fork gives no error. */
  static @Nullable Double errorCell(Timing timing) {
    return Double.isNaN(timing.errorNs()) ? null : timing.errorNs();
  }

  static String describe(JvmFacts jvm) {
    String kernels =
        jvm.backend().equals("vector")
            ? Format.text(
                "%d-bit vector instructions, %s subnormals",
                jvm.vectorBits(), jvm.fastSubnormals() ? "using" : "avoiding")
            : "the scalar backend (" + jvm.backendReason() + ")";
    return jvm.jdk()
        + ", with "
        + kernels
        + (jvm.options().isEmpty() ? "" : " and the options " + String.join(" ", jvm.options()));
  }

  private static Table costs(Timings timings) {
    Table table =
        new Table(
            "The cost of one call. Values is the mean time divided by that of one value of f, and Bytes is the memory allocated.",
            "Oracle",
            "One call computes",
            "Mean",
            "Error",
            "Values",
            "p50",
            "p99",
            "Bytes",
            "Note");
    for (Timing timing : timings.ofFirstVariant()) {
      Latency latency = timing.latency();
      String onLatency =
          latency == null
              ? ""
              : latency.tooShort()
                  ? "too short for the clock"
                  : latency.calls() < 100 ? "p99 from only " + latency.calls() + " calls" : "";
      table.row(
          timing.oracle(),
          timing.call(),
          Format.duration(timing.meanNs()),
          Format.percent(timing.errorNs() / timing.meanNs()),
          OracleFindings.inValues(timings, timing),
          latency == null ? null : Format.duration((double) latency.p50Ns()),
          latency == null ? null : Format.duration((double) latency.p99Ns()),
          timing.allocBytes(),
          Stream.of(TimingWarnings.note(timing), onLatency)
              .filter(text -> !text.isEmpty())
              .collect(Collectors.joining(", ")));
    }
    return table;
  }

  private static String method(Timings timings) {
    List<ForkTiming> forks = timings.value().forks();
    return Format.text(
        "JMH timed each oracle in %s, with %d rounds of calls in each, after a warm-up and a check of the oracle's answer. Mean is the average of the forks' median rounds, and Error is its 95%% confidence margin. A timing has drifted if it moved by over %s within or between forks, as when a hot CPU slows down.",
        Format.count(forks.size(), "fork"),
        forks.get(0).iterationsNs().size(),
        Format.percent(Timing.DRIFT_LIMIT));
  }

  private static String clockNote(Latency latency) {
    return Format.text(
        "The clock cannot measure less than %s, so p50 and p99 are too high for calls marked as too short for it. Means are not affected, because JMH reads the clock only once a round.",
        Format.duration((double) latency.clockNs()));
  }

  private static Axis timeAxis() {
    return Axis.log("Time per call").format(Format::duration);
  }

  private static DotChart costFigure(Timings timings) {
    DotChart chart =
        new DotChart(
            ID + "-cost",
            "The mean time of a call, cheapest first, with the range over JMH's rounds.",
            timeAxis());
    for (Timing timing : cheapestFirst(timings)) {
      DoubleSummaryStatistics range =
          timing.forks().stream()
              .flatMap(fork -> fork.iterationsNs().stream())
              .mapToDouble(nanos -> nanos)
              .summaryStatistics();
      chart.add(timing.oracle(), timing.meanNs(), range.getMin(), range.getMax());
    }
    return chart;
  }

  private static DotChart latencyFigure(Timings timings) {
    DotChart chart =
        new DotChart(
            ID + "-latency",
            "The times that 50%, 90% and 99% of single calls stay within. They lie far apart if the machine was disturbed, or if some calls prepare work for the next ones.",
            timeAxis());
    for (Timing timing : cheapestFirst(timings)) {
      Latency latency = timing.latency();
      if (latency != null) {
        chart
            .add(timing.oracle(), "p50", (double) latency.p50Ns())
            .add(timing.oracle(), "p90", (double) latency.p90Ns())
            .add(timing.oracle(), "p99", (double) latency.p99Ns());
      }
    }
    return chart;
  }

  private static List<Timing> cheapestFirst(Timings timings) {
    return timings.ofFirstVariant().stream()
        .sorted(Comparator.comparingDouble(Timing::meanNs))
        .toList();
  }

  private static Row row(Timings timings, Timing timing) {
    Latency latency = timing.latency();
    return new Row(
        timing.oracle(),
        timing.backend(),
        timing.threads(),
        timing.meanNs(),
        errorCell(timing),
        latency == null ? null : latency.p50Ns(),
        latency == null ? null : latency.p99Ns(),
        timing.allocBytes(),
        timings.evals(timing),
        timing.variant());
  }
}
