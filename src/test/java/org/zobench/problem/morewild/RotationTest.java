package org.zobench.problem.morewild;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.RealVector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.zobench.problem.Problem;

class RotationTest {
  static List<MoreWildProblem> problems() {
    return MoreWildProblem.all();
  }

  private static Rotation rotationOf(MoreWildProblem problem) {
    return new Rotation(problem.number(), problem.start());
  }

  @ParameterizedTest
  @MethodSource("problems")
  void theOriginMovesAndTheAxesStayOrthonormalButTurn(MoreWildProblem problem) {
    Rotation rotation = rotationOf(problem);
    int d = problem.start().length;
    RealVector origin = new ArrayRealVector(rotation.toStandard(new double[d]));
    assertTrue(origin.getNorm() > 0);
    RealVector[] axes = new RealVector[d];
    for (int j = 0; j < d; j++) {
      double[] unit = new double[d];
      unit[j] = 1;
      axes[j] = new ArrayRealVector(rotation.toStandard(unit)).subtract(origin);
      assertTrue(axes[j].getLInfNorm() < 0.95);
      for (int i = 0; i <= j; i++) {
        assertEquals(i == j ? 1 : 0, axes[i].dotProduct(axes[j]), 1e-10);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("problems")
  void eachEntryOfTheStartMovesByAtMostATenthOfItsScale(MoreWildProblem problem) {
    double[] standard = problem.start();
    double[] moved = rotationOf(problem).toStandard(rotationOf(problem).start());
    double least = Math.max(new ArrayRealVector(standard).getLInfNorm() / 10, 0.01);
    for (int j = 0; j < standard.length; j++) {
      double share = Math.abs(moved[j] - standard[j]) / Math.max(Math.abs(standard[j]), least);
      assertTrue(1e-9 < share && share <= 0.1, "entry " + j + " moved by " + share);
    }
  }

  @ParameterizedTest
  @MethodSource("problems")
  void eachFormIsTheStandardOneInNewCoordinatesAndStartsFinite(MoreWildProblem problem) {
    Map.of(
            MoreWildForm.SMOOTH_ROTATED, MoreWildForm.SMOOTH,
            MoreWildForm.NOISY_ROTATED, MoreWildForm.NOISY,
            MoreWildForm.NONSMOOTH_ROTATED, MoreWildForm.NONSMOOTH)
        .forEach((form, standard) -> {
          Problem rotated = problem.create(form);
          double value = rotated.newObjective(3).value(rotated.start());
          double[] x = rotationOf(problem).toStandard(rotated.start());
          assertTrue(Double.isFinite(value));
          assertEquals(problem.create(standard).newObjective(3).value(x), value);
        });
  }

  @Test
  void theNumberFixesEveryBit() {
    double[] start = MoreWildProblem.all().get(8).create(MoreWildForm.SMOOTH_ROTATED).start();
    assertArrayEquals(
        new double[] {-1.0983374703811246, 1.4440153120396448, 0.5315492313444764}, start);
  }
}
