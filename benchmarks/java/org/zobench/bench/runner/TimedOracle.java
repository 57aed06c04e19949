package org.zobench.bench.runner;

import java.util.Map;
import java.util.Optional;
import org.zobench.bench.harness.OracleBenchmark;
import org.zobench.data.InputException;
import org.zobench.problem.Problem;

/**
 * One benchmark with its own parameters chosen.
 *
 * @param name what the command line calls it
 * @param benchmark what JMH calls it
 * @param parameters its own, beside those that choose the problem
 * @param description what one call is, in words
 * @param instance the benchmark itself, to be asked about its needs; empty for a user's plain one
 * @param hasOwnWarmUp whether a plain benchmark says in an annotation how long to warm up
 */
public record TimedOracle(
    String name,
    String benchmark,
    Map<String, String> parameters,
    String description,
    Optional<OracleBenchmark> instance,
    boolean hasOwnWarmUp) {
  /** Returns why the oracle cannot be timed on a problem. One that was named may take longer. */
  Optional<String> obstacle(Problem problem, boolean named) {
    return instance.stream()
        .flatMap(oracle -> oracle.requirements().stream())
        .flatMap(need -> need.unmet(problem, named).stream())
        .findFirst();
  }

  public TimedOracle requirePossibleOn(Problem problem) {
    obstacle(problem, true)
        .ifPresent(why -> {
          throw new InputException(name + " cannot be timed here: " + why);
        });
    return this;
  }
}
