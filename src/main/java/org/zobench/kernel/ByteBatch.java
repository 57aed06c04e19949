package org.zobench.kernel;

import static jdk.incubator.vector.DoubleVector.broadcast;
import static jdk.incubator.vector.DoubleVector.fromArray;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static org.zobench.kernel.Lanes.COUNT;
import static org.zobench.kernel.Lanes.DOUBLES;
import static org.zobench.kernel.Lanes.LONGS;
import static org.zobench.kernel.Lanes.TWO_52;
import static org.zobench.kernel.Lanes.TWO_52_BITS;
import static org.zobench.kernel.Subnormals.OPERAND_SCALE;
import static org.zobench.kernel.Subnormals.PRODUCT_SCALE;

import java.util.Arrays;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.LongVector;

/**
 * Products with a batch of {@link ByteRows}, one word of every row at a time. That word's weights,
 * or its part of the result, stay in registers, and the rows' cache misses overlap.
 */
final class ByteBatch implements Rows.Batch {
  private static final boolean SUBNORMAL = Subnormals.ARE_FAST;

  /** Rows at a time: their bytes stay in the L2 cache until the last word is done. */
  private static final int GROUP = 256;

  private final ByteRows matrix;
  private final int[] rows;
  private final int[] starts = new int[GROUP];
  private final double[] laneSums = new double[GROUP * COUNT];
  private final double[] scaledFactors = new double[GROUP];
  private int firstWord;
  private int endWord;

  ByteBatch(ByteRows matrix, int[] rows) {
    this.matrix = matrix;
    this.rows = rows;
  }

  @Override
  public void multiply(double[] w, double[] out) {
    for (int from = 0; from < rows.length; from += GROUP) {
      int count = locate(from);
      Arrays.fill(laneSums, 0, count * COUNT, 0);
      for (int word = firstWord; word < endWord; word++) {
        multiplyWord(word, count, w);
      }
      for (int i = 0; i < count; i++) {
        out[from + i] = PRODUCT_SCALE * Lanes.sum(laneSums, i * COUNT);
      }
    }
  }

  @Override
  public void addTo(double scale, double[] factors, double[] target) {
    for (int from = 0; from < rows.length; from += GROUP) {
      int count = locate(from);
      for (int i = 0; i < count; i++) {
        scaledFactors[i] = OPERAND_SCALE * factors[from + i];
      }
      for (int word = firstWord; word < endWord; word++) {
        addWord(word, count, scale, target);
      }
    }
  }

  /** Finds a group's rows and the words in which any of them is not blank, and returns its size. */
  private int locate(int from) {
    int count = Math.min(GROUP, rows.length - from);
    int first = Integer.MAX_VALUE;
    int end = 0;
    for (int i = 0; i < count; i++) {
      int row = rows[from + i];
      starts[i] = matrix.start(row);
      first = Math.min(first, matrix.firstWord(row));
      end = Math.max(end, matrix.endWord(row));
    }
    firstWord = first;
    endWord = end;
    return count;
  }

  private void multiplyWord(int word, int count, double[] w) {
    long[] words = matrix.words();
    int j = matrix.firstColumn(word);
    DoubleVector w0 = fromArray(DOUBLES, w, j).mul(OPERAND_SCALE);
    DoubleVector w1 = fromArray(DOUBLES, w, j + COUNT).mul(OPERAND_SCALE * 0x1p-8);
    DoubleVector w2 = fromArray(DOUBLES, w, j + 2 * COUNT).mul(OPERAND_SCALE * 0x1p-16);
    DoubleVector w3 = fromArray(DOUBLES, w, j + 3 * COUNT).mul(OPERAND_SCALE * 0x1p-24);
    DoubleVector w4 = fromArray(DOUBLES, w, j + 4 * COUNT).mul(OPERAND_SCALE);
    DoubleVector w5 = fromArray(DOUBLES, w, j + 5 * COUNT).mul(OPERAND_SCALE * 0x1p-8);
    DoubleVector w6 = fromArray(DOUBLES, w, j + 6 * COUNT).mul(OPERAND_SCALE * 0x1p-16);
    DoubleVector w7 = fromArray(DOUBLES, w, j + 7 * COUNT).mul(OPERAND_SCALE * 0x1p-24);

    for (int i = 0; i < count; i++) {
      LongVector front = LongVector.fromArray(LONGS, words, starts[i] + word * COUNT);
      LongVector back = front.lanewise(LSHR, 32);
      DoubleVector sum = fromArray(DOUBLES, laneSums, i * COUNT);
      LongVector bits = front.and(0xFFL);
      sum =
          (SUBNORMAL
                  ? bits.reinterpretAsDoubles()
                  : bits.or(TWO_52_BITS).reinterpretAsDoubles().sub(TWO_52))
              .fma(w0, sum);
      bits = front.and(0xFF00L);
      sum =
          (SUBNORMAL
                  ? bits.reinterpretAsDoubles()
                  : bits.or(TWO_52_BITS).reinterpretAsDoubles().sub(TWO_52))
              .fma(w1, sum);
      bits = front.and(0xFF0000L);
      sum =
          (SUBNORMAL
                  ? bits.reinterpretAsDoubles()
                  : bits.or(TWO_52_BITS).reinterpretAsDoubles().sub(TWO_52))
              .fma(w2, sum);
      bits = front.and(0xFF000000L);
      sum =
          (SUBNORMAL
                  ? bits.reinterpretAsDoubles()
                  : bits.or(TWO_52_BITS).reinterpretAsDoubles().sub(TWO_52))
              .fma(w3, sum);
      bits = back.and(0xFFL);
      DoubleVector other =
          (SUBNORMAL
                  ? bits.reinterpretAsDoubles()
                  : bits.or(TWO_52_BITS).reinterpretAsDoubles().sub(TWO_52))
              .mul(w4);
      bits = back.and(0xFF00L);
      other =
          (SUBNORMAL
                  ? bits.reinterpretAsDoubles()
                  : bits.or(TWO_52_BITS).reinterpretAsDoubles().sub(TWO_52))
              .fma(w5, other);
      bits = back.and(0xFF0000L);
      other =
          (SUBNORMAL
                  ? bits.reinterpretAsDoubles()
                  : bits.or(TWO_52_BITS).reinterpretAsDoubles().sub(TWO_52))
              .fma(w6, other);
      bits = back.and(0xFF000000L);
      other =
          (SUBNORMAL
                  ? bits.reinterpretAsDoubles()
                  : bits.or(TWO_52_BITS).reinterpretAsDoubles().sub(TWO_52))
              .fma(w7, other);

      sum.add(other).intoArray(laneSums, i * COUNT);
    }
  }

  private void addWord(int word, int count, double scale, double[] target) {
    long[] words = matrix.words();
    DoubleVector sum0 = DoubleVector.zero(DOUBLES);
    DoubleVector sum1 = sum0;
    DoubleVector sum2 = sum0;
    DoubleVector sum3 = sum0;
    DoubleVector sum4 = sum0;
    DoubleVector sum5 = sum0;
    DoubleVector sum6 = sum0;
    DoubleVector sum7 = sum0;

    for (int i = 0; i < count; i++) {
      LongVector front = LongVector.fromArray(LONGS, words, starts[i] + word * COUNT);
      LongVector back = front.lanewise(LSHR, 32);
      DoubleVector factor = broadcast(DOUBLES, scaledFactors[i]);
      LongVector bits = front.and(0xFFL);
      sum0 =
          (SUBNORMAL
                  ? bits.reinterpretAsDoubles()
                  : bits.or(TWO_52_BITS).reinterpretAsDoubles().sub(TWO_52))
              .fma(factor, sum0);
      bits = front.and(0xFF00L);
      sum1 =
          (SUBNORMAL
                  ? bits.reinterpretAsDoubles()
                  : bits.or(TWO_52_BITS).reinterpretAsDoubles().sub(TWO_52))
              .fma(factor, sum1);
      bits = front.and(0xFF0000L);
      sum2 =
          (SUBNORMAL
                  ? bits.reinterpretAsDoubles()
                  : bits.or(TWO_52_BITS).reinterpretAsDoubles().sub(TWO_52))
              .fma(factor, sum2);
      bits = front.and(0xFF000000L);
      sum3 =
          (SUBNORMAL
                  ? bits.reinterpretAsDoubles()
                  : bits.or(TWO_52_BITS).reinterpretAsDoubles().sub(TWO_52))
              .fma(factor, sum3);
      bits = back.and(0xFFL);
      sum4 =
          (SUBNORMAL
                  ? bits.reinterpretAsDoubles()
                  : bits.or(TWO_52_BITS).reinterpretAsDoubles().sub(TWO_52))
              .fma(factor, sum4);
      bits = back.and(0xFF00L);
      sum5 =
          (SUBNORMAL
                  ? bits.reinterpretAsDoubles()
                  : bits.or(TWO_52_BITS).reinterpretAsDoubles().sub(TWO_52))
              .fma(factor, sum5);
      bits = back.and(0xFF0000L);
      sum6 =
          (SUBNORMAL
                  ? bits.reinterpretAsDoubles()
                  : bits.or(TWO_52_BITS).reinterpretAsDoubles().sub(TWO_52))
              .fma(factor, sum6);
      bits = back.and(0xFF000000L);
      sum7 =
          (SUBNORMAL
                  ? bits.reinterpretAsDoubles()
                  : bits.or(TWO_52_BITS).reinterpretAsDoubles().sub(TWO_52))
              .fma(factor, sum7);
    }
    sum0.intoArray(laneSums, 0);
    sum1.intoArray(laneSums, COUNT);
    sum2.intoArray(laneSums, 2 * COUNT);
    sum3.intoArray(laneSums, 3 * COUNT);
    sum4.intoArray(laneSums, 4 * COUNT);
    sum5.intoArray(laneSums, 5 * COUNT);
    sum6.intoArray(laneSums, 6 * COUNT);
    sum7.intoArray(laneSums, 7 * COUNT);

    for (int run = 0, j = matrix.firstColumn(word); run < Long.BYTES; run++, j += COUNT) {
      // A byte that was masked where it lay still carries its power of 256.
      fromArray(DOUBLES, laneSums, run * COUNT)
          .mul(PRODUCT_SCALE / (1 << (run % 4 * Byte.SIZE)))
          .fma(broadcast(DOUBLES, scale), fromArray(DOUBLES, target, j))
          .intoArray(target, j);
    }
  }
}
