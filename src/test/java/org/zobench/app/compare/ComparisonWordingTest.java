package org.zobench.app.compare;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.zobench.data.Dataset;
import org.zobench.data.DenseMatrix;
import org.zobench.data.Samples;
import org.zobench.experiment.Lab;
import org.zobench.experiment.Trial;
import org.zobench.experiment.comparison.Comparison;
import org.zobench.experiment.setup.ConfiguredMethod;
import org.zobench.method.Method;
import org.zobench.method.Methods;
import org.zobench.oracle.Budget;
import org.zobench.problem.Classification;
import org.zobench.problem.Labels;
import org.zobench.problem.Problem;
import org.zobench.report.Report;
import org.zobench.report.Section;
import org.zobench.report.comparison.ComparisonSection;

class ComparisonWordingTest {
  private static final List<Method> ASSIGNED = List.of(Methods.GD, Methods.ZO, Methods.FD);

  /** With the step 0.25, gd halves its distance to the bottom in each iteration. */
  private static final Problem BOWL =
      Problem.of("bowl", 1, w -> (w[0] - 1) * (w[0] - 1), (w, g) -> g[0] = 2 * (w[0] - 1)).cheap();

  private static Comparison comparison(Problem problem, List<Method> methods, Budget... budgets) {
    List<Trial> trials = methods.stream().map(m -> Trial.of(problem, m, budgets[0])).toList();
    return new Comparison(trials, List.of(budgets), Comparison.DEFAULT_SEEDS);
  }

  private static ComparisonSection run(Comparison comparison) {
    return new ComparisonSection(comparison.run(Lab.onAllCores()), "");
  }

  private static Method withStep(Method method, double step) {
    return new ConfiguredMethod(
        method.name(), method, method.defaults().withStep(step), Set.of("step"), Set.of());
  }

  private static Problem classifying(int columns) {
    Samples samples =
        new Samples(
            new DenseMatrix(2, columns, new double[2 * columns]), new boolean[] {false, true});
    return Classification.sigmoid(
        new Dataset("data", "", false, "3", "5", samples, null), Labels.PLUS_MINUS_ONE);
  }

  @Test
  void onlyTheAssignmentsProblemAndMethodsAreQuestion7() {
    Budget budget = Budget.evals(10);
    assertTrue(MainAction.isQuestion7(comparison(classifying(784), ASSIGNED, budget)));
    assertFalse(MainAction.isQuestion7(comparison(classifying(784), List.of(Methods.ZO), budget)));
    assertFalse(MainAction.isQuestion7(comparison(classifying(5), ASSIGNED, budget)));
    assertFalse(MainAction.isQuestion7(comparison(BOWL, ASSIGNED, budget)));
  }

  @Test
  void partOneGivesBothEndsOfEachMethodOnceForEachPrice() {
    List<Method> methods = List.of(withStep(Methods.GD, 0.25), withStep(Methods.FD, 0.25));
    Section section =
        run(comparison(BOWL, methods, Budget.evals(4), Budget.measured(4, 1))).asQuestion7();
    assertEquals(
        List.of("i", "ii"), section.answers().stream().limit(2).map(a -> a.label()).toList());
    // Two iterations leave (1/2)^4, or with a decreasing step (1/2 (1 - 1/sqrt(8)))^2.
    String steps = section.answers().getFirst().text();
    assertTrue(
        steps.contains("gd at 2 evaluations a gradient (f = 0.0625000 against 0.10447"), steps);
    assertTrue(steps.contains("gd at 1 evaluation a gradient (0.003906 against"), steps);
    assertEquals(1, Pattern.compile("for fd ").matcher(steps).results().count(), steps);
    assertTrue(
        section.verdict().endsWith("gd wins (f = 0.003906) if it costs 1."), section.verdict());
  }

  @Test
  void theOpeningSumsUpTheSchedulesWithoutCountingCases() {
    List<Method> methods = List.of(withStep(Methods.GD, 0.25), withStep(Methods.FD, 0.25));
    ComparisonSection found =
        run(comparison(BOWL, methods, Budget.evals(4), Budget.measured(4, 1)));
    assertEquals(
        "With 4 evaluations, a constant step ends lower than a decreasing one for gd and for fd.",
        found.open(new Report("", ""), found.section()).findings().getLast().text());
  }

  @Test
  void aDecreasingStepThatWinsWithoutNoiseIsCalledSurprising() {
    // A constant step of 0.99 overshoots, and barely converges.
    String text =
        run(comparison(BOWL, List.of(withStep(Methods.GD, 0.99)), Budget.evals(10)))
            .asQuestion7()
            .answers()
            .getFirst()
            .text();
    assertTrue(text.contains("a constant step ends higher") && text.contains("surprising"), text);
  }

  @Test
  void aUsersReportOpensWithWhatWasRunAndNeverSpeaksOfTheAssignment(@TempDir Path folder)
      throws IOException {
    Budget budget = Budget.evals(20);
    ComparisonReport.of(
            Trial.of(BOWL, Methods.GD, budget), Trial.of(BOWL, Methods.COORDINATE, budget))
        .write(folder);
    String page = Files.readString(folder.resolve("report.md"));
    String opening = page.substring(0, page.indexOf("\n## "));
    for (String part : List.of("ran gd and coordinate", "Winner", "q7-budget.svg", "parabola")) {
      assertTrue(opening.contains(part), part + " in " + opening);
    }
    for (String word : List.of("Q7", "MNIST", "ccuracy", "digit pair")) {
      assertFalse(page.contains(word), word);
    }
  }
}
