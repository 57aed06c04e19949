package org.zobench.problem;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.zobench.kernel.Loops;

/** The reference values were computed with NumPy in 80-bit arithmetic. */
@EnabledIfEnvironmentVariable(named = "MNIST_DIR", matches = ".+")
class MnistKernelTest {
  @Test
  void valuesAndGradientsMatchTheReference() {
    check(j -> 0, 1e-12, 1.311461218836565, 2.190873030156171, 0.2597359425071968);
    check(j -> 0.1 * Math.sin(j), 1e-12, 1.3135682709671646, 2.17214618598028, 0.25744418792163376);
    check(
        j -> 0.05 * Math.cos(0.37 * j) - 0.01,
        1e-12,
        1.0869713781420856,
        1.0432348225514134,
        0.13620434288426747);
    check(j -> 1, 1e-12, 2.12292243767313, 5.599178408345576e-17, 5.7694612000636056e-18);
    check(
        j -> 500 * Math.sin(j),
        1e-9,
        1.5685912579678136,
        0.0036395645379346123,
        0.00040971207834408476);
  }

  @Test
  void floorAndCurvatureMatchTheReference() {
    assertEquals(0.5307306094182825, Mnist.THREE_FIVE.floor().orElseThrow(), 1e-15);
    assertEquals(45.184461130031835, Mnist.THREE_FIVE.model().largestEigenvalue(), 1e-9);
  }

  @ParameterizedTest
  @CsvSource({"1, 7, PLUS_MINUS_ONE", "8, 0, ZERO_ONE"})
  void otherPairsMatchAPlainLoopWithWeightsUpToTen(
      String negative, String positive, Labels labels) {
    Classification problem =
        Classification.sigmoid(Mnist.CORPUS.select(negative, positive), labels);
    Objective plain = new PlainLoop(problem.features(), problem.labels(), Losses.SIGMOID, 0);
    double[] tens = new double[784];
    Arrays.fill(tens, 10);
    for (double[] w : new double[][] {Matrices.uniform(784, 10, new Random(1)), tens}) {
      double[] expected = new double[784];
      double[] actual = new double[784];
      double value = plain.gradient(w, expected);
      assertEquals(value, problem.newObjective().gradient(w, actual), 1e-12 * value);
      assertEquals(0, Matrices.relativeError(expected, actual), 1e-12);
    }
  }

  private static void check(
      IntToDoubleFunction weight, double tolerance, double value, double norm, double entry350) {
    double[] gradient = new double[784];
    double[] w = IntStream.range(0, 784).mapToDouble(weight).toArray();
    assertEquals(value, Mnist.THREE_FIVE.newObjective().gradient(w, gradient), tolerance * value);
    assertEquals(norm, Loops.norm(gradient), tolerance * norm);
    assertEquals(entry350, gradient[350], tolerance * norm);
  }
}
