package org.zobench.study;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.zobench.data.ByteMatrix;
import org.zobench.data.Dataset;
import org.zobench.data.InputException;
import org.zobench.data.Samples;
import org.zobench.experiment.study.FirstOrderSweeps;
import org.zobench.experiment.study.Study;
import org.zobench.experiment.study.TinyStudies;
import org.zobench.problem.Labels;
import org.zobench.report.Format;
import org.zobench.report.Section;
import org.zobench.report.runs.Words;

/** Each question from end to end: its answers must say what its CSV file holds. */
class QuestionsTest {
  private static final Study STUDY = TinyStudies.images();

  @TempDir Path folder;
  private List<CSVRecord> rows;

  @Test
  void q0CountsTheData() throws IOException {
    String verdict = answer(Part.Q0, STUDY);
    CSVRecord facts = rows.get(0);
    assertEquals(24, number(facts, "negatives"));
    assertEquals(1, number(facts, "blank_features"));
    assertEquals(15.0 / 16, number(facts, "nonzero_share"));
    assertEquals(0.6 * 2.25 + 0.4 * 0.25, number(facts, "start_value"), 1e-15);
    assertSays(verdict, "below 0.6000, the share of the label -1");
    assertTrue(Files.exists(folder.resolve("figures/q0-means.svg")));
  }

  @Test
  void q1FindsWhereThePrintedFormulaOverflows() throws IOException {
    String verdict = answer(Part.Q1, STUDY);
    assertSays(verdict, "gives the same gradient as formula (2)");
    assertSays(verdict, "On 40 samples");
    // The denominator is about e^3z, and the numerator 4 e^2z.
    double largest = Math.log(Double.MAX_VALUE);
    assertSays(
        verdict,
        Format.text(
            "0 from a margin of %.1f on, and NaN from %.1f",
            largest / 3, (largest - Math.log(4)) / 2));
    assertTrue(rows.stream().allMatch(row -> number(row, "kernel") < 1e-11));
  }

  @Test
  void q2HoldsTheBoundAndNamesTheBestStep() throws IOException {
    String verdict = answer(Part.Q2, STUDY);
    CSVRecord best = best("steps", "gd");
    assertSays(verdict, "stays under that bound at every iteration");
    assertSays(verdict, "step is " + Format.compact(number(best, "step")) + ". It");
    assertSays(verdict, "f = " + objective(best));
  }

  @Test
  void q3ComparesEveryBatchAtOneCost() throws IOException {
    String verdict = answer(Part.Q3, STUDY);
    assertEquals(
        List.of("1", "4", "16", "full"),
        reported("per epoch").map(row -> row.get("batch")).toList());
    assertTrue(reported("per epoch").allMatch(row -> number(row, "cost") == 20));
    assertEquals(4, reported("per second").count());
    assertSays(verdict, objective(best("per epoch", "sgd")));
  }

  @Test
  void q4SweepsTheStepsOfBothMethods() throws IOException {
    String verdict = answer(Part.Q4, STUDY);
    assertSays(verdict, "Adagrad reaches f = " + objective(best("batches", "adagrad")));
    assertSays(
        verdict, "Q5 goes on with " + FirstOrderSweeps.run(STUDY).winner().recommended().label());
    assertEquals(30, reported("sensitivity").count());
    // Both methods start at 1.45.
    double good = 1.45 - 0.95 * (1.45 - number(best("batches", ""), "objective"));
    Map<Boolean, Long> goodSteps =
        reported("sensitivity")
            .filter(row -> number(row, "objective") <= good)
            .collect(
                Collectors.partitioningBy(
                    row -> row.get("method").equals("adagrad"), Collectors.counting()));
    long extra = goodSteps.get(true) - goodSteps.get(false);
    assertSays(
        verdict,
        extra > 1
            ? "Adagrad is the more"
            : extra < -1 ? "SGD is the more" : "about equally forgiving");
  }

  @Test
  void q5KeepsMoreWeightsAsLambdaFalls() throws IOException {
    String verdict = answer(Part.Q5, STUDY);
    List<CSVRecord> references =
        reported("path").filter(row -> row.get("method").equals("accelerated")).toList();
    assertEquals(6, references.size());
    assertTrue(number(references.get(0), "nonzeros") < number(references.get(5), "nonzeros"));
    assertTrue(
        reported("path")
            .filter(row ->
                !row.get("method").equals("accelerated")
                    && !row.get("update").equals("dual-averaging"))
            .map(row ->
                Format.text(
                    "With lambda = %s, proximal %s keeps %s of the 16 weights",
                    Format.compact(number(row, "l1")), row.get("method"), row.get("nonzeros")))
            .anyMatch(verdict::startsWith),
        verdict);
  }

  @Test
  void q8ShowsThatTwoBatchesNeedALargeH() throws IOException {
    String verdict = answer(Part.Q8, STUDY);
    assertSays(verdict, objective(best("long round", "")));
    assertTrue(number(best("step by h", ""), "h") > 0.01);
    assertTrue(reported("short round").allMatch(row -> number(row, "cost") <= 100));
  }

  @Test
  void q9AloneGivesTheNumbersOfAWholeStudy() throws IOException {
    String verdict = answer(Part.Q9, TinyStudies.images());
    run(Part.Q8, STUDY);
    assertEquals(verdict, text(run(Part.Q9, STUDY)));
    assertSays(verdict, "give the same result as exact gradients");
    String lambda = Format.compact(number(rows.get(0), "l1")) + ",";
    assertSays(verdict, "Lambda is " + lambda);
    assertSays(run(Part.Q5, STUDY).verdict(), "lambda = " + lambda);
    assertEquals(6, reported("one budget").count());
    assertTrue(
        number(best("reference", ""), "objective") <= number(best("one budget", ""), "objective"));
  }

  @Test
  void aTableWithoutATestSplitGetsNoPicturesAndNoTestAccuracy() throws IOException {
    Study table = TinyStudies.table();
    assertSays(text(run(Part.Q0, table)), "the floor of f is 0");
    assertSays(run(Part.Q1, table).verdict(), "gives the same gradient");
    assertSays(answer(Part.Q5, table), "at a training accuracy");
    assertFalse(Files.exists(folder.resolve("figures/q5-weights.svg")));
  }

  @Test
  void eachPartOfAQuestionIsAnsweredUnderItsLabel() {
    Map.of(Part.Q0, "i ii iii", Part.Q2, "i ii", Part.Q3, "i ii iii", Part.Q8, "i ii")
        .forEach((part, labels) ->
            assertEquals(
                List.of(labels.split(" ")),
                run(part, STUDY).answers().stream().map(Section.Answer::label).toList()));
  }

  @Test
  void blankDataIsRefusedByName() {
    Samples blank = new Samples(new ByteMatrix(2, 4, new byte[8]), new boolean[] {false, true});
    Study study =
        TinyStudies.study(new Dataset("blank", "", true, "a", "b", blank, null), Labels.ZERO_ONE);
    for (Part part : List.of(Part.Q1, Part.Q2)) {
      assertSays(assertThrows(InputException.class, () -> run(part, study)).getMessage(), "is 0");
    }
  }

  private static Section run(Part part, Study study) {
    return part.run(study, arguments -> String.join(" ", arguments.toList()));
  }

  private String answer(Part part, Study study) throws IOException {
    Section section = run(part, study);
    rows = SectionFiles.rows(section, folder, part + ".csv");
    return text(section);
  }

  private static String text(Section section) {
    return section.verdict()
        + " "
        + section.answers().stream().map(Section.Answer::text).collect(Collectors.joining(" "));
  }

  private Stream<CSVRecord> reported(String experiment) {
    return rows.stream()
        .filter(
            row -> row.get("experiment").equals(experiment) && row.get("tuning").equals("false"));
  }

  private CSVRecord best(String experiment, String methodPrefix) {
    return reported(experiment)
        .filter(row -> row.get("method").startsWith(methodPrefix))
        .min(Comparator.comparingDouble(row -> number(row, "objective")))
        .orElseThrow();
  }

  private static String objective(CSVRecord row) {
    return Words.value(number(row, "objective"));
  }

  private static double number(CSVRecord row, String column) {
    return Double.parseDouble(row.get(column));
  }

  private static void assertSays(String text, String part) {
    assertTrue(text.contains(part), "no '" + part + "' in: " + text);
  }
}
