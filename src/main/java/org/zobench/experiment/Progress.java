package org.zobench.experiment;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;

/** Hears how far long work has come. It is called from several threads. */
public interface Progress {
  /** Ignores everything. */
  Progress SILENT = new Progress() {};

  /** Names what is being done from now on. */
  default void begin(String stage) {}

  /**
   * Does a part of the work, which is expected to take this share, from 0 to 1, of what is left of
   * the part around it. A part that turns out to have no pieces takes nothing.
   */
  default <T> T part(double share, Supplier<T> work) {
    return work.get();
  }

  /** The same, for work with no result. */
  default void step(double share, Runnable work) {
    part(
        share,
        () -> {
          work.run();
          return true;
        });
  }

  /** Does all that is left as one part for each item, with lengths in proportion to the weights. */
  default <T, R> List<R> inParts(List<T> items, ToDoubleFunction<T> weight, Function<T, R> work) {
    double[] weights = items.stream().mapToDouble(weight).toArray();
    double left = Arrays.stream(weights).sum();
    List<R> results = new ArrayList<>();
    for (int i = 0; i < weights.length; left -= weights[i++]) {
      T item = items.get(i);
      results.add(part(weights[i] < left ? weights[i] / left : 1, () -> work.apply(item)));
    }
    return results;
  }

  /** Does all that is left as one part for each item, all equally long. */
  default <T, R> List<R> inEqualParts(List<T> items, Function<T, R> work) {
    return inParts(items, _ -> 1, work);
  }

  /** What is left of the current part consists of so many more pieces. */
  default void expect(int pieces) {}

  /** One piece is done. */
  default void advance() {}

  /** A line that the user should read. */
  default void note(String line) {}
}
