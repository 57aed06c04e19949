package org.zobench.kernel;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.random.RandomGeneratorFactory;
import java.util.stream.LongStream;
import org.hipparchus.distribution.continuous.NormalDistribution;
import org.hipparchus.stat.inference.InferenceTestUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.zobench.kernel.scalar.ScalarKernels;

class GaussiansTest {
  private static final NormalDistribution NORMAL = new NormalDistribution();
  private static final double[] DRAWS = draw(Gaussians.seeded(1), 4_000_000);
  private static final double STANDARD_ERRORS = 4;

  private static double[] draw(Gaussians gaussians, int count) {
    double[] draws = new double[count];
    gaussians.fill(draws);
    return draws;
  }

  @Test
  void theBitsAreThoseOfTheJdksXoshiro() {
    Gaussians gaussians = Gaussians.seeded(1);
    int stream = 5;
    ByteBuffer seed = ByteBuffer.allocate(32);
    for (int word = 0; word < 4; word++) {

      long state = new Random(word).nextLong();
      gaussians.state[word * Gaussians.STREAMS + stream] = state;
      seed.putLong(state);
    }
    RandomGenerator jdk = RandomGeneratorFactory.of("Xoshiro256PlusPlus").create(seed.array());
    long[] bits = new long[2 * Gaussians.PAIRS];
    for (int round = 0; round < 2; round++) {
      gaussians.nextBits(bits, new double[Gaussians.PAIRS]);
      for (int i = stream; i < bits.length; i += Gaussians.STREAMS) {
        assertEquals(jdk.nextLong(), bits[i]);
      }
    }
  }

  @Test
  void everyBackendDrawsTheSameNumbersInAnyPortions() {
    Gaussians scalar = new ScalarKernels().gaussians(1);
    assertArrayEquals(Arrays.copyOfRange(DRAWS, 0, 784), draw(scalar, 784), 1e-14);
    assertArrayEquals(Arrays.copyOfRange(DRAWS, 784, 9999), draw(scalar, 9215), 1e-14);
  }

  @Test
  void theDistributionIsNormal() {
    assertTrue(
        InferenceTestUtils.kolmogorovSmirnovTest(NORMAL, Arrays.copyOf(DRAWS, 200_000)) > 0.001);
    assertMean(0, 1, Arrays.stream(DRAWS).average().orElseThrow());
    assertMean(1, 2, Arrays.stream(DRAWS).map(x -> x * x).average().orElseThrow());
    assertMean(3, 96, Arrays.stream(DRAWS).map(x -> x * x * x * x).average().orElseThrow());
  }

  @ParameterizedTest
  @ValueSource(doubles = {-4.25, -3.5, -2, 2, 3.5, 4.25})
  void theTailsHaveTheirWeight(double edge) {
    double share = NORMAL.cumulativeProbability(-Math.abs(edge));
    assertMean(
        share,
        share,
        Arrays.stream(DRAWS).filter(x -> x / edge > 1).count() / (double) DRAWS.length);
  }

  // The lags of neighbours, of one stream, of a Box-Muller pair, of a refill and of a direction.
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 8, 256, 512, 784})
  void drawsAndTheirSquaresAreUncorrelated(int lag) {
    double products = 0;
    double squares = 0;
    for (int i = lag; i < DRAWS.length; i++) {
      products += DRAWS[i] * DRAWS[i - lag];
      squares += (DRAWS[i] * DRAWS[i] - 1) * (DRAWS[i - lag] * DRAWS[i - lag] - 1);
    }
    assertMean(0, 1, products / DRAWS.length);
    assertMean(0, 4, squares / DRAWS.length);
  }

  @Test
  void neighbouringSeedsAreUncorrelated() {
    assertMean(0, 1, Loops.dot(DRAWS, draw(Gaussians.seeded(2), DRAWS.length)) / DRAWS.length);
  }

  private static void assertMean(double expected, double variance, double actual) {
    assertEquals(expected, actual, STANDARD_ERRORS * Math.sqrt(variance / DRAWS.length));
  }

  @Test
  void generatorsThatShareACacheGiveTheirOwnDrawsHoweverFarApart() {
    GaussianCache cache = new GaussianCache(1000);
    long[] seeds = {1, 1, 1, 2};
    Gaussians[] shared = LongStream.of(seeds).mapToObj(cache::seeded).toArray(Gaussians[]::new);
    Gaussians[] alone = LongStream.of(seeds).mapToObj(Gaussians::seeded).toArray(Gaussians[]::new);
    Random random = new Random(1);
    for (int turn = 0; turn < 400; turn++) {
      int i = turn % seeds.length;
      int count = 600 + random.nextInt(100 + 100 * i);
      assertArrayEquals(draw(alone[i], count), draw(shared[i], count));
    }
  }
}
