package org.zobench.experiment.sweep;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.zobench.experiment.Lab;
import org.zobench.experiment.Result;
import org.zobench.experiment.Status;
import org.zobench.experiment.Tuning;
import org.zobench.method.Method;
import org.zobench.method.Settings;
import org.zobench.problem.Problem;

/**
 * Carries out a plan, taking from the store what is there and adding what is not. Work in which
 * something threw is not stored, since the cause may be gone the next time.
 */
public final class Sweep {
  private final Plan plan;
  private final Lab lab;
  private final Keys keys;
  private final Store store;
  private final Map<String, Tuned> tuned = new LinkedHashMap<>();
  private final Map<Job, Outcome> outcomes = new ConcurrentHashMap<>();

  /**
   * How much work a call found, tuning left out.
   *
   * @param reused runs taken from the store
   * @param computed runs made
   */
  public record Tally(int reused, int computed) {}

  /** Opens the store, and fails if it cannot be written. */
  public Sweep(Plan plan, Path store, Lab lab) {
    this.plan = plan;
    this.lab = lab;
    this.keys = plan.keys();
    this.store = new Store(store, lab.progress());
  }

  /** Tunes every method that has a step, so that shards need not. */
  public Map<String, Tuned> tune() {
    tuneFor(plan.jobs());
    return Collections.unmodifiableMap(tuned);
  }

  /** Does one share of the runs, and any tuning that they need and the store lacks. */
  public Tally run(Shard shard) {
    return run(shard.of(plan.jobs()));
  }

  /** Does all that is missing, and returns the whole. */
  public Findings complete() {
    run(plan.jobs());
    Map<PairData, Map<String, List<Outcome>>> runs = new LinkedHashMap<>();
    for (Job job : plan.jobs()) {
      runs.computeIfAbsent(job.data(), data -> new LinkedHashMap<>())
          .computeIfAbsent(job.method().name(), name -> new ArrayList<>())
          .add(Objects.requireNonNull(outcomes.get(job)));
    }
    List<Contest> contests = new ArrayList<>();
    runs.forEach((data, byMethod) -> contests.add(new Contest(data, byMethod)));
    return new Findings(plan, tune(), contests);
  }

  private Tally run(List<Job> jobs) {
    tuneFor(jobs);
    List<Job> missing = new ArrayList<>();
    for (Job job : jobs) {
      store
          .find(key(job), Outcome.class, job.toString())
          .ifPresentOrElse(found -> outcomes.put(job, found), () -> missing.add(job));
    }
    Tally tally = new Tally(jobs.size() - missing.size(), missing.size());
    lab.progress().note("Runs: " + tally.reused() + " stored, " + tally.computed() + " to do");
    if (missing.isEmpty()) {
      return tally;
    }
    if (store.hasOtherEngines()) {
      lab.progress()
          .note("Stored runs of other builds or machines are not used. This is " + Engine.NAME);
    }
    lab.progress().begin("Sweep");
    OpenProblems problems = new OpenProblems(plan, missing);
    lab.map(missing, job -> outcomes.put(job, compute(job, problems.take(job))));
    return tally;
  }

  private Outcome compute(Job job, Problem problem) {
    Result result = plan.trial(problem, job.method(), settings(job)).run();
    Outcome outcome = Outcome.of(result);
    result
        .failure()
        .ifPresentOrElse(
            thrown -> lab.progress().note(job + " threw " + thrown),
            () -> store.put(key(job), outcome));
    return outcome;
  }

  private void tuneFor(List<Job> jobs) {
    for (Method method : plan.methodsToTune()) {
      if (jobs.stream().anyMatch(job -> job.method().equals(method))) {
        tuned.computeIfAbsent(method.name(), name -> findOrTune(method));
      }
    }
  }

  private Tuned findOrTune(Method method) {
    PairData data = plan.tuningPair().orElseThrow();
    Settings start = method.defaults().withSeed(plan.request().firstSeed());
    Key key = keys.ofTuning(data, method, start);
    String what = method.name() + " on " + data.pair();
    Optional<Tuned> stored = store.find(key, Tuned.class, "the tuning of " + what);
    if (stored.isPresent()) {
      return stored.get();
    }
    lab.progress().begin("Tuning " + what);
    Tuning tuning = lab.tune(plan.trial(plan.problemOn(data.pair()), method, start));
    Tuned found = Tuned.of(tuning);
    if (tuning.grid().stream().allMatch(point -> point.count(Status.THREW) == 0)) {
      store.put(key, found);
    }
    return found;
  }

  private Key key(Job job) {
    return keys.ofRun(job.data(), job.method(), settings(job));
  }

  private Settings settings(Job job) {
    Settings own = job.method().defaults().withSeed(job.seed());
    Tuned best = tuned.get(job.method().name());
    return best == null ? own : best.applyTo(own);
  }
}
