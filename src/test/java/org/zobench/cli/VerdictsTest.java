package org.zobench.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code compare} concludes, held against its own files. */
class VerdictsTest {
  @TempDir Path folder;

  private String compare(String options, Object... more) {
    Console console =
        Console.run(
            "compare " + options,
            Stream.concat(Stream.of(more), Stream.of("--out", folder)).toArray());
    assertEquals(0, console.status(), console.err());
    return console.out().replaceAll("\\s+", " ");
  }

  private List<CSVRecord> rows(String file) throws IOException {
    try (CSVParser parser =
        CSVParser.parse(
            Files.readString(folder.resolve(file)),
            CSVFormat.RFC4180.builder().setHeader().get())) {
      return parser.getRecords();
    }
  }

  @Test
  void manySeedsDecideAlthoughTheirRangesOverlap() throws IOException {
    String text =
        compare(
            "--rows 300 --problem logistic --methods zo,zo-sgd --batch 16 --schedule constant --unit evals --budget 100 --seeds 100");
    assertTrue(text.contains("zo-sgd wins with"), text);
    assertTrue(
        text.contains("zo used only values of f, while zo-sgd used values on chosen samples"),
        text);
    assertEquals(
        List.of("zo-sgd wins samples", "zo behind values"),
        rows("q7.csv").stream()
            .map(row -> row.get("method") + " " + row.get("verdict") + " " + row.get("access"))
            .toList());
  }

  @Test
  void aBudgetThatBuysNoIterationIsNamed() throws IOException {
    String text = compare("--rows 50 --budget 200 --unit evals --schedule constant");
    assertTrue(
        text.contains("zo wins with") && text.contains("gd cannot afford one iteration"), text);
    assertTrue(text.contains("the budget buys no iteration"), text);
    assertTrue(
        rows("frontier.csv").stream()
            .allMatch(row -> row.get("step").isEmpty() == row.get("iterations").equals("0")));
  }

  @Test
  void theVerdictSaysWhereTheWinnerChanges() throws IOException {
    String text =
        compare(
            "--problem least-squares --methods gd,zo --budget 500 --unit evals --schedule constant");
    List<String> winning =
        rows("frontier.csv").stream()
            .filter(row -> row.get("method").equals("gd") && row.get("verdict").equals("wins"))
            .map(row -> row.get("budget").replace(".0", ""))
            .toList();
    assertTrue(text.contains("the winner changes with the budget: zo wins"), text);
    assertTrue(text.contains("gd wins from " + winning.get(0) + " to 500 evaluations."), text);
    assertTrue(text.contains("gd and zo break even when a gradient costs"), text);
  }

  @Test
  void mediansThatDifferNeverPrintAlikeOnOppositeSidesOfAVerdict() throws Exception {
    Path data = Path.of(VerdictsTest.class.getResource("d1.csv").toURI());
    String text =
        compare(
            "--methods gd,zo,fd,zo-auto,lbfgs,cma-es,coordinate --schedule constant --unit evals --budget 60 --seeds 2 --data",
            data);
    List<CSVRecord> rows = rows("q7.csv");
    Function<CSVRecord, String> printed =
        row ->
            Pattern.compile(
                    "(?<![\\w-])" + row.get("method") + " (?:\\(|wins with )(?:f = )?([\\d.]+)")
                .matcher(text)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    for (CSVRecord row : rows) {
      double above =
          Double.parseDouble(row.get("objective"))
              - Double.parseDouble(rows.get(0).get("objective"));
      assertEquals(
          Double.parseDouble(row.get("objective")), Double.parseDouble(printed.apply(row)), 1e-3);
      assertTrue(above < 1e-7 || !printed.apply(row).equals(printed.apply(rows.get(0))), text);
    }
  }

  @Test
  void underValuesAloneTheDefaultLeavesGradientDescentOut() throws IOException {
    compare("--problem least-squares --budget 60 --access values --quick");
    assertEquals(
        Set.of("zo values", "fd values"),
        rows("q7.csv").stream()
            .map(row -> row.get("method") + " " + row.get("access"))
            .collect(Collectors.toSet()));
    assertTrue(Files.readString(folder.resolve("results.json")).contains("--access values"));
  }
}
