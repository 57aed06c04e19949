package org.zobench.study.sweep;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.zobench.experiment.sweep.Findings;
import org.zobench.experiment.sweep.Pair;
import org.zobench.experiment.sweep.PairData;
import org.zobench.experiment.sweep.Tuned;
import org.zobench.report.Csv;
import org.zobench.report.Format;
import org.zobench.report.Section;
import org.zobench.report.Table;
import org.zobench.study.Words;

/** Where the steps came from, and what finding them cost. */
final class TuningCost {
  private record Summary(@Nullable Pair pair, double evaluations, Map<String, Tuned> methods) {}

  private TuningCost() {}

  static Section section(Findings findings) {
    Section section =
        new Section("tuning", "Tuning").asks("Which steps were used, and what did they cost?");
    Optional<Pair> tunedOn = findings.plan().tuningPair().map(PairData::pair);
    double total = findings.tuned().values().stream().mapToDouble(Tuned::evaluations).sum();
    section.result(new Summary(tunedOn.orElse(null), total, findings.tuned()));
    if (tunedOn.isEmpty()) {
      return section.verdict("No method here has a step to tune.");
    }
    Pair pair = tunedOn.get();
    Table table = new Table("", "Method", "Step", "h", "Tuning runs", "Evaluations");
    Csv csv =
        new Csv(
            "sweep-tuning.csv",
            "negative",
            "positive",
            "method",
            "step",
            "h",
            "runs",
            "evaluations");
    for (String method : findings.methods()) {
      Tuned tuned = findings.tuned().get(method);
      if (tuned == null) {
        table.row(method, null, null, 0, 0);
        continue;
      }
      table.row(
          method,
          Format.compact(tuned.step()),
          Format.compact(tuned.h()),
          tuned.runs(),
          Math.round(tuned.evaluations()));
      csv.row(
          pair.negative(),
          pair.positive(),
          method,
          tuned.step(),
          tuned.h(),
          tuned.runs(),
          tuned.evaluations());
    }
    return section
        .verdict(
            Format.text(
                "Tuning %s on the pair %s cost %s, which no budget includes.",
                Words.list(List.copyOf(findings.tuned().keySet())),
                pair,
                Cells.count(Math.round(total), "evaluation")))
        .table(table)
        .paragraph(
            "Every pair uses these settings, though another step may suit it better. Each tuning"
                + " run has the whole budget, and a seed that no reported run has.")
        .csv(csv);
  }
}
