package org.zobench.problem;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.zobench.data.Matrix;

/** The losses straight from their definitions, sharing no code with the kernels. */
@SuppressWarnings("ArrayRecordComponent")
record PlainLoop(Matrix x, double[] y, Losses loss, double l2, int[] rows) implements Objective {
  PlainLoop(Matrix x, double[] y, Losses loss, double l2) {
    this(x, y, loss, l2, IntStream.range(0, y.length).toArray());
  }

  @Override
  public int dimension() {
    return x.columns();
  }

  @Override
  public double value(double[] w) {
    return gradient(w, new double[w.length]);
  }

  @Override
  public double gradient(double[] w, double[] out) {
    Arrays.setAll(out, j -> l2 * w[j]);
    double value = 0;
    double[] row = new double[w.length];
    for (int i : rows) {
      x.copyRow(i, row);
      double z = 0;
      for (int j = 0; j < w.length; j++) {
        z += row[j] * w[j];
      }
      double[] lossAndSlope = lossAndSlope(z, y[i]);
      value += lossAndSlope[0] / rows.length;
      for (int j = 0; j < w.length; j++) {
        out[j] += lossAndSlope[1] * row[j] / rows.length;
      }
    }
    return l2 == 0 ? value : value + l2 / 2 * Arrays.stream(w).map(weight -> weight * weight).sum();
  }

  private double[] lossAndSlope(double z, double label) {
    double residual = label == 1 ? sigmoid(-z) : label - sigmoid(z);
    return switch (loss) {
      case SIGMOID -> new double[] {residual * residual, -2 * residual * sigmoid(z) * sigmoid(-z)};
      case LOGISTIC ->
          new double[] {Math.log1p(Math.exp(-label * z)), -label * sigmoid(-label * z)};
      case SQUARED -> new double[] {(z - label) * (z - label) / 2, z - label};
    };
  }

  private static double sigmoid(double z) {
    return 1 / (1 + Math.exp(-z));
  }

  @Override
  public Objective batch(int[] chosen) {
    return new PlainLoop(x, y, loss, l2, chosen);
  }
}
