package org.zobench.study;

import java.util.List;
import org.zobench.experiment.comparison.Contender;
import org.zobench.experiment.ranking.Scores;
import org.zobench.experiment.study.BatchSweep;
import org.zobench.method.Settings;
import org.zobench.report.Format;
import org.zobench.report.Table;
import org.zobench.report.runs.Digits;
import org.zobench.report.runs.Standings;
import org.zobench.report.runs.Words;

/** The phrases and tables that several questions share. */
final class StudyWords {
  private StudyWords() {}

  /** Names contenders by their methods, since the column of settings shows the batch. */
  static Table batchTable(List<Contender> entries, String caption) {
    return Standings.of(entries).table(caption, Contender::method);
  }

  /** Names the batches of a sweep that lead in the given standings, as a clause. */
  static String bestBatches(BatchSweep sweep, Standings all) {
    Standings own = all.among(sweep.entries());
    String batches = leadingBatches(sweep, all);
    return switch (own.standing(own.first())) {
      case WINS -> "the best batch size is " + batches;
      case EQUAL -> "the batch sizes " + batches + " are equally good";
      case UNDECIDED, BEHIND ->
          "the best batch sizes are " + batches + ", which the runs cannot tell apart";
      case NO_PROGRESS -> "no batch size makes progress";
    };
  }

  /** Lists the batch sizes that no other of the sweep beats. */
  static String leadingBatches(BatchSweep sweep, Standings all) {
    List<Contender> leaders = all.among(sweep.entries()).leaders();
    return leaders.isEmpty()
        ? "none"
        : Words.list(
            sweep.entries().stream().filter(leaders::contains).map(StudyWords::batch).toList());
  }

  static String batch(Contender entry) {
    int batch = entry.runs().settings().batch();
    return batch == Settings.FULL ? "n" : Format.count(batch);
  }

  static String step(Contender entry) {
    return Format.compact(Plots.step(entry.runs()));
  }

  static String capitalized(String clause) {
    return Character.toUpperCase(clause.charAt(0)) + clause.substring(1);
  }

  /** The same, for a sweep that is ranked by itself. */
  static String bestBatches(BatchSweep sweep) {
    return bestBatches(sweep, Standings.of(sweep.entries()));
  }

  /** Says which batch a later question takes, and why if it is not the best. */
  static String recommendation(BatchSweep sweep, String laterQuestion) {
    return laterQuestion
        + " goes on with "
        + sweep.recommended().label()
        + (sweep.recommended().equals(sweep.best())
            ? "."
            : ". Of the batch sizes that end within "
                + Math.round(100 * BatchSweep.TOLERANCE)
                + "% of the best, measured from the floor, that is the largest, and so the quickest to run.");
  }

  /** {@code 0.7284 with 103 nonzero weights}. */
  static String objectiveAndNonzeros(Contender entry, Digits digits) {
    return Format.text(
        "%s with %,d nonzero weights",
        digits.format(entry.runs().score().median()), RunExport.nonzeros(entry.runs()));
  }

  /** Returns enough digits to tell the entries' objectives apart. */
  static Digits digits(List<Contender> entries) {
    return Digits.of(entries.stream().map(entry -> Scores.of(entry.runs())).toList());
  }

  /** Says whether the first keeps more than one and a half times as many weights as the second. */
  static boolean isMuchDenser(Contender entry, Contender other) {
    return RunExport.nonzeros(entry.runs()) > 1.5 * RunExport.nonzeros(other.runs());
  }
}
