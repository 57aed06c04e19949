package org.zobench.report.comparison;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.zobench.experiment.Result;
import org.zobench.report.runs.Words;
import org.zobench.support.Failure;

/** What went wrong in the runs of a comparison. */
final class RunWarnings {
  private final List<RankedRound> rounds;
  private final BlackBoxNotes notes;

  RunWarnings(List<RankedRound> rounds, BlackBoxNotes notes) {
    this.rounds = rounds;
    this.notes = notes;
  }

  Stream<String> sentences() {
    return Stream.of(
            Stream.of(notes.onBadPoints()),
            results().flatMap(result -> Words.onLostDifferences(result).stream()),
            firstFailureOfEachMethod().map(result -> onFailure(result) + "."))
        .flatMap(Function.identity())
        .filter(sentence -> !sentence.isEmpty())
        .distinct();
  }

  void requireNoDefect() {
    results()
        .filter(Result::showsDefect)
        .findFirst()
        .ifPresent(result -> {
          throw new Failure(onFailure(result));
        });
  }

  private Stream<Result> firstFailureOfEachMethod() {
    Map<String, Result> first = new LinkedHashMap<>();
    results()
        .filter(result -> result.failure().isPresent())
        .forEach(result -> first.putIfAbsent(result.trial().method().name(), result));
    return first.values().stream();
  }

  private static String onFailure(Result result) {
    return "A run of "
        + result.trial().method().name()
        + " "
        + Failure.describe(result.failure().orElseThrow());
  }

  private Stream<Result> results() {
    return RankedRound.contendersOf(rounds).stream()
        .flatMap(entry -> entry.runs().results().stream());
  }
}
