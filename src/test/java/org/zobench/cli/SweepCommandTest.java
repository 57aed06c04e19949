package org.zobench.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.zobench.data.DataSource;
import org.zobench.data.Dataset;
import org.zobench.experiment.Result;
import org.zobench.experiment.Trial;
import org.zobench.method.Methods;
import org.zobench.oracle.Budget;
import org.zobench.problem.Classification;
import org.zobench.problem.Labels;
import org.zobench.report.Json;
import tools.jackson.databind.JsonNode;

/** Whole sweeps on three named classes of four features: 3 pairs, with 2 + 1 + 2 runs on each. */
class SweepCommandTest {
  private static final List<String> CLASSES = List.of("ant", "bee", "cat");

  @TempDir Path folder;

  private record Call(int status, String out, String err) {}

  @BeforeEach
  void writeData() throws IOException {
    writeTable("data.csv", 1);
  }

  @Test
  void aRunOfASweepIsThatTrial() throws IOException {
    sweep();
    double step = Double.parseDouble(rows("sweep-tuning.csv").get(0).get(3));
    Dataset data = new DataSource(folder.resolve("data.csv"), null, 0).open().select("bee", "cat");
    Result alone =
        Trial.of(Classification.sigmoid(data, Labels.PLUS_MINUS_ONE), Methods.ZO, Budget.evals(60))
            .withStep(step)
            .withSeed(2)
            .run();
    List<String> row = rows("sweep-runs.csv").get(11);
    assertEquals(List.of("bee", "cat", "40", "zo", "2"), row.subList(0, 5));
    assertEquals(alone.score(), Double.parseDouble(row.get(8)));
    assertEquals(alone.accuracy().orElseThrow(), Double.parseDouble(row.get(10)));
  }

  @Test
  void shardsInAnyOrderAndInSeparateStoresMergeIntoTheSameNumbers() throws IOException {
    sweep("--store=" + folder.resolve("whole"), "--jobs=1");
    Map<String, String> whole = numbers();
    PathUtils.deleteDirectory(folder.resolve("out"));
    Files.createDirectory(folder.resolve("store"));
    int computed = 0;
    for (int index : new int[] {3, 1, 4, 2}) {
      Path own = folder.resolve("shard" + index);
      Call shard = sweep("--store=" + own, "--shard=" + index + "/4", "--json");
      computed += Json.read(shard.out()).get("computed").asInt();
      PathUtils.copyDirectory(own, folder.resolve("store"), StandardCopyOption.REPLACE_EXISTING);
    }
    assertEquals(15, computed);
    assertFalse(Files.exists(folder.resolve("out")));
    assertSays("15 stored, 0 to do", sweep());
    assertEquals(whole, numbers());
  }

  @Test
  void shardsReuseStoredTuning() {
    assertSays("Tuning zo on ant,bee", sweep("--tune-only"));
    assertFalse(sweep("--shard=2/2").err().contains("Tuning"));
  }

  @Test
  void lostAndDamagedEntriesAreRedoneWithTheSameNumbers() throws IOException {
    sweep();
    Map<String, String> before = numbers();
    List<Path> runs = files(folder.resolve("store"), "run-");
    Path tuning = files(folder.resolve("store"), "tuning-").get(0);
    Files.delete(runs.get(0));
    Files.writeString(runs.get(1), Files.readString(runs.get(1)).substring(0, 300));
    Files.writeString(runs.get(2), Files.readString(runs.get(2)).replace("[1.25,", "[1.26,"));
    Files.writeString(tuning, "");
    Call again = sweep();
    assertSays("12 stored, 3 to do", again);
    for (Path damaged : List.of(runs.get(1), runs.get(2), tuning)) {
      assertSays(damaged + " is damaged", again);
    }
    assertEquals(before, numbers());
    assertFalse(sweep().err().contains("damaged"));
  }

  @Test
  void wideningReusesWhatExists() {
    sweep("--digits=bee,cat", "--methods=zo", "--seeds=1");
    assertSays("1 stored, 14 to do", sweep());
    assertSays("15 stored, 0 to do", sweep("--threads=2"));
  }

  @Test
  void countsMayHaveAnExponentAndNamesASpace() {
    sweep();
    assertSays(
        "15 stored, 0 to do", sweep("--budget=0.6e2", "--seeds=2e0", "--methods=zo, fd, zo-auto"));
  }

  @Test
  void aClassMayHaveACommaInItsName() throws IOException {
    Path data = folder.resolve("data.csv");
    Files.writeString(data, Files.readString(data).replace("ant", "\"ant, red\""));
    Call call = sweep("--pairs=bee,\"ant, red\"", "--tune-on=\"ant, red\",cat");
    assertSays("Tuning zo on ant, red,cat", call);
    assertSays("0 stored, 5 to do", call);
    JsonNode stored = Json.read(sweep("--stored-only", "--json").out());
    assertTrue(stored.get("command").asString().contains("--tune-on '\"ant, red\",cat'"));
  }

  @Test
  void aShardNeedsNoPlaceForAReport() {
    assertSays("7 to do", sweep("--shard=1/2", "--out=" + folder.resolve("data.csv")));
  }

  @Test
  void whateverChangesAResultChangesItsKey() throws IOException {
    sweep();
    writeTable("other.csv", 2);
    for (String change :
        List.of(
            "--budget=61",
            "--seed=7",
            "--labels=01",
            "--problem=logistic",
            "--l2=0.1",
            "--rows=30",
            "--data=" + folder.resolve("other.csv"),
            "--test-data=" + folder.resolve("other.csv"),
            "--test-data=" + folder.resolve("data.csv"))) {
      assertSays("Runs: 0 stored", sweep(change));
    }
  }

  @Test
  void theExportHasWholeSharedCheckpointsFrom1AndTheBestValueSoFar() throws IOException {
    sweep();
    assertEquals(
        "evaluations,value,function,algorithm,dimension,run",
        Files.readAllLines(folder.resolve("out/iohanalyzer.csv")).get(0));
    Map<List<String>, List<List<String>>> byRun =
        rows("iohanalyzer.csv").stream().collect(Collectors.groupingBy(row -> row.subList(2, 6)));
    assertEquals(15, byRun.size());
    Set<List<Long>> grids = new HashSet<>();
    for (List<String> run : rows("sweep-runs.csv")) {
      List<List<String>> curve =
          byRun.get(List.of(run.get(0) + "_vs_" + run.get(1), run.get(3), "4", run.get(4)));
      grids.add(curve.stream().map(row -> Long.valueOf(row.get(0))).toList());
      List<Double> values = curve.stream().map(row -> Double.valueOf(row.get(1))).toList();
      assertEquals(values.stream().sorted(Comparator.reverseOrder()).toList(), values);
      assertEquals(Double.valueOf(run.get(9)), values.get(values.size() - 1));
    }
    assertEquals(1, grids.size());
    List<Long> grid = grids.iterator().next();
    assertEquals(List.of(1L, 60L), List.of(grid.get(0), grid.get(grid.size() - 1)));
  }

  @Test
  void aBudgetTooSmallToMoveGivesNoTieAndSolvesNothing() throws IOException {
    JsonNode results = Json.read(sweep("--methods=zo,fd", "--budget=1", "--json").out());
    assertEquals(0, results.at("/winners/ties").asInt());
    assertEquals(0, results.at("/targets/0/solved").asDouble(-1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--shard=0/4|from 1 to N",
        "--shard=5/4|from 1 to N",
        "--shard=2|from 1 to N",
        "--shard=1/2 --tune-only|only one of",
        "--seeds=0|at least 1",
        "--seeds=2000000000|at most 50,000 runs",
        "--seeds=9e18|at most 50,000 runs",
        "--budget=0|at least 1",
        "--budget=2.5|a whole number",
        "--budget=NaN|a whole number",
        "--budget=Infinity|a whole number",
        "--budget=1e30|below 9e18",
        "--tune-each --tune-on=ant,bee|only one of them",
        "--tune-each --methods=zo-auto|leave out --tune-each",
        "--suite=nope|choose from digit-pairs",
        "--engine=other|needs --stored-only",
        "--methods=zo,nope|no method 'nope'",
        "--methods=zo,zo|zo twice",
        "--pairs=ant,bee --pairs=ant,dog|no class dog",
        "--pairs=ant,bee --pairs=ant,bee|ant,bee twice",
        "--pairs=ant,bee,cat|a pair is two classes",
        "--pairs=ant,bee --digits=ant,cat|not both",
        "--tune-on=ant,dog|cannot tune on pair ant,dog",
        "--tune-on=ant,bee --methods=zo-auto|leave out --tune-on",
        "--suite=digit-pairs --problem=rosenbrock|has no pairs",
        "--rows=41|41 rows"
      })
  void badOptionsFailBeforeAnyWork(String options, String cause) {
    Call call = call(options.split(" ", -1));
    assertEquals(2, call.status());
    assertSays(cause, call);
    assertFalse(Files.exists(folder.resolve("store")));
  }

  private void writeTable(String name, long seed) throws IOException {
    Random random = new Random(seed);
    StringBuilder text = new StringBuilder("label,a,b,c,d\n");
    for (int row = 0; row < 60; row++) {
      text.append(CLASSES.get(row % 3));
      for (int column = 0; column < 4; column++) {
        text.append(',').append(random.nextGaussian() + (column == row % 3 ? 1.5 : 0));
      }
      text.append('\n');
    }
    Files.writeString(folder.resolve(name), text);
  }

  private Call sweep(String... options) {
    Call call = call(options);
    assertEquals(0, call.status(), call.err());
    return call;
  }

  /** Runs the small sweep; each given option replaces the usual one of its name. */
  private Call call(String... options) {
    List<String> words =
        new ArrayList<>(
            List.of(
                "sweep",
                "--data=" + folder.resolve("data.csv"),
                "--store=" + folder.resolve("store"),
                "--out=" + folder.resolve("out"),
                "--methods=zo,fd,zo-auto",
                "--seeds=2",
                "--budget=60"));
    for (String option : options) {
      words.removeIf(word -> word.startsWith(option.split("=", 2)[0] + "="));
    }
    words.addAll(List.of(options));
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status =
        Main.commandLine()
            .setOut(new PrintWriter(out, true))
            .setErr(new PrintWriter(err, true))
            .execute(words.toArray(String[]::new));
    return new Call(status, out.toString(), err.toString());
  }

  private static void assertSays(String text, Call call) {
    assertTrue(call.err().contains(text), call.err());
  }

  private List<List<String>> rows(String csv) throws IOException {
    return Files.readAllLines(folder.resolve("out").resolve(csv)).stream()
        .skip(1)
        .map(line -> List.of(line.split(",", -1)))
        .toList();
  }

  /** Returns the text of every file of the report, figures included. */
  private Map<String, String> numbers() throws IOException {
    Map<String, String> texts = new TreeMap<>();
    for (Path file : files(folder.resolve("out"), "")) {
      texts.put(
          file.getFileName().toString(),
          new String(Files.readAllBytes(file), StandardCharsets.UTF_8));
    }
    return texts;
  }

  private static List<Path> files(Path root, String prefix) throws IOException {
    try (Stream<Path> all = Files.walk(root)) {
      return all.filter(Files::isRegularFile)
          .filter(file -> file.getFileName().toString().startsWith(prefix))
          .toList();
    }
  }
}
