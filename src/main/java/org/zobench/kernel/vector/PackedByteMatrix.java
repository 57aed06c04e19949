package org.zobench.kernel.vector;

import static org.zobench.kernel.vector.VectorWidth.LANES;

import java.util.Comparator;
import java.util.stream.IntStream;
import org.zobench.data.ByteMatrix;

/**
 * Images as rows of packets (vectors of longs), all cut at the same columns, so that {@link
 * PacketLoops} can process several rows together. A run is {@code LANES} columns, and byte k of
 * each lane belongs to the packet's k-th run.
 *
 * <p>Columns are sorted by the number of rows that use them, and those that no row uses are left
 * out. A row's nonzeros thus lie in its first packets, and the rest need not be read.
 */
final class PackedByteMatrix {
  static final int PACKET_COLUMNS = Long.BYTES * LANES;

  private final int[] columns;
  private final int packetsPerRow;
  private final long[] packets;

  /** The packets of each row up to its last nonzero. */
  private final char[] lengths;

  PackedByteMatrix(ByteMatrix matrix) {
    columns = columnsByUse(matrix);
    packetsPerRow = Math.ceilDiv(columns.length, PACKET_COLUMNS);
    packets = new long[matrix.rows() * packetsPerRow * LANES];
    lengths = new char[matrix.rows()];
    for (int row = 0; row < matrix.rows(); row++) {
      pack(matrix, row);
    }
  }

  private static int[] columnsByUse(ByteMatrix matrix) {
    int[] users = new int[matrix.columns()];
    for (int row = 0; row < matrix.rows(); row++) {
      countUses(matrix, row, users);
    }
    return IntStream.range(0, users.length)
        .filter(j -> users[j] > 0)
        .boxed()
        .sorted(Comparator.comparingInt(j -> -users[j]))
        .mapToInt(j -> j)
        .toArray();
  }

  private static void countUses(ByteMatrix matrix, int row, int[] users) {
    for (int j = 0; j < users.length; j++) {
      users[j] += Integer.signum(matrix.pixel(row, j));
    }
  }

  private void pack(ByteMatrix matrix, int row) {
    int used = columns.length;
    while (used > 0 && matrix.pixel(row, columns[used - 1]) == 0) {
      used--;
    }
    lengths[row] = (char) Math.ceilDiv(used, PACKET_COLUMNS);
    for (int k = 0; k < used; k++) {
      int at = start(row) + k / PACKET_COLUMNS * LANES + k % LANES;
      packets[at] |= (long) matrix.pixel(row, columns[k]) << (k / LANES % Long.BYTES * Byte.SIZE);
    }
  }

  long[] packets() {
    return packets;
  }

  int packetsPerRow() {
    return packetsPerRow;
  }

  /** Returns the index in {@link #packets} at which a row begins. */
  int start(int row) {
    return row * packetsPerRow * LANES;
  }

  /** Returns the number of packets that hold a row's nonzeros. */
  int length(int row) {
    return lengths[row];
  }

  /** Returns the columns in the order in which they are stored. Blanks fill up the last packet. */
  int[] columns() {
    return columns;
  }
}
