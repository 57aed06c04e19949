package org.zobench.problem;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.zobench.data.Matrix;
import org.zobench.kernel.Backend;
import org.zobench.kernel.Gaussians;
import org.zobench.kernel.PeakLoops;
import org.zobench.kernel.scalar.ScalarKernels;
import org.zobench.problem.linear.LinearModel;

/**
 * {@code KernelCheck BACKEND BITS REASON} fails if another backend is active, or if a kernel gives
 * a wrong answer or allocates once it is warm. Vector code allocates wherever C2 could not compile
 * it to vector instructions, so this shows under an emulator what a timing would on the real CPU.
 *
 * <p>It is a program because JUnit starts slowly under an emulator. It counts calls and never reads
 * a clock: {@code .ci/kernels} runs it with {@code -Xbatch}, so that calls wait for the compiler.
 */
final class KernelCheck {
  /** Twice the calls after which C2 compiles a method, at the thresholds that the script sets. */
  private static final int WARM_UP_CALLS = 1000;

  private static final int CALLS_PER_ROUND = 100;

  /** A kernel has several rounds to stop allocating, since a recompilation may spoil one. */
  private static final int ROUNDS = 10;

  /** No vector's length divides these, and a row is longer than the widest packet. */
  private static final int ROWS = 37;

  private static final int COLUMNS = 67;

  /** Enough to fill a block of every kernel, and leave one over. */
  private static final int POINTS = 2 * Cursor.BLOCK + 1;

  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private final Random random = new Random(1);
  private final List<String> failures = new ArrayList<>();

  private KernelCheck() {}

  public static void main(String[] args) {
    Backend backend = Backend.active();
    System.out.println(backend);
    if (!backend.name().equals(args[0])
        || backend.vectorBits() != Integer.parseInt(args[1])
        || !backend.reason().contains(args[2])) {
      throw new AssertionError("expected the backend " + List.of(args));
    }
    KernelCheck check = new KernelCheck();
    for (Matrices.Kind kind : Matrices.Kind.values()) {
      check.oracles(kind, Losses.SIGMOID);
    }
    check.oracles(Matrices.Kind.BYTES, Losses.LOGISTIC);
    check.gaussians();
    check.peakLoops();
    if (!check.failures.isEmpty()) {
      throw new AssertionError(String.join("\n", check.failures));
    }
  }

  private void oracles(Matrices.Kind kind, Losses loss) {
    Matrix x = Matrices.random(kind, ROWS, COLUMNS, random);
    double[] y = Matrices.signs(ROWS, random);
    Objective fast = new LinearModel(x, y).newObjective(loss, 0, 1);
    Objective plain = new PlainLoop(x, y, loss, 0);
    double[][] points = new double[POINTS][];
    Arrays.setAll(points, k -> Matrices.uniform(COLUMNS, 0.5, random));
    double[] w = Matrices.uniform(COLUMNS, 0.5, random);
    double[][] pair = Arrays.copyOf(points, 2);
    String name = kind + " " + loss + " ";

    var whole = new Pair<>(name, fast, plain);
    check(whole, "value", 1e-12, (f, out) -> out[0] = f.value(w));
    check(whole, "gradient", 1e-12, (f, out) -> f.gradient(w, out));
    check(whole, "values", 1e-12, (f, out) -> f.values(points, out));
    // These select two Taylor terms, three terms, and exact differences column by column.
    for (double h : new double[] {2e-7, 2e-5, 1e-2}) {
      check(whole, "differences at " + h, 1e-13 / h, (f, out) -> f.differences(w, h, out));
    }
    check(
        new Pair<>(name, fast.cursor(w.clone()), plain.cursor(w.clone())),
        "cursor",
        1e-11,
        (cursor, out) -> {
          cursor.aim(points);
          out[0] = cursor.probe(Cursor.BLOCK, 0.1);
          out[1] = cursor.probeCoordinate(COLUMNS - 2, 0.1);
          cursor.move(0, 0.25);
          out[2] = cursor.value();
          cursor.move(0, -0.25);
        });
    for (int size : new int[] {1, 5, 67}) {
      int[] rows = random.ints(size, 0, ROWS).toArray();
      var batch = new Pair<>(name, fast.batch(rows), plain.batch(rows));
      check(batch, "gradient on " + size + " rows", 1e-12, (f, out) -> f.gradient(w, out));
      check(batch, "values on " + size + " rows", 1e-12, (f, out) -> f.values(pair, out));
    }
  }

  private void gaussians() {
    Gaussians fast = Gaussians.seeded(1);
    Gaussians plain = new ScalarKernels().gaussians(1);
    // One fill of this length runs each loop of the generator once.
    double[] actual = new double[512];
    double[] expected = new double[actual.length];
    int calls = callUntilWarm("Gaussians", fast::fill, actual);
    for (int call = 0; call < calls; call++) {
      plain.fill(expected);
    }
    compare("Gaussians", expected, actual, 1e-13);
  }

  private void peakLoops() {
    long[] words = random.longs(3 * PeakLoops.READ_BLOCK).toArray();
    double[] expected = {PeakLoops.multiplyAddsPerCall()};
    double[] actual = new double[1];
    callUntilWarm("peak multiply-add", out -> out[0] = PeakLoops.multiplyAdd(), actual);
    compare("peak multiply-add", expected, actual, 0);
    expected[0] = (double) Arrays.stream(words).sum();
    callUntilWarm("peak read", out -> out[0] = (double) PeakLoops.sum(words), actual);
    compare("peak read", expected, actual, 0);
  }

  /** The same function on the kernels and as a plain loop. */
  private record Pair<T>(String name, T fast, T plain) {}

  private <T> void check(
      Pair<T> pair, String oracle, double tolerance, BiConsumer<T, double[]> call) {
    double[] expected = new double[COLUMNS];
    double[] actual = new double[COLUMNS];
    call.accept(pair.plain(), expected);
    callUntilWarm(pair.name() + oracle, out -> call.accept(pair.fast(), out), actual);
    compare(pair.name() + oracle, expected, actual, tolerance);
  }

  /** Records a failure if the kernel keeps allocating, and returns the number of calls made. */
  private int callUntilWarm(String name, Consumer<double[]> kernel, double[] out) {
    bytesAllocated(kernel, out, WARM_UP_CALLS);
    long bytes;
    int rounds = 0;
    do {
      bytes = bytesAllocated(kernel, out, CALLS_PER_ROUND);
      rounds++;
    } while (bytes > 0 && rounds < ROUNDS);
    if (bytes > 0) {
      failures.add(name + " allocates " + bytes + " bytes in " + CALLS_PER_ROUND + " calls");
    }
    return WARM_UP_CALLS + rounds * CALLS_PER_ROUND;
  }

  private static long bytesAllocated(Consumer<double[]> kernel, double[] out, int calls) {
    long before = THREADS.getCurrentThreadAllocatedBytes();
    for (int call = 0; call < calls; call++) {
      kernel.accept(out);
    }
    return THREADS.getCurrentThreadAllocatedBytes() - before;
  }

  private void compare(String name, double[] expected, double[] actual, double tolerance) {
    double error = Matrices.relativeError(expected, actual);
    if (!(error <= tolerance)) {
      failures.add(name + " has a relative error of " + error);
    }
  }
}
