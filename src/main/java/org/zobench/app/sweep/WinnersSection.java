package org.zobench.app.sweep;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.zobench.experiment.ranking.Ranking;
import org.zobench.experiment.ranking.Scores;
import org.zobench.experiment.ranking.Standing;
import org.zobench.experiment.sweep.SweepResults;
import org.zobench.experiment.sweep.profiles.ProblemRuns;
import org.zobench.experiment.sweep.suite.Suite;
import org.zobench.experiment.sweep.suite.SuiteProblem;
import org.zobench.experiment.sweep.suite.SuiteWording;
import org.zobench.report.Csv;
import org.zobench.report.Format;
import org.zobench.report.Section;
import org.zobench.report.Table;
import org.zobench.report.chart.CategoryMap;
import org.zobench.report.runs.Standings;
import org.zobench.report.runs.Words;

/** Which method is better over the whole sweep, and which ends lowest on each problem. */
final class WinnersSection {
  private static final String TIE = "tie";
  private static final String NONE = "none";

  /** One method against another. */
  private record Matchup(
      String method, String against, int problemsLower, int problemsHigher, String verdict) {}

  /**
   * What results.json holds.
   *
   * @param wins the problems on which a method's own seeds show it to be the best
   * @param ties the problems whose leaders are equal to rounding
   * @param undecided the problems whose seeds leave the lead open
   * @param lowestMedian the problems on which a method has the lowest median, decided or not
   * @param verdicts each method's standing over the whole sweep
   */
  private record Summary(
      Map<String, Long> wins,
      long ties,
      long undecided,
      Map<String, Long> lowestMedian,
      Map<String, String> verdicts,
      Map<String, String> access,
      List<Map<String, @Nullable Object>> pairwise) {}

  /** A method that no other beats on a problem. */
  private record Leader(
      SuiteProblem problem, String method, String result, boolean hasLowestMedian) {}

  private final SweepResults results;
  private final SuiteWording wording;
  private final Ranking<String> overall;
  private final List<Ranking<String>> byProblem;

  /** For each problem: a method, {@link #TIE} or {@link #NONE}. */
  private final List<String> lowest;

  private WinnersSection(SweepResults results) {
    this.results = results;
    this.wording = results.wording();
    this.overall = results.ranking();
    this.byProblem = results.byProblem().stream().map(results::ranking).toList();
    this.lowest = results.byProblem().stream().map(this::lowestMedian).toList();
  }

  static Section section(SweepResults results) {
    return new WinnersSection(results).section();
  }

  private Section section() {
    List<Matchup> matchups = matchups();
    RowFormat<Matchup> format =
        new RowFormat<Matchup>(results.plan().suite())
            .add("method", Matchup::method)
            .add("against", Matchup::against)
            .add("{noun}s_lower", Matchup::problemsLower)
            .add("{noun}s_higher", Matchup::problemsHigher)
            .add("verdict", Matchup::verdict);
    Summary summary =
        new Summary(
            byMethod(method ->
                byProblem.stream()
                    .filter(problem -> problem.standing(method) == Standing.WINS)
                    .count()),
            problemsThatAre(Standing.EQUAL),
            problemsThatAre(Standing.UNDECIDED),
            byMethod(method -> (long) Collections.frequency(lowest, method)),
            byMethod(method -> overall.standing(method).toString()),
            byMethod(method -> SweepCells.access(results, method)),
            matchups.stream().map(format::json).toList());
    SweepVerdict verdict = new SweepVerdict(results, overall);
    Section section =
        new Section("winners", "Which method wins")
            .asks(wording.fill("Which method ends lowest, and is it the same on every {noun}?"))
            .verdict(
                Words.sentences(
                    Stream.of(verdict.sentence(), onLowestMedians(summary), verdict.onAccess())));

    if (!matchups.isEmpty()) {
      section.table(table(matchups)).csv(format.csv("sweep-pairwise.csv", matchups.stream()));
    }
    return section
        .paragraph(
            wording.fill(
                    "Over several {noun}s, one method is called better than another if its median is"
                        + " lower on more {noun}s than chance explains, by the sign test; that takes six"
                        + " {noun}s or more. ")
                + wording.caveat()
                + wording.fill(" On a single {noun} the seeds decide. ")
                + Standings.RULE)
        .figure(map(summary))
        .csv(csv())
        .result(summary);
  }

  private String onLowestMedians(Summary summary) {
    if (byProblem.size() == 1 || results.methods().size() == 1) {
      return "";
    }
    List<String> counts =
        summary.lowestMedian().entrySet().stream()
            .filter(entry -> entry.getValue() > 0)
            .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
            .map(entry -> entry.getKey() + " on " + Format.count(entry.getValue(), wording.noun()))
            .toList();
    int ties = Collections.frequency(lowest, TIE);
    return counts.isEmpty()
        ? wording.fill("On no {noun} does one method alone end lowest.")
        : "By the median over seeds, the lowest f belongs to "
            + Words.list(counts)
            + (ties == 0 ? "" : ", with " + Format.count(ties, "tie"))
            + ".";
  }

  private String lowestMedian(ProblemRuns problemRuns) {
    // Taken as exact, the medians are ranked with no test but with the usual rounding.
    Ranking<String> medians =
        Ranking.onSeeds(results.methods(), method -> problemRuns.scores(method, false));
    return medians.leaders().isEmpty()
        ? NONE
        : medians.leaders().size() == 1 ? medians.first() : TIE;
  }

  private List<Matchup> matchups() {
    List<Matchup> matchups = new ArrayList<>();
    List<String> methods = overall.all();
    for (String method : methods) {
      for (String other : methods.subList(methods.indexOf(method) + 1, methods.size())) {
        List<Scores> own = results.scores(method);
        List<Scores> theirs = results.scores(other);
        matchups.add(
            new Matchup(
                method,
                other,
                Ranking.problemsAhead(own, theirs),
                Ranking.problemsAhead(theirs, own),
                overall.relation(method, other).toString()));
      }
    }
    return matchups;
  }

  private Table table(List<Matchup> matchups) {
    Table table =
        new Table(
            wording.fill(
                "Each method against each other one: the number of {noun}s on which its median f is lower, and higher."),
            "Method",
            "Asked for",
            "Against",
            "Asked for",
            "Lower on",
            "Higher on",
            "Verdict");
    matchups.forEach(matchup ->
        table.row(
            matchup.method(),
            SweepCells.access(results, matchup.method()),
            matchup.against(),
            SweepCells.access(results, matchup.against()),
            matchup.problemsLower(),
            matchup.problemsHigher(),
            matchup.verdict()));
    return table;
  }

  private CategoryMap map(Summary summary) {
    Suite suite = results.plan().suite();
    List<SuiteProblem> problems = results.plan().problems();
    Suite.MapAxis rows = suite.mapRows(problems);
    Suite.MapAxis columns = suite.mapColumns(problems);
    String caption =
        Format.text(
            "The method with the lowest median final f on each %s. This describes the runs, and is"
                + " no verdict on a single %s: the seeds alone name a winner on %s of %s. A tie is"
                + " equal to rounding, and blank cells were not run.",
            wording.noun(),
            wording.noun(),
            Format.count(summary.wins().values().stream().mapToLong(count -> count).sum()),
            Format.count(byProblem.size(), wording.noun()));
    CategoryMap map =
        new CategoryMap("winners-map", caption)
            .colourOrder(results.methods())
            .rows(rows.title(), rows.labels())
            .columns(columns.title(), columns.labels());
    for (int k = 0; k < problems.size(); k++) {
      map.set(rows.indexOf(problems.get(k)), columns.indexOf(problems.get(k)), lowest.get(k));
    }
    return map;
  }

  private Csv csv() {
    List<Leader> leaders = new ArrayList<>();
    for (int k = 0; k < byProblem.size(); k++) {
      for (String method : byProblem.get(k).leaders()) {
        Standing standing = byProblem.get(k).standing(method);
        String result =
            standing == Standing.WINS
                ? "win"
                : standing == Standing.EQUAL ? TIE : standing.toString();
        leaders.add(
            new Leader(
                results.plan().problems().get(k), method, result, method.equals(lowest.get(k))));
      }
    }
    return new RowFormat<Leader>(results.plan().suite())
        .addProblem(Leader::problem)
        .add("method", Leader::method)
        .add("result", Leader::result)
        .add("lowest_median", Leader::hasLowestMedian)
        .csv("sweep-winners.csv", leaders.stream());
  }

  private long problemsThatAre(Standing standing) {
    return byProblem.stream()
        .filter(problem -> problem.standing(problem.first()) == standing)
        .count();
  }

  private <V> Map<String, V> byMethod(Function<String, V> value) {
    Map<String, V> values = new LinkedHashMap<>();
    results.methods().forEach(method -> values.put(method, value.apply(method)));
    return values;
  }
}
