package org.zobench.kernel;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorOperators;

/**
 * Loops that do nothing but multiply and add, or nothing but read, on the active backend. Their
 * speeds are the two roofs of a roofline. Each returns the number of operations that it made.
 */
public final class PeakLoops {
  /** {@link #sum} takes lengths that are multiples of this: four vectors of the widest kind. */
  public static final int READ_BLOCK = 32;

  /** Enough to fill two pipes of latency 4 or four of latency 3, and to fit 16 registers. */
  private static final int CHAINS = 12;

  private static final int ROUNDS = 4000;
  private static final boolean VECTOR = Backend.active().isVector();

  /** In an array, so that the compiler can neither drop a factor of 1 nor merge equal chains. */
  private static final double[] ONE_THEN_ZEROS = new double[1 + CHAINS];

  static {
    ONE_THEN_ZEROS[0] = 1;
  }

  private PeakLoops() {}

  public static int multiplyAddsPerCall() {
    return CHAINS * ROUNDS * (VECTOR ? Lanes.COUNT : 1);
  }

  /** Counts to {@link #multiplyAddsPerCall} by multiply-adds on independent registers. */
  public static double multiplyAdd() {
    return VECTOR ? Vectors.multiplyAdd(ONE_THEN_ZEROS) : scalarMultiplyAdd(ONE_THEN_ZEROS);
  }

  public static long sum(long[] words) {
    if (VECTOR) {
      return Vectors.sum(words);
    }
    long even = 0;
    long odd = 0;
    for (int i = 0; i < words.length; i += 2) {
      even += words[i];
      odd += words[i + 1];
    }
    return even + odd;
  }

  private static double scalarMultiplyAdd(double[] start) {
    double one = start[0];
    double a0 = start[1];
    double a1 = start[2];
    double a2 = start[3];
    double a3 = start[4];
    double a4 = start[5];
    double a5 = start[6];
    double a6 = start[7];
    double a7 = start[8];
    double a8 = start[9];
    double a9 = start[10];
    double a10 = start[11];
    double a11 = start[12];
    for (int round = 0; round < ROUNDS; round++) {
      a0 = a0 * one + one;
      a1 = a1 * one + one;
      a2 = a2 * one + one;
      a3 = a3 * one + one;
      a4 = a4 * one + one;
      a5 = a5 * one + one;
      a6 = a6 * one + one;
      a7 = a7 * one + one;
      a8 = a8 * one + one;
      a9 = a9 * one + one;
      a10 = a10 * one + one;
      a11 = a11 * one + one;
    }
    return a0 + a1 + a2 + a3 + a4 + a5 + a6 + a7 + a8 + a9 + a10 + a11;
  }

  /** Apart, so that a JVM without the Vector API never loads it. */
  private static final class Vectors {
    static double multiplyAdd(double[] start) {
      DoubleVector one = DoubleVector.broadcast(Lanes.DOUBLES, start[0]);
      DoubleVector a0 = DoubleVector.broadcast(Lanes.DOUBLES, start[1]);
      DoubleVector a1 = DoubleVector.broadcast(Lanes.DOUBLES, start[2]);
      DoubleVector a2 = DoubleVector.broadcast(Lanes.DOUBLES, start[3]);
      DoubleVector a3 = DoubleVector.broadcast(Lanes.DOUBLES, start[4]);
      DoubleVector a4 = DoubleVector.broadcast(Lanes.DOUBLES, start[5]);
      DoubleVector a5 = DoubleVector.broadcast(Lanes.DOUBLES, start[6]);
      DoubleVector a6 = DoubleVector.broadcast(Lanes.DOUBLES, start[7]);
      DoubleVector a7 = DoubleVector.broadcast(Lanes.DOUBLES, start[8]);
      DoubleVector a8 = DoubleVector.broadcast(Lanes.DOUBLES, start[9]);
      DoubleVector a9 = DoubleVector.broadcast(Lanes.DOUBLES, start[10]);
      DoubleVector a10 = DoubleVector.broadcast(Lanes.DOUBLES, start[11]);
      DoubleVector a11 = DoubleVector.broadcast(Lanes.DOUBLES, start[12]);
      for (int round = 0; round < ROUNDS; round++) {
        a0 = a0.fma(one, one);
        a1 = a1.fma(one, one);
        a2 = a2.fma(one, one);
        a3 = a3.fma(one, one);
        a4 = a4.fma(one, one);
        a5 = a5.fma(one, one);
        a6 = a6.fma(one, one);
        a7 = a7.fma(one, one);
        a8 = a8.fma(one, one);
        a9 = a9.fma(one, one);
        a10 = a10.fma(one, one);
        a11 = a11.fma(one, one);
      }
      DoubleVector half = a0.add(a1).add(a2).add(a3).add(a4).add(a5);
      return half.add(a6)
          .add(a7)
          .add(a8)
          .add(a9)
          .add(a10)
          .add(a11)
          .reduceLanes(VectorOperators.ADD);
    }

    static long sum(long[] words) {
      LongVector a = LongVector.zero(Lanes.LONGS);
      LongVector b = a;
      LongVector c = a;
      LongVector d = a;
      for (int i = 0; i < words.length; i += 4 * Lanes.COUNT) {
        a = a.add(LongVector.fromArray(Lanes.LONGS, words, i));
        b = b.add(LongVector.fromArray(Lanes.LONGS, words, i + Lanes.COUNT));
        c = c.add(LongVector.fromArray(Lanes.LONGS, words, i + 2 * Lanes.COUNT));
        d = d.add(LongVector.fromArray(Lanes.LONGS, words, i + 3 * Lanes.COUNT));
      }
      return a.add(b).add(c.add(d)).reduceLanes(VectorOperators.ADD);
    }
  }
}
