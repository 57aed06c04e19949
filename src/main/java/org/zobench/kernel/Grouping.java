package org.zobench.kernel;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Orders lines (the rows of a matrix, or its columns) so that each group of {@code height} lines is
 * nonzero in few places. Halving by two-means keeps the time near n log n; a greedy search, which
 * is quadratic, finishes each small bucket.
 */
final class Grouping {
  private static final int BUCKET = 800;
  private static final int ROUNDS = 3;
  private static final int SAMPLE = 256;

  /** A place that a line adds to its group weighs this many of those it has at all. */
  private static final int NEW_PLACE_WEIGHT = 10;

  private final long[][] supports;
  private final int[] sizes;
  private final int height;
  private final int[] order;

  private Grouping(long[][] supports, int height) {
    this.supports = supports;
    this.height = height;
    this.order = IntStream.range(0, supports.length).toArray();
    this.sizes = new int[supports.length];
    for (int line = 0; line < sizes.length; line++) {
      for (long word : supports[line]) {
        sizes[line] += Long.bitCount(word);
      }
    }
  }

  /** Each support is a bit set of the places where one line is nonzero. */
  static int[] order(long[][] supports, int height) {
    Grouping grouping = new Grouping(supports, height);
    grouping.arrange(0, supports.length);
    return grouping.order;
  }

  private void arrange(int from, int to) {
    if (to - from <= BUCKET) {
      for (int start = from; start < to; start += height) {
        fillGroup(start, to);
      }
      return;
    }
    int middle = from + ((to - from) / 2 + height - 1) / height * height;
    for (int round = 0; round < ROUNDS; round++) {
      sortAlong(differenceOfHalves(from, middle, to), from, to);
    }
    arrange(from, middle);
    arrange(middle, to);
  }

  private int[] differenceOfHalves(int from, int middle, int to) {
    int[] difference = new int[supports[0].length * Long.SIZE];
    for (int at = from; at < to; at += (to - from) / SAMPLE) {
      long[] support = supports[order[at]];
      for (int word = 0; word < support.length; word++) {
        for (long bits = support[word]; bits != 0; bits &= bits - 1) {
          difference[word * Long.SIZE + Long.numberOfTrailingZeros(bits)] += at < middle ? -1 : 1;
        }
      }
    }
    return difference;
  }

  private void sortAlong(int[] direction, int from, int to) {
    long[] keyed = new long[to - from];
    for (int at = from; at < to; at++) {
      keyed[at - from] = (long) project(supports[order[at]], direction) << 32 | order[at];
    }
    Arrays.sort(keyed);
    for (int at = from; at < to; at++) {
      order[at] = (int) keyed[at - from];
    }
  }

  private static int project(long[] support, int[] direction) {
    int sum = 0;
    for (int word = 0; word < support.length; word++) {
      for (long bits = support[word]; bits != 0; bits &= bits - 1) {
        sum += direction[word * Long.SIZE + Long.numberOfTrailingZeros(bits)];
      }
    }
    return sum;
  }

  /** Starts from the smallest line left, and adds the lines that widen the group least. */
  private void fillGroup(int start, int to) {
    long[] union = new long[supports[0].length];
    for (int slot = start; slot < Math.min(to, start + height); slot++) {
      int best = cheapest(union, slot, to);
      int line = order[best];
      order[best] = order[slot];
      order[slot] = line;
      for (int word = 0; word < union.length; word++) {
        union[word] |= supports[line][word];
      }
    }
  }

  private int cheapest(long[] union, int from, int to) {
    int best = from;
    int lowest = Integer.MAX_VALUE;
    for (int at = from; at < to; at++) {
      long[] support = supports[order[at]];
      int added = 0;
      for (int word = 0; word < union.length; word++) {
        added += Long.bitCount(support[word] & ~union[word]);
      }
      int cost = NEW_PLACE_WEIGHT * added - sizes[order[at]];
      if (cost < lowest) {
        lowest = cost;
        best = at;
      }
    }
    return best;
  }
}
