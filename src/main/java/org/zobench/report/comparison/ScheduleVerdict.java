package org.zobench.report.comparison;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.zobench.experiment.Trial;
import org.zobench.experiment.comparison.Contender;
import org.zobench.experiment.ranking.Relation;
import org.zobench.method.Methods;
import org.zobench.report.runs.Standings;
import org.zobench.report.runs.Words;

/** How each method's constant step fares against its decreasing one, at the whole budget. */
final class ScheduleVerdict {
  /** One method with both schedules. The values are its two medians, the constant step's first. */
  private record Pair(Contender constant, Relation relation, String values) {}

  private final Map<String, Pair> byName = new LinkedHashMap<>();
  private final String budget;

  ScheduleVerdict(List<RankedRound> rounds) {
    this.budget = rounds.getFirst().wholeBudget();
    for (RankedRound round : rounds) {
      List<Contender> entries = round.contenders();
      Standings standings = round.atWholeBudget();
      // The decreasing variant of a method follows its constant one.
      for (int i = 1; i < entries.size(); i++) {
        Contender constant = entries.get(i - 1);
        Contender decreasing = entries.get(i);
        if (constant.method().equals(decreasing.method()) && !decreasing.buysNoIteration()) {
          // A method that asks for no gradient has the same runs in both units, and counts once.
          byName.putIfAbsent(
              round.nameWithPrice(constant),
              new Pair(
                  constant,
                  standings.relation(constant, decreasing),
                  standings.median(constant) + " against " + standings.median(decreasing)));
        }
      }
    }
  }

  /** Returns a sentence for each outcome that occurred, or nothing if no method ran with both. */
  String findings() {
    return Words.sentences(
        Arrays.stream(Relation.values())
            .map(relation -> sentence(relation, casesWithValues(relation))));
  }

  /** The same without the values, for a list of findings. */
  String summary() {
    return Words.sentences(
        Arrays.stream(Relation.values()).map(relation -> sentence(relation, cases(relation))));
  }

  /** Returns the usual reasons for those outcomes. */
  String reasons() {
    List<String> sentences = new ArrayList<>();
    if (!methods(Relation.BETTER, _ -> true).isEmpty()) {
      sentences.add(
          "A decreasing step pays when noise keeps a run from settling; until then it only slows the run.");
    }
    if (!methods(Relation.BETTER, ScheduleVerdict::isNoiseFreeZo).isEmpty()) {
      sentences.add(
          "Although zo is random, its noise shrinks with the gradient, so it can settle with a constant step.");
    }
    String noisy = methods(Relation.WORSE, Trial::isRandom);
    if (!noisy.isEmpty()) {
      sentences.add("For " + noisy + ", the likely reason is that shorter steps damp the noise.");
    }
    String exact = methods(Relation.WORSE, trial -> !trial.isRandom());
    if (!exact.isEmpty()) {
      sentences.add(
          "For "
              + exact
              + " the decreasing step's lead is surprising, as there is no noise to damp; such a step can, however, start larger than a constant one safely could.");
    }
    return String.join(" ", sentences);
  }

  private List<String> casesWithValues(Relation relation) {
    List<String> cases = new ArrayList<>();
    byName.forEach((name, pair) -> {
      if (pair.relation() == relation) {
        String quantity = cases.isEmpty() ? Words.objective(pair.constant().trial()) + " = " : "";
        cases.add("for " + name + " (" + quantity + pair.values() + ")");
      }
    });
    return cases;
  }

  /** Names the price of a gradient, unless the method has this outcome at both prices. */
  private List<String> cases(Relation relation) {
    Map<String, List<String>> namesByMethod = new LinkedHashMap<>();
    byName.forEach((name, pair) -> {
      if (pair.relation() == relation) {
        namesByMethod.computeIfAbsent(pair.constant().method(), _ -> new ArrayList<>()).add(name);
      }
    });
    return namesByMethod.entrySet().stream()
        .map(names ->
            "for " + (names.getValue().size() > 1 ? names.getKey() : names.getValue().getFirst()))
        .toList();
  }

  private String sentence(Relation relation, List<String> cases) {
    String outcome =
        switch (relation) {
          case BETTER -> "a constant step ends lower than a decreasing one";
          case WORSE -> "a constant step ends higher than a decreasing one";
          case EQUAL -> "a constant step and a decreasing one are equal to rounding";
          case UNDECIDED -> "neither a constant step nor a decreasing one is clearly better";
        };
    return cases.isEmpty() ? "" : "With " + budget + ", " + outcome + " " + Words.list(cases) + ".";
  }

  private String methods(Relation relation, Predicate<Trial> isWanted) {
    return Words.list(
        byName.values().stream()
            .filter(pair -> pair.relation() == relation && isWanted.test(pair.constant().trial()))
            .map(pair -> pair.constant().method())
            .distinct()
            .toList());
  }

  private static boolean isNoiseFreeZo(Trial trial) {
    return trial.method().name().equals(Methods.ZO.name())
        && !trial.problem().isNoisy()
        && trial.settings().l1() == 0;
  }
}
