package org.zobench.report.runs;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.zobench.oracle.Calls;
import org.zobench.report.Csv;
import org.zobench.report.Format;
import org.zobench.report.Section;
import org.zobench.report.Table;

/** Every call that a command made of a black box, by method. */
public final class CallTable {
  /** The names are the columns of calls.csv. */
  record Row(String method, long tuning, long runs, long scoring, long total, long badPoints) {}

  private final Map<String, Row> rows = new LinkedHashMap<>();

  /** Adds the calls of some of a method's tuning, and of some of its reported runs. */
  public void add(String method, Calls tuning, Calls runs) {
    Row sum = rows.getOrDefault(method, new Row(method, 0, 0, 0, 0, 0));
    Calls both = tuning.plus(runs);
    rows.put(
        method,
        new Row(
            method,
            sum.tuning + tuning.charged(),
            sum.runs + runs.charged(),
            sum.scoring + both.scoring(),
            sum.total + both.total(),
            sum.badPoints + both.bad()));
  }

  public boolean hasBadPoints() {
    return rows.values().stream().anyMatch(row -> row.badPoints > 0);
  }

  /** Adds the table and calls.csv, unless no calls were added. */
  public void addTo(Section section) {
    if (rows.isEmpty()) {
      return;
    }
    long total = rows.values().stream().mapToLong(Row::total).sum();
    Table table =
        new Table(
            "The runs called f "
                + Format.count(total, "time")
                + " in all. Calls for scoring only record a run's progress, and no budget pays for them. A bad point is one where f failed, or gave NaN or an infinity.",
            "Method",
            "Charged in tuning",
            "Charged in fresh runs",
            "For scoring",
            "All calls",
            "Bad points");
    rows.values()
        .forEach(row ->
            table.row(row.method, row.tuning, row.runs, row.scoring, row.total, row.badPoints));
    section.table(table).csv(Csv.of("calls.csv", List.copyOf(rows.values())));
  }
}
