package org.zobench.experiment.sweep.reader;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.zobench.experiment.sweep.store.EntryKey;
import org.zobench.experiment.sweep.suite.ProblemVariant;
import org.zobench.experiment.sweep.suite.Suite;
import org.zobench.experiment.sweep.suite.SuiteProblem;
import org.zobench.oracle.Access;

/**
 * What the runs of one report must have in common. Runs that differ in any of it are never mixed.
 *
 * @param conditions what the keys of all the runs share
 * @param firstSeed the seed of each method's first run, from which tuning takes its seeds too
 * @param tuneOn the one problem on which methods were tuned, if there is one
 * @param tuneEach whether they were tuned on each problem
 */
public record SweepId(
    Conditions conditions, long firstSeed, Optional<SuiteProblem> tuneOn, boolean tuneEach) {

  /**
   * The parts of a key that depend on neither the method nor the single problem.
   *
   * @param problemPlugins the checksum of the jars that the problems came from; empty if built in
   */
  public record Conditions(
      String engine, ProblemVariant variant, String problemPlugins, long budget, Access access) {
    /** Returns nothing for a key of another suite. */
    static Optional<Conditions> of(EntryKey key, Suite suite) {
      return suite
          .parseVariant(key.problem())
          .map(variant ->
              new Conditions(
                  key.engine(),
                  variant,
                  variant.isPluggedIn() ? key.plugins() : "",
                  key.budget(),
                  Objects.requireNonNullElse(key.access(), Access.GRADIENTS)));
    }
  }

  /** Returns the options that choose this sweep from a store. */
  public List<String> options() {
    List<String> options = new ArrayList<>(List.of("--engine=" + conditions.engine()));
    optionValues().forEach((option, value) -> options.add(option + "=" + value));
    options.remove("--access=" + Access.GRADIENTS);
    tuneOn.ifPresent(problem -> options.add("--tune-on=" + problem.argument()));
    if (tuneEach) {
      options.add("--tune-each");
    }
    return options;
  }

  Map<String, Object> optionValues() {
    return optionValues(conditions.variant(), conditions.budget(), firstSeed, conditions.access());
  }

  /** Returns the options on which a query and a stored sweep are compared. */
  static Map<String, Object> optionValues(
      ProblemVariant variant, long budget, long firstSeed, Access access) {
    Map<String, Object> values = new LinkedHashMap<>(variant.options());
    values.put("--budget", budget);
    values.put("--seed", firstSeed);
    values.put("--access", access);
    return values;
  }

  SuiteProblem tuningProblemFor(SuiteProblem problem) {
    return tuneOn.orElse(problem);
  }
}
