package org.zobench.data;

/** Images, row after row. An unsigned byte k stands for the feature k / 255. */
@SuppressWarnings("ArrayRecordComponent")
public record ByteMatrix(int rows, int columns, byte[] pixels) implements Matrix {
  public static final int WHITE = 255;

  /** Returns a pixel, from 0 to 255. */
  public int pixel(int row, int column) {
    return Byte.toUnsignedInt(pixels[row * columns + column]);
  }

  @Override
  public void copyRow(int row, double[] into) {
    for (int j = 0; j < columns; j++) {
      into[j] = pixel(row, j) / (double) WHITE;
    }
  }

  @Override
  public ByteMatrix selectRows(int[] chosen) {
    byte[] selected = new byte[Math.multiplyExact(chosen.length, columns)];
    for (int i = 0; i < chosen.length; i++) {
      System.arraycopy(pixels, chosen[i] * columns, selected, i * columns, columns);
    }
    return new ByteMatrix(chosen.length, columns, selected);
  }
}
