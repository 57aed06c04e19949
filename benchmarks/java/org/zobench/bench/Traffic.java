package org.zobench.bench;

import org.zobench.data.ByteMatrix;
import org.zobench.kernel.Backend;
import org.zobench.kernel.Layout;
import org.zobench.problem.MarginProblem;

/**
 * The work of one call on the matrix. The loss and all else that is not a product are left out.
 *
 * @param usefulFlops two for each nonzero in each product
 * @param executedFlops two for each stored entry in each product, padding zeros included
 * @param bytes the bytes of the matrix that are read
 * @param workingSetBytes the distinct ones among them, which decide the cache that serves them
 */
public record Traffic(
    double usefulFlops, double executedFlops, double bytes, long workingSetBytes) {
  /** Products with X. A block of them shares one read of it. */
  static Traffic products(MarginProblem problem, double products, double reads) {
    Layout layout = problem.model().layout();
    return new Traffic(
        2 * products * nonzeros(problem),
        2 * products * layout.storedEntries(),
        reads * layout.storedBytes(),
        layout.storedBytes());
  }

  /** Xw and X'r. The second is counted like the first, though images have other tiles for it. */
  static Traffic gradient(MarginProblem problem) {
    Traffic two = products(problem, 2, 2);
    boolean tiledTwice = problem.features() instanceof ByteMatrix && Backend.active().isVector();
    return new Traffic(
        two.usefulFlops, two.executedFlops, two.bytes, (tiledTwice ? 2 : 1) * two.workingSetBytes);
  }

  static Traffic dense(MarginProblem problem) {
    long entries = (long) problem.features().rows() * problem.features().columns();
    long bytes = entries * Double.BYTES;
    return new Traffic(2.0 * nonzeros(problem), 2.0 * entries, (double) bytes, bytes);
  }

  private static int nonzeros(MarginProblem problem) {
    return problem.features().toSparse().values().length;
  }
}
