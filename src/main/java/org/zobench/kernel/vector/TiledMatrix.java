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

  /** Packs the rows that {@code order} names, in that order. */
  static TiledMatrix pack(PixelRows source, int[] order, int rowVectors) {
    int height = rowVectors * LANES;
    int perPacket = Long.BYTES / rowVectors;
    int count = (order.length + height - 1) / height;
    int[][] kept = new int[count][];
    int[] starts = new int[count + 1];
    for (int tile = 0; tile < count; tile++) {
      kept[tile] = source.union(order, tile * height, Math.min(order.length, (tile + 1) * height));
      starts[tile + 1] = starts[tile] + Math.ceilDiv(kept[tile].length, perPacket) * perPacket;
    }
    TiledMatrix tiles =
        new TiledMatrix(
            order, starts, new char[starts[count]], new long[packetAt(starts[count], perPacket)]);
    for (int position = 0; position < order.length; position++) {
      int tile = position / height;
      if (position % height == 0) {
        tiles.packColumns(tile, kept[tile]);
      }
      tiles.packRow(source, position, kept[tile], rowVectors);
    }
    return tiles;
  }

  /**
   * Returns where a packet begins in {@code packets}, given where it begins in {@code columns}. It
   * multiplies where it can, because C2 then checks the bounds just once for a loop.
   */
  static int packetAt(int column, int perPacket) {
    return LANES >= perPacket ? column * (LANES / perPacket) : column / (perPacket / LANES);
  }

  /** Counts the stored entries, zeros included. Each takes a byte. */
  long entries() {
    return (long) packets.length * Long.BYTES;
  }

  /** Returns the same tiles, for operands whose entries lie so far apart. */
  TiledMatrix withStride(int stride) {
    char[] offsets = new char[columns.length];
    for (int k = 0; k < offsets.length; k++) {
      offsets[k] = (char) (columns[k] * stride);
    }
    return new TiledMatrix(order, starts, offsets, packets);
  }

  int count() {
    return starts.length - 1;
  }

  private void packColumns(int tile, int[] kept) {
    for (int k = 0; k < kept.length; k++) {
      columns[starts[tile] + k] = (char) kept[k];
    }
  }

  private void packRow(PixelRows source, int position, int[] kept, int rowVectors) {
    int row = order[position];
    int first =
        packetAt(starts[position / LANES / rowVectors], Long.BYTES / rowVectors) + position % LANES;
    int bit = position / LANES % rowVectors * Byte.SIZE;
    for (int k = 0; k < kept.length; k++, bit += rowVectors * Byte.SIZE) {
      // A shift of a long takes its count modulo 64.
      packets[first + (bit >> 6) * LANES] |= (long) source.pixel(row, kept[k]) << bit;
    }
  }
}
