package org.zobench.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.zobench.data.DataSource;
import org.zobench.data.TableOptions;
import org.zobench.problem.Classification;
import org.zobench.report.Json;
import tools.jackson.databind.JsonNode;

class UsersTableTest {
  private static final String OPTIONS =
      "--label-column is_faulty --ignore-columns record --classes no,yes --standardize --intercept";

  @TempDir Path folder;

  /** Standardized, the sizes are -1/2 four times and then 2. */
  private Path table() throws IOException {
    return Files.writeString(
        folder.resolve("parts.csv"),
        "record,size,is_faulty\n17,10,no\n52,10,no\n31,10,no\n44,10,no\n29,15,yes\n");
  }

  @Test
  void theOptionsGiveTheObjectiveOfTheTransformedTable() throws IOException {
    Path weights = Files.writeString(folder.resolve("w.txt"), "2\n-1\n");
    Console console =
        Console.run(
            "eval --json --problem logistic " + OPTIONS, "--data", table(), "--weights", weights);
    double expected = (4 * Math.log1p(Math.exp(-2)) + Math.log1p(Math.exp(-3))) / 5;
    assertEquals(expected, console.json().get("value").asDouble(), 1e-15);
    String firstLine = console.err().lines().findFirst().orElseThrow();
    assertTrue(firstLine.endsWith("labels from \"is_faulty\"; dropped \"record\""), firstLine);
  }

  @Test
  void aReportsCommandCarriesTheOptions() throws IOException {
    Path out = folder.resolve("out");
    Console.run(OPTIONS + " run gd --step 1 --iterations 2 --json --data", table(), "--out", out)
        .json();
    JsonNode results = Json.read(Files.readString(out.resolve("results.json")));
    assertTrue(
        results.get("command").asString().contains(OPTIONS), results.get("command").asString());
  }

  @Test
  void imagesAreStillDrawn() throws IOException {
    Path images =
        Files.writeString(
            folder.resolve("images.csv"),
            "label,pixel0,pixel1,pixel2,pixel3\n0,200,9,0,4\n1,8,90,7,0\n0,150,0,30,1\n1,0,255,2,60\n");
    Path out = folder.resolve("out");
    Console.run("study q0 --json --intercept --data", images, "--out", out).json();
    assertTrue(Files.exists(out.resolve("figures/q0-means.svg")));
    Console.run("study q0 q5 --json --intercept --standardize --data", images, "--out", out).json();
    assertTrue(Files.exists(out.resolve("figures/q5-weights.svg")));
    assertTrue(Files.readString(out.resolve("report.md")).contains("mean images are not drawn"));
  }

  @Test
  void aProblemWithoutDataRefusesThem() {
    Console console = Console.run("eval --problem rosenbrock --intercept");
    assertEquals(2, console.status());
    assertTrue(console.err().contains("reads no data"), console.err());
  }

  @Test
  void theMajorityShareIsThatOfTheRowsThatGiveTheAccuracy() throws IOException {
    Path test =
        Files.writeString(
            folder.resolve("t.csv"), "record,size,is_faulty\n1,9,no\n" + "2,8,yes\n".repeat(3));
    TableOptions options = new TableOptions("is_faulty", List.of("record"), false, false);
    assertEquals(0.8, majorityShare(new DataSource(table(), null, 0, options)));
    assertEquals(0.75, majorityShare(new DataSource(table(), test, 0, options)));
  }

  private static double majorityShare(DataSource source) {
    return Classification.logistic(source.open().selectDefault())
        .plain()
        .majorityShare()
        .orElseThrow();
  }
}
