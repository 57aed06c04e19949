package org.zobench.app.timing;

import org.zobench.bench.profile.Compilation;
import org.zobench.bench.profile.OracleProfile;
import org.zobench.bench.profile.Roofline;
import org.zobench.bench.runner.ForkTiming;
import org.zobench.report.Csv;
import org.zobench.report.Format;
import org.zobench.report.Report;
import org.zobench.report.Section;
import org.zobench.report.Table;
import org.zobench.report.chart.Axis;
import org.zobench.report.chart.LineChart;
import org.zobench.report.chart.Plot;
import org.zobench.report.chart.Series;

/** Where a call spends its time, and what bounds it. */
public final class HotLoops {
  private static final String ID = "profile";
  private static final String FLAME_GRAPH = "flamegraph.html";
  private static final int SHOWN_METHODS = 12;
  private static final double LEAST_SHOWN_SHARE = 0.002;

  /** Below this share of the lower roof, it is not the roof that holds a loop back. */
  private static final double NEAR_THE_ROOF = 0.5;

  private HotLoops() {}

  public static Section section(OracleProfile profile, String command) {
    OracleProfile.HotMethod hottest = profile.hottest().get(0);
    Roofline roofline = profile.roofline();
    String verdict =
        Format.text(
            "A call of %s takes %s, allocates %s, and spends %s of its time in %s.",
            profile.oracle(),
            Format.duration(profile.meanNs()),
            profile.allocBytes() == 0 ? "nothing" : Format.bytes((double) profile.allocBytes()),
            Format.percent(hottest.share()),
            shortName(hottest));
    if (profile.cpuShare() < ForkTiming.LEAST_CPU_SHARE) {
      verdict +=
          " It was off the CPU for "
              + Format.percent(1 - profile.cpuShare())
              + " of that time: either it waits, or the machine was busy.";
    }
    Section section =
        new Section(ID, "The profile of " + profile.oracle())
            .asks("Where does the time go in " + profile.call() + ", and what limits its speed?")
            .verdict(verdict)
            .answer("", "Does it use vector instructions?", onVectorCode(profile.compilation()))
            .table(methods(profile))
            .file(FLAME_GRAPH, profile.flameGraph())
            .link("Flame graph", FLAME_GRAPH);
    addMisses(profile.compilation(), section);
    if (roofline == null) {
      section.paragraph(
          "The call's speed is not compared with the CPU's peak, because its number of operations is not known.");
    } else {
      section
          .answer("", "What limits its speed?", bound(roofline))
          .table(rates(roofline))
          .figure(figure(profile.oracle(), roofline));
    }

    return section.csv(Csv.of("profile.csv", profile.hottest())).command(command).result(profile);
  }

  /** Adds the findings to the opening of the section's report. */
  static Report open(Report report, OracleProfile profile, Section section) {
    report.finding(section, "Time");
    Roofline roofline = profile.roofline();
    return roofline == null ? report : report.finding(section, "Limit", bound(roofline));
  }

  static String onVectorCode(Compilation code) {
    if (code.fallbackShare() > 0) {
      return "The busiest loop is not fully compiled to vector code: "
          + Format.percent(code.fallbackShare())
          + " of the time is in the slow Java code that the Vector API falls back on.";
    }
    if (code.vectorShare() == 0) {
      return "No time was seen in Vector API code, though C2 may have vectorized plain loops; "
          + Format.percent(code.optimizedShare())
          + " of the time is in code that C2 compiled.";
    }
    return Format.text(
        "%s compiled to vector code: %s of the time is in Java methods whose Vector API calls became CPU instructions.",
        code.vectorShare() > 0.5 ? "The busiest loop is" : "Part of the call is",
        Format.percent(code.vectorShare()));
  }

  private static void addMisses(Compilation code, Section section) {
    if (code.failures().isEmpty()) {
      section.paragraph(
          "In the busiest Java methods, C2 replaced every frequent call by its body or by a CPU instruction.");
      return;
    }
    Table table =
        new Table(
            Format.text(
                "Calls in the busiest Java methods that C2 replaced neither by their body nor by a CPU instruction (%d shown of %d). A call outside the inner loop costs little.",
                Math.min(SHOWN_METHODS, code.failures().size()), code.failures().size()),
            "In",
            "The call of",
            "Why");
    code.failures().stream()
        .limit(SHOWN_METHODS)
        .forEach(miss ->
            table.row(withoutPackage(miss.caller()), withoutPackage(miss.callee()), miss.reason()));
    section.table(table);
  }

  private static String withoutPackage(String method) {
    return method.replaceFirst("^([a-z]\\w*\\.)+(?=[A-Z])", "");
  }

  static String bound(Roofline roofline) {
    boolean arithmetic = roofline.shareOfArithmetic() >= roofline.shareOfBandwidth();
    String roof = arithmetic ? "arithmetic" : "memory bandwidth";
    String shares =
        Format.text(
            "it reaches %s of this CPU's peak rate of multiply-adds and %s of its peak rate of reading memory",
            Format.percent(roofline.shareOfArithmetic()),
            Format.percent(roofline.shareOfBandwidth()));
    if (Math.max(roofline.shareOfArithmetic(), roofline.shareOfBandwidth()) >= NEAR_THE_ROOF) {
      return "The call is bound by " + roof + ": " + shares + ".";
    }
    return Format.text(
        "Neither arithmetic nor memory limits the call: %s, so most of its time goes to other instructions or to waiting for results.",
        shares);
  }

  private static String shortName(OracleProfile.HotMethod hot) {
    return hot.method().replaceFirst("^org\\.zobench\\.", "");
  }

  private static Table methods(OracleProfile profile) {
    Table table =
        new Table(
            Format.text(
                "The busiest Java methods in %,d samples by %s. Time in the JDK, the Vector API"
                    + " included, counts for the method that called it.",
                profile.samples(), profile.profiler()),
            "Method",
            "Share",
            "Samples");
    profile.hottest().stream()
        .filter(hot -> hot.share() >= LEAST_SHOWN_SHARE)
        .limit(SHOWN_METHODS)
        .forEach(hot -> table.row(shortName(hot), Format.percent(hot.share()), hot.samples()));
    return table;
  }

  private static Table rates(Roofline roofline) {
    Table table =
        new Table(
            Format.text(
                "The products with the matrix, over the time of the whole call. Executed flops"
                    + " include stored zeros; useful ones do not. The peaks were measured in this"
                    + " run, that of reading on the call's working set of %s.",
                Format.bytes((double) roofline.traffic().workingSetBytes())),
            "Rate",
            "This call",
            "Peak",
            "Share");
    addRate(table, "GFLOP/s, executed", roofline.gflops(), roofline.peakGflops());
    addRate(table, "GFLOP/s, useful", roofline.usefulGflops(), roofline.peakGflops());
    addRate(table, "GB/s read", roofline.gigabytesPerSecond(), roofline.peakGigabytesPerSecond());
    return table;
  }

  private static void addRate(Table table, String name, double rate, double peak) {
    table.row(
        name,
        Format.significant(rate, 3),
        Format.significant(peak, 3),
        Format.percent(rate / peak));
  }

  private static LineChart figure(String oracle, Roofline roofline) {
    double intensity = roofline.gflops() / roofline.gigabytesPerSecond();
    double ridge = roofline.peakGflops() / roofline.peakGigabytesPerSecond();
    double left = Math.min(intensity, ridge) / 4;
    double right = Math.max(intensity, ridge) * 4;
    double[] roof = {
      left * roofline.peakGigabytesPerSecond(), roofline.peakGflops(), roofline.peakGflops()
    };
    Plot plot =
        new Plot(Axis.log("Executed flops per byte read"), Axis.log("GFLOP/s"))
            .add(new Series("this machine's roof", new double[] {left, ridge, right}, roof).bound())
            .point(oracle, intensity, roofline.gflops());
    return new LineChart(
        ID + "-roofline",
        "The roofline. A call close under the sloping part is limited by memory, and one close under the flat part by arithmetic.",
        plot);
  }
}
