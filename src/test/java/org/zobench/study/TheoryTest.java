package org.zobench.study;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.zobench.experiment.study.theory.TheoremFixtures.NOISY;
import static org.zobench.experiment.study.theory.TheoremFixtures.SEPARABLE;
import static org.zobench.experiment.study.theory.TheoremFixtures.dataset;
import static org.zobench.experiment.study.theory.TheoremFixtures.run;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.zobench.data.Corpus;
import org.zobench.data.Dataset;
import org.zobench.data.DenseMatrix;
import org.zobench.experiment.study.theory.Inequality;
import org.zobench.experiment.study.theory.Inequality.Point;
import org.zobench.experiment.study.theory.TheoremFixtures;
import org.zobench.experiment.study.theory.Theorems;

/** The theorems hold or fail as they should, and the verdict says so. */
class TheoryTest {
  @Test
  void everyBoundHoldsAndThePrintedOneDoesNot() {
    for (Dataset data : List.of(NOISY, SEPARABLE, Corpus.generated(300).selectDefault())) {
      Theorems.Findings result = run(data);
      for (Inequality check : result.checks()) {
        assertTrue(check.holds(), () -> check.theorem() + " at " + check.tightest());
        assertTrue(check.points().size() >= 5, check.theorem());
        assertTrue(check.points().get(0).measured() > 0, check.theorem());
      }
      assertTrue(result.printed().stream().allMatch(check -> check.violations() > 0));
      String text = Theory.section(result).toText();
      assertTrue(text.contains("All 9 checks"), text);
    }
  }

  @Test
  void eachCheckFailsWhenItsConstantIsWrong() {
    List<Inequality> broken = TheoremFixtures.withWrongConstants();
    broken.forEach(check -> assertTrue(check.violations() > 0, check.theorem()));
    String verdict = Theory.verdict(broken);
    assertTrue(verdict.startsWith("Only 0 of the 6") && verdict.contains("break Descent"), verdict);
  }

  @Test
  void aStartAtTheMinimizerIsNotCalledASuccess() {
    Dataset balanced = dataset(new DenseMatrix(2, 1, new double[] {1, 1}), true, false);
    String verdict = Theory.verdict(run(balanced).checks());
    assertTrue(verdict.contains("nothing above rounding") && !verdict.contains("break"), verdict);
  }

  @Test
  void aBoundThatAsksNoProgressIsNamed() {
    for (double lastBound : new double[] {0.5, 2}) {
      List<Point> points = List.of(new Point(1, 1, 4), new Point(2, 0.1, lastBound));
      Inequality check = new Inequality("", "", "", "", List.of(), points);
      String verdict = Theory.onTightness(List.of(check));
      assertEquals(lastBound > 1, verdict.contains("too short for the bound"), verdict);
    }
  }
}
