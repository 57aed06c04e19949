package org.zobench.study;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.zobench.experiment.Lab;
import org.zobench.experiment.Trial;
import org.zobench.experiment.study.DifferenceSweep;
import org.zobench.experiment.study.FinalErrors;
import org.zobench.experiment.study.TinyStudies;
import org.zobench.method.Methods;
import org.zobench.method.Settings;
import org.zobench.oracle.Budget;
import org.zobench.problem.BuiltInProblems;
import org.zobench.problem.functions.LeastSquares;

class Q6LeastSquaresTest {
  private static final LeastSquares PROBLEM = new LeastSquares(BuiltInProblems.LEAST_SQUARES_SEED);

  @Test
  void findsBothFloorsAndAStepAboveTheTextbooks(@TempDir Path folder) throws IOException {
    Q6LeastSquares.Findings findings = Q6LeastSquares.compute(TinyStudies.images(), 600, 1);
    Q6LeastSquares.Summary found = Q6LeastSquares.summary(findings);
    assertEquals(2, found.slopeAbove(), 0.15);
    assertEquals(-2, found.slopeBelow(), 0.3);
    assertEquals(-9, Math.log10(found.bestH()), 1.01);
    // Gaussian directions contract fastest near 1 / (trace H + 2 L), and H is nearly I.
    assertEquals(0, Math.log(found.bestStep() * 55), Math.log(2));
    assertTrue(found.errors().get("constant zo") < found.errors().get("textbook zo") / 10);
    assertEquals(1, found.errors().get("fd") / found.errors().get("gd"), 0.1);
    String verdict = Q6LeastSquares.section(findings).answers().toString();
    assertTrue(verdict.contains("a million or more for h from 1e-1"), verdict);
    assertTrue(verdict.contains("diverges"), verdict);
    var rows = SectionFiles.rows(Q6LeastSquares.section(findings), folder, "q6.csv");
    assertEquals(17, rows.stream().filter(row -> row.get("experiment").equals("h")).count());
  }

  /**
   * With H = I the estimate's error is (h / 2) |u|^2 u, and the stationary mean of f - f* is a h^2
   * d (d + 2) (d + 4) / 8 (2 - a (d + 2)). The Hessian here is within a factor of 2 of I.
   */
  @Test
  void theFloorHasTheHeightThatCurvaturePredicts() {
    Settings settings = Settings.DEFAULTS.withStep(0.01).withH(1e-3);
    Trial trial = new Trial(PROBLEM.plain(), Methods.ZO, settings, Budget.iterations(1500));
    double predicted = 0.01 * 1e-6 * 50 * 52 * 54 / (8 * (2 - 0.01 * 52));
    double measured = FinalErrors.spread(PROBLEM, Lab.onAllCores().repeat(trial, 5)).median();
    assertEquals(1, measured / predicted, 0.4);
  }

  @Test
  void claimsNoConvergenceFromRunsThatDiverge() {
    Trial trial = Trial.of(PROBLEM.plain(), Methods.ZO, Budget.iterations(30)).withStep(10);
    String verdict =
        Q6LeastSquares.onH(DifferenceSweep.run(PROBLEM, trial, Lab.onAllCores(), 1, 1));
    assertTrue(verdict.contains("for no h") && verdict.contains("too few settled errors"), verdict);
  }
}
