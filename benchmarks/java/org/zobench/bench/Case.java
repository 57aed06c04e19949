package org.zobench.bench;

import java.io.Serializable;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.zobench.data.ByteMatrix;
import org.zobench.data.Dataset;
import org.zobench.data.Samples;

/**
 * An oracle on a problem of some size.
 *
 * @param rows the number of rows that the data is thinned or repeated to; 0 leaves it as it is
 */
record Case(String oracle, int rows) implements Serializable {
  /** Returns what JMH and error messages call this case. */
  String label() {
    return rows == 0 ? oracle : oracle + " on " + rows + " rows";
  }

  Dataset resize(Dataset data) {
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
        data.checksum(),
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
