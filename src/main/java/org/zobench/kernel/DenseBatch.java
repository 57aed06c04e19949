package org.zobench.kernel;

import static jdk.incubator.vector.DoubleVector.broadcast;
import static jdk.incubator.vector.DoubleVector.fromArray;
import static org.zobench.kernel.Lanes.COUNT;
import static org.zobench.kernel.Lanes.DOUBLES;

import jdk.incubator.vector.DoubleVector;

/**
 * Products with {@link DenseRows}, four rows at a time. The rows share each load of the weights,
 * and they lie far apart, because memory delivers four streams faster than one.
 */
final class DenseBatch implements Rows.Batch {
  private static final int AT_ONCE = 4;

  private final DenseRows matrix;
  private final double[] x;
  private final int columns;
  private final int whole;
  private final int[] rows;
  private final int quarter;
  private final double[] laneSums;

  DenseBatch(DenseRows matrix, int[] rows) {
    this.matrix = matrix;
    this.x = matrix.matrix().values();
    this.columns = matrix.matrix().columns();
    this.whole = columns & -COUNT;
    this.rows = rows;
    this.quarter = rows.length / AT_ONCE;
    this.laneSums = new double[rows.length * COUNT];
  }

  @Override
  public void multiply(double[] w, double[] out) {
    for (int i = 0; i < quarter; i++) {
      multiplyFour(i, w);
    }
    for (int i = 0; i < AT_ONCE * quarter; i++) {
      double sum = Lanes.sum(laneSums, i * COUNT);
      for (int j = whole; j < columns; j++) {
        sum += x[rows[i] * columns + j] * w[j];
      }
      out[i] = sum;
    }
    for (int i = AT_ONCE * quarter; i < rows.length; i++) {
      out[i] = matrix.dot(rows[i], w);
    }
  }

  @Override
  public void addTo(double scale, double[] factors, double[] target) {
    for (int i = 0; i < quarter; i++) {
      addFour(i, scale, factors, target);
      for (int k = 0; k < AT_ONCE; k++) {
        for (int j = whole, start = start(i, k); j < columns; j++) {
          target[j] += scale * factors[i + k * quarter] * x[start + j];
        }
      }
    }
    for (int i = AT_ONCE * quarter; i < rows.length; i++) {
      matrix.addTo(rows[i], scale * factors[i], target);
    }
  }

  private int start(int i, int k) {
    return rows[i + k * quarter] * columns;
  }

  private void multiplyFour(int i, double[] w) {
    int a = start(i, 0);
    int b = start(i, 1);
    int c = start(i, 2);
    int d = start(i, 3);
    DoubleVector sumA = DoubleVector.zero(DOUBLES);
    DoubleVector sumB = sumA;
    DoubleVector sumC = sumA;
    DoubleVector sumD = sumA;
    for (int j = 0; j < whole; j += COUNT) {
      DoubleVector weights = fromArray(DOUBLES, w, j);
      sumA = fromArray(DOUBLES, x, a + j).fma(weights, sumA);
      sumB = fromArray(DOUBLES, x, b + j).fma(weights, sumB);
      sumC = fromArray(DOUBLES, x, c + j).fma(weights, sumC);
      sumD = fromArray(DOUBLES, x, d + j).fma(weights, sumD);
    }
    sumA.intoArray(laneSums, i * COUNT);
    sumB.intoArray(laneSums, (i + quarter) * COUNT);
    sumC.intoArray(laneSums, (i + 2 * quarter) * COUNT);
    sumD.intoArray(laneSums, (i + 3 * quarter) * COUNT);
  }

  private void addFour(int i, double scale, double[] factors, double[] target) {
    int a = start(i, 0);
    int b = start(i, 1);
    int c = start(i, 2);
    int d = start(i, 3);
    DoubleVector factorA = broadcast(DOUBLES, scale * factors[i]);
    DoubleVector factorB = broadcast(DOUBLES, scale * factors[i + quarter]);
    DoubleVector factorC = broadcast(DOUBLES, scale * factors[i + 2 * quarter]);
    DoubleVector factorD = broadcast(DOUBLES, scale * factors[i + 3 * quarter]);
    for (int j = 0; j < whole; j += COUNT) {
      DoubleVector sum = fromArray(DOUBLES, target, j);
      sum = fromArray(DOUBLES, x, a + j).fma(factorA, sum);
      sum = fromArray(DOUBLES, x, b + j).fma(factorB, sum);
      sum = fromArray(DOUBLES, x, c + j).fma(factorC, sum);
      fromArray(DOUBLES, x, d + j).fma(factorD, sum).intoArray(target, j);
    }
  }
}
