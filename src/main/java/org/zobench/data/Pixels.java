package org.zobench.data;

import static org.zobench.data.ByteMatrix.WHITE;

import java.util.Arrays;
import java.util.function.DoubleToIntFunction;
import org.jspecify.annotations.Nullable;

/** Recognises byte images among numbers. What merely fits into a byte is not an image. */
final class Pixels {
  static final int MNIST_COLUMNS = 28 * 28;

  private static final int NOT_A_PIXEL = -1;

  /** This many values do not all agree with k / 255 by chance. */
  private static final int CONVINCING_LEVELS = 17;

  private static final int SMALLEST_IMAGE = 8 * 8;

  /** Wider tables may be sparse, and would outgrow the heap as bytes. */
  private static final int LARGEST_IMAGE = 64 * 64;

  /** With fewer decimals, every number from 0 to 1 agrees with some k / 255. */
  private static final double COARSEST_SCALE = 1e3;

  private static final double FLOAT32_ERROR = 2e-7;

  private Pixels() {}

  /**
   * Whether a table is of images.
   *
   * @param declared whether the file says that its columns are pixels
   */
  static boolean areImages(Palette palette, int columns, boolean declared, int classes) {
    int[] pixels = decode(palette);
    if (pixels == null) {
      return false;
    }
    if (declared || columns > LARGEST_IMAGE) {
      return declared;
    }
    if (Arrays.stream(palette.values()).allMatch(value -> value <= 1)) {
      return pixels.length >= CONVINCING_LEVELS
          || (columns == MNIST_COLUMNS && (pixels.length > 1 || classes == 10));
    }
    int brightest = Arrays.stream(pixels).max().orElse(0);
    return columns == MNIST_COLUMNS
        ? brightest > WHITE / 2
        : brightest == WHITE && (isSquare(columns) || isSquare(columns / 3.0));
  }

  private static boolean isSquare(double pixels) {
    return pixels >= SMALLEST_IMAGE && Math.sqrt(pixels) % 1 == 0;
  }

  /** Returns the byte for each code, if all values are k / 255 or all are k; else null. */
  static int @Nullable [] decode(Palette palette) {
    int[] scaled = decode(palette, Pixels::ofScaled);
    return scaled != null ? scaled : decode(palette, Pixels::ofWhole);
  }

  private static int @Nullable [] decode(Palette palette, DoubleToIntFunction pixel) {
    int[] pixels = Arrays.stream(palette.values()).mapToInt(pixel).toArray();
    boolean fits =
        !palette.overflowed() && Arrays.stream(pixels).allMatch(k -> k > 0 && k <= WHITE);
    return fits ? pixels : null;
  }

  private static int ofWhole(double value) {
    return value % 1 == 0 ? (int) value : NOT_A_PIXEL;
  }

  private static int ofScaled(double value) {
    double pixel = Math.rint(value * WHITE);
    double excess = Math.abs(value - pixel / WHITE) - FLOAT32_ERROR * value;
    return excess <= lastDigit(value) / 2 ? (int) pixel : NOT_A_PIXEL;
  }

  /** Returns the place value of the last decimal that was printed, or 0 if that was very small. */
  private static double lastDigit(double value) {
    for (double scale = COARSEST_SCALE; scale < 1e15; scale *= 10) {
      if (Math.rint(value * scale) / scale == value) {
        return 1 / scale;
      }
    }
    return 0;
  }
}
