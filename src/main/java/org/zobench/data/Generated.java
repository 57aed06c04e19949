package org.zobench.data;

import java.util.Random;

/**
 * Made-up handwriting that stands in for MNIST. The same on every JDK: {@link Random} has a
 * specified algorithm, and the drawing uses only correctly rounded arithmetic.
 */
final class Generated {
  private static final int TRAIN_ROWS = 12_000;
  private static final int TEST_ROWS = 2_000;

  private Generated() {}

  /** Fewer rows are the first of more; 0 asks for the default number. */
  static Samples train(int negative, int positive, int rows) {
    return digits(negative, positive, rows == 0 ? TRAIN_ROWS : rows, 1);
  }

  static Samples test(int negative, int positive) {
    return digits(negative, positive, TEST_ROWS, 2);
  }

  private static Samples digits(int negative, int positive, int rows, int split) {
    int low = Math.min(negative, positive);
    int high = Math.max(negative, positive);
    Random random = new Random(100L * split + 10L * low + high);
    Pen pen = new Pen(random);
    byte[] pixels = new byte[Heap.arrayLength("generated digits", (double) rows * Pen.PIXELS, 1)];
    boolean[] isPositive = new boolean[rows];
    for (int i = 0; i < rows; i++) {
      // The first two rows differ, so that any number of rows has both classes.
      int digit = (i < 2 ? i == 0 : random.nextBoolean()) ? low : high;
      isPositive[i] = digit == positive;
      pen.write(digit, pixels, i * Pen.PIXELS);
    }
    return new Samples(new ByteMatrix(rows, Pen.PIXELS, pixels), isPositive);
  }
}
