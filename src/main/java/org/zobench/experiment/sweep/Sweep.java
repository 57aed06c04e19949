package org.zobench.experiment.sweep;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.zobench.experiment.Lab;
import org.zobench.experiment.Monitor;
import org.zobench.experiment.Result;
import org.zobench.experiment.Trial;
import org.zobench.experiment.sweep.profiles.ProblemRuns;
import org.zobench.experiment.sweep.store.Engine;
import org.zobench.experiment.sweep.store.EntryKey;
import org.zobench.experiment.sweep.store.RunOutcome;
import org.zobench.experiment.sweep.store.Store;
import org.zobench.experiment.sweep.suite.SuiteFacts;
import org.zobench.experiment.sweep.suite.SuiteProblem;
import org.zobench.problem.Problem;
import org.zobench.support.Failure;

/**
 * Carries out a worklist, taking from the store what is there and adding what is not. Work in which
 * something threw is not stored, since the cause may be gone the next time.
 */
public final class Sweep {
  private static final Monitor EVERY_ITERATE = new Monitor(1, (checkpoint, w) -> {});

  private final Worklist worklist;
  private final Lab lab;

  private final Store store;
  private final SweepTuner tuner;
  private final Map<PlannedRun, RunOutcome> outcomes = new ConcurrentHashMap<>();
  private final Map<PlannedRun, String> defects = new ConcurrentHashMap<>();

  /**
   * How much work a call found, tuning left out.
   *
   * @param reused runs taken from the store
   * @param computed runs made
   */
  public record RunCounts(int reused, int computed) {}

  /** Opens the store, and fails if it cannot be written. */
  public Sweep(Worklist worklist, Path store, Lab lab) {
    this.worklist = worklist;
    this.lab = lab;

    this.store = new Store(store, lab.progress());
    this.tuner = new SweepTuner(worklist, this.store, lab);
  }

  /** Tunes every method that has something to tune, so that shards need not. */
  public List<ProblemTuning> tune() {
    tuner.tuneFor(worklist.all());
    return tuner.tunings();
  }

  /** Does one share of the runs, and any tuning that they need and the store lacks. */
  public RunCounts run(Shard shard) {
    return run(shard.of(worklist.all()));
  }

  /** Does all that is missing, and returns the whole. */
  public SweepResults complete() {
    run(worklist.all());
    Map<SuiteProblem, Map<String, List<RunOutcome>>> runs = new LinkedHashMap<>();
    for (PlannedRun run : worklist.all()) {
      runs.computeIfAbsent(run.problem(), problem -> new LinkedHashMap<>())
          .computeIfAbsent(run.method().name(), name -> new ArrayList<>())
          .add(Objects.requireNonNull(outcomes.get(run)));
    }
    List<ProblemRuns> byProblem = new ArrayList<>();
    runs.forEach((problem, byMethod) -> byProblem.add(new ProblemRuns(problem, byMethod)));
    SweepPlan plan = worklist.plan();
    SuiteFacts facts = plan.suite().facts(plan.problems(), plan.variant(), true);
    return new SweepResults(plan, facts, tuner.tunings(), List.of(), byProblem);
  }

  /** Throws if a run met a defect in a method or a problem. Call it once the results are safe. */
  public void requireNoDefect() {
    worklist.all().stream()
        .filter(defects::containsKey)
        .findFirst()
        .ifPresent(run -> {
          throw new Failure(Objects.requireNonNull(defects.get(run)));
        });
  }

  private RunCounts run(List<PlannedRun> wanted) {
    lab.progress().step(tuner.shareOfWork(wanted), () -> tuner.tuneFor(wanted));
    List<PlannedRun> missing = new ArrayList<>();
    for (PlannedRun run : wanted) {
      store
          .find(key(run), RunOutcome.class, run.toString())
          .ifPresentOrElse(found -> outcomes.put(run, found), () -> missing.add(run));
    }
    RunCounts counts = new RunCounts(wanted.size() - missing.size(), missing.size());
    lab.progress().note("Runs: " + counts.reused() + " stored, " + counts.computed() + " to do");
    if (missing.isEmpty()) {
      return counts;
    }
    if (store.hasOtherEngines()) {
      lab.progress()
          .note("Stored runs of other builds or machines are not used. This is " + Engine.NAME);
    }
    lab.progress().begin("Running the sweep");
    ProblemCache problems = new ProblemCache(missing);
    lab.map(missing, run -> outcomes.put(run, compute(run, problems.take(run))));
    return counts;
  }

  private RunOutcome compute(PlannedRun run, Problem problem) {
    Trial trial = worklist.trial(run.problem(), problem, run.method(), tuner.settings(run));
    boolean isExact = worklist.plan().suite().protocol().readsEveryIterate();
    Result result = trial.run(isExact ? EVERY_ITERATE : Monitor.GEOMETRIC);
    RunOutcome outcome =
        isExact ? RunOutcome.of(result).withImprovementsOnly() : RunOutcome.of(result);
    result
        .failure()
        .ifPresentOrElse(
            thrown -> noteFailure(run, result, thrown), () -> store.put(key(run), outcome));
    return outcome;
  }

  private void noteFailure(PlannedRun run, Result result, Throwable thrown) {
    String line = run + " " + Failure.describe(thrown);
    lab.progress().note(line);
    if (result.showsDefect()) {
      defects.put(run, line);
    }
  }

  private EntryKey key(PlannedRun run) {
    return worklist.keys().ofRun(run.problem(), run.method(), tuner.settings(run));
  }
}
