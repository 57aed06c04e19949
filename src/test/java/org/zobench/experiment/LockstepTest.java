package org.zobench.experiment;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Collections;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.zobench.method.Method;
import org.zobench.method.Methods;
import org.zobench.method.Parameter;
import org.zobench.method.Problems;
import org.zobench.method.Settings;
import org.zobench.method.Update;
import org.zobench.oracle.Budget;
import org.zobench.problem.functions.LeastSquares;

class LockstepTest {
  private static final Budget BUDGET = Budget.evals(90);

  static Stream<Trial> trials() {
    Trial zoSgd = trial(Methods.ZO_SGD, 70);
    return Stream.of(
        trial(Methods.ZO, Settings.FULL),
        trial(Methods.ZO_ORTHOGONAL, Settings.FULL),
        Trial.of(Problems.DIGITS.withL2(0.1), Methods.ZO, BUDGET),
        // Its longest steps diverge, and so leave the group early.
        Trial.of(new LeastSquares(1), Methods.ZO, Budget.evals(900)),
        zoSgd,
        zoSgd.with(zoSgd.settings().withUpdate(Update.DUAL_AVERAGING).withL1(1e-3)),
        trial(Methods.ZO_SGD, 1).with(Budget.evals(2)),
        trial(Methods.ZO_SGD_INDEPENDENT, 9),
        trial(Methods.SPSA, Settings.FULL),
        trial(Methods.SPSA, 70).with(Budget.evals(20)),
        trial(Methods.ZO_SVRG, 9).with(Budget.evals(12)),
        trial(Methods.ZO_SIGNSGD, 3).with(Budget.evals(8)),
        trial(Methods.SGD, 70).with(Budget.epochs(9)));
  }

  private static Trial trial(Method method, int batch) {
    return new Trial(Problems.DIGITS, method, method.defaults().withBatch(batch), BUDGET);
  }

  private static List<Trial> grid(Trial trial) {
    return DoubleStream.of(1e-4, 1e-2, 1, 100)
        .mapToObj(trial::withStep)
        .flatMap(point -> Lab.onSeeds(point, 2).stream())
        .toList();
  }

  @ParameterizedTest
  @MethodSource("trials")
  void eachRunGivesTheBitsAndTheChargesThatItGivesAlone(Trial trial) {
    List<Trial> grid = grid(trial);
    List<Result> alone = grid.stream().map(Trial::run).toList();
    for (int jobs : new int[] {1, 3}) {
      List<Result> together = new Lab(jobs, Progress.SILENT).runAll(grid, Monitor.GEOMETRIC);
      for (int i = 0; i < grid.size(); i++) {
        assertEquals(grid.get(i), together.get(i).trial());
        assertEquals(alone.get(i).status(), together.get(i).status());
        assertArrayEquals(alone.get(i).weights(), together.get(i).weights());
        assertEquals(withoutClock(alone.get(i)), withoutClock(together.get(i)));
      }
    }
  }

  @Test
  void runsThatDrawAtDifferentRatesDoNotDisturbEachOther() {
    Trial trial = trial(Methods.ZO_ORTHOGONAL, Settings.FULL);
    Parameter directions = trial.method().parameters().get(0);
    List<Trial> grid =
        DoubleStream.of(1, 3, 11)
            .mapToObj(count -> trial.with(trial.settings().with(directions, count)))
            .toList();
    List<Result> together = new Lab(1, Progress.SILENT).runAll(grid, Monitor.ENDS);
    together.forEach(result -> assertArrayEquals(result.trial().run().weights(), result.weights()));
  }

  @Test
  void runsWithOneSeedAreGroupedSoThatEachJobGetsAsMany() {
    List<Trial> grid =
        IntStream.range(0, 24)
            .mapToObj(i -> trial(Methods.ZO, Settings.FULL).withStep(1 + i / 3).withSeed(i % 3))
            .toList();
    assertEquals(List.of(8, 8, 8), sizes(grid, 1));
    assertEquals(List.of(8, 8, 4, 4), sizes(grid, 2));
  }

  @Test
  void aUsersFunctionAndADeterministicMethodRunAlone() {
    assertEquals(
        Collections.nCopies(8, 1), sizes(grid(Trial.of(Problems.bowl(3), Methods.ZO, BUDGET)), 1));
    assertEquals(Collections.nCopies(4, 1), sizes(grid(trial(Methods.GD, Settings.FULL)), 1));
  }

  private static List<Integer> sizes(List<Trial> trials, int jobs) {
    return Lockstep.divide(trials, jobs).stream().map(group -> group.trials().size()).toList();
  }

  private static List<List<Number>> withoutClock(Result result) {
    return result.trace().stream()
        .map(at ->
            List.<Number>of(
                at.iteration(),
                at.usage().sampleValues(),
                at.usage().sampleGradients(),
                at.objective()))
        .toList();
  }
}
