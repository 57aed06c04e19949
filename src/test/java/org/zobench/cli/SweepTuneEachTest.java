package org.zobench.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** In separable.csv the tuning pair 0,1 is separable and so wants a huge step, and 1,2 is not. */
class SweepTuneEachTest {
  private static final String SWEEP = "--problem logistic --methods zo,zo-auto --budget 200";
  private static final String EACH = SWEEP + " --tune-each";
  private static final String WARNING = "flatters methods that have no step";

  private SweepFolder folder;

  @BeforeEach
  void prepare(@TempDir Path root) {
    folder = new SweepFolder(root, SweepFolder.resource("separable.csv"));
  }

  @Test
  void onePairsStepWrecksTheBaselineElsewhereAndItsOwnStepDoesNot() throws IOException {
    folder.sweep(SWEEP);
    assertTrue(finalValuesOfZoOnTheHardPair().stream().allMatch(f -> f > Math.log(2)));
    assertTrue(folder.markdown().contains("on the one pair 0,1"));
    assertTrue(folder.markdown().contains(WARNING));
    folder.sweep(EACH);
    assertTrue(finalValuesOfZoOnTheHardPair().stream().allMatch(f -> f < Math.log(2)));
    assertTrue(folder.markdown().contains("on each pair separately"));
    assertFalse(folder.markdown().contains(WARNING));
    assertTrue(folder.results().get("command").asString().contains("--tune-each"));
  }

  @Test
  void eachPairIsAsIfTunedOnItselfAlone() throws IOException {
    folder.sweep(EACH);
    List<List<String>> tunings = folder.rows("sweep-tuning.csv");
    List<List<String>> runs = folder.rows("sweep-runs.csv");
    assertEquals(
        tunings.stream().mapToDouble(row -> Double.parseDouble(row.get(6))).sum(),
        folder.results().at("/tuning/evaluations").asDouble());
    SweepFolder alone = new SweepFolder(folder.root().resolve("alone"), folder.data());
    alone.sweep(SWEEP + " --pairs 1,2 --tune-on 1,2");
    assertEquals(alone.rows("sweep-tuning.csv"), tunings.subList(2, 3));
    assertEquals(alone.rows("sweep-runs.csv"), runs.subList(12, 18));
    assertFalse(alone.markdown().contains(WARNING));
  }

  @Test
  void aShardTunesOnlyItsOwnPairs() throws IOException {
    assertEquals(3, folder.sweep(EACH + " --dry-run --json").json().get("tunings").asInt());
    assertEquals(List.of(), folder.entries("zobench-sweep"));
    assertTrue(folder.sweep(EACH + " --shard 3/3").err().contains("Tuning zo on 1,2"));
    assertEquals(1, folder.entries("\"tuning\"").size());
    JsonNode tuned = folder.sweep(EACH + " --tune-only --json").json();
    assertEquals(List.of("1", "2", "2"), tuned.get("tunings").findValuesAsString("positive"));
    String merge = folder.sweep(EACH).err();
    assertTrue(merge.contains("6 stored, 12 to do") && !merge.contains("Tuning"), merge);
  }

  @Test
  void theStoreTellsTheTwoKindsOfTuningApart() throws IOException {
    folder.sweep(EACH);
    Map<Path, String> each = folder.numbers();
    folder.sweep("--stored-only");
    assertEquals(each, folder.numbers());
    assertEquals(0, folder.results().at("/store/others").size());
    folder.sweep(SWEEP);
    Map<Path, String> onePair = folder.numbers();
    folder.sweep(EACH + " --stored-only");
    assertEquals(each, folder.numbers());
    folder.sweep(SWEEP + " --stored-only");
    assertEquals(onePair, folder.numbers());
    assertTrue(folder.results().at("/store/others/0/options").toString().contains("--tune-each"));
  }

  private List<Double> finalValuesOfZoOnTheHardPair() throws IOException {
    List<Double> values =
        folder.rows("sweep-runs.csv").stream()
            .filter(row -> row.get(0).equals("1") && row.get(3).equals("zo"))
            .map(
                row -> row.get(8).isEmpty() ? Double.POSITIVE_INFINITY : Double.valueOf(row.get(8)))
            .toList();
    assertEquals(3, values.size());
    return values;
  }
}
