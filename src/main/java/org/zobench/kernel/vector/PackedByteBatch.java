package org.zobench.kernel.vector;

import static org.zobench.kernel.vector.Subnormals.OPERAND_SCALE;
import static org.zobench.kernel.vector.Subnormals.PRODUCT_SCALE;
import static org.zobench.kernel.vector.VectorWidth.LANES;

import java.util.Arrays;
import org.zobench.kernel.Loops;
import org.zobench.kernel.layout.RowAccess;

/**
 * Products with a mini-batch of rows of a {@link PackedByteMatrix}. It sorts the rows by length, so
 * that neighbours have few blank packets to process together, and runs {@link PacketLoops} over
 * them.
 */
final class PackedByteBatch implements RowAccess.Batch {

  private final PackedByteMatrix matrix;
  private final int[] rows;
  private final PacketLoops loops;

  /** The same products, for operands that are too large or too small to be scaled. */
  private final RowAccess.Batch rowByRow;

  /**
   * For each length, where the sort puts its next row; afterwards, how many rows are at least so
   * long.
   */
  private final int[] nextRank;

  // For each rank in the order by length: the row's index in the batch, its first packet and its
  // length.
  private final int[] indices;
  private final int[] starts;
  private final int[] lengths;

  /** The lengths in the order of the batch. */
  private final int[] unsortedLengths;

  private final double[] laneSums;
  private final double[] otherLaneSums;
  private final double[] scaledFactors;

  PackedByteBatch(PackedByteMatrix matrix, int[] rows, RowAccess.Batch rowByRow) {
    this.matrix = matrix;
    this.rows = rows;
    this.rowByRow = rowByRow;
    this.nextRank = new int[matrix.packetsPerRow() + 1];
    this.indices = new int[rows.length];
    this.lengths = new int[rows.length];
    this.unsortedLengths = new int[rows.length];
    // The last group may reach past the batch. It then takes row 0.
    this.starts = new int[rows.length + PacketLoops.ROWS];
    this.scaledFactors = new double[rows.length];
    this.laneSums = new double[starts.length * LANES];
    this.otherLaneSums = new double[laneSums.length];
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
    for (; k + 1 < count; k += 2) {
      multiplyPair(operands[first + k], operands[first + k + 1], out[k], out[k + 1]);
    }
    for (; k < count; k++) {
      multiplyOne(operands[first + k], out[k]);
    }
  }

  private void multiplyOne(double[] w, double[] out) {
    loops.load(w);
    for (int rank = 0; rank < rows.length; rank += PacketLoops.ROWS) {
      loops.multiply(rank, lengths[rank], laneSums);
    }
    takeSums(laneSums, out);
    repairScaling(w, out);
  }

  private void multiplyPair(double[] w, double[] v, double[] wOut, double[] vOut) {
    loops.loadPair(w, v);
    for (int rank = 0; rank < rows.length; rank += PacketLoops.ROWS) {
      loops.multiplyPair(rank, lengths[rank], laneSums, otherLaneSums);
    }
    takeSums(laneSums, wOut);
    takeSums(otherLaneSums, vOut);
    repairScaling(w, wOut);
    repairScaling(v, vOut);
  }

  /** Adds up the lanes of each row. */
  private void takeSums(double[] lanes, double[] out) {
    for (int rank = 0; rank < rows.length; rank++) {
      out[indices[rank]] = PRODUCT_SCALE * VectorWidth.sum(lanes, rank * LANES);
    }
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
    for (int rank = 0; rank < rows.length; rank++) {
      scaledFactors[rank] = OPERAND_SCALE * factors[indices[rank]];
    }
    for (int position = 0; position < matrix.packetsPerRow(); position++) {
      loops.accumulate(position, nextRank[position + 1], scaledFactors);
    }
    loops.addSums(scale, target);
  }

  /** A counting sort, longest rows first. */
  private void sortByLength() {
    Arrays.fill(nextRank, 0);
    // These loads miss the cache, and overlap only in a loop of their own.
    for (int i = 0; i < rows.length; i++) {
      unsortedLengths[i] = matrix.length(rows[i]);
    }
    for (int length : unsortedLengths) {
      nextRank[length]++;
    }
    for (int length = nextRank.length - 1, longer = 0; length >= 0; length--) {
      int count = nextRank[length];
      nextRank[length] = longer;
      longer += count;
    }
    for (int i = 0; i < rows.length; i++) {
      int rank = nextRank[unsortedLengths[i]]++;
      indices[rank] = i;
      lengths[rank] = unsortedLengths[i];
      starts[rank] = matrix.start(rows[i]);
    }
  }
}
