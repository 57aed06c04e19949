package org.zobench.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.zobench.app.compare.ComparisonReport;
import org.zobench.experiment.Trial;
import org.zobench.method.Methods;
import org.zobench.oracle.Budget;
import org.zobench.problem.functions.LeastSquares;
import org.zobench.report.Json;
import tools.jackson.databind.JsonNode;

/** Settings of single contenders, lists of values, starts and targets. */
class ContendersTest {
  private static final String REGRESSION = " --problem least-squares ";

  @TempDir Path folder;

  private Map<String, JsonNode> compare(String options) throws IOException {
    Map<String, JsonNode> rows = new TreeMap<>();
    Console.run(
            "compare" + REGRESSION + options + " --unit evals --schedule constant --json --out",
            folder)
        .json()
        .get("q7")
        .forEach(row -> rows.put(row.get("method").asString(), row));
    return rows;
  }

  private static JsonNode run(String options, Object... more) throws IOException {
    return Console.run("run --json" + REGRESSION + options, more).json();
  }

  private static double median(JsonNode row) {
    return row.get("objective").get("median").asDouble();
  }

  @Test
  void eachValueOfAListIsAContenderThatEqualsItsOwnRun() throws IOException {
    Map<String, JsonNode> rows =
        compare(
            "--methods zo:step=0.001/0.002:h=1e-4,zo-sgd:batch=16 --step 0.0005,0.0002 --seeds 1 --budget 20");
    assertEquals(
        Set.of(
            "zo:step=0.001:h=1e-4",
            "zo:step=0.002:h=1e-4",
            "zo-sgd:batch=16:step=0.0005",
            "zo-sgd:batch=16:step=0.0002"),
        rows.keySet());
    assertEquals(
        run("zo --step 0.002 --h 1e-4 --budget 20").get("value").asDouble(),
        median(rows.get("zo:step=0.002:h=1e-4")));
    assertEquals(
        run("zo-sgd --step 0.0002 --batch 16 --budget 20").get("value").asDouble(),
        median(rows.get("zo-sgd:batch=16:step=0.0002")));
  }

  @Test
  void onlyRunsWithOneL1WeightAreRankedTogether() throws IOException {
    Map<String, JsonNode> rows = compare("--methods gd --step 0.01,0.5 --l1 0.01,0.1 --budget 510");
    assertEquals(
        List.of("gd:step=0.5:l1=0.01", "gd:step=0.5:l1=0.1"),
        rows.keySet().stream().filter(name -> rows.get(name).get("wins").asBoolean()).toList());
  }

  @Test
  void anySettingCanBeTuned() throws IOException {
    JsonNode usual = run("zo-orthogonal --budget 8");
    JsonNode tuned = run("zo-orthogonal:directions=tune --budget 8");
    assertEquals("stalled", usual.get("status").asString());
    assertTrue(tuned.get("parameters").get("directions").asInt() < 8);
    // The budget buys no batch of 128.
    JsonNode batch = run("sgd:batch=tune --budget 0.1 --unit epochs");
    assertTrue(batch.get("batch").asInt() < 128);
    assertEquals("done", batch.get("status").asString());
    assertTrue(run("coordinate:step=1:h=tune --budget 20").get("tuning_runs").asInt() >= 9);
  }

  @Test
  void aRunGoesOnFromSavedWeights() throws IOException {
    Path weights = folder.resolve("w.txt");
    run("gd --step 0.1 --iterations 4 --save-weights", weights);
    assertEquals(
        run("gd --step 0.1 --iterations 7").get("value"),
        run("gd --step 0.1 --iterations 3 --weights", weights).get("value"));
  }

  @Test
  void theCostToATargetIsThatOfTheFirstIterateAtIt() throws IOException {
    double target = run("gd --step 0.01 --iterations 83").get("value").asDouble();
    assertEquals(83, run("gd --step 0.01 --target " + target).get("iterations").asInt());
    Map<String, JsonNode> rows = compare("--methods gd --step 0.01,0.0001 --target " + target);
    assertEquals(83 * 51, rows.get("gd:step=0.01").get("cost_to_target").asDouble());
    assertTrue(Files.readString(folder.resolve("report.md")).contains("not reached"));
  }

  @Test
  void aLibraryUserGetsTheReportOfCompare() throws IOException {
    compare("--methods zo --step 0.002 --seeds 3 --budget 20");
    Trial trial = Trial.of(new LeastSquares(1), Methods.ZO, Budget.evals(20));
    Path page =
        ComparisonReport.of(trial.withStep(0.002), trial.withStep(0.001))
            .withSeeds(3)
            .write(folder.resolve("own"));
    JsonNode expected =
        Json.read(Files.readString(folder.resolve("results.json"))).get("q7").get(0);
    JsonNode own = Json.read(Files.readString(page.resolveSibling("results.json"))).get("q7");
    assertEquals(2, own.size());
    assertEquals("zo (step 0.002)", own.get(0).get("method").asString());
    assertEquals(expected.get("objective"), own.get(0).get("objective"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          run zo --step 0.1,0.2                 | use compare
          compare --methods gd:h=0.1            | gd has no parameter 'h'; choose from step
          compare --methods zo:step=0.1/        | step takes a finite number
          compare --methods zo:step=1:step=2    | a setting twice
          compare --methods zo:l1=tune          | l1 has no grid
          compare --methods zo:step=0.1 --step 1| --step does not apply
          """)
  void badSettingsAreNamed(String line, String cause) {
    Console console = Console.run(line + REGRESSION.stripTrailing() + " --out", folder);
    assertEquals(2, console.status());
    assertTrue(console.err().contains(cause), console.err());
  }

  @Test
  void aSweepStoresATunedBatchAndReadsItBack() throws IOException {
    SweepFolder sweeps = new SweepFolder(folder, SweepFolder.resource("separable.csv"));
    String options =
        "--methods zo-sgd:batch=tune,zo --h 1e-4,1e-5 --budget 10 --seeds 2 --pairs 0,1";
    sweeps.sweep(options);
    Map<Path, String> numbers = sweeps.numbers();
    assertEquals(8, sweeps.rows("sweep-runs.csv").size());
    assertTrue(numbers.get(sweeps.out().resolve("sweep-tuning.csv")).contains("parameter_batch"));
    sweeps.sweep(options + " --stored-only");
    assertEquals(numbers, sweeps.numbers());
  }
}
