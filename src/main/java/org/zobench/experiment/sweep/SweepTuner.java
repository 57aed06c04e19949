package org.zobench.experiment.sweep;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.zobench.experiment.Lab;
import org.zobench.experiment.SearchSpace;
import org.zobench.experiment.Status;
import org.zobench.experiment.Tuning;
import org.zobench.experiment.sweep.store.EntryKey;
import org.zobench.experiment.sweep.store.Store;
import org.zobench.experiment.sweep.store.TunedSettings;
import org.zobench.experiment.sweep.suite.SuiteProblem;
import org.zobench.method.Method;
import org.zobench.method.Settings;
import org.zobench.problem.Problem;
import org.zobench.support.Lazy;

/**
 * The tuned settings of a sweep, taken from the store or searched for. It holds one problem in
 * memory at a time, and keeps the result of each search but none of its runs.
 */
final class SweepTuner {
  private static final double RUNS_PER_SEARCH = 30;

  private record Search(SuiteProblem problem, Method method) {}

  private final Worklist worklist;

  private final Store store;
  private final Lab lab;
  private final Map<Search, TunedSettings> found = new LinkedHashMap<>();

  SweepTuner(Worklist worklist, Store store, Lab lab) {
    this.worklist = worklist;

    this.store = store;
    this.lab = lab;
  }

  /** Guesses what share of the time of these runs goes to tuning for them. */
  double shareOfWork(List<PlannedRun> wanted) {
    double tuningRuns = searchesFor(wanted).mapToDouble(SweepTuner::expectedRuns).sum();
    return tuningRuns / Math.max(1, tuningRuns + wanted.size());
  }

  /** Finds the steps that these runs need, in the store or by a search. */
  void tuneFor(List<PlannedRun> wanted) {
    Map<SuiteProblem, List<Search>> byProblem =
        searchesFor(wanted)
            .collect(
                Collectors.groupingBy(Search::problem, LinkedHashMap::new, Collectors.toList()));
    lab.progress().inEqualParts(List.copyOf(byProblem.values()), this::tuneOnOneProblem);
  }

  private static double expectedRuns(Search search) {
    SearchSpace space = SearchSpace.of(search.method(), false);
    int otherAxes = space.parameters().size() + (space.h() ? 1 : 0) + (space.batch() ? 1 : 0);
    return RUNS_PER_SEARCH * (1 + 1.5 * otherAxes);
  }

  private Stream<Search> searchesFor(List<PlannedRun> wanted) {
    return wanted.stream()
        .filter(run -> worklist.needsTuning(run.method()))
        .map(this::searchFor)
        .distinct();
  }

  private List<TunedSettings> tuneOnOneProblem(List<Search> searches) {
    Lazy<Problem> problem = new Lazy<>(searches.getFirst().problem()::create);
    return lab.progress()
        .inEqualParts(
            searches, search -> found.computeIfAbsent(search, _ -> findOrTune(search, problem)));
  }

  /** Returns what {@link #tuneFor} has found, by problem and then by method. */
  List<ProblemTuning> tunings() {
    return found.entrySet().stream()
        .map(entry ->
            new ProblemTuning(
                entry.getKey().problem(), entry.getKey().method().name(), entry.getValue()))
        .toList();
  }

  /** Returns the settings of a run that {@link #tuneFor} has seen. */
  Settings settings(PlannedRun run) {
    Settings own = run.method().defaults().withSeed(run.seed());
    TunedSettings best = found.get(searchFor(run));
    return best == null ? own : best.applyTo(own);
  }

  private Search searchFor(PlannedRun run) {
    return new Search(worklist.plan().tuningProblemFor(run.problem()), run.method());
  }

  private TunedSettings findOrTune(Search search, Lazy<Problem> problem) {
    Method method = search.method();
    Settings start = method.defaults().withSeed(worklist.plan().request().firstSeed());
    EntryKey key = worklist.keys().ofTuning(search.problem(), method, start);
    String what = method.name() + " on " + search.problem().name();
    Optional<TunedSettings> stored = store.find(key, TunedSettings.class, "the tuning of " + what);
    if (stored.isPresent()) {
      return stored.get();
    }
    lab.progress().begin("Tuning " + what);
    Tuning tuning = lab.tune(worklist.trial(search.problem(), problem.get(), method, start));
    TunedSettings tuned = TunedSettings.of(tuning);
    if (tuning.grid().stream().allMatch(point -> point.count(Status.THREW) == 0)) {
      store.put(key, tuned);
    }
    return tuned;
  }
}
