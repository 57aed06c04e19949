package org.zobench.problem;

import java.util.function.Supplier;
import org.zobench.data.Dataset;

/**
 * What {@code --problem} selects. A plug-in lists its own in {@code
 * META-INF/services/org.zobench.problem.ProblemSource}.
 */
public interface ProblemSource {
  /** Returns the name that {@code --problem} takes. */
  String name();

  /** Makes the problem. */
  Problem create(Options options);

  /**
   * What the command line asked for.
   *
   * @param data reads {@code --data} when called; a problem that needs no data leaves it alone
   * @param labels the value of {@code --labels}
   * @param threads the value of {@code --threads}
   */
  record Options(Supplier<Dataset> data, Labels labels, int threads) {}
}
