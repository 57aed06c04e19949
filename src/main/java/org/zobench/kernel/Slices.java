package org.zobench.kernel;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A sparse matrix laid out for one product (a sliced ELLPACK). Its columns are cut into strips
 * whose weights fit the L1 cache. In a strip, rows of like length go four to a slice with their
 * entries interleaved: four sums advance at once, and the branch predictor knows the loop's length.
 */
final class Slices {
  private static final int STRIP = 4096;
  private static final int HEIGHT = 4;

  /** The nonzeros of one row in one strip: those from {@code from} on in the sorted order. */
  private record Run(int row, int from, int length) {}

  private final int[] rows;
  private final int[] starts;
  private final int[] columns;
  private final double[] values;

  /** Entry k has row {@code rowOf[k]}, column {@code columnOf[k]} and value {@code valueOf[k]}. */
  Slices(int[] rowOf, int[] columnOf, double[] valueOf) {
    int[] order =
        sorted(sorted(IntStream.range(0, rowOf.length).toArray(), rowOf, 1), columnOf, STRIP);
    Run[] runs = runs(order, rowOf, columnOf);
    int slices = (runs.length + HEIGHT - 1) / HEIGHT;
    rows = new int[slices * HEIGHT];
    starts = new int[slices + 1];
    for (int r = 0; r < runs.length; r++) {
      int slice = r / HEIGHT;
      starts[slice + 1] = Math.max(starts[slice + 1], starts[slice] + HEIGHT * runs[r].length());
    }
    columns = new int[starts[slices]];
    values = new double[columns.length];
    for (int r = 0; r < runs.length; r++) {
      rows[r] = runs[r].row();
      for (int k = 0; k < runs[r].length(); k++) {
        int slot = starts[r / HEIGHT] + k * HEIGHT + r % HEIGHT;
        columns[slot] = columnOf[order[runs[r].from() + k]];
        values[slot] = valueOf[order[runs[r].from() + k]];
      }
    }
  }

  /** Adds {@code scale} times the product with x to {@code out}. */
  void addProduct(double scale, double[] x, double[] out) {
    for (int slice = 0; slice < starts.length - 1; slice++) {
      double a = 0;
      double b = 0;
      double c = 0;
      double d = 0;
      for (int at = starts[slice], end = starts[slice + 1]; at != end; at += HEIGHT) {
        a += values[at] * x[columns[at]];
        b += values[at + 1] * x[columns[at + 1]];
        c += values[at + 2] * x[columns[at + 2]];
        d += values[at + 3] * x[columns[at + 3]];
      }
      int first = slice * HEIGHT;
      out[rows[first]] += scale * a;
      out[rows[first + 1]] += scale * b;
      out[rows[first + 2]] += scale * c;
      out[rows[first + 3]] += scale * d;
    }
  }

  /** A stable counting sort of entries by {@code keys[entry] / divisor}. */
  private static int[] sorted(int[] entries, int[] keys, int divisor) {
    int[] next = new int[Arrays.stream(keys).max().orElse(0) / divisor + 2];
    for (int key : keys) {
      next[key / divisor + 1]++;
    }
    Arrays.parallelPrefix(next, Integer::sum);
    int[] sorted = new int[entries.length];
    for (int entry : entries) {
      sorted[next[keys[entry] / divisor]++] = entry;
    }
    return sorted;
  }

  /** Returns the runs strip by strip, and in each by length. */
  private static Run[] runs(int[] order, int[] rowOf, int[] columnOf) {
    List<Run> runs = new ArrayList<>();
    for (int from = 0, end = 1, firstOfStrip = 0; end <= order.length; end++) {
      boolean endsStrip =
          end == order.length || columnOf[order[end]] / STRIP != columnOf[order[from]] / STRIP;
      if (endsStrip || rowOf[order[end]] != rowOf[order[from]]) {
        runs.add(new Run(rowOf[order[from]], from, end - from));
        from = end;
      }
      if (endsStrip) {
        runs.subList(firstOfStrip, runs.size()).sort(Comparator.comparingInt(Run::length));
        firstOfStrip = runs.size();
      }
    }
    return runs.toArray(Run[]::new);
  }
}
