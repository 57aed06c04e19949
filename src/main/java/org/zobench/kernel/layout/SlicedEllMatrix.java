package org.zobench.kernel.layout;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * A vertical strip of a sparse matrix in sliced ELLPACK format. Rows are sorted by length and
 * grouped into slices of four, padded to equal length, with their entries interleaved. Four sums
 * thus advance independently, and the branch predictor learns the loop's length.
 *
 * <p>Per stored entry, a product takes three scalar loads (value, 16-bit column and operand), a
 * multiply and an add.
 */
final class SlicedEllMatrix {
  private static final int HEIGHT = 4;

  /** Columns in a strip at most: their indices fit 16 bits. */
  static final int WIDEST_STRIP = 1 << Character.SIZE;

  /**
   * The weights of so many columns stay in a small L2 cache while the entries stream through it.
   */
  private static final int NARROWEST_STRIP = 8192;

  /** With fewer entries in each row of a strip, updating the row's sum takes most of the time. */
  private static final int LEAST_ROW_LENGTH = 6;

  private final int firstColumn;
  private final int width;
  private final int[] rows;
  private final int[] starts;
  private final double[] values;

  /** Relative to the first column of the strip. */
  private final char[] columns;

  /** Entry k has row {@code rowOf[k]}, column {@code columnOf[k]} and value {@code valueOf[k]}. */
  static SlicedEllMatrix[] strips(int[] rowOf, int[] columnOf, double[] valueOf) {
    int columns = Arrays.stream(columnOf).max().orElse(0) + 1;
    int rows = Arrays.stream(rowOf).max().orElse(0) + 1;
    double density = Math.max(1, valueOf.length) / ((double) rows * columns);
    int width = Math.clamp((long) (LEAST_ROW_LENGTH / density), NARROWEST_STRIP, WIDEST_STRIP);
    IntStream.Builder[] entries = new IntStream.Builder[Math.ceilDiv(columns, width)];
    Arrays.setAll(entries, strip -> IntStream.builder());
    for (int k = 0; k < columnOf.length; k++) {
      entries[columnOf[k] / width].add(k);
    }
    SlicedEllMatrix[] strips = new SlicedEllMatrix[entries.length];
    Arrays.setAll(
        strips,
        strip ->
            new SlicedEllMatrix(
                strip * width, width, entries[strip].build().toArray(), rowOf, columnOf, valueOf));
    return strips;
  }

  private SlicedEllMatrix(
      int firstColumn, int width, int[] entries, int[] rowOf, int[] columnOf, double[] valueOf) {
    this.firstColumn = firstColumn;
    this.width = width;

    int[] lengths = new int[Arrays.stream(entries).map(k -> rowOf[k]).max().orElse(0) + 1];
    for (int k : entries) {
      lengths[rowOf[k]]++;
    }
    int[] byLength =
        IntStream.range(0, lengths.length)
            .filter(row -> lengths[row] > 0)
            .boxed()
            .sorted(Comparator.comparingInt(row -> -lengths[row]))
            .mapToInt(row -> row)
            .toArray();
    starts = new int[(byLength.length + HEIGHT - 1) / HEIGHT + 1];
    rows = Arrays.copyOf(byLength, (starts.length - 1) * HEIGHT);
    for (int slice = 0; slice < starts.length - 1; slice++) {
      starts[slice + 1] = starts[slice] + HEIGHT * lengths[rows[slice * HEIGHT]];
    }
    int[] nextSlot = new int[lengths.length];
    for (int rank = 0; rank < byLength.length; rank++) {
      nextSlot[byLength[rank]] = starts[rank / HEIGHT] + rank % HEIGHT;
    }
    values = new double[starts[starts.length - 1]];
    columns = new char[values.length];
    for (int k : entries) {
      int slot = nextSlot[rowOf[k]];
      columns[slot] = (char) (columnOf[k] - firstColumn);
      values[slot] = valueOf[k];
      nextSlot[rowOf[k]] += HEIGHT;
    }
  }

  /**
   * Adds {@code scale} times the strip times x to {@code out}.
   *
   * @param window room for a copy of the strip's part of x, which costs less than offsetting each
   *     index
   */
  void addProduct(double scale, double[] x, Supplier<double[]> window, double[] out) {
    double[] part = firstColumn == 0 ? x : window.get();
    if (firstColumn > 0) {
      System.arraycopy(x, firstColumn, part, 0, Math.min(width, x.length - firstColumn));
    }
    addSlices(scale, part, out);
  }

  /**
   * One loop runs over all slices, because C2's checks on entering a loop take as long as a short
   * slice.
   */
  private void addSlices(double scale, double[] x, double[] out) {
    double a = 0;
    double b = 0;
    double c = 0;
    double d = 0;
    for (int at = 0, slice = 0, last = lastOf(0); at < values.length; at += HEIGHT) {
      a += values[at] * x[columns[at]];
      b += values[at + 1] * x[columns[at + 1]];
      c += values[at + 2] * x[columns[at + 2]];
      d += values[at + 3] * x[columns[at + 3]];
      if (at == last) {
        int first = slice * HEIGHT;
        out[rows[first]] += scale * a;
        out[rows[first + 1]] += scale * b;
        out[rows[first + 2]] += scale * c;
        out[rows[first + 3]] += scale * d;
        a = b = c = d = 0;
        last = lastOf(++slice);
      }
    }
  }

  /**
   * Returns where the last entries of a slice begin, or those of the strip if there is no such
   * slice.
   */
  private int lastOf(int slice) {
    return starts[Math.min(slice + 1, starts.length - 1)] - HEIGHT;
  }
}
