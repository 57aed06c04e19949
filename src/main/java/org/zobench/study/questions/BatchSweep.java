package org.zobench.study.questions;

import java.util.ArrayList;
import java.util.List;
import org.zobench.experiment.Runs;
import org.zobench.experiment.Trial;
import org.zobench.experiment.Tuner;
import org.zobench.method.Method;
import org.zobench.method.Settings;
import org.zobench.oracle.Budget;
import org.zobench.report.Series;
import org.zobench.report.Table;
import org.zobench.study.Contender;
import org.zobench.study.Ranking;
import org.zobench.study.Study;
import org.zobench.study.Words;

/**
 * One method at several batch sizes, each with its own tuned step.
 *
 * @param entries by rising batch
 */
record BatchSweep(List<Contender> entries) {
  /** A batch is as good as the best if its gap to the floor is wider by at most this share. */
  private static final double SLACK = 0.1;

  /** Runs a search for each batch, and then its best point on fresh seeds. */
  static BatchSweep of(Study study, List<Tuner> searches) {
    List<Contender> entries = new ArrayList<>();
    for (Tuner search : searches) {
      Trial trial = search.center();
      boolean batched = trial.method().traits().contains(Method.Trait.BATCH);
      String label =
          trial.method().name()
              + (batched ? " at batch " + Words.batch(trial.settings().batch()) : "");
      study.lab().progress().begin("Tuning " + label + ", " + Words.budget(trial.budget()));
      entries.add(study.contender(label, search));
    }
    return new BatchSweep(entries);
  }

  static Tuner search(Study study, Method method, Budget budget, int batch) {
    Trial trial = study.trial(method, budget);
    return study.lab().tuner(trial.with(trial.settings().withBatch(batch)));
  }

  /** Ranks contenders by their methods' names, since the column of settings has the batch. */
  static Table table(List<Contender> entries, String caption) {
    return new Ranking(entries.stream().map(entry -> entry.labelled(entry.method())).toList())
        .table(caption);
  }

  private Ranking ranking() {
    return new Ranking(entries);
  }

  Contender best() {
    return ranking().best();
  }

  /**
   * Returns the setting that later questions build on: the largest batch that is as good as the
   * best. It makes the fewest iterations, and so takes the least time.
   */
  Contender pick() {
    Contender best = best();
    double least = best.runs().score().median();
    double enough = least + SLACK * (least - best.trial().problem().floor().orElse(0));
    return entries.stream()
        .filter(entry -> Ranking.tie(best, entry) || entry.runs().score().median() <= enough)
        .reduce(best, (smaller, larger) -> larger);
  }

  /** Says which setting a later question takes, and why if it is not the best. */
  String handOver(String question) {
    return question
        + " goes on with "
        + pick().label()
        + (pick().equals(best())
            ? "."
            : ", the largest batch that ties with the best or comes within "
                + Math.round(100 * SLACK)
                + "% of its gap to the floor.");
  }

  /** {@code batch 16 is best}, or {@code batches 1, 4 and 16 tie for best}. */
  String bestBatches() {
    List<String> winners =
        entries.stream()
            .filter(ranking().winners()::contains)
            .map(entry -> Words.batch(entry.runs().settings().batch()))
            .toList();
    return winners.size() == 1
        ? "batch " + winners.get(0) + " is best"
        : "batches " + Words.list(winners) + " tie for best";
  }

  /** Draws where the runs end against their batch. */
  Series series(String label) {
    return Plots.ends(label, entries.stream().map(Contender::runs).toList(), BatchSweep::size);
  }

  private static double size(Runs runs) {
    int batch = runs.settings().batch();
    return batch == Settings.FULL ? runs.trial().problem().newObjective().samples() : batch;
  }
}
