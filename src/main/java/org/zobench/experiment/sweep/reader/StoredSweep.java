package org.zobench.experiment.sweep.reader;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.zobench.experiment.sweep.reader.SweepId.Conditions;
import org.zobench.experiment.sweep.store.StoredEntry;
import org.zobench.experiment.sweep.suite.Suite;
import org.zobench.experiment.sweep.suite.SuiteProblem;

/**
 * Stored runs that can be compared with each other. A store records runs and not commands, so a
 * sweep is inferred: a run belongs to each tuning that chose its step.
 *
 * @param methods those that have runs
 * @param methodNames those that have runs or a tuning
 */
record StoredSweep(SweepId id, List<StoredMethod> methods, Set<String> methodNames) {
  /**
   * Returns every sweep that entries may belong to.
   *
   * @param problems the problems that the entries are on
   * @param toMethod gathers the entries of one method
   */
  static List<StoredSweep> allIn(
      List<StoredEntry> entries,
      Suite suite,
      List<SuiteProblem> problems,
      Function<List<StoredEntry>, StoredMethod> toMethod) {
    List<StoredSweep> sweeps = new ArrayList<>();
    Map<Conditions, List<StoredEntry>> groups = new LinkedHashMap<>();
    for (StoredEntry entry : entries) {
      Conditions.of(entry.key(), suite)
          .ifPresent(
              shared -> groups.computeIfAbsent(shared, absent -> new ArrayList<>()).add(entry));
    }
    groups.forEach((conditions, group) -> {
      Map<String, List<StoredEntry>> byMethod =
          group.stream().collect(groupingBy(entry -> entry.key().method(), TreeMap::new, toList()));
      List<StoredMethod> methods =
          byMethod.values().stream()
              .filter(own -> own.stream().anyMatch(StoredEntry::isRun))
              .map(toMethod)
              .toList();
      for (long seed : firstSeeds(group)) {
        ids(conditions, seed, methods, problems)
            .forEach(id -> sweeps.add(new StoredSweep(id, methods, byMethod.keySet())));
      }
    });
    return sweeps;
  }

  /** Returns a method's runs on a problem, from the first seed up to the first that is missing. */
  List<StoredEntry> runs(SuiteProblem problem, StoredMethod method) {
    return method.runs(problem, id.tuningProblemFor(problem), id.firstSeed());
  }

  Stream<StoredEntry> runs(List<SuiteProblem> problems) {
    return problems.stream()
        .flatMap(problem -> methods.stream().flatMap(method -> runs(problem, method).stream()));
  }

  /**
   * A tuning's key holds the first seed. For runs, a first seed is one whose predecessor is absent.
   */
  private static Set<Long> firstSeeds(List<StoredEntry> group) {
    Set<Long> seeds =
        group.stream().map(entry -> entry.settings().seed()).collect(Collectors.toSet());
    return group.stream()
        .filter(entry -> !entry.isRun() || !seeds.contains(entry.settings().seed() - 1))
        .map(entry -> entry.settings().seed())
        .collect(Collectors.toCollection(TreeSet::new));
  }

  private static List<SweepId> ids(
      Conditions conditions, long seed, List<StoredMethod> methods, List<SuiteProblem> problems) {
    List<SuiteProblem> tuned =
        problems.stream()
            .filter(problem ->
                methods.stream().anyMatch(each -> each.tuning(problem, seed).isPresent()))
            .toList();
    List<SweepId> ids = new ArrayList<>();
    tuned.forEach(problem -> ids.add(new SweepId(conditions, seed, Optional.of(problem), false)));
    ids.add(new SweepId(conditions, seed, Optional.empty(), !tuned.isEmpty()));
    return ids;
  }
}
