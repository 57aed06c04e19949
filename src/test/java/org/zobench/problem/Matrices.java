package org.zobench.problem;

import java.util.Arrays;
import java.util.Random;
import org.zobench.data.ByteMatrix;
import org.zobench.data.DenseMatrix;
import org.zobench.data.Matrix;

/** Random inputs for the kernels. */
final class Matrices {
  enum Kind {
    BYTES,
    DENSE,
    SPARSE
  }

  private Matrices() {}

  /** Each row is filled to a density of its own; some rows and every seventh column stay blank. */
  static Matrix random(Kind kind, int rows, int columns, Random random) {
    byte[] pixels = new byte[rows * columns];
    double[] values = new double[pixels.length];
    for (int i = 0; i < rows; i++) {
      double density = random.nextDouble() - 0.1;
      for (int j = 0; j < columns; j++) {
        if (j % 7 != 3 && random.nextDouble() < density) {
          pixels[i * columns + j] = (byte) random.nextInt(256);
          values[i * columns + j] = random.nextGaussian() / 2;
        }
      }
    }
    return switch (kind) {
      case BYTES -> new ByteMatrix(rows, columns, pixels);
      case DENSE -> new DenseMatrix(rows, columns, values);
      case SPARSE -> new DenseMatrix(rows, columns, values).toSparse();
    };
  }

  static double[] signs(int count, Random random) {
    return random.ints(count, 0, 2).mapToDouble(bit -> 2 * bit - 1).toArray();
  }

  static double[] uniform(int count, double bound, Random random) {
    return random.doubles(count, -bound, bound).toArray();
  }

  /** The norm of the difference over the norm of the expected vector. */
  static double relativeError(double[] expected, double[] actual) {
    double scale = Arrays.stream(expected).map(Math::abs).max().orElse(0) + Double.MIN_NORMAL;
    double error = 0;
    double size = 0;
    for (int j = 0; j < expected.length; j++) {
      error += Math.pow((expected[j] - actual[j]) / scale, 2);
      size += Math.pow(expected[j] / scale, 2);
    }
    return error == 0 ? 0 : Math.sqrt(error / size);
  }
}
