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
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.zobench.app.Session;
import org.zobench.app.SessionOptions;
import org.zobench.data.DataSource;
import org.zobench.data.InputException;
import org.zobench.experiment.setup.Programs;
import org.zobench.experiment.setup.Setup;
import org.zobench.experiment.sweep.suite.Suites;
import org.zobench.oracle.Access;
import org.zobench.problem.Labels;
import org.zobench.report.Json;
import tools.jackson.databind.JsonNode;

class DataSetsTest {
  @TempDir Path folder;

  @Test
  void eachFileIsOneProblemWithItsOwnDimensionAndSteps() throws IOException {
    Path[] files = {table("a/train.csv", 3), table("wide.csv", 7), table("b/train.csv", 4)};
    JsonNode results = sweep(new SweepMode.Complete(), files);
    List<String> export = Files.readAllLines(folder.resolve("out/iohanalyzer.csv"));
    assertEquals(
        List.of("train.csv (1),zo,3,1", "wide.csv,zo,7,1", "train.csv (2),zo,4,1"),
        export.stream().skip(1).map(line -> line.split(",", 3)[2]).distinct().toList());
    assertTrue(results.at("/tuning/each_data_set").asBoolean());
    assertEquals("logistic", results.get("problem").asString());
    assertTrue(
        results
            .get("command")
            .asString()
            .contains("--data train.csv --data wide.csv --data train.csv"));
    assertFalse(results.toString().contains(folder.toString()));

    assertEquals(
        3, sweep(new SweepMode.StoredOnly(null), files).at("/store/reported_runs").asInt());
    assertEquals(export, Files.readAllLines(folder.resolve("out/iohanalyzer.csv")));
  }

  @Test
  void theSameDataTwiceIsRefused() throws IOException {
    Path[] copies = {table("one.csv", 3), table("other.csv", 3)};
    Exception refusal =
        assertThrows(InputException.class, () -> sweep(new SweepMode.DryRun(), copies));
    assertTrue(String.valueOf(refusal.getMessage()).contains("hold the same data"));
  }

  private Path table(String name, int columns) throws IOException {
    Random random = new Random(columns);
    StringBuilder text = new StringBuilder();
    for (int row = 0; row < 30; row++) {
      text.append(row % 2 == 0 ? "yes" : "no");
      random.doubles(columns, -1, 1 + row % 2).forEach(cell -> text.append(',').append(cell));
      text.append('\n');
    }
    Files.createDirectories(folder.resolve(name).resolveSibling(".").normalize());
    return Files.writeString(folder.resolve(name), text);
  }

  private JsonNode sweep(SweepMode mode, Path... files) throws IOException {
    DataSource last = new DataSource(files[files.length - 1], null, 0);
    Setup setup = new Setup(last, List.of(), Labels.PLUS_MINUS_ONE, "logistic", 0, List.of(), 1);
    SweepOptions options =
        new SweepOptions(
            List.of(),
            List.of(files),
            List.of("zo"),
            List.of(),
            1,
            1,
            40L,
            null,
            false,
            Access.GRADIENTS);
    StringWriter json = new StringWriter();
    SessionOptions common =
        new SessionOptions(
            setup, Programs.NONE, 1, 1, folder.resolve("out"), true, List.of(), true);
    try (Session session =
        new Session(common, new PrintWriter(json), new PrintWriter(new StringWriter()))) {
      new SweepAction(Suites::implied, options, folder.resolve("store"), mode, Set.of("--data"))
          .run(session);
    }
    return Json.read(json.toString());
  }
}
