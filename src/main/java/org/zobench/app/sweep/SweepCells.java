package org.zobench.app.sweep;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.zobench.experiment.Spread;
import org.zobench.experiment.ranking.Scores;
import org.zobench.experiment.sweep.SweepResults;
import org.zobench.experiment.sweep.suite.Suite;
import org.zobench.experiment.sweep.suite.SuiteProblem;
import org.zobench.oracle.Access;
import org.zobench.report.Format;
import org.zobench.report.runs.Digits;

/** Phrases and cells that several sections use. */
final class SweepCells {
  private SweepCells() {}

  /** {@code 12 [10, 15]}, or just the median if the ends read the same. */
  static String interval(Spread spread, DoubleFunction<String> format) {
    String low = format.apply(spread.low());
    String high = format.apply(spread.high());
    return low.equals(high) ? low : format.apply(spread.median()) + " [" + low + ", " + high + "]";
  }

  /** Returns the JSON object that identifies a problem. */
  static Map<String, @Nullable Object> identify(Suite suite, SuiteProblem problem) {
    return new RowFormat<SuiteProblem>(suite).addProblem(Function.identity()).json(problem);
  }

  /** Returns the heading for accuracies, or nothing if no problem has one. */
  static Optional<String> accuracyHeading(SweepResults results) {
    return results.plan().problems().stream()
        .flatMap(problem -> problem.accuracyOn().stream())
        .map(on -> on == SuiteProblem.AccuracyOn.TEST ? "Test accuracy" : "Training accuracy")
        .reduce((one, other) -> one.equals(other) ? one : "Accuracy");
  }

  /** {@code 100 simplex gradients}. */
  static String budget(SweepResults results) {
    return Format.count(results.plan().request().budget(), results.plan().unit().noun());
  }

  /** Names the access that a method asked for. */
  static String access(SweepResults results, String method) {
    return results.access(method).map(Access::toString).orElse("not recorded");
  }

  /** Returns a method's median final f on each problem, summarized over the problems. */
  static Scores overProblems(SweepResults results, String method) {
    List<Scores> problems = results.scores(method);
    return new Scores(
        Spread.of(problems.stream().mapToDouble(Scores::start)).median(),
        problems.stream().mapToDouble(Scores::median).toArray(),
        true);
  }

  /** Returns the gap that a method leaves on each problem, summarized over the problems. */
  static Spread gap(SweepResults results, String method) {
    return Spread.of(results.byProblem().stream().mapToDouble(runs -> runs.gap(method)));
  }

  static String formatGap(double gap) {
    return Format.compact(gap, 2);
  }

  /** Says whether to summarize by gaps, since f on one problem says nothing of f on another. */
  static boolean speaksOfGaps(SweepResults results) {
    return results.protocol().hasUnlikeScales() && results.byProblem().size() > 1;
  }

  /** Returns the digits that tell the methods apart over the problems. */
  static Digits digits(SweepResults results) {
    return Digits.of(
        results.methods().stream().map(method -> overProblems(results, method)).toList());
  }
}
