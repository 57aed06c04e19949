package org.zobench.app.sweep;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.zobench.experiment.ranking.Ranking;
import org.zobench.experiment.sweep.SweepResults;
import org.zobench.experiment.sweep.suite.SuiteWording;
import org.zobench.oracle.Access;
import org.zobench.report.Format;
import org.zobench.report.runs.Digits;
import org.zobench.report.runs.Verdict;
import org.zobench.report.runs.Words;

/** The sentences that say who wins a whole sweep. */
final class SweepVerdict {
  private final SweepResults results;
  private final SuiteWording wording;
  private final Ranking<String> overall;
  private final int problems;

  SweepVerdict(SweepResults results, Ranking<String> overall) {
    this.results = results;
    this.wording = results.wording();
    this.overall = overall;
    this.problems = results.byProblem().size();
  }

  String sentence() {

    boolean isOneProblem = problems == 1;
    boolean byGap =
        SweepCells.speaksOfGaps(results) || (!isOneProblem && mediansContradictTheRanking());
    Digits digits = SweepCells.digits(results);
    Function<String, String> median =
        method -> {
          double value = SweepCells.overProblems(results, method).median();
          if (!Double.isFinite(value)) {
            return "failed";
          }
          return byGap
              ? SweepCells.formatGap(SweepCells.gap(results, method).median())
              : digits.format(value);
        };
    String clause =
        new Verdict<>(
                overall,
                Function.identity(),
                isOneProblem ? "f" : byGap ? "median gap" : "median f",
                median,
                this::onNoProgress,
                isOneProblem ? "seeds" : wording.fill("{noun}s"))
            .clause(true);
    return Format.text(
        "Over %s, with %s for each run, %s.",
        Format.count(problems, wording.noun()), SweepCells.budget(results), clause);
  }

  /**
   * Methods are ranked problem by problem, so a winner's median over the problems need not be the
   * lowest.
   */
  private boolean mediansContradictTheRanking() {
    double first = SweepCells.overProblems(results, overall.first()).median();
    return results.methods().stream()
        .anyMatch(method -> SweepCells.overProblems(results, method).median() < first);
  }

  private String onNoProgress(String method) {
    if (results.runsOf(method).stream()
        .allMatch(run -> run.status().hasValue() && run.values().length == 1)) {
      return "cannot afford one iteration";
    }
    boolean fails = Double.isInfinite(SweepCells.overProblems(results, method).median());
    return (fails ? "fails" : "ends no lower than it began")
        + (problems == 1 ? "" : wording.fill(" on most {noun}s"));
  }

  /** Says how the methods' access differs, or nothing if it is known to be the same. */
  String onAccess() {
    Map<String, Access> asked = new LinkedHashMap<>();
    overall
        .all()
        .forEach(method -> results.access(method).ifPresent(access -> asked.put(method, access)));
    List<String> unknown =
        overall.all().stream().filter(method -> !asked.containsKey(method)).toList();
    return Words.sentences(
        Stream.of(
            Words.unlikeAccess(asked).map(note -> "Note that " + note + ".").orElse(""),
            unknown.isEmpty()
                ? ""
                : "The store does not record what " + Words.list(unknown) + " asked for."));
  }
}
