package org.zobench.experiment.study;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.zobench.experiment.Lab;
import org.zobench.experiment.Monitor;
import org.zobench.experiment.Runs;
import org.zobench.experiment.Trial;
import org.zobench.experiment.Tuner;
import org.zobench.experiment.Workload;
import org.zobench.experiment.comparison.Contender;
import org.zobench.method.Method;
import org.zobench.method.Settings;
import org.zobench.oracle.Budget;

/**
 * One method at several batch sizes, each with its own tuned step.
 *
 * @param entries by rising batch
 */
public record BatchSweep(List<Contender> entries) {
  /** A batch is as good as the best if its gap to the floor is wider by at most this share. */
  public static final double TOLERANCE = 0.1;

  /** Runs a search for each batch, and then its best point on fresh seeds. */
  static BatchSweep run(Study study, List<Tuner> searches) {
    return new BatchSweep(
        study
            .progress()
            .inParts(
                searches,
                search -> Workload.of(search.center()),
                search -> study.contender(label(search.center()), search)));
  }

  /** Returns the search for the step at one batch, without running it. */
  static Tuner tuner(Study study, Method method, Budget budget, int batch) {
    Trial trial = study.trial(method, budget);
    return study.lab().tuner(trial.with(trial.settings().withBatch(batch)));
  }

  /**
   * Tunes every batch again for a budget in seconds: the time that the best batch of this sweep
   * takes.
   */
  public BatchSweep retunedForTime(Study study) {
    Lab lab = study.lab();

    Runs timed =
        new Runs(
            study
                .progress()
                .part(
                    0.03,
                    () -> lab.time(Lab.onSeeds(best().trial(), Lab.TUNING_SEEDS), Monitor.ENDS)));
    Budget budget = Budget.seconds(timed.spread(run -> run.last().usage().seconds()).median());
    return new BatchSweep(
        study
            .progress()
            .inEqualParts(
                entries,
                entry ->
                    study.contender(
                        entry.label(),
                        lab.tuner(entry.trial().with(budget))
                            .around(entry.runs().settings().step()))));
  }

  public Budget budget() {
    return entries.get(0).trial().budget();
  }

  /** Returns the batch with the lowest median. */
  public Contender best() {
    return Collections.min(
        entries, Comparator.comparingDouble(entry -> entry.runs().score().median()));
  }

  /**
   * Returns the setting that later questions build on: the largest batch that is as good as the
   * best. It makes the fewest iterations, and so takes the least time.
   */
  public Contender recommended() {
    Contender best = best();
    double least = best.runs().score().median();
    double enough = least + TOLERANCE * (least - best.trial().problem().floor().orElse(0));
    return entries.stream()
        .filter(entry -> entry.runs().score().median() <= enough)
        .reduce(best, (smaller, larger) -> larger);
  }

  private static String label(Trial trial) {
    String name = trial.method().name();
    int batch = trial.settings().batch();
    return trial.method().traits().contains(Method.Trait.BATCH)
        ? name + " at batch " + (batch == Settings.FULL ? "full" : Integer.toString(batch))
        : name;
  }
}
