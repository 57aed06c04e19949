package org.zobench.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class CommandsTest {
  @TempDir Path folder;
  private Path data;

  @BeforeEach
  void writeData() throws IOException {
    data = folder.resolve("<script>my data.csv");
    Files.writeString(data, "label,a,b\n<script>,1.5,0\n=1+1,0,2\n<script>,0.5,-1\n=1+1,-1,1\n");
  }

  @Test
  void evalAnswersAsByHand() throws IOException {
    // At 0 every sigmoid is 1/2, so the slopes are 0.75 for the label -1 and -0.25 for +1.
    JsonNode answer = Console.run("eval --json --data", data).json();
    assertEquals(4, answer.get("n").asInt());
    assertEquals(2, answer.get("d").asInt());
    assertEquals((2.25 + 0.25) / 2, answer.get("value").asDouble());
    assertEquals((0.75 * 2 + 0.25) / 4, answer.get("gradient").get(0).asDouble());
    assertEquals(
        0.25, Console.run("--labels 01 eval --json --data", data).json().get("value").asDouble());
  }

  @Test
  void savedWeightsGiveTheValueOfTheirRun() throws IOException {
    Path weights = folder.resolve("w.txt");
    JsonNode run =
        Console.run("run gd --budget 31 --l1 0.01 --json --data", data, "--save-weights", weights)
            .json();
    assertEquals("done", run.get("status").asString());
    assertEquals(10, run.get("iterations").asInt());
    assertEquals(30, run.get("cost").asDouble());
    assertEquals(40, run.get("sample_gradients").asInt());
    assertTrue(run.get("objective").asDouble() > run.get("value").asDouble());
    assertTrue(run.get("test_accuracy").isNull());
    assertEquals(1, run.get("training_accuracy").asDouble());
    assertEquals(
        run.get("value"),
        Console.run("eval --json --data", data, "--weights", weights).json().get("value"));
  }

  @Test
  void aComparisonIsRepeatedByItsOwnCommand() throws IOException {
    String line =
        "compare --problem least-squares --budget 300 --gradient-cost 1.5 --schedule constant --json --out";
    JsonNode first = Console.run(line, folder.resolve("first")).json();
    String command = first.get("command").asString().replaceFirst("^zobench ", "");
    JsonNode second =
        Console.run(command + " --jobs 1 --json --out", folder.resolve("second")).json();
    assertEquals(first.get("q7"), second.get("q7"));
    for (JsonNode row : first.get("q7")) {
      assertTrue(row.get("cost").asDouble() <= 300);
      if (row.get("unit").asString().equals("measured")) {
        assertEquals(row.get("method").asString().equals("gd"), row.get("wins").asBoolean());
      }
    }
  }

  @Test
  void aReportShowsUsersTextAsTextAndNoPath() throws IOException {
    Path report = folder.resolve("report");
    assertEquals(
        0, Console.run("run zo --step 1 --iterations 9 --data", data, "--out", report).status());
    String page = Files.readString(report.resolve("index.html"));
    assertTrue(page.contains("&lt;script&gt;my data.csv"));
    assertFalse(page.contains("<script"));
    try (Stream<Path> files = Files.walk(report)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        assertFalse(
            new String(Files.readAllBytes(file), StandardCharsets.UTF_8)
                .contains(folder.toString()),
            file.toString());
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "run newton | no method 'newton'",
        "run gd --step 0 | step",
        "run gd --step NaN | step",
        "run zo --h -1 | h must",
        "run sgd --batch 0 | neither full nor a number",
        "run sgd --batch 5 | at most the 4 samples",
        "run gd --batch 2 | --batch does not apply to gd",
        "run gd --budget -3 | budget",
        "run gd --budget Infinity | budget",
        "run gd --iterations -1 | iterations",
        "run gd --l1 -1 | l1",
        "run gd --unit seconds | needs --budget",
        "run gd --unit epochs --budget 1 --gradient-cost 2 | --gradient-cost",
        "run gd --save-weights /no/such/folder/w | cannot be written",
        "run zo-auto --step 1 | --step does not apply",
        "run zo-auto --h 0.1 | --h does not apply to zo-auto",
        "compare --methods gd,cma-es --h 0.1 | --h does not apply",
        "run gd --access samples | gd asks for gradients",
        "compare --methods zo,fd --batch 2 --access values | fd asks for samples",
        "--budget 5 run gd | put --budget after run",
        "compare --seeds 0 | seeds",
        "compare --gradient-cost 0 | gradient cost",
        "eval --digits 3,5 | no class 3",
        "eval --digits 3 | two classes",
        "eval --threads 0 | threads",
        "eval --jobs 0 | jobs",
        "eval --labels 2 | choose from pm1, 01",
        "eval --plugin missing.jar | missing.jar",
        "eval --nonsense | --nonsense",
        "study q10 | q10",
        "study --problem logistic | sigmoid"
      })
  void badInputGetsStatusTwoAndItsCause(String line, String cause) {
    Path report = folder.resolve("report");
    Console console = Console.run(line, "--data", data, "--out", report);
    assertEquals(2, console.status(), console.err());
    assertTrue(console.err().contains(cause), console.err());
    assertFalse(console.err().contains("\tat "), console.err());
    assertEquals("", console.out());
    assertFalse(Files.exists(report));
  }

  @ParameterizedTest
  @ValueSource(strings = {"oracles", "compare", "run", "eval", "study", "sweep", "profile", "diff"})
  void helpHasExamples(String command) {
    List<String> lines = Console.run(command + " --help").out().lines().toList();
    assertTrue(lines.get(lines.indexOf("Examples:") + 1).startsWith("  zobench " + command));
  }
}
