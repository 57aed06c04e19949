package org.zobench.kernel.vector;

import static jdk.incubator.vector.DoubleVector.broadcast;
import static jdk.incubator.vector.DoubleVector.fromArray;
import static org.zobench.kernel.vector.VectorWidth.DOUBLES;
import static org.zobench.kernel.vector.VectorWidth.LANES;

import jdk.incubator.vector.DoubleVector;
import org.zobench.data.DenseMatrix;
import org.zobench.kernel.layout.BlockProduct;
import org.zobench.kernel.layout.Layout;

/**
 * A row-major dense matrix times blocks of operands, four rows at a time. Lanes run across the
 * operands and each entry is broadcast, so the matrix needs no second copy, and no lanes are
 * summed.
 *
 * <p>Each FMA takes 1/2 broadcast and 1/4 load.
 */
final class DenseBlockProduct implements BlockProduct {
  private static final int ROWS = 4;

  /** The operands in a block: two vectors, which with four rows make eight accumulators. */
  private static final int WIDTH = 2 * LANES;

  private final DenseMatrix matrix;
  private final Layout layout;

  /** For each panel, the products of four rows with one block, row after row. */
  private final double[][] products;

  /** In each block, entry j of operand k is at {@code j * WIDTH + k}. */
  private double[][] blocks = {};

  private int skipped;
  private int taken;

  DenseBlockProduct(DenseMatrix matrix, Layout layout) {
    this.matrix = matrix;
    this.layout = layout;
    this.products = new double[layout.panels()][ROWS * WIDTH];
  }

  @Override
  public int load(double[][] operands, int first, int count) {
    // A block that is only about half full is slower than DenseBatch.
    skipped = count % WIDTH <= LANES + 1 ? count % WIDTH : 0;
    taken = count - skipped;
    if (blocks.length * WIDTH < taken) {
      blocks = new double[Math.ceilDiv(taken, WIDTH)][matrix.columns() * WIDTH];
    }
    for (int k = 0; k < taken; k++) {
      double[] operand = operands[first + skipped + k];
      double[] block = blocks[k / WIDTH];
      for (int j = 0; j < matrix.columns(); j++) {
        block[j * WIDTH + k % WIDTH] = operand[j];
      }
    }
    return taken;
  }

  @Override
  public void multiply(int panel, double[][] out) {
    double[] ofRows = products[panel];
    for (int i = 0; i < layout.size(panel); i += ROWS) {
      for (int done = 0; done < taken; done += WIDTH) {
        multiplyRows(layout.rowAt(panel, i), blocks[done / WIDTH], ofRows);
        for (int k = 0, count = Math.min(WIDTH, taken - done); k < count; k++) {
          double[] margins = out[skipped + done + k];
          for (int row = 0; row < ROWS; row++) {
            margins[i + row] = ofRows[row * WIDTH + k];
          }
        }
      }
    }
  }

  private void multiplyRows(int firstRow, double[] block, double[] out) {
    double[] x = matrix.values();
    int a = start(firstRow);
    int b = start(firstRow + 1);
    int c = start(firstRow + 2);
    int d = start(firstRow + 3);
    DoubleVector lowA = DoubleVector.zero(DOUBLES);
    DoubleVector lowB = lowA;
    DoubleVector lowC = lowA;
    DoubleVector lowD = lowA;
    DoubleVector highA = lowA;
    DoubleVector highB = lowA;
    DoubleVector highC = lowA;
    DoubleVector highD = lowA;

    for (int j = 0, columns = matrix.columns(); j < columns; j++) {
      DoubleVector low = fromArray(DOUBLES, block, j * WIDTH);
      DoubleVector high = fromArray(DOUBLES, block, j * WIDTH + LANES);
      DoubleVector entry = broadcast(DOUBLES, x[a + j]);
      lowA = entry.fma(low, lowA);
      highA = entry.fma(high, highA);
      entry = broadcast(DOUBLES, x[b + j]);
      lowB = entry.fma(low, lowB);
      highB = entry.fma(high, highB);
      entry = broadcast(DOUBLES, x[c + j]);
      lowC = entry.fma(low, lowC);
      highC = entry.fma(high, highC);
      entry = broadcast(DOUBLES, x[d + j]);
      lowD = entry.fma(low, lowD);
      highD = entry.fma(high, highD);
    }
    lowA.intoArray(out, 0);
    highA.intoArray(out, LANES);
    lowB.intoArray(out, 2 * LANES);
    highB.intoArray(out, 3 * LANES);
    lowC.intoArray(out, 4 * LANES);
    highC.intoArray(out, 5 * LANES);
    lowD.intoArray(out, 6 * LANES);
    highD.intoArray(out, 7 * LANES);
  }

  /**
   * Past the end of the matrix the last row is repeated, into the padding of the panel's arrays.
   */
  private int start(int row) {
    return Math.min(row, matrix.rows() - 1) * matrix.columns();
  }
}
