package org.zobench.data;

import java.nio.file.Path;
import java.util.List;

/**
 * What one file holds, before {@link Scaling} decides what its numbers mean.
 *
 * @param testRows how many of the last rows are a test split by the convention of the format
 */
record Table(Path path, Cells cells, Columns columns, List<String> labels, int testRows) {
  Table {
    if (labels.isEmpty()) {
      throw new InputException(path + ": there are no rows of data");
    }
  }

  Table(Path path, Cells cells, Columns columns, List<String> labels) {
    this(path, cells, columns, labels, 0);
  }

  sealed interface Cells permits Images, Rows {}

  /** Cells that their format declares to be byte images. */
  record Images(ByteMatrix pixels) implements Cells {}

  enum Kind {
    PLAIN,
    /** The shape of an array or the names in a header say that these are pixels. */
    PIXELS,
    /** LIBSVM gives only the highest index in use, so there may be more columns. */
    INDEXED_FROM_0,
    INDEXED_FROM_1
  }

  /**
   * @param end one more than the highest index
   * @param names empty unless a header gives them
   */
  record Columns(Kind kind, int end, List<String> names) {
    Columns(Kind kind, int end) {
      this(kind, end, List.of());
    }

    boolean isIndexed() {
      return kind == Kind.INDEXED_FROM_0 || kind == Kind.INDEXED_FROM_1;
    }
  }

  InputException error(String cause) {
    return new InputException(path + ": " + cause);
  }
}
