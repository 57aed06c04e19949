package org.zobench.method.baseline;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.hipparchus.exception.LocalizedCoreFormats;
import org.hipparchus.exception.MathIllegalStateException;
import org.hipparchus.optim.InitialGuess;
import org.hipparchus.optim.MaxEval;
import org.hipparchus.optim.SimpleBounds;
import org.hipparchus.optim.nonlinear.scalar.GoalType;
import org.hipparchus.optim.nonlinear.scalar.ObjectiveFunction;
import org.hipparchus.optim.nonlinear.scalar.noderiv.BOBYQAOptimizer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.zobench.data.InputException;
import org.zobench.experiment.Result;
import org.zobench.experiment.Trial;
import org.zobench.method.Methods;
import org.zobench.method.Problems;
import org.zobench.oracle.Budget;
import org.zobench.problem.Objective;
import org.zobench.problem.Problem;
import org.zobench.problem.functions.Rosenbrock;
import org.zobench.problem.morewild.MoreWildForm;
import org.zobench.problem.morewild.MoreWildProblem;

/** A model that is not finite must not keep the library in a loop. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class BobyqaMethodTest {
  @Test
  void theIterateIsTheBestPointThatTheLibraryHasAskedFor() {
    Problem valley = new Rosenbrock(3);
    Objective f = valley.newObjective();
    List<double[]> asked = new ArrayList<>();
    new BOBYQAOptimizer(7, 0.5, 0.5e-8)
        .optimize(
            new ObjectiveFunction(x -> {
              asked.add(x.clone());
              return f.value(x);
            }),
            GoalType.MINIMIZE,
            new InitialGuess(valley.start()),
            SimpleBounds.unbounded(3),
            MaxEval.unlimited());
    for (int evals : new int[] {1, 4, 30, asked.size()}) {
      Result result = Trial.of(valley, Methods.BOBYQA, Budget.evals(evals)).withStep(0.5).run();
      assertArrayEquals(
          Collections.min(asked.subList(0, evals), Comparator.comparingDouble(f::value)),
          result.weights());
      assertEquals(evals, result.last().cost());
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 9})
  void solvesAQuadraticAndThenStopsByItself(int dimension) {
    Result result = Problems.run(Methods.BOBYQA, Problems.bowl(dimension), 1e6);
    assertEquals(0, result.score(), 1e-20);
    assertTrue(result.last().cost() < 1e4);
  }

  @Test
  void aModelThatOverflowsIsBuiltAgainAndFSeesOnlyFinitePoints() {
    Result result =
        Problems.run(Methods.BOBYQA, 3, w -> w[0] < -0.1 ? 1e308 : Problems.bowl(w), 1000);
    assertEquals(0, result.score(), 1e-12);
    assertEquals(0, result.calls().bad());
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e-3, 1, 1e3})
  void descendsOnEveryNonsmoothProblemOfMoreAndWild(double radius) {
    for (MoreWildProblem member : MoreWildProblem.all()) {
      Problem problem = member.create(MoreWildForm.NONSMOOTH_ROTATED);
      Result result = Trial.of(problem, Methods.BOBYQA, Budget.evals(800)).withStep(radius).run();
      assertTrue(result.score() < result.trace().get(0).value(), problem.name());
    }
  }

  @Test
  void anExceptionOfFIsNotTakenForTheLibrarysOwn() {
    RuntimeException thrown = new MathIllegalStateException(LocalizedCoreFormats.OVERFLOW);
    Problem failing =
        Problem.of(
            "failing",
            2,
            w -> {
              if (w[1] < 0) {
                throw thrown;
              }
              return w[1];
            });
    assertSame(thrown, Problems.run(Methods.BOBYQA, failing, 100).failure().orElseThrow());
  }

  @Test
  void refusesMoreDimensionsThanItsLimit() {
    assertEquals(
        "bobyqa takes at most 1024 dimensions, not 1025; use zo-auto",
        assertThrows(
                InputException.class, () -> Problems.run(Methods.BOBYQA, Problems.bowl(1025), 10))
            .getMessage());
  }
}
