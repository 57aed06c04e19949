package org.zobench.problem;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.zobench.problem.Matrices.relativeError;
import static org.zobench.problem.Matrices.uniform;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.zobench.data.DenseMatrix;
import org.zobench.data.Matrix;
import org.zobench.problem.Matrices.Kind;
import org.zobench.problem.linear.LinearModel;

/** Every layout and shortcut against a plain loop. The build repeats it on every backend. */
class KernelContractTest {
  private record Pair(Objective plain, Objective fast, Random random) {
    static Pair of(Kind kind, Losses loss, double l2, int rows, int columns) {
      Random random = new Random(31L * rows + columns);
      Matrix x = Matrices.random(kind, rows, columns, random);
      double[] y = Matrices.signs(rows, random);
      return new Pair(
          new PlainLoop(x, y, loss, l2), new LinearModel(x, y).newObjective(loss, l2, 1), random);
    }

    double[] point(double bound) {
      return uniform(plain.dimension(), bound, random);
    }

    void assertSameAt(double[] w) {
      double[] expected = new double[w.length];
      double[] actual = uniform(w.length, 1, random);
      double value = plain.gradient(w, expected);
      assertEquals(value, fast.gradient(w, actual), 1e-12 * value);
      assertEquals(value, fast.value(w), 1e-12 * value);
      assertEquals(0, relativeError(expected, actual), 1e-12);
    }
  }

  @Property(tries = 60, seed = "1")
  void valueAndGradientHoldForAnyShape(
      @ForAll Kind kind,
      @ForAll Losses loss,
      @ForAll @IntRange(min = 1, max = 70) int rows,
      @ForAll @IntRange(min = 1, max = 140) int columns) {
    Pair pair = Pair.of(kind, loss, 0, rows, columns);
    pair.assertSameAt(pair.point(0.1));
    pair.assertSameAt(pair.point(loss == Losses.SIGMOID ? 10 : 1));
  }

  @ParameterizedTest
  @CsvSource({
    "BYTES, 1703, 97",
    "BYTES, 33, 784",
    "DENSE, 1703, 43",
    "SPARSE, 4201, 9",
    "SPARSE, 9, 70001"
  })
  void valueAndGradientHoldAcrossPanels(Kind kind, int rows, int columns) {
    Pair pair = Pair.of(kind, Losses.SIGMOID, 0, rows, columns);
    pair.assertSameAt(pair.point(1));
  }

  @Property(tries = 40, seed = "12")
  void aCursorThatGoesFarAndReturnsIsAsExactAsBefore(
      @ForAll Kind kind,
      @ForAll @IntRange(min = 4, max = 308) int exponent,
      @ForAll boolean isCoordinate) {
    Pair pair = Pair.of(kind, Losses.SIGMOID, 0, 50, 131);
    double[] w = pair.point(0.1);
    Cursor cursor = pair.fast().cursor(w);
    cursor.aim(new double[][] {pair.point(1)});
    double far = Math.pow(10, exponent);
    for (double distance : new double[] {far, -far}) {
      if (isCoordinate) {
        cursor.moveCoordinate(0, distance);
      } else {
        cursor.move(0, distance);
      }
    }
    assertEquals(pair.plain().value(w), cursor.value(), 1e-12);
  }

  @Property(tries = 30, seed = "2")
  void aBatchFollowsItsRows(
      @ForAll Kind kind, @ForAll Losses loss, @ForAll @IntRange(min = 1, max = 300) int size) {
    Pair whole = Pair.of(kind, loss, 0.01, 50, 131);
    int[] rows = new int[size];
    Pair batch = new Pair(whole.plain().batch(rows), whole.fast().batch(rows), whole.random());
    for (int draw = 0; draw < 2; draw++) {
      Arrays.setAll(rows, i -> whole.random().nextInt(50));
      batch.assertSameAt(batch.point(0.5));
    }
  }

  @ParameterizedTest
  @CsvSource({"BYTES, 1", "BYTES, 9", "BYTES, 70", "DENSE, 9", "SPARSE, 9"})
  void aBatchCanStepItsOwnPoint(Kind kind, int size) {
    Pair pair = Pair.of(kind, Losses.SIGMOID, 0, 50, 131);
    int[] rows = pair.random().ints(size, 0, 50).toArray();
    double[] expected = pair.point(0.1);
    double[] actual = expected.clone();
    pair.plain().batch(rows).addGradient(expected, -0.5, expected);
    pair.fast().batch(rows).addGradient(actual, -0.5, actual);
    assertArrayEquals(expected, actual, 1e-14);
  }

  @Property(tries = 60, seed = "6")
  void valuesAreThoseOfEachPoint(
      @ForAll Kind kind,
      @ForAll @IntRange(min = 1, max = 70) int count,
      @ForAll @IntRange(max = 200) int batch) {
    Pair pair = Pair.of(kind, Losses.SIGMOID, 0.1, 45, 101);
    int[] rows = pair.random().ints(batch, 0, 45).toArray();
    Objective plain = batch == 0 ? pair.plain() : pair.plain().batch(rows);
    Objective fast = batch == 0 ? pair.fast() : pair.fast().batch(rows);
    double[][] points = new double[count][];
    Arrays.setAll(points, k -> pair.point(0.3));
    // This one cannot be scaled for the subnormal kernels.
    Arrays.setAll(points[count / 2], j -> 1e-290 * points[count / 2][j]);
    double[] actual = new double[count];
    fast.values(points, actual);
    assertArrayEquals(Arrays.stream(points).mapToDouble(plain::value).toArray(), actual, 1e-13);
  }

  @ParameterizedTest
  @CsvSource({
    "BYTES, 21, 8192",
    "BYTES, 21, 13107",
    "BYTES, 21, 13108",
    "DENSE, 1703, 43",
    "DENSE, 3, 1",
    "DENSE, 35, 9001"
  })
  void valuesHoldForWideRowsAndAcrossPanels(Kind kind, int rows, int columns) {
    Pair pair = Pair.of(kind, Losses.SIGMOID, 0, rows, columns);
    for (int count : new int[] {Cursor.BLOCK, 23, 3, 33}) {
      double[][] points =
          Stream.generate(() -> pair.point(0.03)).limit(count).toArray(double[][]::new);
      double[] actual = new double[count];
      pair.fast().values(points, actual);
      assertArrayEquals(
          Arrays.stream(points).mapToDouble(pair.plain()::value).toArray(), actual, 1e-13);
    }
  }

  @Property(seed = "8")
  void aProbeAtAnyDistanceIsTheValueThere(@ForAll Kind kind, @ForAll Losses loss) {
    Pair pair = Pair.of(kind, loss, 0, 900, 71);
    double[] w = pair.point(0.2);
    double[][] directions = {pair.point(1)};
    Cursor fast = pair.fast().cursor(w);
    Cursor plain = pair.plain().cursor(w);
    fast.aim(directions);
    plain.aim(directions);
    double[] expected = new double[2];
    double[] actual = new double[2];
    for (double distance = 1e-9; Math.abs(distance) < 1; distance *= -2) {
      fast.move(0, 0.01);
      plain.valueAndProbe(0, distance, expected);
      fast.valueAndProbe(0, distance, actual);
      assertArrayEquals(expected, actual, 1e-13 * Math.max(1, expected[0]), "at " + distance);
    }
  }

  @Test
  void aCursorRecoversFromMarginsThatOverflowed() {
    // A huge feature overflows after a short move, which is no sign of cancellation.
    Objective f =
        new LinearModel(new DenseMatrix(2, 1, new double[] {1e308, 1}), new double[] {1, -1})
            .newObjective(Losses.SQUARED, 0, 1);
    assertRecoversFromMove(f, 4, f.value(new double[1]));
  }

  @ParameterizedTest
  @EnumSource
  void aCursorRecoversFromTheLongestMove(Kind kind) {
    Pair pair = Pair.of(kind, Losses.SQUARED, 0, 37, 71);
    assertRecoversFromMove(pair.fast(), Double.MAX_VALUE, pair.plain().value(new double[71]));
  }

  private static void assertRecoversFromMove(Objective f, double distance, double atZero) {
    double[][] directions = {new double[f.dimension()]};
    Arrays.fill(directions[0], 1);
    List<ToDoubleFunction<Cursor>> questions =
        List.of(
            Cursor::value,
            cursor -> cursor.probe(0, 0),
            cursor -> {
              double[] both = new double[2];
              cursor.valueAndProbe(0, 0, both);
              return both[1];
            });
    for (ToDoubleFunction<Cursor> question : questions) {
      Cursor cursor = f.cursor(new double[f.dimension()]);
      cursor.aim(directions);
      cursor.move(0, distance);
      cursor.move(0, -distance);
      assertEquals(atZero, question.applyAsDouble(cursor), 1e-14);
    }
  }

  @Property(seed = "7")
  void aCursorStaysExactWhenItComesInFromAfarByDegrees(
      @ForAll Kind kind, @ForAll @IntRange(min = 20, max = 1000) int exponent) {
    Pair pair = Pair.of(kind, Losses.SQUARED, 0, 37, 71);
    double[][] directions = {pair.point(0.3)};
    double[] w = new double[71];
    Cursor cursor = pair.fast().cursor(w);
    cursor.aim(directions);
    double distance = Math.scalb(1.0, exponent);
    cursor.move(0, distance);
    for (; distance > 1; distance /= 8) {
      cursor.move(0, -distance * 7 / 8);
    }
    double expected = pair.plain().value(w);
    assertEquals(expected, cursor.value(), 1e-11 * expected);
  }

  @Property(seed = "7")
  void sampleValuesAreThoseOfBatchesOfOne(@ForAll Kind kind, @ForAll Losses loss) {
    Pair pair = Pair.of(kind, loss, 0.1, 45, 101);
    for (int size : new int[] {0, 1, 7, 150}) {
      int[] rows = pair.random().ints(size, 0, 45).toArray();
      double[] w = pair.point(0.3);
      double[] actual = new double[size];
      pair.fast().sampleValues(rows, w, actual);
      assertArrayEquals(
          Arrays.stream(rows)
              .mapToDouble(row -> pair.plain().batch(new int[] {row}).value(w))
              .toArray(),
          actual,
          1e-13);
    }
  }

  @Test
  void cursorsOfOneObjectiveKeepTheirOwnDirections() {
    Pair pair = Pair.of(Kind.BYTES, Losses.SIGMOID, 0, 37, 71);
    double[] w = pair.point(0.1);
    double[][][] choices = {{pair.point(1)}, {pair.point(1)}, {pair.point(1), pair.point(1)}};
    List<Cursor> fast = Stream.generate(() -> pair.fast().cursor(w)).limit(3).toList();
    List<Cursor> plain = Stream.generate(() -> pair.plain().cursor(w)).limit(3).toList();
    for (int turn = 0; turn < 100; turn++) {
      double[][] directions = choices[pair.random().nextInt(3)];
      int aimed = turn < 3 ? turn : pair.random().nextInt(3);
      fast.get(aimed).aim(directions);
      plain.get(aimed).aim(directions);
      for (int i = 0; i < Math.min(3, turn + 1); i++) {
        double[] actual = new double[2];
        fast.get(i).valueAndProbe(0, 0.1, actual);
        assertArrayEquals(
            new double[] {plain.get(i).value(), plain.get(i).probe(0, 0.1)}, actual, 1e-13);
      }
    }
  }

  @Property(seed = "3")
  void differencesAreThoseOfThePlainForm(
      @ForAll Kind kind, @ForAll Losses loss, @ForAll boolean onBatch) {
    Pair pair = Pair.of(kind, loss, 0.1, 21, 67);
    int[] rows = {4, 20, 4, 0};
    Objective plain = onBatch ? pair.plain().batch(rows) : pair.plain();
    Objective fast = onBatch ? pair.fast().batch(rows) : pair.fast();
    double[] w = pair.point(0.3);
    double[] expected = new double[w.length];
    double[] actual = new double[w.length];
    for (double h : new double[] {1e-7, 1e-6, 2e-5, 1e-4, 1e-3, 2}) {
      assertEquals(plain.differences(w, h, expected), fast.differences(w, h, actual), 1e-13);
      assertArrayEquals(expected, actual, 4e-15 / h + 1e-14, "h = " + h);
    }
  }

  @Property(seed = "4")
  void aCursorWalksLikeThePlainOne(@ForAll Kind kind, @ForAll Losses loss) {
    Pair pair = Pair.of(kind, loss, 0.1, 37, 71);
    Random random = pair.random();
    double[] plainW = pair.point(0.1);
    double[] fastW = plainW.clone();
    Cursor plain = pair.plain().cursor(plainW);
    Cursor fast = pair.fast().cursor(fastW);
    for (int aimed : new int[] {1, 8, 11}) {
      double[][] directions = new double[aimed][];
      Arrays.setAll(directions, k -> pair.point(1));
      plain.aim(directions);
      fast.aim(directions);
      for (int step = 0; step < 70; step++) {
        int u = random.nextInt(aimed);
        int j = random.nextInt(3);
        double t = random.nextGaussian() / 20;
        assertEquals(plain.probeCoordinate(j, t), fast.probeCoordinate(j, t), 1e-12);
        assertEquals(plain.probe(u, t), fast.probe(u, t), 1e-12);
        if (step == 69) {
          plainW[j] = fastW[j] = t;
          fast.reset();
        } else if (random.nextBoolean()) {
          plain.move(u, t);
          fast.move(u, t);
        } else {
          plain.moveCoordinate(j, t);
          fast.moveCoordinate(j, t);
        }
        assertEquals(plain.value(), fast.value(), 1e-12);
      }
    }
    assertArrayEquals(plainW, fastW);
  }

  @ParameterizedTest
  @EnumSource
  void hugeWeightsSaturate(Kind kind) {
    Pair pair = Pair.of(kind, Losses.SIGMOID, 0, 40, 90);
    int[] rows = pair.random().ints(70, 0, 40).toArray();
    double[] signs = pair.point(1);
    double[] saturating = Arrays.stream(signs).map(sign -> sign * 1e9).toArray();
    for (double size : new double[] {1e9, 1e18, 1e30, 1e300, Double.MAX_VALUE}) {
      double[] w = Arrays.stream(signs).map(sign -> sign * size).toArray();
      double[] gradient = new double[w.length];
      assertEquals(pair.plain().value(saturating), pair.fast().gradient(w, gradient), 1e-14);
      assertTrue(Arrays.stream(gradient).allMatch(entry -> entry == 0));
      assertEquals(
          pair.plain().batch(rows).value(saturating), pair.fast().batch(rows).value(w), 1e-14);
    }
  }

  @ParameterizedTest
  @EnumSource
  void aHugeWeightOnABlankColumnChangesNothing(Kind kind) {
    Pair pair = Pair.of(kind, Losses.SIGMOID, 0, 40, 90);
    double[] w = pair.point(1);
    w[3] = 1e308;
    pair.assertSameAt(w);
  }

  /** The squared loss of {@code inner} times the margin, times {@code outer}. */
  private record ScaledSquares(double outer, double inner) implements Loss {
    @Override
    public double value(double margin, double label) {
      return outer * Math.pow(inner * margin - label, 2) / 2;
    }

    @Override
    public double slope(double margin, double label) {
      return outer * (inner * margin - label) * inner;
    }
  }

  @Property(seed = "5")
  void slopesAndWeightsMayHaveAnySize(@ForAll Kind kind, @ForAll boolean onBatch) {
    Random random = new Random(6);
    Matrix x = Matrices.random(kind, 900, 131, random);
    double[] y = Matrices.signs(900, random);
    int[] rows = random.ints(300, 0, 900).toArray();
    double[] w = uniform(131, 0.3, random);
    Objective plain = new PlainLoop(x, y, Losses.SQUARED, 0);
    double[] expected = new double[w.length];
    double value = (onBatch ? plain.batch(rows) : plain).gradient(w, expected);
    LinearModel model = new LinearModel(x, y);
    for (double size : new double[] {1e-300, 1e-280, 1e-200, 1e18, 1e20, 1e200, 1e300}) {
      for (ScaledSquares loss : List.of(new ScaledSquares(size, 1), new ScaledSquares(1, size))) {
        Objective fast = model.newObjective(loss, 0, 1);
        double[] point = Arrays.stream(w).map(weight -> weight / loss.inner()).toArray();
        double[] actual = new double[w.length];
        double actualValue = (onBatch ? fast.batch(rows) : fast).gradient(point, actual);
        Arrays.setAll(actual, j -> actual[j] / size);
        assertEquals(value, actualValue / loss.outer(), 1e-12 * value, loss.toString());
        assertEquals(0, relativeError(expected, actual), 1e-12, loss.toString());
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void threadsChangeNoBit(Kind kind) {
    Random random = new Random(5);
    LinearModel model =
        new LinearModel(Matrices.random(kind, 3300, 90, random), Matrices.signs(3300, random));
    assertTrue(model.layout().panels() >= 4);
    double[][] points = {uniform(90, 1, random), uniform(90, 1, random)};
    assertArrayEquals(
        answers(model.newObjective(Losses.SIGMOID, 0, 1), points),
        answers(model.newObjective(Losses.SIGMOID, 0, 2), points));
  }

  private static double[][] answers(Objective f, double[][] points) {
    double[][] answers = new double[4][f.dimension()];
    f.gradient(points[0], answers[0]);
    f.differences(points[0], 1e-6, answers[1]);
    f.values(points, answers[2]);
    Cursor cursor = f.cursor(points[0].clone());
    cursor.aim(points);
    cursor.move(1, 0.3);
    answers[3][0] = cursor.probe(0, 0.1);
    return answers;
  }
}
