package org.zobench.report.comparison;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.zobench.experiment.Frontier;
import org.zobench.experiment.comparison.Comparison;
import org.zobench.experiment.comparison.Contender;
import org.zobench.experiment.ranking.Standing;
import org.zobench.method.Method;
import org.zobench.oracle.Access;
import org.zobench.oracle.Budget;
import org.zobench.oracle.Unit;
import org.zobench.report.runs.Standings;
import org.zobench.report.runs.Words;

/**
 * A comparison in one unit and for one l1 weight: a frontier for each method and schedule, ranked
 * at each budget.
 */
final class RankedRound {
  private final Budget budget;
  private final List<Frontier> frontiers;
  private final List<Contender> toTarget;
  private final List<Standings> byBudget;

  RankedRound(Comparison.Round round) {
    this.budget = round.budget();
    this.frontiers = round.frontiers();
    this.toTarget = round.toTarget();
    this.byBudget =
        IntStream.range(0, amounts().size())
            .mapToObj(index ->
                Standings.of(
                    frontiers.stream()
                        .map(frontier -> contender(frontier.points().get(index)))
                        .toList()))
            .toList();
  }

  static List<Contender> contendersOf(List<RankedRound> rounds) {
    return rounds.stream().flatMap(round -> round.contenders().stream()).toList();
  }

  static Contender contender(Frontier.Point point) {
    return new Contender(point.runs().trial().method().name(), point.tuning(), point.runs());
  }

  /** Returns a contender's standing as its method's: two schedules of one method share a win. */
  static Standing standing(Standings all, Contender entry) {
    Standings methods = all.byMethod();
    Contender best =
        methods.all().stream()
            .filter(other -> other.method().equals(entry.method()))
            .findFirst()
            .orElseThrow();
    return entry.equals(best) || all.leaders().contains(entry)
        ? methods.standing(best)
        : all.standing(entry);
  }

  Budget budget() {
    return budget;
  }

  List<Frontier> frontiers() {
    return frontiers;
  }

  /** Returns the {@link #contenders} as they were tuned and run to reach the target, or none. */
  List<Contender> toTarget() {
    return toTarget;
  }

  double l1() {
    return contenders().get(0).trial().settings().l1();
  }

  /** Says whether tuning chose anything. */
  boolean isTuned() {
    return frontiers.stream().anyMatch(frontier -> frontier.tuningRuns() > 0);
  }

  /** Returns the budgets in rising order. */
  List<Double> amounts() {
    return Frontier.amountsUpTo(budget.amount());
  }

  /** Returns the standings at each of the {@link #amounts}. */
  List<Standings> byBudget() {
    return byBudget;
  }

  Standings atWholeBudget() {
    return byBudget.get(byBudget.size() - 1);
  }

  /** Returns the contenders at the whole budget, in the order asked for. */
  List<Contender> contenders() {
    return frontiers.stream().map(frontier -> contender(frontier.last())).toList();
  }

  /** Says whether the price of a gradient matters to any of the methods. */
  boolean pricesGradients() {
    return contenders().stream().anyMatch(entry -> entry.runs().access() == Access.GRADIENTS);
  }

  /** Says whether the budget counts evaluations, some of which a method spends on gradients. */
  boolean chargesForGradients() {
    return pricesGradients() && (budget.unit() == Unit.EVALS || budget.unit() == Unit.MEASURED);
  }

  /** Names a method, with the price of a gradient if its result depends on that. */
  String nameWithPrice(Contender entry) {
    return chargesForGradients() && entry.runs().access() == Access.GRADIENTS
        ? entry.method() + " at " + Words.cost(gradientPrice(), budget.unit()) + " a gradient"
        : entry.method();
  }

  /** Returns the better schedule's contender of a method at the whole budget, if it took part. */
  Optional<Contender> best(Method method) {
    return atWholeBudget().all().stream()
        .filter(entry -> entry.method().equals(method.name()))
        .findFirst();
  }

  /** {@code 10,000 evaluations}. */
  String wholeBudget() {
    return Words.cost(budget.amount(), budget.unit());
  }

  /** Returns what a gradient costs in values. */
  double gradientPrice() {
    return budget.gradientPrice(contenders().get(0).trial().problem().start().length);
  }
}
