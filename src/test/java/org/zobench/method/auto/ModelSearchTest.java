package org.zobench.method.auto;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.zobench.data.DataSource;
import org.zobench.data.Dataset;
import org.zobench.experiment.Lab;
import org.zobench.experiment.Trial;
import org.zobench.kernel.Gaussians;
import org.zobench.kernel.Loops;
import org.zobench.method.Methods;
import org.zobench.method.Problems;
import org.zobench.oracle.Access;
import org.zobench.oracle.Budget;
import org.zobench.problem.Classification;
import org.zobench.problem.Labels;
import org.zobench.problem.Objective;
import org.zobench.problem.Problem;

/** The parts of zo-auto that work on whole values. */
class ModelSearchTest {
  private static final RealMatrix HESSIAN =
      MatrixUtils.createRealMatrix(new double[][] {{4, 1, 0}, {1, 3, -1}, {0, -1, -2}});
  private static final double[] GRADIENT = {1, -2, 0.5};

  private final Random random = new Random(1);

  private static double quadratic(double[] z) {
    return 7 + Loops.dot(GRADIENT, z) + Loops.dot(z, HESSIAN.operate(z)) / 2;
  }

  private double[][] points(int count) {
    return Stream.generate(() -> random.doubles(3, -1, 1).toArray())
        .limit(count)
        .toArray(double[][]::new);
  }

  private QuadraticModel fit(int count, RealMatrix earlier) {
    double[][] points = points(count);
    return QuadraticModel.fit(
        points, Stream.of(points).mapToDouble(ModelSearchTest::quadratic).toArray(), earlier, 0);
  }

  @Test
  void enoughValuesGiveTheQuadratic() {
    QuadraticModel model = fit(25, MatrixUtils.createRealMatrix(3, 3));
    assertEquals(7, model.constant(), 1e-2);
    assertArrayEquals(GRADIENT, model.gradient(), 1e-2);
    assertEquals(0, model.hessian().subtract(HESSIAN).getFrobeniusNorm(), 0.05);
  }

  @Test
  void aRightHessianNeedsOnlyValuesForTheGradient() {
    QuadraticModel model = fit(5, HESSIAN);
    assertArrayEquals(GRADIENT, model.gradient(), 1e-9);
    assertEquals(0, model.hessian().subtract(HESSIAN).getFrobeniusNorm(), 1e-9);
  }

  @Test
  void noPointOfTheBallIsLowerThanTheStep() {
    TrustRegionStep step = TrustRegionStep.of(new QuadraticModel(7, GRADIENT, HESSIAN, HESSIAN));
    assertEquals(1, step.length(), 1e-9);
    assertEquals(7 - step.decrease(), quadratic(step.z()), 1e-12);
    assertTrue(
        Stream.of(points(20_000))
            .filter(z -> Loops.norm(z) <= 1)
            .allMatch(z -> quadratic(z) >= quadratic(step.z())));
  }

  @Test
  void noiseIsMeasuredAndCurvatureIsNotTakenForIt() {
    Problem clean = Problem.of("steep", 3, w -> 1e12 * Loops.dot(w, w) + 1e-9);
    assertFalse(
        NoiseLevel.measure(clean.newObjective(), new double[3], 1e-9, Gaussians.seeded(1))
            .isPresent());
    Objective noisy =
        Problem.of("noisy", 3, w -> quadratic(w) + 0.01 * random.nextGaussian()).newObjective();
    double meanSquare =
        IntStream.range(0, 500)
            .mapToDouble(k ->
                Math.pow(
                    NoiseLevel.measure(noisy, GRADIENT, noisy.value(GRADIENT), Gaussians.seeded(k))
                        .deviation(),
                    2))
            .average()
            .orElseThrow();
    assertEquals(0.01, Math.sqrt(meanSquare), 0.001);
  }

  private static double median(Problem problem, int budget) {
    return Lab.onAllCores()
        .repeat(Trial.of(problem, Methods.ZO_AUTO, Budget.evals(budget)).with(Access.VALUES), 5)
        .score()
        .median();
  }

  @Test
  void aNarrowValleyOffTheAxesIsFollowed() {
    Problem valley =
        Problem.of(
            "valley",
            6,
            w ->
                IntStream.range(0, 6)
                    .mapToDouble(
                        j -> Math.pow(10, j) * Math.pow(Arrays.stream(w, 0, j + 1).sum() - j, 2))
                    .sum());
    assertEquals(0, median(valley, 150), 1e-8);
  }

  @Test
  void aKinkIsFollowed() {
    assertEquals(
        0,
        median(
            Problem.of("kink", 2, w -> 10 * Math.abs(w[0] - 2 * w[1]) + Math.abs(w[0] + w[1] - 3)),
            300),
        1e-3);
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 40})
  void noiseThatFallsWithFDoesNotStopIt(int dimension) {
    Problem bowl =
        Problem.of("bowl", dimension, Problems::bowl)
            .withNoise((w, draws) -> Problems.bowl(w) * (1 + 0.01 * draws.nextGaussian()));
    assertEquals(0, median(bowl, 100 * dimension), 1e-8);
  }

  @Test
  void additiveNoiseIsAveragedAway() {
    assertEquals(
        0,
        median(
            Problem.of("bowl", 2, Problems::bowl)
                .withNoise((w, draws) -> Problems.bowl(w) + 0.1 * draws.nextGaussian()),
            300),
        0.02);
  }

  @Test
  void aMinimumAgainstBadPointsIsReached() {
    assertEquals(
        0.02,
        median(Problem.of("fenced", 6, w -> w[0] > 0.8 ? Double.NaN : Problems.bowl(w)), 600),
        1e-4);
  }

  @Test
  @EnabledIfEnvironmentVariable(named = "MNIST_DIR", matches = ".+")
  void wholeValuesOfMnistSuffice() {
    Dataset data =
        new DataSource(Path.of(System.getenv("MNIST_DIR")), null, 0).open().select("3", "5");
    Problem problem = Classification.sigmoid(data, Labels.PLUS_MINUS_ONE);
    assertTrue(median(problem, 5000) <= 0.5667);
    assertTrue(median(problem, 9000) <= 0.5604);
  }
}
