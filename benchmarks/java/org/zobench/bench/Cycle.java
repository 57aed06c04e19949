package org.zobench.bench;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;

/** A workload that takes its inputs in turn, so that no call can reuse the work of the last. */
final class Cycle implements Workload {
  private final int inputs;
  private final IntToDoubleFunction call;
  private final double[] out;
  private final Supplier<Expected> expected;
  private int next;

  /** The answer is what {@code call} returns for input 0, and then what it leaves in out. */
  Cycle(int inputs, IntToDoubleFunction call, double[] out, Supplier<Expected> expected) {
    this.inputs = inputs;
    this.call = call;
    this.out = out;
    this.expected = expected;
  }

  static double[] join(double first, double[] rest) {
    return DoubleStream.concat(DoubleStream.of(first), Arrays.stream(rest)).toArray();
  }

  @Override
  public double call() {
    int input = next;
    next = input + 1 == inputs ? 0 : input + 1;
    return call.applyAsDouble(input);
  }

  @Override
  public void restart() {
    next = 0;
  }

  @Override
  public double[] answer() {
    restart();
    return join(call(), out);
  }

  @Override
  public Expected expected() {
    return expected.get();
  }
}
