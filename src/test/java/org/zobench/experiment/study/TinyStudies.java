package org.zobench.experiment.study;

import java.util.Random;
import org.zobench.data.ByteMatrix;
import org.zobench.data.Dataset;
import org.zobench.data.Samples;
import org.zobench.experiment.Lab;
import org.zobench.experiment.Progress;
import org.zobench.problem.Classification;
import org.zobench.problem.Labels;

/** Studies small enough to run at their real budgets. */
public final class TinyStudies {
  static final int N = 40;
  static final int D = 16;

  private TinyStudies() {}

  /** Noisy 4 by 4 images whose last pixel is blank. Three rows in five are of the first class. */
  public static Study images() {
    return study(
        new Dataset("tiny", "", true, "a", "b", samples(1), samples(2)), Labels.PLUS_MINUS_ONE);
  }

  /** The same numbers as a sparse table, with labels 0 and 1 and no test split. */
  public static Study table() {
    Samples images = samples(1);
    Samples sparse = new Samples(images.features().toSparse(), images.positive());
    return study(new Dataset("tiny", "", true, "a", "b", sparse, null), Labels.ZERO_ONE);
  }

  public static Study study(Dataset data, Labels labels) {
    return new Study(
        Classification.sigmoid(data, labels),
        new Lab(2, Progress.SILENT),
        1,
        StudySize.USUAL,
        () -> 2);
  }

  private static Samples samples(long seed) {
    Random random = new Random(seed);
    byte[] pixels = new byte[N * D];
    boolean[] positive = new boolean[N];
    for (int i = 0; i < N; i++) {
      positive[i] = i % 5 >= 3;
      for (int j = 0; j < D - 1; j++) {
        boolean marked = j / 2 == (positive[i] ? 0 : 1);
        pixels[i * D + j] = (byte) (1 + random.nextInt(160) + (marked ? 90 : 0));
      }
    }
    return new Samples(new ByteMatrix(N, D, pixels), positive);
  }
}
