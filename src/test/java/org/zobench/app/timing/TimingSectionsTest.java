package org.zobench.app.timing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.zobench.bench.harness.MatrixTraffic;
import org.zobench.bench.profile.Roofline;
import org.zobench.bench.runner.Effort;
import org.zobench.bench.runner.ForkTiming;
import org.zobench.bench.runner.JvmFacts;
import org.zobench.bench.runner.Latency;
import org.zobench.bench.runner.Scaling.Point;
import org.zobench.bench.runner.Scaling.Variable;
import org.zobench.bench.runner.Timing;
import org.zobench.bench.runner.Timings;
import org.zobench.report.Report;
import org.zobench.report.Section;
import org.zobench.report.Table;
import org.zobench.report.write.ReportFolder;

class TimingSectionsTest {
  private static Timing timing(String oracle, double nanos) {
    Latency latency = new Latency(1000, 900, 950, 990, 999, 2000, 20, false);
    ForkTiming fork =
        new ForkTiming(nanos, List.of(nanos, nanos), 0, 1, nanos, 1, List.of(), List.of());
    return new Timing(
        oracle,
        "a call",
        "vector",
        1,
        nanos,
        10,
        0,
        0,
        false,
        latency,
        List.of(fork, fork),
        "default",
        1,
        false,
        JvmFacts.current());
  }

  @Test
  void theReportHoldsTheContractsCsvAndTimingsThatDiffReads(@TempDir Path folder)
      throws IOException {
    Timings timings =
        new Timings(
            Effort.NORMAL,
            List.of(timing("value", 1000), timing("gradient", 2500)),
            Map.of(),
            Map.of(),
            0);
    Section section = OracleCosts.section(timings, "zobench oracles");
    ReportFolder.claim(folder, "oracles").write(new Report("Costs", "zobench").add(section));
    assertEquals(2.5, timings.gradientCost().orElseThrow());
    assertEquals(
        "One value of f takes 1.00 us. A gradient takes as long as 2.50 values of f.",
        section.verdict());
    assertEquals(
        List.of(
            "oracle,backend,threads,mean_ns,error_ns,p50_ns,p99_ns,alloc_bytes,evals,variant",
            "value,vector,1,1000.0,10.0,900,990,0,1.0,default",
            "gradient,vector,1,2500.0,10.0,900,990,0,2.5,default"),
        Files.readAllLines(folder.resolve("oracles.csv")));
    assertEquals(2500, TimingDiff.of(folder, folder, 0).oracles().get(1).meanNsB());
  }

  @Test
  void theSectionSaysWhatEachOracleIsAndWhyCheapDifferencesAreChargedInFull() {
    List<Timing> measured = List.of(timing("value", 1000), timing("fd-gradient", 3000));
    Section section =
        OracleCosts.section(new Timings(Effort.NORMAL, measured, Map.of(), Map.of(), 0), "");
    Table table = (Table) section.blocks().getFirst();
    assertEquals(List.of("fd-gradient", "a call"), table.rows().get(1).subList(0, 2));
    String answer = section.answers().getFirst().text();
    assertTrue(answer.contains("3.00 values") && answer.contains("still charges it d + 1"), answer);
  }

  @Test
  void theRooflineNamesTheNearerRoofOnlyIfItIsNear() {
    MatrixTraffic any = new MatrixTraffic(1, 1, 1, 1);
    assertTrue(HotLoops.bound(new Roofline(any, 80, 40, 9, 100, 90)).contains("bound by arith"));
    assertTrue(HotLoops.bound(new Roofline(any, 5, 5, 18, 100, 20)).contains("bound by memory"));
    assertFalse(HotLoops.bound(new Roofline(any, 5, 5, 2, 100, 20)).contains("bound by"));
  }

  /** Sizes 1, 10, 100 and 1,000, of a kilobyte each. */
  private static List<Point> curve(Variable variable, double... nanosEach) {
    List<Point> points = new ArrayList<>();
    for (int i = 0, size = 1; i < nanosEach.length; i++, size *= 10) {
      points.add(new Point(variable, "f", size, 1000L * size, timing("f", size * nanosEach[i])));
    }
    return points;
  }

  @Test
  void scalingVerdictsFollowTheirCurves() {
    assertEquals(
        "The oracle f slows down beyond 100 rows (100 kB): at 1,000 rows (1.00 MB) each byte of data takes 3.00 times as long as at best, probably because the data outgrows a CPU cache.",
        ScalingCurves.cache(curve(Variable.ROWS, 20, 10, 11, 30)));
    assertTrue(
        ScalingCurves.cache(curve(Variable.ROWS, 20, 10, 11, 11)).contains("keeps its best speed"));
    assertEquals(
        "For f, larger calls pay up to 100 points a call, where each is 4.00 times cheaper than alone.",
        ScalingCurves.batching(curve(Variable.POINTS, 40, 20, 10, 9)));
    assertEquals(
        "For f, a sample costs about the same or more when a call takes many.",
        ScalingCurves.batching(curve(Variable.BATCH, 10, 9, 12)));
  }
}
