package org.zobench.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.zobench.experiment.Checkpoint;
import org.zobench.experiment.Monitor;
import org.zobench.experiment.Trial;
import org.zobench.experiment.sweep.suite.Suites;
import org.zobench.method.Methods;
import org.zobench.oracle.Budget;
import org.zobench.problem.morewild.MoreWildForm;
import org.zobench.problem.morewild.MoreWildProblem;
import tools.jackson.databind.JsonNode;

/** Sweeps over the suites that read no data. */
class SweepSuitesTest {
  private static final String SMOOTH = "--suite more-wild --methods lbfgs,zo-auto --seeds 1";

  @TempDir Path root;

  @Test
  void moreWildCountsSimplexGradientsExactly() throws IOException {
    JsonNode results = sweep(SMOOTH).json();
    List<List<String>> targets = folder().rows("sweep-targets.csv");
    // The columns: problem, function, d, method, seed, tau, target, evaluations, simplex_gradients.
    List<List<String>> ofLbfgs =
        targets.stream().filter(row -> row.get(3).equals("lbfgs")).toList();
    assertEquals(53 * 4, ofLbfgs.size());
    for (List<String> row : ofLbfgs) {
      assertEquals(costOfLbfgs(row), row.get(8), row.toString());
    }
    for (JsonNode row : results.get("targets")) {
      long solved =
          targets.stream()
              .filter(each -> each.get(3).equals(row.get("method").asString()))
              .filter(each -> Double.parseDouble(each.get(5)) == row.get("tau").asDouble())
              .filter(each -> !each.get(8).isEmpty() && Double.parseDouble(each.get(8)) <= 25)
              .count();
      assertEquals(solved / 53.0, row.get("solved_within_25").asDouble());
      assertEquals(row.get("solved"), row.get("solved_within_100"));
    }
    String report = folder().markdown();
    assertTrue(report.contains("100 simplex gradients for each run"), report);
    assertFalse(Pattern.compile("(?i)pair(?!wise)|digits|accuracy").matcher(report).find(), report);
  }

  @Test
  void theExportEndsOnEachProblemsOwnBudget() throws IOException {
    sweep(SMOOTH + " --budget 7").json();
    Map<String, List<String>> lastRows = new HashMap<>();
    folder().rows("iohanalyzer.csv").forEach(row -> lastRows.put(row.get(2), row));
    assertEquals(53, lastRows.size());
    for (List<String> row : lastRows.values()) {
      assertEquals(7 * (Integer.parseInt(row.get(4)) + 1), Integer.parseInt(row.get(0)));
    }
  }

  @Test
  void underNoiseEveryMethodHasEverySeedAndHIsTuned() throws IOException {
    String options = "--suite more-wild-noisy --methods lbfgs,zo-auto --seeds 2 --budget 4";
    assertEquals(53, sweep(options + " --dry-run").json().get("tunings").asInt());
    assertEquals(106, sweep(options + " --shard 1/2").json().get("computed").asInt());
    JsonNode live = sweep(options).json();
    assertTrue(live.at("/tuning/each_problem").asBoolean());
    assertTrue(live.at("/tuning/tunings/0/step").isNull());
    assertEquals(53 * 4, folder().rows("sweep-runs.csv").size());
    Map<Path, String> numbers = folder().numbers();

    sweep(SMOOTH + " --budget 4").json();
    assertFalse(folder().entries("more-wild-noisy", "\"noisy\":true").isEmpty());
    assertEquals(List.of(), folder().entries("more-wild:", "\"noisy\""));
    sweep("--suite more-wild-noisy --stored-only").json();
    assertEquals(numbers, folder().numbers());
  }

  @Test
  void aRotatedSuiteRunsAndNamesItsCoordinates() throws IOException {
    sweep("--suite more-wild-rotated --methods bobyqa:step=1,lbfgs --budget 5").json();
    assertEquals(53 * 2, folder().rows("sweep-runs.csv").size());
    assertTrue(folder().markdown().contains("smooth problems in rotated coordinates"));
  }

  @Test
  void oneMethodAloneLeavesNoGapToDraw() throws IOException {
    sweep("--suite more-wild-nonsmooth --methods lbfgs --budget 5").json();
    assertTrue(folder().markdown().contains("the median gap over the problems is 0 for lbfgs."));
    assertTrue(Files.exists(folder().out().resolve("figures/finals-gap.svg")));
  }

  @Test
  void aProblemThatReadsNoDataIsASuiteOfOne() throws IOException {
    JsonNode results = sweep("--problem rosenbrock --budget 100").json();
    assertEquals("rosenbrock", results.get("problem").asString());
    assertEquals(
        List.of("zo", "fd", "zo-auto"),
        folder().rows("sweep-runs.csv").stream().map(row -> row.get(2)).distinct().toList());
    Map<Path, String> numbers = folder().numbers();
    sweep("--problem more-wild:7 --budget 100").json();
    assertNotEquals(numbers, folder().numbers());
    sweep("--problem rosenbrock --stored-only").json();
    assertEquals(numbers, folder().numbers());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--suite more-wild --problem logistic|--problem does not apply",
        "--suite more-wild --methods gd|needs a gradient",
        "--suite more-wild --tune-on 54|not in the suite",
        "--suite one-problem|reads no data, such as",
        "--suite data-sets|needs a --data",
        "--problem more-wild|sweep --suite more-wild",
        "--problem rosenbrock --pairs 3,5|--pairs does not apply"
      })
  void aMistakeIsNamed(String options, String cause) {
    Console console = sweep(options);
    assertEquals(2, console.status());
    assertTrue(console.err().contains(cause), console.err());
  }

  @Test
  void theHelpListsTheSuites() {
    String help = Console.run("sweep --help").out().replaceAll("\\s", "");
    assertTrue(help.contains(String.join(",", Suites.names())), help);
  }

  /** Repeats the run of a row of sweep-targets.csv, and returns its cell simplex_gradients. */
  private static String costOfLbfgs(List<String> row) {
    MoreWildProblem problem = MoreWildProblem.all().get(Integer.parseInt(row.get(0)) - 1);
    double simplexGradient = Double.parseDouble(row.get(2)) + 1;
    List<Checkpoint> trace =
        Trial.of(
                problem.create(MoreWildForm.SMOOTH),
                Methods.LBFGS,
                Budget.evals(100 * simplexGradient))
            .run(new Monitor(1, (checkpoint, w) -> {}))
            .trace();
    return trace.stream()
        .filter(checkpoint -> checkpoint.value() <= Double.parseDouble(row.get(6)))
        .findFirst()
        .map(checkpoint -> Double.toString(checkpoint.cost() / simplexGradient))
        .orElse("");
  }

  private SweepFolder folder() {
    return new SweepFolder(root, root.resolve("no data"));
  }

  private Console sweep(String options) {
    return Console.run(
        "sweep --json " + options, "--store", folder().store(), "--out", folder().out());
  }
}
