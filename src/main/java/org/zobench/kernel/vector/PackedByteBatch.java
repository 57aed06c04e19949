package org.zobench.kernel.vector;

import static org.zobench.kernel.vector.Subnormals.OPERAND_SCALE;
import static org.zobench.kernel.vector.Subnormals.PRODUCT_SCALE;
import static org.zobench.kernel.vector.VectorWidth.LANES;

import java.util.Arrays;
import org.zobench.kernel.Loops;
import org.zobench.kernel.layout.RowAccess;

/**
 * Products with a mini-batch of rows of a {@link PackedByteMatrix}. It sorts the rows by length, so
 * that those that reach a packet position come first, and runs {@link PacketLoops} over them.
 */
final class PackedByteBatch implements RowAccess.Batch {

  /** The loop for two operands holds 16 vectors of weights. */
  private static final boolean TAKES_PAIRS = VectorWidth.REGISTERS == 32;

  /** Rows taken at a time: their sums, and the cache lines that two packets share, stay in L1. */
  private static final int CACHE_BLOCK = 128;

  private final PackedByteMatrix matrix;
  private final int[] rows;
  private final PacketLoops loops;

  /** The same products, for operands that are too large or too small to be scaled. */
  private final RowAccess.Batch rowByRow;

  /** The number of rows that reach each packet position, and then 0. */
  private final int[] reaching;

  private final int[] nextRank;

  // For each rank in the order by length: the row's index in the batch, and its first packet.
  private final int[] indices;
  private final int[] starts;

  // For the rows of one block.
  private final double[] laneSums = new double[CACHE_BLOCK * LANES];
  private final double[] otherLaneSums = new double[CACHE_BLOCK * LANES];
  private final double[] scaledFactors = new double[CACHE_BLOCK];

  /** Storing what {@link #prefetch} read keeps C2 from dropping the loads. */
  @SuppressWarnings("UnusedVariable")
  private long prefetchSink;

  PackedByteBatch(PackedByteMatrix matrix, int[] rows, RowAccess.Batch rowByRow) {
    this.matrix = matrix;
    this.rows = rows;
    this.rowByRow = rowByRow;
    this.reaching = new int[matrix.packetsPerRow() + 1];
    this.nextRank = new int[reaching.length];
    this.indices = new int[rows.length];
    this.starts = new int[rows.length];
    this.loops = new PacketLoops(matrix, starts);
  }

  @Override
  public void multiply(double[] w, double[] out) {
    sortByLength();
    multiplyOne(w, out);
  }

  @Override
  public void multiply(double[][] operands, int first, int count, double[][] out) {
    sortByLength();
    int k = 0;
    for (; TAKES_PAIRS && k + 1 < count; k += 2) {
      multiplyPair(operands[first + k], operands[first + k + 1], out[k], out[k + 1]);
    }
    for (; k < count; k++) {
      multiplyOne(operands[first + k], out[k]);
    }
  }

  private void multiplyOne(double[] w, double[] out) {
    for (int from = 0; from < rows.length; from += CACHE_BLOCK) {
      prefetch(from);
      for (int packet = 0; reaching[packet] > from; packet++) {
        loops.multiply(packet, from, count(packet, from), w, laneSums);
      }
      takeSums(from, laneSums, out);
    }
    repairScaling(w, out);
  }

  private void multiplyPair(double[] w, double[] v, double[] wOut, double[] vOut) {
    for (int from = 0; from < rows.length; from += CACHE_BLOCK) {
      prefetch(from);
      for (int packet = 0; reaching[packet] > from; packet++) {
        loops.multiplyPair(packet, from, count(packet, from), w, v, laneSums, otherLaneSums);
      }
      takeSums(from, laneSums, wOut);
      takeSums(from, otherLaneSums, vOut);
    }
    repairScaling(w, wOut);
    repairScaling(v, vOut);
  }

  /**
   * Brings a block's rows into the cache. The vector loops take one packet of every row in turn, an
   * order in which few cache misses overlap; row by row, the hardware fetches many lines at once.
   */
  private void prefetch(int from) {
    long words = 0;
    for (int i = from, end = Math.min(from + CACHE_BLOCK, rows.length); i < end; i++) {
      words += matrix.prefetch(rows[indices[i]]);
    }
    prefetchSink = words;
  }

  /** Counts the rows of a block that reach a packet position. */
  private int count(int packet, int from) {
    return Math.min(CACHE_BLOCK, reaching[packet] - from);
  }

  /** Adds up the lanes of each row of a block, and leaves them at zero. */
  private void takeSums(int from, double[] lanes, double[] out) {
    int count = Math.min(CACHE_BLOCK, rows.length - from);
    for (int i = 0; i < count; i++) {
      out[indices[from + i]] = PRODUCT_SCALE * VectorWidth.sum(lanes, i * LANES);
    }
    Arrays.fill(lanes, 0, count * LANES, 0);
  }

  /**
   * If the margins are in range, scaling w did no harm. They are usually quicker to check than w.
   */
  private void repairScaling(double[] w, double[] margins) {
    if (!Subnormals.isInRange(Loops.norm(margins, rows.length))
        && !Subnormals.canScale(w, w.length)) {
      rowByRow.multiply(w, margins);
    }
  }

  @Override
  public void addTo(double scale, double[] factors, double[] target) {
    if (!Subnormals.canScale(factors, rows.length)) {
      rowByRow.addTo(scale, factors, target);
      return;
    }
    for (int from = 0; from < rows.length; from += CACHE_BLOCK) {
      int count = Math.min(CACHE_BLOCK, rows.length - from);
      for (int i = 0; i < count; i++) {
        scaledFactors[i] = OPERAND_SCALE * factors[indices[from + i]];
      }
      for (int packet = 0; reaching[packet] > from; packet++) {
        loops.addTo(packet, from, count(packet, from), scale, scaledFactors, target);
      }
    }
  }

  /** A counting sort, longest rows first. */
  private void sortByLength() {
    Arrays.fill(nextRank, 0);
    for (int row : rows) {
      nextRank[matrix.length(row)]++;
    }
    for (int length = reaching.length - 1, longer = 0; length >= 0; length--) {
      reaching[length] = longer;
      longer += nextRank[length];
      nextRank[length] = reaching[length];
    }
    for (int i = 0; i < rows.length; i++) {
      int rank = nextRank[matrix.length(rows[i])]++;
      indices[rank] = i;
      starts[rank] = matrix.start(rows[i]);
    }
  }
}
