package org.zobench.data;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.io.function.IOSupplier;

/**
 * Collects the nonzeros of a file whose size and kind are known only at its end. Values are held as
 * codes while few are distinct, so images take half the room and are quick to recognise.
 */
final class Rows implements Table.Cells {
  /** Below this share of nonzeros, a gather for each costs less than a pass over all cells. */
  private static final double SPARSE_BELOW = 0.25;

  private static final int SPARSE_ENTRY_BYTES = Integer.BYTES + Double.BYTES;
  private static final int ROW_OVERHEAD_BYTES = 72;

  /** Enough rows to foresee the size of the rest, and few enough to refuse them quickly. */
  private static final int FAIR_SAMPLE_BYTES = 8 << 20;

  private static final int BYTES_BETWEEN_CHECKS = 1 << 20;
  private static final char[] NO_CODES = {};
  private static final double[] NO_VALUES = {};

  /** Holds either codes or values. */
  @SuppressWarnings("ArrayRecordComponent")
  private record Row(int[] indices, char[] codes, double[] values) {}

  private final String source;
  private final IOSupplier<Double> shareRead;
  private final Palette palette = new Palette();
  private final List<Row> rows = new ArrayList<>();
  private int[] indices = new int[64];
  private double[] values = new double[64];
  private int count;
  private int[] previousIndices = {};
  private int end;
  private long nonzeros;
  private long bytesHeld;
  private long nextCheck = FAIR_SAMPLE_BYTES;

  /** {@code shareRead} tells how far the reader has come, from 0 to 1. */
  Rows(String source, IOSupplier<Double> shareRead) {
    this.source = source;
    this.shareRead = shareRead;
  }

  /** Adds a cell to the current row. Indices must ascend. */
  void add(int index, double value) {
    if (value != 0) {
      if (count == indices.length) {
        indices = Arrays.copyOf(indices, 2 * count);
        values = Arrays.copyOf(values, 2 * count);
      }
      indices[count] = index;
      values[count++] = value;
    }
  }

  void endRow() throws IOException {
    // Dense rows all have the same indices, and share them.
    if (!Arrays.equals(previousIndices, 0, previousIndices.length, indices, 0, count)) {
      previousIndices = Arrays.copyOf(indices, count);
      bytesHeld += (long) Integer.BYTES * count;
      end = count == 0 ? end : Math.max(end, indices[count - 1] + 1);
    }
    char[] codes = palette.overflowed() ? NO_CODES : new char[count];
    for (int at = 0; at < codes.length; at++) {
      codes[at] = (char) palette.code(values[at]);
    }
    boolean coded = !palette.overflowed();
    rows.add(
        coded
            ? new Row(previousIndices, codes, NO_VALUES)
            : new Row(previousIndices, NO_CODES, Arrays.copyOf(values, count)));
    bytesHeld += ROW_OVERHEAD_BYTES + (long) count * (coded ? Character.BYTES : Double.BYTES);
    nonzeros += count;
    count = 0;
    if (bytesHeld > nextCheck) {
      nextCheck = bytesHeld + BYTES_BETWEEN_CHECKS;
      double denseBytes = (double) rows.size() * end * (coded ? 1 : Double.BYTES);
      double matrixBytes = Math.min(denseBytes, (double) nonzeros * SPARSE_ENTRY_BYTES);
      Heap.require(source, (bytesHeld + matrixBytes) / shareRead.get());
    }
  }

  Palette palette() {
    return palette;
  }

  /** Returns images, given the pixel for each code of a palette that has not overflowed. */
  ByteMatrix toImages(int firstIndex, int columns, int[] pixelOfCode) {
    byte[] pixels = new byte[arrayLength((double) rows.size() * columns, 1)];
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i);
      for (int at = 0; at < row.indices.length; at++) {
        pixels[i * columns + row.indices[at] - firstIndex] = (byte) pixelOfCode[row.codes[at]];
      }
    }
    return new ByteMatrix(rows.size(), columns, pixels);
  }

  Matrix toReals(int firstIndex, int columns) {
    return nonzeros < SPARSE_BELOW * rows.size() * columns
        ? toSparse(firstIndex, columns)
        : toDense(firstIndex, columns);
  }

  private DenseMatrix toDense(int firstIndex, int columns) {
    double[] cells = new double[arrayLength((double) rows.size() * columns, Double.BYTES)];
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i);
      for (int at = 0; at < row.indices.length; at++) {
        cells[i * columns + row.indices[at] - firstIndex] = value(row, at);
      }
    }
    return new DenseMatrix(rows.size(), columns, cells);
  }

  private SparseMatrix toSparse(int firstIndex, int columns) {
    int[] starts = new int[rows.size() + 1];
    int[] allIndices = new int[arrayLength((double) nonzeros, SPARSE_ENTRY_BYTES)];
    double[] allValues = new double[allIndices.length];
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i);
      for (int at = 0; at < row.indices.length; at++) {
        allIndices[starts[i] + at] = row.indices[at] - firstIndex;
        allValues[starts[i] + at] = value(row, at);
      }
      starts[i + 1] = starts[i] + row.indices.length;
    }
    return new SparseMatrix(columns, starts, allIndices, allValues);
  }

  private double value(Row row, int at) {
    return row.codes.length > 0 ? palette.value(row.codes[at]) : row.values[at];
  }

  private int arrayLength(double length, int bytesEach) {
    Heap.require(source, bytesHeld + length * bytesEach);
    return Heap.arrayLength(source, length, bytesEach);
  }
}
