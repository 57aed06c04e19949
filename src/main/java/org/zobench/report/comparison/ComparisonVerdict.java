package org.zobench.report.comparison;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.zobench.experiment.comparison.BreakEven;
import org.zobench.experiment.comparison.Contender;
import org.zobench.experiment.ranking.Standing;
import org.zobench.method.Method;
import org.zobench.method.Methods;
import org.zobench.oracle.Access;
import org.zobench.oracle.Unit;
import org.zobench.report.Format;
import org.zobench.report.runs.Standings;
import org.zobench.report.runs.Words;

/** The sentences that say who wins a {@link Comparison}. */
final class ComparisonVerdict {
  private ComparisonVerdict() {}

  /** {@code With 10,000 evaluations and a gradient costing 2 of them}. */
  static String premise(RankedRound round) {
    return "With "
        + round.wholeBudget()
        + (round.chargesForGradients()
            ? " and a gradient costing " + price(round) + " of them"
            : "")
        + (round.l1() > 0 ? ", at an l1 weight of " + Words.amount(round.l1()) : "");
  }

  /** Says who wins at the whole budget, in few enough words for a list of findings. */
  static String headline(List<RankedRound> rounds) {
    RankedRound first = rounds.getFirst();
    RankedRound last = rounds.getLast();
    if (rounds.size() == 1 || rounds.stream().allMatch(ComparisonVerdict::hasOneMethod)) {
      return Words.sentences(rounds.stream().map(ComparisonVerdict::onTheWinner).distinct());
    }
    if (rounds.size() > 2 || first.l1() > 0 || last.l1() > 0 || !first.chargesForGradients()) {
      return Words.sentences(
          rounds.stream()
              .map(round -> premise(round) + ", " + leadWithValue(round) + ".")
              .distinct());
    }
    boolean priceDecides = !lead(first.atWholeBudget()).equals(lead(last.atWholeBudget()));
    return Format.text(
        "The price of a gradient %s who leads. With %s, %s if a gradient costs %s of them, and %s if it costs %s.",
        priceDecides ? "decides" : "does not change",
        first.wholeBudget(),
        leadWithValue(first),
        price(first),
        leadWithValue(last),
        price(last));
  }

  /** Gives every method's result at the whole budget. */
  static String onTheWinner(RankedRound round) {
    return premise(round) + ", " + round.atWholeBudget().byMethod().outcome() + ".";
  }

  /** Explains a win over a method that has gradients by one that has none, if the budget does. */
  static String onAnUpset(RankedRound round) {
    Standings methods = round.atWholeBudget().byMethod();
    Contender winner = methods.first();
    if (methods.standing(winner) != Standing.WINS || winner.runs().access() == Access.GRADIENTS) {
      return "";
    }
    return methods.all().stream()
        .filter(entry -> entry.runs().access() == Access.GRADIENTS)
        .filter(entry -> methods.standing(entry) == Standing.BEHIND)
        .filter(entry -> entry.iterations() < winner.iterations())
        .findFirst()
        .map(loser ->
            Format.text(
                "It may be a surprise that %s beats a method with gradients, but that budget buys %s only %s, against %,d for %s.",
                winner.method(),
                loser.method(),
                Format.count(loser.iterations(), "iteration"),
                winner.iterations(),
                winner.method()))
        .orElse("");
  }

  /** Says why gd and fd print the same result, if they do. */
  static String onTwins(RankedRound round) {
    Standings all = round.atWholeBudget();
    Function<Method, Optional<List<String>>> end =
        method ->
            round
                .best(method)
                .filter(entry -> all.standing(entry) != Standing.NO_PROGRESS)
                .map(entry ->
                    List.of(
                        all.median(entry),
                        Words.settings(entry.trial()),
                        Long.toString(entry.iterations())));
    Optional<List<String>> descent = end.apply(Methods.GD);
    return descent.isPresent() && descent.equals(end.apply(Methods.FD))
        ? "There gd and fd end alike, because they make the same number of iterations with nearly the same gradients."
        : "";
  }

  static String onTheBreakEven(BreakEven found) {
    String budget = Words.cost(found.budget(), Unit.EVALS);
    if (found.gradients().isEmpty()) {
      return Format.text(
          "With %s, gd does not get as low as zo even if a gradient costs only one of them, which is surprising for a method with exact gradients.",
          budget);
    }
    return Format.text(
        "With %s, gd and zo break even when a gradient costs %s of them, because gd needs %s to get as low as zo; at a lower price gd is ahead.",
        budget,
        Format.compact(found.price().orElseThrow()),
        Format.count(found.gradients().getAsLong(), "gradient"));
  }

  /** Says who leads at each budget, or nothing if there is no contest at the smaller ones. */
  static String onSmallerBudgets(RankedRound round) {
    List<Standings> byBudget = round.byBudget().stream().map(Standings::byMethod).toList();
    List<String> leads = byBudget.stream().map(ComparisonVerdict::lead).toList();
    List<Double> amounts = round.amounts();
    int first =
        (int) byBudget.stream().takeWhile(standings -> standings.leaders().isEmpty()).count();
    if (first >= leads.size() - 1 || hasOneMethod(round)) {
      return "";
    }
    List<String> stretches = new ArrayList<>();
    for (int from = first, to = first; to < leads.size(); to++) {
      if (to + 1 == leads.size() || !leads.get(to + 1).equals(leads.get(from))) {
        String end = Words.cost(amounts.get(to), round.budget().unit());
        String budgets =
            from == to ? "at " + end : "from " + Words.amount(amounts.get(from)) + " to " + end;
        stretches.add(leads.get(from) + " " + budgets);
        from = to + 1;
      }
    }
    long winners =
        byBudget.stream()
            .filter(standings -> standings.leaders().size() == 1)
            .map(standings -> standings.first().method())
            .distinct()
            .count();
    return (round.chargesForGradients()
            ? "If a gradient costs " + Words.cost(round.gradientPrice(), Unit.EVALS) + ", the "
            : "The ")
        + (winners > 1
            ? "winner changes with the budget"
            : stretches.size() == 1
                ? "outcome is the same at each budget tried"
                : "outcome depends on the budget")
        + (round.l1() > 0 ? " (l1 weight " + Words.amount(round.l1()) + "): " : ": ")
        + String.join("; ", stretches)
        + ".";
  }

  private static String leadWithValue(RankedRound round) {
    Standings methods = round.atWholeBudget().byMethod();
    Contender first = methods.first();
    return methods.leaders().isEmpty()
        ? lead(methods)
        : Format.text(
            "%s (%s%s = %s)",
            lead(methods),
            methods.leaders().size() > 1 ? "lowest " : "",
            Words.objective(first.trial()),
            methods.median(first));
  }

  private static String lead(Standings standings) {
    Standings methods = standings.byMethod();
    String names = Words.list(methods.leaders().stream().map(Contender::method).sorted().toList());
    return switch (methods.standing(methods.first())) {
      case WINS -> names + (methods.all().size() > 1 ? " wins" : " makes progress");
      case EQUAL -> names + " are equal to rounding";
      case UNDECIDED, BEHIND -> names + " are undecided";
      case NO_PROGRESS -> "no method makes progress";
    };
  }

  private static boolean hasOneMethod(RankedRound round) {
    return round.atWholeBudget().byMethod().all().size() == 1;
  }

  private static String price(RankedRound round) {
    return Words.amount(round.gradientPrice());
  }
}
