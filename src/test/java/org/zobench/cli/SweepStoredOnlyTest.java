package org.zobench.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Each test starts from a store of format 1, as an earlier release wrote it: see its README. */
class SweepStoredOnlyTest {
  private static final Path RELEASED = SweepFolder.resource("sweep-format-1");
  private static final String ENGINE = "vector512-jdk25-amd64-fc54d75963827389";
  private static final String ORIGINAL =
      "--methods zo,fd,zo-auto,random-search --seeds 2 --budget 12";

  /** Begins the checksum of the pair ant,bee. */
  private static final String ANT_BEE = "2bb65a8e02d5";

  private SweepFolder folder;

  @BeforeEach
  void copyTheStore(@TempDir Path root) throws IOException {
    folder = new SweepFolder(root, RELEASED.resolve("pets.csv"));
    PathUtils.copyDirectory(RELEASED.resolve("store"), folder.store());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"--stored-only", "--stored-only " + ORIGINAL})
  void aReleasedStoreGivesThatReleasesNumbersAndIsLeftAlone(String options) throws IOException {
    Map<Path, String> before = SweepFolder.texts(folder.store());
    folder.sweep(options);
    for (String name : List.of("runs", "targets", "tuning", "profiles")) {
      String file = "sweep-" + name + ".csv";
      List<List<String>> then = SweepFolder.cells(RELEASED.resolve("report/" + file)).toList();
      int columns = then.get(0).size();
      assertEquals(
          then,
          SweepFolder.cells(folder.out().resolve(file))
              .map(row -> row.subList(0, columns))
              .toList());
    }
    assertEquals(before, SweepFolder.texts(folder.store()));
    assertFalse(folder.markdown().contains("Left out"));
  }

  @Test
  void theReportNamesTheEngineThatComputedTheRuns() throws IOException {
    JsonNode results = folder.sweep("--stored-only --json").json();
    assertEquals(ENGINE, results.at("/store/engine").asString());
    assertEquals("25", results.get("jdk").asString());
    assertEquals(512, results.get("vector_bits").asInt());
    assertEquals("unknown", results.get("cpu").asString());
    assertSays(ENGINE + ", which is not this build's");
  }

  @Test
  void aDamagedRunIsNamedAndItsPairIsLeftOut() throws IOException {
    Path run = folder.entries("\"run\"", ANT_BEE, "\"zo\"", "seed=2").get(0);
    Files.writeString(run, Files.readString(run).replace("DONE", "DOME"));
    assertTrue(folder.sweep("--stored-only").err().contains(run + " is damaged"));
    assertSays(run.getFileName().toString());
    assertSays("1 of 3 pairs");
    assertSays("zo (seed 2)");
    List<List<String>> all = SweepFolder.cells(RELEASED.resolve("report/sweep-runs.csv")).toList();
    assertEquals(
        all.subList(8, 22),
        folder.rows("sweep-runs.csv").stream().map(r -> r.subList(0, 12)).toList());
  }

  @Test
  void seedsAndMethodsThatNoPairHasAreLeftOut() throws IOException {
    for (Path run : folder.entries("\"zo-auto\"", "seed=2")) {
      Files.delete(run);
    }
    folder.sweep("--stored-only --methods zo,zo-auto,lbfgs --seeds 2");
    assertSays("1 of 2 seeds; all of lbfgs");
    assertEquals(6, folder.rows("sweep-runs.csv").size());
  }

  @Test
  void aMethodThatWasTriedOnOnePairDoesNotHideTheOthers() throws IOException {
    folder.sweep("--methods zo,fd --budget 20");
    Map<Path, String> whole = folder.numbers();
    folder.sweep("--methods zo,lbfgs --budget 20 --pairs bee,cat --seeds 5");
    folder.sweep("--stored-only --budget 20");
    assertEquals(whole, folder.numbers());
    assertSays("2 of 5 seeds; all of lbfgs");
    folder.sweep("--stored-only --budget 20 --methods zo,lbfgs");
    assertSays("on 1 pair, with 5 seeds");
  }

  @Test
  void runsWhoseTuningIsLostAreNotPassedOffAsUntuned() throws IOException {
    Files.delete(folder.entries("\"tuning\"", "\"zo\"").get(0));
    folder.sweep("--stored-only");
    assertEquals(21, folder.rows("sweep-runs.csv").size());
    assertSays("The store lacks the tuning of zo");
  }

  @Test
  void aMethodThatWasTunedButNeverRanIsNamed() throws IOException {
    for (Path run : folder.entries("\"run\"", "\"fd\"")) {
      Files.delete(run);
    }
    folder.sweep("--stored-only");
    assertSays("all of fd");
  }

  @Test
  void oneShardIsReportedAsFarAsItIsWhole() throws IOException {
    folder.sweep("--methods zo,zo-auto --budget 20 --shard 1/2");
    folder.sweep("--stored-only --budget 20");
    assertSays("2 of 3 pairs");
    assertSays("zo-auto (seed 1)");
    Map<Path, String> stored = folder.numbers();
    folder.sweep("--methods zo,zo-auto --budget 20 --pairs ant,bee");
    assertEquals(folder.numbers(), stored);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--budget 12",
        "--budget 20",
        "--budget 12 --problem logistic --l2 0.5",
        "--budget 12 --labels 01",
        "--budget 12 --seed 7",
        "--budget 12 --tune-on cat,bee"
      })
  void anotherSweepIsNotMixedInAndItsListedOptionsGetIt(String other) throws IOException {
    folder.sweep("--methods zo,fd " + other);
    Map<Path, String> live = folder.numbers();
    JsonNode store = folder.sweep("--stored-only --json").json().get("store");
    assertEquals(ENGINE, store.get("engine").asString());
    assertEquals(21, folder.rows("sweep-runs.csv").size());
    assertEquals(1, store.get("others").size());
    List<String> options =
        store.at("/others/0/options").valueStream().map(JsonNode::asString).toList();
    folder.sweep("--stored-only " + String.join(" ", options));
    assertEquals(live, folder.numbers());
    assertSays("which is this build's");
  }

  @Test
  void theDefaultsArePreferredWhereTheStoreHasThem() throws IOException {
    folder.sweep("--methods zo,fd --pairs ant,bee");
    Map<Path, String> live = folder.numbers();
    folder.sweep("--stored-only");
    assertEquals(live, folder.numbers());
  }

  @Test
  void theCommandCarriesWhatWasTakenFromTheStore() throws IOException {
    PathUtils.deleteDirectory(folder.store());
    folder.sweep("--methods zo --budget 9 --seed 7 --seeds 2 --problem logistic --pairs cat,ant");
    Map<Path, String> live = folder.numbers();
    String command = folder.sweep("--stored-only --json").json().get("command").asString();
    assertEquals(live, folder.numbers());
    for (String option :
        List.of("--store store", "--budget 9", "--seed 7", "--seeds 2", "--problem logistic")) {
      assertTrue(command.contains(option), command);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--rows 8|the data does not match",
        "--budget 13|--budget=12",
        "--problem logistic|--problem=sigmoid",
        "--engine other|--engine=" + ENGINE,
        "--tune-each --pairs bee,cat --methods zo|--tune-on=ant,bee",
        "--methods lbfgs|fd,random-search,zo,zo-auto under",
        "--pairs cat,ant|Its pairs are ant,bee ant,cat bee,cat",
        "--dry-run|only one of"
      })
  void whatTheStoreLacksIsRefusedWithWhatItHas(String options, String cause) {
    assertRefused(cause, folder.call("--stored-only " + options));
  }

  @Test
  void aCommonOptionCountsAsGivenBeforeTheCommandToo() {
    assertRefused(
        "--labels=pm1",
        Console.run(
            "--labels 01 sweep --stored-only",
            "--data",
            folder.data(),
            "--store",
            folder.store(),
            "--out",
            folder.out()));
  }

  @Test
  void anAbsentOrEmptyStoreIsAnError() throws IOException {
    PathUtils.deleteDirectory(folder.store());
    assertRefused("there is no store", folder.call("--stored-only"));
    assertFalse(Files.exists(folder.store()));
    folder.sweep("--dry-run");
    assertRefused("holds no runs", folder.call("--stored-only"));
    folder.sweep("--tune-only --budget 5");
    assertRefused("only tuned steps", folder.call("--stored-only"));
  }

  private void assertSays(String text) throws IOException {
    String report = folder.markdown();
    assertTrue(report.contains(text), report);
  }

  private void assertRefused(String cause, Console console) {
    assertEquals(2, console.status(), console.err());
    assertTrue(console.err().contains(cause), console.err());
    assertFalse(Files.exists(folder.out()));
  }
}
