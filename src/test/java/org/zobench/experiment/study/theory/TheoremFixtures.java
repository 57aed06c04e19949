package org.zobench.experiment.study.theory;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import org.zobench.data.Dataset;
import org.zobench.data.DenseMatrix;
import org.zobench.data.Matrix;
import org.zobench.data.Samples;
import org.zobench.experiment.Lab;
import org.zobench.experiment.study.Study;
import org.zobench.experiment.study.StudySize;
import org.zobench.experiment.study.theory.L1Logistic.Optimum;
import org.zobench.problem.Classification;
import org.zobench.problem.Labels;
import org.zobench.problem.Problem;
import org.zobench.problem.functions.LeastSquares;

/** Small data sets, and short runs of the theorems on them. */
public final class TheoremFixtures {
  static final Lab LAB = Lab.onAllCores();
  private static final List<Long> SEEDS = new SplittableRandom(1).longs(8).boxed().toList();
  public static final Dataset NOISY = gaussian(200, 5, 1, 1);
  public static final Dataset SEPARABLE = gaussian(20, 40, 100, 2);

  private TheoremFixtures() {}

  /** The first column, plus noise, decides the class. */
  private static Dataset gaussian(int rows, int columns, double scale, long seed) {
    Random random = new Random(seed);
    double[] values = new double[rows * columns];
    Arrays.setAll(values, at -> scale * random.nextGaussian());
    boolean[] positive = new boolean[rows];
    for (int i = 0; i < rows; i++) {
      positive[i] = values[i * columns] / scale + random.nextGaussian() > 0;
    }
    return dataset(new DenseMatrix(rows, columns, values), positive);
  }

  public static Dataset dataset(Matrix features, boolean... positive) {
    return new Dataset("test", "", false, "a", "b", new Samples(features, positive), null);
  }

  public static Theorems.Findings run(Dataset data) {
    return run(data, LAB);
  }

  static Theorems.Findings run(Dataset data, Lab lab) {
    Problem problem = Classification.sigmoid(data, Labels.PLUS_MINUS_ONE);
    return Theorems.check(new Study(problem, lab, 1, StudySize.USUAL, () -> 2), 50);
  }

  /** Checks each theorem with a constant that breaks its hypothesis. */
  public static List<Inequality> withWrongConstants() {
    Classification logistic = Classification.logistic(NOISY);
    double beta = logistic.smoothness();
    L1Logistic sparse = L1Logistic.of(logistic);
    Optimum optimum = sparse.solve(500);
    LeastSquares squares = new LeastSquares(1);
    StronglyConvexRun overstated =
        StronglyConvexRun.run("", squares, 1.4, squares.smoothness(), squares::excess);
    return List.of(
        DescentLemma.check(logistic, beta / 3, 20),
        ConvexRate.check(logistic, beta / 30, DescentRuns.solve(logistic, 0, 100), 20),
        overstated.plInequality(),
        overstated.linearRate(),
        SubgradientRate.check(sparse, optimum, sparse.lipschitz() / 100, 50),
        new AveragedSgd(sparse, sparse, optimum, sparse.sampleGradientBound() / 100)
            .onRandomRows(LAB, SEEDS, 50));
  }
}
