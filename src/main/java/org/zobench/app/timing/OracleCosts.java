package org.zobench.app.timing;

import java.util.ArrayList;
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
import org.zobench.bench.runner.Oracles;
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
            .verdict(
                verdict(timings)
                    + (timings.programCalls() == 0
                        ? ""
                        : " The timing called the program "
                            + Format.count(timings.programCalls(), "time")
                            + "."))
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
                "%d-bit vectors and %s subnormals",
                jvm.vectorBits(), jvm.fastSubnormals() ? "fast" : "no")
            : "the scalar backend (" + jvm.backendReason() + ")";
    return jvm.jdk()
        + ", with "
        + kernels
        + (jvm.options().isEmpty() ? "" : " and the options " + String.join(" ", jvm.options()));
  }

  /** Says what the reader must know before trusting some timings, or nothing. */
  static List<String> warnings(List<Timing> timings) {
    List<String> sentences = new ArrayList<>();
    timings.stream()
        .filter(Timing::busy)
        .mapToDouble(Timing::cpuShare)
        .min()
        .ifPresent(share ->
            sentences.add(
                "The machine was busy: other programs took up to "
                    + Format.percent(1 - share)
                    + " of the time. That time is left out of the means, but not out of the percentiles."));
    long drifted = timings.stream().filter(Timing::drifted).count();
    if (drifted > 0) {
      sentences.add(Format.text("%d of the %d timings drifted.", drifted, timings.size()));
    }
    return sentences;
  }

  static String note(Timing timing) {
    List<String> notes = new ArrayList<>();
    if (timing.cpuShare() < ForkTiming.LEAST_CPU_SHARE) {
      notes.add(
          timing.busy()
              ? "busy machine"
              : "off the CPU for " + Format.percent(1 - timing.cpuShare()));
    }
    if (timing.drifted()) {
      notes.add(
          timing.drift() > Timing.DRIFT_LIMIT
              ? "drifted " + Format.percent(timing.drift())
              : "JIT still busy");
    }
    if (timing.allocBytes() > 0) {
      notes.add("allocates");
    }
    return String.join(", ", notes);
  }

  private static String verdict(Timings timings) {
    List<String> sentences = new ArrayList<>();
    sentences.add("One value of f takes " + Format.duration(timings.value().meanNs()) + ".");
    timings
        .find(Oracles.BASELINE)
        .ifPresent(plain -> sentences.add(againstThePlainLoop(timings, plain)));
    addPrice(timings, Oracles.GRADIENT, "A gradient takes as long as %s values of f.", sentences);
    addPrice(
        timings,
        Oracles.DIFFERENCES,
        "A finite-difference gradient takes as long as %s values, with shortcuts.",
        sentences);
    addPrice(
        timings,
        Oracles.BLACK_BOX_DIFFERENCES,
        "By plain calls of f, a finite-difference gradient takes %s.",
        sentences);
    if (sentences.size() == 1) {
      timings.ofFirstVariant().stream()
          .skip(1)
          .limit(3)
          .forEach(timing ->
              sentences.add(
                  "A call of "
                      + timing.oracle()
                      + " takes as long as "
                      + evals(timings, timing)
                      + " values."));
    }
    sentences.addAll(warnings(timings.timings()));
    if (timings.value().allocBytes() > 0
        && timings
            .find(Oracles.UNVECTORIZED)
            .filter(scalar -> scalar.allocBytes() == 0)
            .isPresent()) {
      sentences.add(
          "The vector kernels allocate, so this JVM has not compiled them in full; profile says where.");
    }
    return String.join(" ", sentences);
  }

  private static String againstThePlainLoop(Timings timings, Timing plain) {
    String parts =
        timings
            .find(Oracles.UNVECTORIZED)
            .filter(scalar ->
                timings.value().backend().equals("vector")
                    && timings.value().threads() == scalar.threads()
                    && scalar.threads() == 1)
            .map(scalar ->
                Format.text(
                    ": %s from a layout that skips zeros, times %s from the vector kernels and their packed layout",
                    Format.ratio(plain.meanNs() / scalar.meanNs()),
                    Format.ratio(timings.evals(scalar))))
            .orElse("");
    String threads =
        timings.value().threads() == 1
            ? ""
            : ", on " + timings.value().threads() + " threads against its one";
    return "That is "
        + Format.ratio(timings.evals(plain))
        + " the speed of a plain loop"
        + threads
        + parts
        + ".";
  }

  private static void addPrice(
      Timings timings, String oracle, String sentence, List<String> sentences) {
    timings
        .find(oracle)
        .ifPresent(timing -> sentences.add(Format.text(sentence, evals(timings, timing))));
  }

  private static String evals(Timings timings, Timing timing) {
    return Format.significant(timings.evals(timing), 3);
  }

  private static Table costs(Timings timings) {
    Table table =
        new Table(
            "Per call. Values: the mean in units of value. Bytes: allocated on the heap.",
            "Oracle",
            "Mean",
            "Error",
            "Values",
            "p50",
            "p99",
            "Bytes",
            "Note",
            "One call is");
    for (Timing timing : timings.ofFirstVariant()) {
      Latency latency = timing.latency();
      String onLatency =
          latency == null
              ? ""
              : latency.tooShort()
                  ? "short for the clock"
                  : latency.calls() < 100 ? "p99 of " + latency.calls() + " calls" : "";
      table.row(
          timing.oracle(),
          Format.duration(timing.meanNs()),
          Format.percent(timing.errorNs() / timing.meanNs()),
          evals(timings, timing),
          latency == null ? null : Format.duration((double) latency.p50Ns()),
          latency == null ? null : Format.duration((double) latency.p99Ns()),
          timing.allocBytes(),
          Stream.of(note(timing), onLatency)
              .filter(text -> !text.isEmpty())
              .collect(Collectors.joining(", ")),
          timing.call());
    }
    return table;
  }

  private static String method(Timings timings) {
    List<ForkTiming> forks = timings.value().forks();
    return Format.text(
        "JMH timed each oracle in %s, for %d iterations each, after a warm-up and a check of its answer. The mean is over each JVM's median iteration, and the error is its 95%% interval, from how the JVMs differ. A timing has drifted if it moved by over %s within or between JVMs, as on a machine that throttles.",
        Format.count(forks.size(), "fresh JVM"),
        forks.get(0).iterationsNs().size(),
        Format.percent(Timing.DRIFT_LIMIT));
  }

  private static String clockNote(Latency latency) {
    return Format.text(
        "The clock cannot tell less than %s, which inflates the percentiles of calls marked as short for it. Means are not affected: JMH reads the clock once an iteration.",
        Format.duration((double) latency.clockNs()));
  }

  private static Axis timeAxis() {
    return Axis.log("Time per call").format(Format::duration);
  }

  private static DotChart costFigure(Timings timings) {
    DotChart chart =
        new DotChart(
            ID + "-cost",
            "The mean time of a call, cheapest first, with the range of JMH's iterations.",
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
            "Percentiles of single calls. A wide gap marks work that some calls do for the rest, such as projecting a block of directions, or a disturbed machine.",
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
