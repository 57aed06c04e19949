package org.zobench.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SweepVerdictTest {
  @TempDir Path root;

  private String sweep(String options) {
    Console console =
        Console.run(
            "sweep --rows 600 --budget 12 " + options,
            "--store",
            root.resolve("store"),
            "--out",
            root.resolve("out"));
    assertEquals(0, console.status(), console.err());
    return console.out().replaceAll("\\s+", " ");
  }

  private List<List<String>> rows(String file) throws IOException {
    return SweepFolder.cells(root.resolve("out").resolve(file)).skip(1).toList();
  }

  @Test
  void sixPairsDecideWhatFiveCannot() throws IOException {
    String five = "--methods zo,zo-sgd --seeds 1 --pairs 0,1 2,3 4,5 6,7 8,9";
    assertTrue(sweep(five).contains("are undecided on these pairs"));
    String text = sweep(five + " 1,2");
    assertEquals(
        List.of(List.of("zo-sgd", "zo", "6", "0", "better")), rows("sweep-pairwise.csv"), text);
    assertTrue(text.contains("zo-sgd wins with median f"), text);
    assertTrue(
        text.contains("zo used only values of f, while zo-sgd used values on chosen samples"),
        text);
    // One seed decides nothing on a single pair.
    assertTrue(rows("sweep-winners.csv").stream().allMatch(row -> row.get(3).equals("undecided")));
  }

  @Test
  void runsUnderOneAccessAreNeverTakenForThoseUnderAnother() throws IOException {
    for (String access : List.of("gradients", "values")) {
      String options = "--methods zo-auto --seeds 1 --pairs 0,1 --access " + access;
      for (String mode : List.of("", " --stored-only")) {
        sweep(options + mode);
        List<String> run = rows("sweep-runs.csv").get(0);
        assertEquals(access.equals("values") ? "values" : "samples", run.get(run.size() - 1));
      }
    }
  }

  @Test
  void theDefaultMethodsFitTheAccess() throws IOException {
    String text = sweep("--access values --seeds 1 --pairs 0,1");
    assertEquals(
        List.of("zo", "fd", "zo-auto"),
        rows("sweep-runs.csv").stream().map(row -> row.get(3)).toList());
    assertTrue(text.contains("fd cannot afford one iteration"), text);
  }
}
