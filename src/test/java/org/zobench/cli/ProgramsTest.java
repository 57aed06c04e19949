package org.zobench.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/**
 * Objectives and solvers that are programs, written in bash. Those in Python are run by .ci/python.
 */
class ProgramsTest {
  /** (w_1 - 1)^2 + (w_2 - 1)^2, with a line in the file $log for each call. */
  private static final String BOWL =
      """
      while read -r a b; do
        echo "$a $b" >>"$log"
        LC_ALL=C awk -v a="$a" -v b="$b" 'BEGIN { if (a > 1.2) print "fail"; else printf "%.17g\\n", (a-1)^2 + (b-1)^2 }'
      done\
      """;

  /** Asks for f at 0 in ten dimensions until the run is over. */
  private static final String SOLVER =
      """
      echo 'zobench 1'
      while read -r word count text; do
        dd bs=1 count=$((8 * count)) of=/dev/null 2>/dev/null
        if [ "$word" = over ]; then echo 'done 0'; else echo 'values 10'; dd if=/dev/zero bs=80 count=1 2>/dev/null; fi
      done\
      """;

  @TempDir Path folder;

  private Console withObjective(String line, String script, Object... more) {
    String command = "log='" + folder.resolve("log") + "'; " + script;
    return Console.run(
        line + " --dimension 2 --objective-command",
        Stream.concat(Stream.of(command), Stream.of(more)).toArray());
  }

  private List<String> log() throws IOException {
    return Files.readAllLines(folder.resolve("log"));
  }

  @Test
  void aRunShowsEveryCallOfItsProgram() throws IOException {
    JsonNode run = withObjective("run fd --step 0.25 --budget 30 --json", BOWL).json();
    assertEquals(2 / Math.pow(4, 10), run.get("value").asDouble(), 1e-8);
    assertEquals(30, run.get("sample_values").asInt());
    assertEquals(32, run.get("calls").asInt());
    assertEquals(32, log().size());
  }

  @Test
  void aComparisonShowsEveryCallTuningIncludedAndNoFolder() throws IOException {
    Path out = folder.resolve("out");
    Console console =
        withObjective(
            "compare --methods fd,lbfgs --schedule constant --budget 6 --target 0.5",
            BOWL,
            "--out",
            out);
    assertEquals(0, console.status(), console.err());
    List<List<String>> rows = SweepFolder.cells(out.resolve("calls.csv")).skip(1).toList();
    assertEquals(log().size(), rows.stream().mapToInt(row -> Integer.parseInt(row.get(4))).sum());
    assertTrue(Integer.parseInt(rows.get(0).get(5)) > 0, "fd's large steps fail");
    assertFalse(Files.readString(out.resolve("results.json")).contains(folder.toString()));
  }

  @Test
  void aNoisyProgramGetsTheSeedAndIsScoredByTheOther() throws IOException {
    String noisy = "echo $ZOBENCH_SEED >>\"$log\"; while read -r line; do echo $RANDOM; done";
    JsonNode run =
        withObjective(
                "run lbfgs --h 0.1 --budget 9 --seed 7 --json",
                noisy,
                "--noise-free-command",
                "while read -r line; do echo -5; done")
            .json();
    assertEquals(-5, run.get("value").asDouble());
    assertEquals(List.of("7"), log());
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          read -r line; exit 3                              => died with exit status 3
          read -r line; kill -SEGV $$                       => was killed by signal 11
          no-such-program-here                              => was not found
          read -r line; echo loss is 3; cat                 => printed "loss is 3" where one number
          while read -r line; do seq 2; done              => printed the extra line "2"
          sleep 100                                         => gave no answer within 1 s
          cat >/dev/null; echo 1                            => flush each answer
          """)
  void aBrokenProgramEndsTheCommandWithItsCause(String script, String cause) {
    Console console =
        withObjective("compare --call-timeout 1", script, "--out", folder.resolve("out"));
    assertEquals(2, console.status(), console.err());
    assertTrue(console.err().contains(cause), console.err());
  }

  @Test
  void aProgramThatDiesLaterEndsItsRunAndLeavesNoChild() throws Exception {
    Console console =
        withObjective(
            "run lbfgs",
            "sleep 100 >/dev/null & echo $! >\"$log\"; read -r line; echo 1; read -r line; exit 3");
    assertEquals(1, console.status());
    assertTrue(console.err().contains("died with exit status 3"), console.err());
    // An orphan that was killed can linger as a zombie, which has no command.
    assertEquals(
        Optional.empty(),
        ProcessHandle.of(Long.parseLong(log().get(0))).flatMap(child -> child.info().command()));
  }

  @Test
  void aSolverIsOnTheLedgerAndEndsOnItsBestPoint() throws IOException {
    JsonNode run =
        Console.run(
                "run mine --problem rosenbrock --budget 7 --json --method-command",
                "mine=" + SOLVER)
            .json();
    assertEquals(7, run.get("sample_values").asInt());
    assertEquals(9, run.get("value").asDouble());
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          exit 4                                              => 2 => died with exit status 4
          sleep 100                                           => 2 => gave no answer within 1 s
          echo zobench 1; read -r run; echo Step one; cat  => 1 => printed "Step one" where a request was due
          echo zobench 1; read -r run; echo error 0 oops; cat => 1 => the solver failed: oops
          """)
  void aBrokenSolverIsNamedWithItsCause(String script, int status, String cause) {
    Console console =
        Console.run(
            "run mine --problem rosenbrock --call-timeout 1 --method-command", "mine=" + script);
    assertEquals(status, console.status(), console.err());
    assertTrue(console.err().contains(cause), console.err());
  }

  @Test
  void aSweepCountsItsCallsAndRunsAgainOnlyOnceAProgramHasChanged() throws IOException {
    Path script = Files.writeString(folder.resolve("bowl.sh"), BOWL);
    SweepFolder sweeps = new SweepFolder(folder, folder);
    String command = "log=" + folder + "/$(echo log) bash " + script;
    Object[] options = {command, "--store", sweeps.store(), "--out", sweeps.out()};
    String line =
        "sweep --methods lbfgs,fd:step=0.1/0.2 --budget 9 --dimension 2 --objective-command";
    assertTrue(Console.run(line, options).err().contains("0 stored, 3 to do"));
    assertEquals(
        log().size(),
        sweeps.rows("calls.csv").stream().mapToInt(row -> Integer.parseInt(row.get(4))).sum());
    assertTrue(Console.run(line, options).err().contains("3 stored, 0 to do"));
    Files.writeString(folder.resolve("imported.sh"), "");
    assertTrue(Console.run(line, options).err().contains("0 stored, 3 to do"));
  }
}
