package org.zobench.study.sweep;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.zobench.experiment.sweep.Contest;
import org.zobench.experiment.sweep.Findings;
import org.zobench.experiment.sweep.Pair;
import org.zobench.experiment.sweep.Request;
import org.zobench.report.CategoryMap;
import org.zobench.report.Csv;
import org.zobench.report.Format;
import org.zobench.report.Section;
import org.zobench.study.Words;

/** The map of which method ends lowest on each pair. */
final class Winners {
  private static final String TIE = "tie";

  private record Tally(Map<String, Integer> wins, int ties) {}

  private Winners() {}

  static Section section(Findings findings) {
    List<String> classes = findings.plan().classes();
    CategoryMap map =
        new CategoryMap(
                "winners-map",
                "The method with the lowest median final f on each pair. A tie means that its range"
                    + " over the seeds overlaps another method's. Blank cells were not run.")
            .rows("negative class", classes)
            .columns("positive class", classes);
    Csv csv = new Csv("sweep-winners.csv", "negative", "positive", "method", "result");
    Map<String, Integer> wins = new LinkedHashMap<>();
    findings.methods().forEach(method -> wins.put(method, 0));
    int ties = 0;
    for (Contest contest : findings.contests()) {
      Pair pair = contest.data().pair();
      Optional<String> winner = contest.winner();
      map.set(
          classes.indexOf(pair.negative()), classes.indexOf(pair.positive()), winner.orElse(TIE));
      for (String leader : contest.leaders()) {
        csv.row(pair.negative(), pair.positive(), leader, winner.isPresent() ? "win" : TIE);
      }
      winner.ifPresent(method -> wins.merge(method, 1, Integer::sum));
      ties += winner.isEmpty() ? 1 : 0;
    }
    Tally tally = new Tally(wins, ties);
    Section section =
        new Section("winners", "Which method wins each pair")
            .asks("Is the best method the same on every pair?")
            .verdict(verdict(findings, tally))
            .figure(map);
    if (findings.plan().request().seeds() == 1) {
      section.paragraph("One seed gives no range, so a narrow win here may be chance.");
    }
    return section.csv(csv).result(tally);
  }

  private static String verdict(Findings findings, Tally tally) {
    Request request = findings.plan().request();
    String opening =
        Format.text(
            "Over %s, with %s and %s a run, ",
            Cells.count(findings.contests().size(), "pair"),
            Cells.count(request.seeds(), "seed"),
            Cells.count(request.budget(), "evaluation"));
    if (findings.methods().size() == 1) {
      return opening + findings.methods().get(0) + " ran alone.";
    }
    List<String> parts = new ArrayList<>();
    tally.wins().entrySet().stream()
        .filter(entry -> entry.getValue() > 0)
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .forEach(entry -> parts.add(entry.getKey() + " wins " + Format.count(entry.getValue())));
    if (tally.ties() > 0) {
      parts.add(Format.count(tally.ties()) + (tally.ties() == 1 ? " is a tie" : " are ties"));
    }
    return opening + Words.list(parts) + ".";
  }
}
