package org.zobench.app.sweep;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.zobench.app.Session;
import org.zobench.app.SessionOptions;
import org.zobench.data.DataSource;
import org.zobench.data.InputException;
import org.zobench.experiment.setup.Programs;
import org.zobench.experiment.setup.Setup;
import org.zobench.experiment.sweep.Shard;
import org.zobench.experiment.sweep.suite.Suite;
import org.zobench.experiment.sweep.suite.SuiteProblem;
import org.zobench.experiment.sweep.suite.SuiteWording;
import org.zobench.oracle.Access;
import org.zobench.problem.Labels;
import org.zobench.problem.Problem;
import org.zobench.report.Json;
import tools.jackson.databind.JsonNode;

/** Takes a suite of plain functions, with no data and unlike dimensions, through a whole sweep. */
class FunctionSuiteTest {
  private static final SweepOptions REQUEST =
      new SweepOptions(
          List.of(),
          List.of(),
          List.of("zo", "fd"),
          List.of(),
          1,
          2,
          60L,
          null,
          false,
          Access.GRADIENTS);

  @TempDir Path folder;

  private final AtomicLong evaluations = new AtomicLong();

  /** Sums of (w_j - center)^2. */
  private final class Bowls implements Suite {
    @Override
    public String name() {
      return "bowls";
    }

    @Override
    public SuiteWording wording() {
      return SuiteWording.of("bowl");
    }

    @Override
    public List<SuiteProblem> problems() {
      return List.of(bowl("small", 2, 1), bowl("large", 5, 3));
    }

    private SuiteProblem bowl(String name, int dimension, double center) {
      return SuiteProblem.of(
          name,
          dimension + " around " + center,
          () ->
              Problem.of(
                  name,
                  dimension,
                  w -> {
                    evaluations.incrementAndGet();
                    return Arrays.stream(w).map(x -> (x - center) * (x - center)).sum();
                  }));
    }
  }

  @Test
  void theReportSpeaksOfTheSuitesOwnProblems() throws IOException {
    JsonNode results = sweep(REQUEST, new SweepMode.Complete());
    List<String> runs = Files.readAllLines(out().resolve("sweep-runs.csv"));
    assertTrue(runs.get(0).startsWith("bowl,n,method,seed,status,evaluations,start_value,"));
    // f(0) = d center^2. Each bowl has two seeds of zo and one run of fd.
    assertEquals(
        List.of("small 2.0", "small 2.0", "small 2.0", "large 45.0", "large 45.0", "large 45.0"),
        cells("sweep-runs.csv", 0, 6));
    assertEquals(Set.of("small 2", "large 5"), Set.copyOf(cells("iohanalyzer.csv", 2, 4)));
    assertEquals("small", results.at("/tuning/bowl/bowl").asString());
    assertTrue(results.get("data").isNull());
    assertTrue(results.get("command").asString().contains("--suite bowls"));
    String report = Files.readString(out().resolve("report.md"));
    for (String phrase : List.of("Methods over bowls", "Over 2 bowls", "d + 1 = 3 to 6")) {
      assertTrue(report.contains(phrase), report);
    }
    assertFalse(report.contains("ccuracy"), report);
    assertSaysNothingOfPairs();
  }

  @Test
  void storedRunsAreReusedAndReportedWithoutAnEvaluation() throws IOException {
    assertEquals(
        3, sweep(REQUEST, new SweepMode.OneShard(new Shard(2, 2))).get("computed").asInt());
    assertEquals(
        1, sweep(REQUEST, new SweepMode.StoredOnly(null)).at("/store/missing_bowls").asInt());
    assertSaysNothingOfPairs();
    sweep(REQUEST, new SweepMode.Complete());
    Map<Path, String> live = files(".csv");

    evaluations.set(0);
    sweep(REQUEST, new SweepMode.Complete());
    assertEquals(live, files(".csv"));
    assertEquals(
        6, sweep(REQUEST, new SweepMode.StoredOnly(null)).at("/store/reported_runs").asInt());
    assertEquals(live, files(".csv"));
    assertEquals(0, evaluations.get());
  }

  @Test
  void methodsAreTunedOnTheNamedProblemOrOnEach() throws IOException {
    sweep(tuning("large", false), new SweepMode.Complete());
    assertEquals(List.of("large zo", "large fd"), cells("sweep-tuning.csv", 0, 1));
    sweep(tuning(null, true), new SweepMode.Complete());
    assertEquals(
        List.of("small zo", "small fd", "large zo", "large fd"), cells("sweep-tuning.csv", 0, 1));
    assertSaysNothingOfPairs();
    assertThrows(
        InputException.class, () -> sweep(tuning("medium", false), new SweepMode.DryRun()));
  }

  @Test
  void anOptionThatTheSuiteWouldIgnoreIsRefused() {
    InputException refusal =
        assertThrows(InputException.class, () -> sweep(REQUEST, new SweepMode.DryRun(), "--l2"));
    assertEquals("--l2 does not apply to the suite bowls", refusal.getMessage());
  }

  private static SweepOptions tuning(@Nullable String on, boolean each) {
    return new SweepOptions(
        List.of(), List.of(), REQUEST.methods(), List.of(), 1, 2, 60L, on, each, Access.GRADIENTS);
  }

  private Path out() {
    return folder.resolve("out");
  }

  private JsonNode sweep(SweepOptions request, SweepMode mode, String... given) throws IOException {
    DataSource absent = new DataSource(folder.resolve("absent"), null, 0);
    Setup setup = new Setup(absent, List.of(), Labels.PLUS_MINUS_ONE, "sigmoid", 0, List.of(), 1);
    SessionOptions options =
        new SessionOptions(setup, Programs.NONE, 1, 1, out(), true, List.of(), false);
    StringWriter json = new StringWriter();
    try (Session session =
        new Session(options, new PrintWriter(json), new PrintWriter(new StringWriter()))) {
      new SweepAction(context -> new Bowls(), request, folder.resolve("store"), mode, Set.of(given))
          .run(session);
    }
    return Json.read(json.toString());
  }

  private void assertSaysNothingOfPairs() throws IOException {
    for (String suffix : List.of(".md", ".json", ".csv")) {
      for (String text : files(suffix).values()) {
        assertFalse(Pattern.compile("(?i)pair(?!wise)|class").matcher(text).find(), text);
      }
    }
  }

  /** Returns two cells of each row, with a space between. */
  private List<String> cells(String csv, int first, int second) throws IOException {
    return Files.readAllLines(out().resolve(csv)).stream()
        .skip(1)
        .map(line -> line.split(",", -1))
        .map(row -> row[first] + " " + row[second])
        .toList();
  }

  private Map<Path, String> files(String suffix) throws IOException {
    Map<Path, String> texts = new TreeMap<>();
    try (Stream<Path> files = Files.list(out())) {
      for (Path file : files.filter(each -> each.toString().endsWith(suffix)).toList()) {
        texts.put(file, Files.readString(file));
      }
    }
    return texts;
  }
}
