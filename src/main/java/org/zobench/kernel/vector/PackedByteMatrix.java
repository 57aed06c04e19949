package org.zobench.kernel.vector;

import static org.zobench.kernel.vector.VectorWidth.LANES;

import java.util.Comparator;
import java.util.stream.IntStream;
import org.zobench.data.ByteMatrix;

/**
 * Images as rows of packets (vectors of longs), all cut at the same columns, so that {@link
 * PacketLoops} can process several rows together. A run is {@code LANES} consecutive columns, and
 * byte k of each lane belongs to the packet's k-th run.
 *
 * <p>Runs are sorted by the number of rows that use them, and runs that no row uses are left out. A
 * row's nonzeros thus lie in its first packets, and the rest need not be read.
 */
final class PackedByteMatrix {
  static final int RUNS_PER_PACKET = Long.BYTES;

  /** The first column of each run. Runs that only fill up the last packet are blank. */
  private final int[] runColumns;

  private final long[] packets;

  /** The packets of each row up to its last nonzero. */
  private final char[] lengths;

  PackedByteMatrix(ByteMatrix matrix) {
    int[] runs = runsByUse(matrix);
    runColumns = new int[(runs.length + RUNS_PER_PACKET - 1) / RUNS_PER_PACKET * RUNS_PER_PACKET];
    for (int k = 0; k < runs.length; k++) {
      // A run that would pass the end of the row starts earlier, with zeros where it overlaps.
      runColumns[k] = Math.min(runs[k] * LANES, matrix.columns() - LANES);
    }
    packets = new long[matrix.rows() * packetsPerRow() * LANES];
    lengths = new char[matrix.rows()];
    for (int row = 0; row < matrix.rows(); row++) {
      pack(matrix, row, runs);
    }
  }

  private static int[] runsByUse(ByteMatrix matrix) {
    int[] users = new int[(matrix.columns() + LANES - 1) / LANES];
    for (int row = 0; row < matrix.rows(); row++) {
      countUses(matrix, row, users);
    }
    return IntStream.range(0, users.length)
        .filter(run -> users[run] > 0)
        .boxed()
        .sorted(Comparator.comparingInt(run -> -users[run]))
        .mapToInt(run -> run)
        .toArray();
  }

  private static void countUses(ByteMatrix matrix, int row, int[] users) {
    for (int run = 0; run < users.length; run++) {
      int any = 0;
      for (int j = run * LANES, end = Math.min(j + LANES, matrix.columns()); j < end; j++) {
        any |= matrix.pixel(row, j);
      }
      users[run] += Integer.signum(any);
    }
  }

  private void pack(ByteMatrix matrix, int row, int[] runs) {
    for (int k = 0; k < runs.length; k++) {
      int at = start(row) + k / RUNS_PER_PACKET * LANES;
      long any = 0;
      for (int lane = runs[k] * LANES - runColumns[k]; lane < LANES; lane++) {
        long pixel = matrix.pixel(row, runColumns[k] + lane);
        packets[at + lane] |= pixel << (k % RUNS_PER_PACKET * Byte.SIZE);
        any |= pixel;
      }
      if (any != 0) {
        lengths[row] = (char) (k / RUNS_PER_PACKET + 1);
      }
    }
  }

  long[] packets() {
    return packets;
  }

  int packetsPerRow() {
    return runColumns.length / RUNS_PER_PACKET;
  }

  /** Returns the index in {@link #packets} at which a row begins. */
  int start(int row) {
    return row * packetsPerRow() * LANES;
  }

  /** Returns the number of packets that hold a row's nonzeros. */
  int length(int row) {
    return lengths[row];
  }

  /** Counts the runs of a row, blank ones included. */
  int runs() {
    return runColumns.length;
  }

  /** Returns the first column of a run. */
  int column(int run) {
    return runColumns[run];
  }
}
