package org.zobench.kernel.vector;

import static org.zobench.kernel.vector.VectorWidth.LANES;

import java.util.Arrays;

/**
 * Two vectors' worth of rows for {@link BlockLoops}, in only the columns where one of them is
 * nonzero.
 *
 * <p>Each column has a packet (one vector of longs), in which it takes two bytes of lane i: for the
 * tile's rows i and {@code LANES + i}. Three tiles share their packets, and the top two bytes of
 * each lane hold the exponent of 2^52. A mask alone thus picks out a vector of entries, with no
 * shift and no OR.
 *
 * @param firstRow the position of the first row in its panel
 * @param offsets the index of each stored column, times {@link BlockLoops#OPERANDS}
 * @param packets the entries, {@code LANES} longs to a column
 * @param firstBit where this tile's bytes begin in each lane
 */
@SuppressWarnings("ArrayRecordComponent")
record BlockTile(int firstRow, char[] offsets, long[] packets, int firstBit) {
  /** The loops are bound by FMAs, so a short tile, which stores few zeros, wins. */
  static final int HEIGHT = 2 * LANES;

  /** With more columns than this, an offset would not fit 16 bits. */
  static final int MAX_COLUMNS = TiledMatrix.MAX_COLUMNS / BlockLoops.OPERANDS;

  private static final int TILES_PER_PACKET = 3;

  /** Packs the rows that {@code order} names, in that order. */
  static BlockTile[] pack(PixelRows source, int[] order) {
    int[][] kept = source.unions(order, HEIGHT);
    BlockTile[] tiles = new BlockTile[kept.length];
    for (int first = 0; first < tiles.length; first += TILES_PER_PACKET) {
      int end = Math.min(tiles.length, first + TILES_PER_PACKET);
      int longest =
          Arrays.stream(kept, first, end).mapToInt(columns -> columns.length).max().orElseThrow();
      long[] packets = new long[longest * LANES];
      Arrays.fill(packets, MagicNumbers.TWO_52_BITS);
      for (int tile = first; tile < end; tile++) {
        tiles[tile] =
            new BlockTile(
                tile * HEIGHT, offsetsOf(kept[tile]), packets, (tile - first) * Short.SIZE);
      }
    }
    for (int position = 0; position < order.length; position++) {
      tiles[position / HEIGHT].packRow(
          source, order[position], position % HEIGHT, kept[position / HEIGHT]);
    }
    return tiles;
  }

  /** Counts the stored entries, zeros included. */
  long entries() {
    return (long) offsets.length * HEIGHT;
  }

  /** Counts the bytes of the offsets, and of the packets if this is the first tile to use them. */
  long bytes() {
    return (long) offsets.length * Character.BYTES
        + (firstBit == 0 ? (long) packets.length * Long.BYTES : 0);
  }

  private static char[] offsetsOf(int[] columns) {
    char[] offsets = new char[columns.length];
    for (int k = 0; k < offsets.length; k++) {
      offsets[k] = (char) (columns[k] * BlockLoops.OPERANDS);
    }
    return offsets;
  }

  private void packRow(PixelRows source, int row, int place, int[] columns) {
    int bit = firstBit + place / LANES * Byte.SIZE;
    for (int k = 0; k < columns.length; k++) {
      packets[k * LANES + place % LANES] |= (long) source.pixel(row, columns[k]) << bit;
    }
  }
}
