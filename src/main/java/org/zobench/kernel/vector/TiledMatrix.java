package org.zobench.kernel.vector;

import static org.zobench.kernel.vector.VectorWidth.LANES;

/**
 * A block-sparse matrix of bytes. A tile is two or four vectors' worth of consecutive rows, and
 * stores only the columns in which one of those rows is nonzero.
 *
 * <p>A packet (one vector of longs) holds four or two such columns, one after the other. A column
 * takes one byte of lane i for each of the tile's rows i, {@code LANES + i}, and so on.
 *
 * @param order the row of the source at each position
 * @param starts where each tile begins in {@code columns}, and where the last ends
 * @param columns the index of each stored column
 * @param packets the entries, {@code LANES} longs to a packet
 */
@SuppressWarnings("ArrayRecordComponent")
record TiledMatrix(int[] order, int[] starts, char[] columns, long[] packets) {
  static final int MAX_COLUMNS = 1 << Character.SIZE;

  /**
   * The height of a tile in vectors. A taller tile stores more zeros, but spreads each broadcast
   * and its index over more rows. Sixteen rows are best.
   */
  static final int ROW_VECTORS = LANES == 8 ? 2 : 4;

  static final int HEIGHT = ROW_VECTORS * LANES;
  static final int PACKET_COLUMNS = Long.BYTES / ROW_VECTORS;

  /** Packs the rows that {@code order} names, in that order. */
  static TiledMatrix pack(PixelRows source, int[] order) {
    int[][] kept = source.unions(order, HEIGHT);
    int[] starts = new int[kept.length + 1];
    for (int tile = 0; tile < kept.length; tile++) {
      starts[tile + 1] =
          starts[tile] + Math.ceilDiv(kept[tile].length, PACKET_COLUMNS) * PACKET_COLUMNS;
    }
    int stored = starts[kept.length];
    TiledMatrix tiles =
        new TiledMatrix(order, starts, new char[stored], new long[packetAt(stored)]);
    for (int position = 0; position < order.length; position++) {
      int tile = position / HEIGHT;
      if (position % HEIGHT == 0) {
        tiles.packColumns(tile, kept[tile]);
      }
      tiles.packRow(source, position, kept[tile]);
    }
    return tiles;
  }

  /** Returns where a packet begins in {@code packets}, given where it begins in {@code columns}. */
  static int packetAt(int column) {
    return column * (LANES / PACKET_COLUMNS);
  }

  /** Counts the stored entries, zeros included. Each takes a byte. */
  long entries() {
    return (long) packets.length * Long.BYTES;
  }

  int count() {
    return starts.length - 1;
  }

  private void packColumns(int tile, int[] kept) {
    for (int k = 0; k < kept.length; k++) {
      columns[starts[tile] + k] = (char) kept[k];
    }
  }

  private void packRow(PixelRows source, int position, int[] kept) {
    int row = order[position];
    int first = packetAt(starts[position / HEIGHT]) + position % LANES;
    int bit = position % HEIGHT / LANES * Byte.SIZE;
    for (int k = 0; k < kept.length; k++, bit += ROW_VECTORS * Byte.SIZE) {
      // A shift of a long takes its count modulo 64.
      packets[first + (bit >> 6) * LANES] |= (long) source.pixel(row, kept[k]) << bit;
    }
  }
}
