package org.zobench.experiment.study;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.zobench.data.InputException;
import org.zobench.data.Matrix;
import org.zobench.data.Samples;
import org.zobench.kernel.Loops;
import org.zobench.problem.Classification;

/** The samples and points at which Question 1 compares gradients. */
public final class GradientChecks {
  private GradientChecks() {}

  /** Returns the first training samples of each class that are not all zeros. */
  public static int[] chooseSamples(Study study) {
    // The negative class comes first, because formula (2) overflows sooner for its label.
    int[] samples = IntStream.concat(samplesOf(study, false), samplesOf(study, true)).toArray();
    if (samples.length == 0) {
      throw new InputException("every feature of every sample is 0, so there is no gradient");
    }
    return samples;
  }

  private static IntStream samplesOf(Study study, boolean positive) {
    Samples train = study.problem().data().train();
    return IntStream.range(0, train.size())
        .filter(i -> train.positive()[i] == positive && Loops.norm(row(train.features(), i)) > 0)
        .limit(study.sized(32, 32, 256));
  }

  /** Each w is Gaussian, and scaled so that its sample's margin has a standard deviation of 2. */
  public static List<GradientErrors> atRandomPoints(Study study, int[] samples) {
    Random random = new Random(study.seed());
    List<GradientErrors> checks = new ArrayList<>();
    for (int sample : samples) {
      double[] x = row(study.problem().features(), sample);
      double scale = 2 / Loops.norm(x);
      double[] w = new double[x.length];
      Arrays.setAll(w, j -> scale * random.nextGaussian());
      checks.add(GradientErrors.at("random", study.problem(), sample, w));
    }
    return checks;
  }

  /**
   * Scales w along one sample. The margins stop at 609, since the true gradient underflows soon
   * after.
   */
  public static List<GradientErrors> atGrowingMargins(Classification problem, int sample) {
    double[] x = row(problem.features(), sample);
    // Scaling by a power of two is exact, and keeps x.x from overflowing or underflowing.
    double scale = Math.scalb(1.0, -Math.getExponent(Loops.norm(x)));
    Loops.scale(scale, x, x, x.length);
    List<GradientErrors> checks = new ArrayList<>();
    for (int k = 0; k <= 37; k++) {
      double[] w = new double[x.length];
      Loops.add(Math.pow(2, k / 4.0) / Loops.dot(x, x) * scale, x, w);
      checks.add(GradientErrors.at("along the sample", problem, sample, w));
    }
    return checks;
  }

  private static double[] row(Matrix features, int sample) {
    double[] x = new double[features.columns()];
    features.copyRow(sample, x);
    return x;
  }
}
