package org.zobench.experiment.sweep.reader;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.zobench.experiment.sweep.ProblemTuning;
import org.zobench.experiment.sweep.store.StoredEntry;
import org.zobench.experiment.sweep.suite.SuiteProblem;

/**
 * A part of a stored sweep with no holes: each of these methods has each seed on each of these
 * problems. Only such a part compares fairly, since every run on a problem helps to set its
 * targets.
 */
record ComparableRuns(
    StoredSweep sweep, List<SuiteProblem> problems, List<StoredMethod> methods, long seeds) {
  /** Some methods, and a number of seeds that each of them has. */
  private record Shape(List<StoredMethod> methods, long seeds) {}

  /**
   * Chooses among the shapes that some problem has. What the user named is kept first. Then come
   * the most methods and the most seeds that half of the problems have, so that an interrupted
   * sweep loses problems and not methods, while a trial of one more method on one problem does not
   * hide the rest.
   */
  static Optional<ComparableRuns> best(
      StoredSweep sweep, List<SuiteProblem> problems, StoreQuery query) {
    List<StoredMethod> methods = query.select(sweep.methods());
    long mostSeeds = query.isGiven("--seeds") ? query.request().seeds() : Long.MAX_VALUE;
    Map<SuiteProblem, Map<StoredMethod, Long>> seedsByProblem = new LinkedHashMap<>();
    for (SuiteProblem problem : problems) {
      Map<StoredMethod, Long> seeds = new LinkedHashMap<>();
      for (StoredMethod method : methods) {
        int runs = sweep.runs(problem, method).size();
        if (runs > 0) {
          seeds.put(method, method.isRandom() ? Math.min(runs, mostSeeds) : mostSeeds);
        }
      }
      if (!seeds.isEmpty()) {
        seedsByProblem.put(problem, seeds);
      }
    }
    return seedsByProblem.values().stream()
        .flatMap(seeds -> shapes(seeds).stream())
        .distinct()
        .map(shape -> of(sweep, shape, seedsByProblem))
        .max(preference(query, seedsByProblem.size()));
  }

  /** Returns a method's runs on a problem, by seed. */
  List<StoredEntry> runs(SuiteProblem problem, StoredMethod method) {
    return sweep.runs(problem, method).stream().limit(seeds).toList();
  }

  /** Returns the tunings that gave the settings of these runs, by problem and then by method. */
  List<ProblemTuning> tunings() {
    List<ProblemTuning> tunings = new ArrayList<>();
    for (SuiteProblem problem :
        problems.stream().map(sweep.id()::tuningProblemFor).distinct().toList()) {
      for (StoredMethod method : methods) {
        method
            .tuning(problem, sweep.id().firstSeed())
            .ifPresent(tuned -> tunings.add(new ProblemTuning(problem, method.name(), tuned)));
      }
    }
    return tunings;
  }

  long runCount() {
    return problems.size() * methods.stream().mapToLong(this::runsEach).sum();
  }

  long runsEach(StoredMethod method) {
    return method.isRandom() ? seeds : 1;
  }

  List<String> methodNames() {
    return methodNames(method -> true);
  }

  List<String> methodNames(Predicate<StoredMethod> wanted) {
    return methods.stream().filter(wanted).map(StoredMethod::name).toList();
  }

  private static List<Shape> shapes(Map<StoredMethod, Long> seeds) {
    return seeds.values().stream()
        .map(count ->
            new Shape(
                seeds.entrySet().stream()
                    .filter(method -> method.getValue() >= count)
                    .map(Map.Entry::getKey)
                    .toList(),
                count))
        .toList();
  }

  private static ComparableRuns of(
      StoredSweep sweep, Shape shape, Map<SuiteProblem, Map<StoredMethod, Long>> seedsByProblem) {
    List<SuiteProblem> whole = new ArrayList<>();
    seedsByProblem.forEach((problem, seeds) -> {
      if (shape.methods().stream()
          .allMatch(method -> seeds.getOrDefault(method, 0L) >= shape.seeds())) {
        whole.add(problem);
      }
    });
    // Only methods that draw no random numbers have seeds without limit.
    long seeds = shape.seeds() == Long.MAX_VALUE ? 1 : shape.seeds();
    return new ComparableRuns(sweep, whole, shape.methods(), seeds);
  }

  private static Comparator<ComparableRuns> preference(StoreQuery query, int problemsWithRuns) {
    return Comparator.<ComparableRuns, Boolean>comparing(part -> part.methods.size() > 1)
        .thenComparingInt(part -> query.isGiven("--methods") ? part.methods.size() : 0)
        .thenComparingLong(part -> query.isGiven("--seeds") ? part.seeds : 0)
        .thenComparing(part -> 2 * part.problems.size() >= problemsWithRuns)
        .thenComparingInt(part -> part.methods.size())
        .thenComparingLong(part -> part.seeds)
        .thenComparingInt(part -> part.problems.size());
  }
}
