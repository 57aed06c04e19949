package org.zobench.app.timing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.zobench.bench.stats.ForkTimes;
import org.zobench.bench.stats.TimeRatio.Change;
import org.zobench.data.InputException;
import org.zobench.support.Failure;

class TimingDiffTest {
  /** Format 1, which every later release must read. Do not update it. */
  private static final String VERSION_1 =
      """
      {"format_version": 1, "problem": "sigmoid", "labels": "pm1", "l2": 0.0, "n": 300, "d": 784,
       "data_checksum": "ab12", "threads": 1, "cpu": "Some CPU", "cores": 2, "os": "Linux amd64",
       "jdk": "OpenJDK 17", "backend": "vector", "vector_bits": 256,
       "oracles": {"effort": "normal", "left_out": {}, "timings": [
         {"oracle": "value", "backend": "vector", "mean_ns": 101.0, "forks": [
           {"mean_ns": 100.0, "iterations_ns": [100.0, 100.0]},
           {"mean_ns": 102.0, "iterations_ns": [102.0, 102.0]}]}]}}
      """;

  @TempDir Path folder;

  private Path file(String text) throws IOException {
    return Files.writeString(Files.createTempFile(folder, "results", ".json"), text);
  }

  @Test
  void oneOracleGetsStudentsIntervalOnTheLogarithms() throws IOException {
    Files.writeString(folder.resolve("results.json"), VERSION_1);
    Path twice = file(VERSION_1.replace("100.0", "200.0").replace("102.0", "204.0"));
    TimingDiff diff = TimingDiff.of(folder, twice, 0.05);
    TimingDiff.Row row = diff.oracles().get(0);
    // From a table, t(0.975) = 4.302653 at 2 degrees of freedom.
    double margin = Math.exp(4.302653 * Math.log(1.02) / Math.sqrt(2));
    assertEquals(2 / margin, row.low(), 1e-6);
    assertEquals(2 * margin, row.high(), 1e-6);
    assertEquals(Change.SLOWER, row.change());
    assertEquals(List.of(), diff.differences());
    assertThrows(Failure.class, diff::requireNoRegression);
    assertThrows(InputException.class, TimingDiff.of(folder, twice, 1)::requireNoRegression);
    assertEquals(Change.FASTER, TimingDiff.of(twice, folder, 0.05).oracles().get(0).change());
    assertEquals(Change.NONE, TimingDiff.of(folder, twice, 1.1).oracles().get(0).change());
  }

  @Test
  void otherConditionsAndOtherOraclesAreNamed() throws IOException {
    String other = VERSION_1.replace("ab12", "cd34").replace("\"value\"", "\"gradient\"");
    TimingDiff diff = TimingDiff.of(file(VERSION_1), file(other), 0.05);
    assertEquals(
        "The reports have no timing that can be compared. The reports differ in data_checksum, so a change need not come from the code."
            + " Only A has value. Only B has gradient.",
        diff.section().verdict());
    assertThrows(InputException.class, diff::requireNoRegression);
  }

  @Test
  void aBadFileIsAClearError() throws IOException {
    Map<Path, String> causes =
        Map.of(
            folder.resolve("absent"), "no such file",
            file(VERSION_1.substring(0, 99)), "not JSON",
            file(""), "not the results.json",
            file(VERSION_1.replace("version\": 1", "version\": 2")), "newer zobench",
            file("{\"format_version\": 1}"), "no table of oracle costs",
            file(VERSION_1.replace("[100.0,", "[null,")), "damaged");
    causes.forEach((file, cause) -> {
      var error = assertThrows(InputException.class, () -> StoredTimings.read(file));
      assertTrue(error.getMessage().contains(cause), error.getMessage());
    });
  }

  @Test
  void aSingleForkDecidesNothing() {
    Random random = new Random(1);
    TimingDiff diff = TimingDiff.of(run(random, 1, 1), run(random, 1, 3), 0.05);
    assertTrue(diff.oracles().stream().allMatch(row -> row.change() == Change.INCONCLUSIVE));
    assertThrows(InputException.class, diff::requireNoRegression);
  }

  @Test
  void theSameCodeRarelyShowsAChangeInAnyOfThirteenOracles() {
    assertTrue(trialsWithAChange(1, 0) <= 10, "5% of 200, with no least effect");
    assertTrue(trialsWithAChange(1, 0.05) <= 2);
  }

  @Test
  void aThirdMoreTimeInOneOracleIsFound() {
    assertTrue(trialsWithAChange(1.33, 0.05) >= 190);
  }

  private static long trialsWithAChange(double slowdown, double minEffect) {
    Random random = new Random(1);
    return Stream.generate(
            () -> TimingDiff.of(run(random, 2, 1), run(random, 2, slowdown), minEffect))
        .limit(200)
        .filter(diff ->
            diff.oracles().stream()
                .anyMatch(row -> row.change() == Change.SLOWER || row.change() == Change.FASTER))
        .count();
  }

  /** Ten oracles whose forks and iterations vary by 2%, and three by 10%. The first is slowed. */
  private static StoredTimings run(Random random, int forks, double slowdown) {
    Map<String, StoredTimings.Stored> oracles = new LinkedHashMap<>();
    for (int i = 0; i < 13; i++) {
      double noise = i < 10 ? 0.02 : 0.1;
      double nanos = i == 0 ? 1000 * slowdown : 1000;
      oracles.put(
          "oracle " + i,
          new StoredTimings.Stored(
              "",
              ForkTimes.ofMedians(
                  Stream.generate(() -> fork(random, nanos, noise)).limit(forks).toList()),
              Optional.empty()));
    }
    return new StoredTimings(Map.of(), oracles, null, false);
  }

  private static double[] fork(Random random, double nanos, double noise) {
    double mean = nanos * Math.exp(noise * random.nextGaussian());
    return DoubleStream.generate(() -> mean * Math.exp(noise * random.nextGaussian()))
        .limit(8)
        .toArray();
  }

  @Test
  void aSlowerClockOrADisturbanceIsNoRegressionButMoreCyclesAre() throws IOException {
    Path before = file(inCycles(1, 1, 1));
    assertEquals(
        Change.NONE,
        TimingDiff.of(before, file(inCycles(1.25, 1, 0.8)), 0.05).oracles().get(0).change());
    assertEquals(
        Change.NONE,
        TimingDiff.of(before, file(inCycles(2, 0.5, 1)), 0.05).oracles().get(0).change());
    assertEquals(
        Change.SLOWER,
        TimingDiff.of(before, file(inCycles(1, 1, 1.1)), 0.05).oracles().get(0).change());
    assertEquals(
        1.25,
        TimingDiff.of(before, file(inCycles(1.25, 1, 0.8).replace("Some CPU", "Another")), 0.05)
            .oracles()
            .get(0)
            .ratio(),
        1e-12);
  }

  private static String inCycles(double time, double quietShare, double speed) {
    String more =
        String.format(
            Locale.ROOT,
            ", \"quiet_shares\": [%1$s, %1$s], \"cpu_speeds\": [%2$s, %2$s]",
            quietShare,
            speed);
    return VERSION_1
        .replace("[100.0, 100.0]", List.of(100 * time, 100 * time) + more)
        .replace("[102.0, 102.0]", List.of(101 * time, 101 * time) + more);
  }
}
