package org.zobench.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.zobench.report.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What happens when --out names a folder that holds a report. */
class ExistingReportTest {
  private static final String RUN = "run gd --step 0.1 --iterations 3";

  @TempDir Path out;

  private static Console run(String line, Path folder) {
    return Console.run(line + " --rows 30 --json --out", folder);
  }

  private static Map<String, String> files(Path folder) throws IOException {
    Map<String, String> files = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        files.put(
            folder.relativize(file).toString(),
            new String(Files.readAllBytes(file), StandardCharsets.UTF_8));
      }
    }
    return files;
  }

  private void assertRefused(String line, String reason) throws IOException {
    Map<String, String> before = files(out);
    Console console = run(line, out);
    assertEquals(2, console.status());
    assertTrue(console.err().contains(reason), console.err());
    assertEquals("", console.out());
    assertEquals(before, files(out));
  }

  @ParameterizedTest
  @CsvSource({
    "./run-bench.sh study --gradient-cost 2.02 --data mnist --seed 1, study",
    "zobench --budget 10000 --data run --seed 1, bench",
    "zobench compare --budget 200 --seed 1, compare",
    "zobench oracles value --seed 1, oracles",
    "zobench oracles --scaling --seed 1, scaling",
    "zobench profile value --seed 1, profile",
    "zobench sweep --seeds 3 --seed 1, sweep"
  })
  void aReportThatNamesNoKindIsKnownByItsCommand(String command, String kind) throws IOException {
    Files.writeString(
        out.resolve("results.json"),
        "{\"format_version\": 1, \"command\": \""
            + command
            + "\", \"report_files\": [\"results.json\"]}");
    assertRefused(RUN, "holds a report of the kind '" + kind + "'");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aReportReplacesOnlyItsOwnKindAndKeepsModes() throws IOException {
    run(RUN, out).json();
    assertRefused("study q0", "of the kind 'run'");
    Path page = out.resolve("index.html");
    Files.setPosixFilePermissions(page, PosixFilePermissions.fromString("rw-------"));
    run(RUN + " --seed 77", out).json();
    assertTrue(Files.readString(page).contains("--seed 77"));
    assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(page)));
  }

  @Test
  void partsRunOneByOneMakeTheReportOfRunningThemTogether(@TempDir Path together)
      throws IOException {
    JsonNode expected = run("study q0 q1 q2", together).json();
    run("study q2", out).json();
    run("study q0", out).json();
    run("study q1", out).json();
    ObjectNode actual = (ObjectNode) run("study q1", out).json();
    assertEquals(2, actual.remove("kept_sections").size());
    actual.set("report_files", expected.get("report_files"));
    assertEquals(expected, actual);

    Map<String, String> files = files(out);
    files.put("results.json", Files.readString(together.resolve("results.json")));
    files.replaceAll((name, text) -> text.replaceAll(".*Kept from earlier runs.*q0, q2.*\\R", ""));
    assertEquals(files(together), files);
  }

  @Test
  void aPartIsRefusedWhereTheOthersCannotBeKept() throws IOException {
    run("study q1", out).json();
    assertRefused("study q0 --seed 2", "differs in seed");
    assertRefused("study q0 --digits 4,9", "differs in data");
    assertRefused("study q0 --labels 01", "differs in labels");
    assertRefused("study q0 --full", "differs in --full");
    Files.writeString(out.resolve("report.md"), "my own words");
    assertRefused("study q0", "cannot be read back");
    assertFalse(run("study q0 q1 --seed 2", out).json().has("kept_sections"));
  }

  @Test
  void anUnfinishedStudyStaysPartialUntilItsPartsAreRun() throws IOException {
    ObjectNode results = (ObjectNode) run("study q0", out).json();
    results.put("command", "zobench study q0 q1 q2 --rows 30 --seed 1");
    Files.writeString(out.resolve("results.json"), Json.write(results));
    assertTrue(run("study q1", out).json().get("partial").asBoolean());
    assertTrue(Files.readString(out.resolve("report.md")).contains("partial: it lacks q2."));
    assertFalse(run("study q2", out).json().get("partial").asBoolean());
  }
}
