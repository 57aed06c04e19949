package org.zobench.experiment.ranking;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Decides between every two of some contenders. Holm's method allows for the number of comparisons,
 * so the chance of calling any contender better than its equal is at most 5%, however many there
 * are.
 *
 * @param <T> a contender
 */
public final class Ranking<T> {
  public static final double SIGNIFICANCE = 0.05;

  private record Pair<T>(T first, T second) {}

  private final List<T> contenders;
  private final Predicate<T> makesProgress;
  private final Map<Pair<T>, Relation> relations;
  private final List<T> leaders;

  /** The contenders come best first, and the leaders are those that no other is better than. */
  private Ranking(
      List<T> contenders, Predicate<T> makesProgress, Map<Pair<T>, Relation> relations) {
    this.makesProgress = makesProgress;
    this.relations = relations;
    this.leaders =
        contenders.stream()
            .filter(makesProgress)
            .filter(entry ->
                contenders.stream().noneMatch(other -> relation(other, entry) == Relation.BETTER))
            .toList();
    this.contenders = Stream.concat(leaders.stream(), contenders.stream()).distinct().toList();
  }

  /** Ranks contenders on one problem, by their runs on fresh seeds. */
  public static <T> Ranking<T> onSeeds(List<T> contenders, Function<T, Scores> scores) {
    return decide(
        contenders.stream()
            .sorted(Comparator.comparingDouble(entry -> scores.apply(entry).median()))
            .toList(),
        entry -> scores.apply(entry).makesProgress(),
        (first, second) -> Evidence.onSeeds(scores.apply(first), scores.apply(second)));
  }

  /** Ranks contenders on a suite, by the problems on which each has the lower median. */
  public static <T> Ranking<T> onProblems(List<T> contenders, Function<T, List<Scores>> scores) {
    ToIntFunction<T> leads =
        entry ->
            contenders.stream()
                .mapToInt(other -> problemsAhead(scores.apply(entry), scores.apply(other)))
                .sum();
    return decide(
        contenders.stream().sorted(Comparator.comparingInt(leads).reversed()).toList(),
        entry ->
            2 * scores.apply(entry).stream().filter(Scores::makesProgress).count()
                >= scores.apply(entry).size(),
        (first, second) -> Evidence.onProblems(scores.apply(first), scores.apply(second)));
  }

  /** Counts the problems on which the first method's median is lower by more than rounding. */
  public static int problemsAhead(List<Scores> first, List<Scores> second) {
    return (int)
        IntStream.range(0, first.size())
            .filter(k -> Evidence.compareMedians(first.get(k), second.get(k)) < 0)
            .count();
  }

  private static <T> Ranking<T> decide(
      List<T> contenders, Predicate<T> makesProgress, BiFunction<T, T, Evidence> compare) {
    Map<Pair<T>, Relation> relations = new HashMap<>();
    List<Map.Entry<Pair<T>, Evidence>> compared = new ArrayList<>();
    for (int i = 0; i < contenders.size(); i++) {
      T first = contenders.get(i);
      for (T second : contenders.subList(i + 1, contenders.size())) {
        Pair<T> pair = new Pair<>(first, second);
        if (makesProgress.test(first) && makesProgress.test(second)) {
          compared.add(Map.entry(pair, compare.apply(first, second)));
        } else if (makesProgress.test(first) || makesProgress.test(second)) {
          put(relations, pair, makesProgress.test(first) ? Relation.BETTER : Relation.WORSE);
        } else {
          put(relations, pair, Relation.UNDECIDED);
        }
      }
    }
    // Holm's method goes through the p-values from the least, and stops at the first that fails.
    compared.sort(Comparator.comparingDouble(entry -> entry.getValue().p().orElse(-1)));
    int left = compared.size();
    boolean isSignificant = true;
    for (Map.Entry<Pair<T>, Evidence> entry : compared) {
      Evidence evidence = entry.getValue();
      isSignificant &= evidence.p().orElse(0) * left-- <= SIGNIFICANCE;
      Relation otherwise = evidence.looksEqual() ? Relation.EQUAL : Relation.UNDECIDED;
      Relation bySign = evidence.sign() < 0 ? Relation.BETTER : Relation.WORSE;
      put(relations, entry.getKey(), isSignificant && evidence.sign() != 0 ? bySign : otherwise);
    }
    return new Ranking<>(contenders, makesProgress, relations);
  }

  private static <T> void put(Map<Pair<T>, Relation> relations, Pair<T> pair, Relation relation) {
    relations.put(pair, relation);
    relations.put(new Pair<>(pair.second(), pair.first()), relation.reversed());
  }

  /** Returns the ranking of some of the contenders. It keeps each decision between two of them. */
  public Ranking<T> among(Collection<T> some) {
    return new Ranking<>(
        contenders.stream().filter(some::contains).toList(), makesProgress, relations);
  }

  /** Returns the contenders, best first. */
  public List<T> all() {
    return contenders;
  }

  /** Returns the first contender, which need not be a winner. */
  public T first() {
    return contenders.get(0);
  }

  /** Returns those that make progress, and that no other is better than. */
  public List<T> leaders() {
    return leaders;
  }

  public Relation relation(T first, T second) {
    return first.equals(second)
        ? Relation.EQUAL
        : Objects.requireNonNull(relations.get(new Pair<>(first, second)));
  }

  public Standing standing(T entry) {
    if (!leaders.contains(entry)) {
      return makesProgress.test(entry) ? Standing.BEHIND : Standing.NO_PROGRESS;
    }
    if (leaders.size() == 1) {
      return Standing.WINS;
    }
    boolean areEqual =
        leaders.stream().allMatch(other -> relation(leaders.get(0), other) == Relation.EQUAL);
    return areEqual ? Standing.EQUAL : Standing.UNDECIDED;
  }
}
