package org.zobench.data;

import java.util.Locale;
import java.util.function.Supplier;

/** Refuses data that the heap or a Java array cannot hold, before it is allocated. */
final class Heap {
  private static final int LONGEST_ARRAY = Integer.MAX_VALUE - 8;
  private static final double MEGABYTE = 1 << 20;

  private Heap() {}

  static long size() {
    return Runtime.getRuntime().maxMemory();
  }

  /** Whether this many bytes leave room for the rows of a selected pair beside them. */
  static boolean holds(double bytes) {
    return bytes <= 0.75 * size();
  }

  static void require(String what, double bytes) {
    if (!holds(bytes)) {
      throw tooSmall(what, "about", bytes);
    }
  }

  /** Returns the length of an array that may be allocated. */
  static int arrayLength(String what, double length, int bytesEach) {
    if (length > LONGEST_ARRAY) {
      throw new InputException(
          String.format(
              Locale.ROOT,
              "%s: %,.0f numbers (%,.0f MB) are past the limit of %,d",
              what,
              length,
              length * bytesEach / MEGABYTE,
              LONGEST_ARRAY));
    }
    require(what, length * bytesEach);
    return (int) length;
  }

  /** The last resort, for what no estimate foresaw, such as one line of a gigabyte. */
  static <T> T within(String what, Supplier<T> work) {
    try {
      return work.get();
    } catch (OutOfMemoryError e) {
      throw tooSmall(what, "more than", (double) size());
    }
  }

  private static InputException tooSmall(String what, String roughly, double bytes) {
    return new InputException(
        String.format(
            Locale.ROOT,
            "%s: the data needs %s %,.0f MB, too much for a heap of %,.0f MB; give Java -Xmx%.0fm",
            what,
            roughly,
            Math.ceil(bytes / MEGABYTE),
            size() / MEGABYTE,
            Math.ceil(2 * bytes / MEGABYTE)));
  }
}
