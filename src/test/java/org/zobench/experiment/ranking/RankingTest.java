package org.zobench.experiment.ranking;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rule's promises, by seeded simulation. */
class RankingTest {
  private static final double FAILED = Double.POSITIVE_INFINITY;
  private static final double START = 100;

  private final SplittableRandom random = new SplittableRandom(1);

  private static Scores seeds(double... ends) {
    return new Scores(START, ends, true);
  }

  private static Scores exact(double end) {
    return new Scores(START, new double[] {end}, false);
  }

  private static Scores draw(int seeds, DoubleSupplier law) {
    return seeds(DoubleStream.generate(law).limit(seeds).toArray());
  }

  private static Ranking<Integer> rank(List<Scores> methods) {
    return Ranking.onSeeds(IntStream.range(0, methods.size()).boxed().toList(), methods::get);
  }

  private static Relation relation(Scores first, Scores second) {
    return rank(List.of(first, second)).relation(0, 1);
  }

  private static double share(int tries, BooleanSupplier event) {
    return IntStream.range(0, tries).filter(k -> event.getAsBoolean()).count() / (double) tries;
  }

  @ParameterizedTest
  @CsvSource({"2, 3", "2, 4", "2, 5", "2, 10", "2, 40", "4, 7", "9, 10"})
  void copiesOfOneMethodAreSeldomToldApart(int copies, int seeds) {
    List<DoubleSupplier> laws =
        List.of(
            random::nextGaussian,
            () -> Math.exp(random.nextGaussian()),
            () -> random.nextInt(2),
            () -> random.nextInt(20) == 0 ? FAILED : random.nextDouble());
    int tries = 4000 / copies;
    for (DoubleSupplier law : laws) {
      double toldApart =
          share(
              tries,
              () ->
                  rank(Stream.generate(() -> draw(seeds, law)).limit(copies).toList())
                          .leaders()
                          .size()
                      < copies);
      // The simulation itself errs by this much.
      assertTrue(
          toldApart <= 0.05 + 2 * Math.sqrt(0.05 * 0.95 / tries), "told apart: " + toldApart);
    }
  }

  @Test
  void moreSeedsFindARealDifferenceMoreOften() {
    for (IntFunction<Scores> rival :
        List.<IntFunction<Scores>>of(
            seeds -> draw(seeds, () -> 1 + random.nextGaussian()), seeds -> exact(0.7))) {
      double before = 0;
      for (int seeds : new int[] {7, 15, 30, 100}) {
        double found =
            share(
                300,
                () ->
                    relation(draw(seeds, random::nextGaussian), rival.apply(seeds))
                        == Relation.BETTER);
        assertTrue(found > before, seeds + " seeds: " + found);
        before = found;
      }
      assertTrue(before > 0.99);
    }
  }

  @Test
  void theUnitsAndTheZeroOfFChangeNoVerdict() {
    Set<Relation> seen = EnumSet.noneOf(Relation.class);
    for (int k = 0; k < 100; k++) {
      List<Scores> methods =
          List.of(
              draw(10, random::nextGaussian),
              draw(10, () -> 1.5 + random.nextGaussian()),
              exact(1),
              exact(1 + 1e-7),
              exact(1 + 1e-3));
      Ranking<Integer> plain = rank(methods);
      for (DoubleUnaryOperator change :
          List.<DoubleUnaryOperator>of(f -> f + 1e6, f -> f - 1e6, f -> 1e-18 * f, f -> 1e30 * f)) {
        Ranking<Integer> changed =
            rank(
                methods.stream()
                    .map(scores ->
                        new Scores(
                            change.applyAsDouble(START),
                            Arrays.stream(scores.ends()).map(change).toArray(),
                            scores.random()))
                    .toList());
        for (int a : plain.all()) {
          for (int b : plain.all()) {
            assertEquals(plain.relation(a, b), changed.relation(a, b));
            seen.add(plain.relation(a, b));
          }
        }
      }
    }
    assertEquals(EnumSet.allOf(Relation.class), seen);
  }

  @Test
  void theThresholdsAreThoseOfTheExactTests() {
    // Apart on 3 and 4 seeds each, p is 2/20 and 2/70. Against a fixed value it is 2/2^seeds.
    assertEquals(Relation.UNDECIDED, relation(seeds(1, 2, 3), seeds(4, 5, 6)));
    assertEquals(Relation.BETTER, relation(seeds(0, 1, 2, 3), seeds(4, 5, 6, 7)));
    assertEquals(Relation.UNDECIDED, relation(seeds(1, 2, 3, 4, 5), exact(9)));
    assertEquals(Relation.WORSE, relation(exact(9), seeds(1, 2, 3, 4, 5, 6)));
    assertEquals(Relation.BETTER, relation(exact(1), exact(1.001)));
    assertEquals(Relation.EQUAL, relation(exact(1), exact(1 + 1e-9)));
  }

  @Test
  void aFarStartMakesNoTieOfEndsThatPlainlyDiffer() {
    for (double start : new double[] {1e7, 3.4e10, 1e15}) {
      assertEquals(Relation.BETTER, fromStart(start, 4.6, 4.9));
      assertEquals(Relation.BETTER, fromStart(start, 0.001, 0.03));
      assertEquals(Relation.EQUAL, fromStart(start, 0, 1e-11));
      assertEquals(Relation.EQUAL, fromStart(start, 85_822.2016, 85_822.2017));
    }
  }

  @Test
  void aBowlKeepsItsVerdictsWhenItIsRaised() {
    for (double bottom : new double[] {0, 1e6}) {
      assertEquals(Relation.EQUAL, fromStart(bottom + 10, bottom, bottom + 1e-8));
      assertEquals(Relation.BETTER, fromStart(bottom + 10, bottom, bottom + 1e-5));
    }
  }

  private static Relation fromStart(double start, double first, double second) {
    return relation(
        new Scores(start, new double[] {first}, false),
        new Scores(start, new double[] {second}, false));
  }

  @Test
  void failedRunsCountAsTheWorst() {
    Scores steady = draw(200, () -> 1e-12 * random.nextDouble());
    assertEquals(
        Relation.BETTER, relation(steady, draw(200, () -> random.nextInt(4) == 0 ? FAILED : 0)));
  }

  @Test
  void aMethodWhoseMedianRunFailsOrStallsNeverLeads() {
    Ranking<Integer> ranking =
        rank(List.of(seeds(0, FAILED, FAILED), seeds(0, START, START), seeds(99)));
    assertEquals(List.of(2), ranking.leaders());
    assertEquals(Standing.NO_PROGRESS, ranking.standing(0));
    assertEquals(List.of(), ranking.among(List.of(0, 1)).leaders());
  }

  @Test
  void aSuiteIsDecidedByCountingProblems() {
    for (int problems : new int[] {5, 6}) {
      // The first method is a hair ahead on each problem, whose scales differ wildly.
      Function<Integer, List<Scores>> suite =
          method ->
              IntStream.range(0, problems)
                  .mapToObj(k ->
                      new Scores(
                          Math.pow(100, k),
                          new double[] {Math.pow(100, k) * (0.5 + 1e-3 * method)},
                          true))
                  .toList();
      assertEquals(
          problems == 6 ? Relation.BETTER : Relation.UNDECIDED,
          Ranking.onProblems(List.of(1, 0), suite).relation(0, 1));
    }
  }

  @Test
  void copiesAreSeldomToldApartOnASuite() {
    double toldApart =
        share(
            500,
            () -> {
              List<List<Scores>> copies =
                  Stream.generate(() ->
                          Stream.generate(() -> draw(3, random::nextGaussian)).limit(45).toList())
                      .limit(4)
                      .toList();
              return Ranking.onProblems(List.of(0, 1, 2, 3), copies::get).leaders().size() < 4;
            });
    assertTrue(toldApart <= 0.05, "told apart: " + toldApart);
  }
}
