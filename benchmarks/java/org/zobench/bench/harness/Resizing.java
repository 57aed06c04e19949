package org.zobench.bench.harness;

import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.zobench.data.ByteMatrix;
import org.zobench.data.Dataset;
import org.zobench.data.Samples;

/** Thins or repeats the rows of a data set, to show how costs grow with them. */
public final class Resizing {
  private Resizing() {}

  /** With 0 rows, it returns the data as it is. */
  public static Dataset toRows(Dataset data, int rows) {
    if (rows == 0) {
      return data;
    }
    int n = data.train().size();
    // Evenly spread, since a file may be sorted by class.
    IntUnaryOperator source = rows < n ? i -> (int) ((long) i * n / rows) : i -> i % n;
    Samples resized = data.train().selectRows(IntStream.range(0, rows).map(source).toArray());
    if (resized.features() instanceof ByteMatrix images) {
      shiftCopies(images, n);
    }
    return new Dataset(
        data.name(),
        null,
        data.generated(),
        data.negativeClass(),
        data.positiveClass(),
        resized,
        null);
  }

  /** Equal images would share tiles, and be cheaper than any real data. */
  private static void shiftCopies(ByteMatrix images, int originals) {
    int d = images.columns();
    for (int row = originals; row < images.rows(); row++) {
      int shift = row / originals % d;
      System.arraycopy(images.pixels(), row * d, images.pixels(), row * d + shift, d - shift);
    }
  }
}
