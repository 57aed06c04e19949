package org.zobench.data;

import java.io.DataInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads IDX images and their labels. */
final class Idx {
  private Idx() {}

  static Split read(Path images) {
    ByteMatrix pixels = bytes(images, 3);
    ByteMatrix digits = bytes(DataFiles.labelsBeside(images), 1);
    if (digits.rows() != pixels.rows()) {
      throw new InputException(images + ": images and labels differ in number");
    }
    List<String> labels = new ArrayList<>();
    for (int i = 0; i < digits.rows(); i++) {
      labels.add(Integer.toString(digits.pixel(i, 0)));
    }
    return new Split(pixels, labels);
  }

  private static ByteMatrix bytes(Path path, int dimensions) {
    return InputFile.read(
        path,
        file -> {
          DataInputStream in = new DataInputStream(file.bytes());
          if (in.readInt() != 0x800 + dimensions) {
            throw file.error("not an IDX file of " + dimensions + " dimensions");
          }
          int rows = in.readInt();
          int columns = dimensions == 1 ? 1 : in.readInt() * in.readInt();
          byte[] pixels = new byte[Heap.arrayLength(path.toString(), (double) rows * columns, 1)];
          in.readFully(pixels);
          return new ByteMatrix(rows, columns, pixels);
        });
  }
}
