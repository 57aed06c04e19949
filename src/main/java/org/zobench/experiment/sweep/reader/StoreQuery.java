package org.zobench.experiment.sweep.reader;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.zobench.experiment.sweep.SweepRequest;
import org.zobench.experiment.sweep.store.Engine;
import org.zobench.experiment.sweep.suite.Suite;
import org.zobench.experiment.sweep.suite.SuiteProblem;

/**
 * What a user asks of a store. An option that was given must be met; a default is only preferred.
 *
 * @param request the options of the sweep, with defaults for those left out
 * @param suite the suite, made from the options likewise
 * @param engine the engine whose runs are wanted, or null for any
 * @param given the names of the options that the user gave, such as {@code --budget}
 */
public record StoreQuery(
    SweepRequest request, Suite suite, @Nullable String engine, Set<String> given) {
  boolean isGiven(String option) {
    return given.contains(option);
  }

  StoreQuery withNothingGiven() {
    return new StoreQuery(request, suite, null, Set.of());
  }

  /** Returns the wanted methods: those named, or else all, with the default ones first. */
  List<StoredMethod> select(List<StoredMethod> stored) {
    List<String> named = request.methods();
    return stored.stream()
        .filter(method -> !isGiven("--methods") || named.contains(method.name()))
        .sorted(
            Comparator.comparingInt(method ->
                named.contains(method.name()) ? named.indexOf(method.name()) : named.size()))
        .toList();
  }

  /**
   * Says whether a sweep meets all options that were given.
   *
   * @param tuningProblem that of {@code --tune-on}, or else the suite's default if it is usable
   */
  boolean admits(SweepId id, Optional<SuiteProblem> tuningProblem) {
    return (engine == null || engine.equals(id.conditions().engine()))
        && differences(id).noneMatch(this::isGiven)
        && (!request.choosesTuning() || isTunedAsAsked(id, tuningProblem));
  }

  /** Orders the parts of sweeps that could be reported, the most wanted first. */
  Comparator<ComparableRuns> preference(Optional<SuiteProblem> tuningProblem, String givenPlugins) {
    return Comparator.<ComparableRuns>comparingInt(
            part -> isGiven("--methods") ? part.methods().size() : 0)
        .thenComparingLong(part -> -differences(part.sweep().id()).count())
        .thenComparing(part -> part.sweep().id().conditions().problemPlugins().equals(givenPlugins))
        .thenComparingInt(part -> part.problems().size() * part.methods().size())
        .thenComparing(part -> isTunedAsAsked(part.sweep().id(), tuningProblem))
        .thenComparingLong(ComparableRuns::runCount)
        .thenComparing(part -> part.sweep().id().conditions().engine().equals(Engine.NAME))
        .reversed();
  }

  private boolean isTunedAsAsked(SweepId id, Optional<SuiteProblem> tuningProblem) {
    return request.tunesEachOn(suite)
        ? id.tuneEach()
        : id.tuneOn()
            .map(problem -> tuningProblem.equals(Optional.of(problem)))
            .orElse(!request.choosesTuning() && !id.tuneEach());
  }

  /** Returns the options, given or not, whose values are not those of a sweep. */
  private Stream<String> differences(SweepId id) {
    Map<String, Object> asked =
        SweepId.optionValues(
            suite.variant(), request.budget(), request.firstSeed(), request.access());
    return id.optionValues().entrySet().stream()
        .filter(stored -> !stored.getValue().equals(asked.get(stored.getKey())))
        .map(Map.Entry::getKey);
  }
}
