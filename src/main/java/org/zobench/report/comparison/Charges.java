package org.zobench.report.comparison;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.zobench.experiment.Checkpoint;
import org.zobench.experiment.Frontier;
import org.zobench.experiment.comparison.Contender;
import org.zobench.method.Methods;
import org.zobench.method.Settings;
import org.zobench.oracle.Unit;
import org.zobench.problem.Problem;
import org.zobench.problem.linear.MarginProblem;
import org.zobench.report.Format;
import org.zobench.report.Section;
import org.zobench.report.Table;
import org.zobench.report.runs.Words;

/** What a comparison's budget counts, why, and what it buys each method. */
final class Charges {
  private final List<RankedRound> rounds;
  private final Problem problem;
  private final Unit unit;

  Charges(List<RankedRound> rounds) {
    this.rounds = rounds;
    this.problem = rounds.getFirst().contenders().getFirst().trial().problem();
    this.unit = rounds.getFirst().budget().unit();
  }

  /** Names the unit, with the reason for it. */
  String onTheUnit() {
    return switch (unit) {
      case EVALS, MEASURED ->
          "The unit is one evaluation of f, because iterations differ widely in cost and each can be priced in evaluations.";
      case EPOCHS ->
          "The unit is one epoch, because it counts the data that a method reads, whether for values or for gradients.";
      case SECONDS ->
          "The unit is one second, because time counts all of a method's work, though only for this code on this machine.";
    };
  }

  /** Says where each price of a gradient comes from, or nothing if none is paid. */
  String onGradients() {
    List<String> prices =
        rounds.stream()
            .filter(RankedRound::chargesForGradients)
            .map(round ->
                Format.text(
                    round.budget().unit() == Unit.EVALS
                        ? "d + 1 = %s if f is a black box"
                        : "%s, which reflects its running time, if it comes from a formula",
                    Words.cost(round.gradientPrice(), unit)))
            .distinct()
            .toList();
    return prices.isEmpty() ? "" : "A gradient costs " + String.join(", and ", prices) + ".";
  }

  /** Explains fd's charge where a shortcut makes its timing seem to contradict it. */
  void explainDifferences(Section section) {
    boolean usesTheShortcut =
        problem instanceof MarginProblem
            && rounds.getFirst().best(Methods.FD).stream()
                .anyMatch(fd -> fd.trial().settings().batch() == Settings.FULL);
    if (usesTheShortcut && unit != Unit.SECONDS) {
      section.answer(
          "",
          "Why is fd charged " + Words.cost(problem.start().length + 1, unit) + " an iteration?",
          "It asks for d + 1 values of f, and the budget counts what a method asks for.",
          "It can nevertheless run in the time of a few values, because zobench computes them together from the data matrix; a black box allows no such shortcut.");
    }
  }

  Table table() {
    Table table =
        new Table(
            "What a budget of "
                + rounds.getFirst().wholeBudget()
                + " buys. Costs are in "
                + Words.noun(unit)
                + "s. Tuning covers all the budgets tried, and is paid for apart from them.",
            "Method",
            "Iterations",
            "Cost of one",
            "Time for one",
            "Tuning runs",
            "Tuning cost");
    Set<String> shown = new HashSet<>();
    for (RankedRound round : rounds) {
      for (Contender entry : round.atWholeBudget().byMethod().all()) {
        if (shown.add(round.nameWithPrice(entry))) {
          addRow(round, entry, table);
        }
      }
    }
    return table;
  }

  private static void addRow(RankedRound round, Contender entry, Table table) {
    Checkpoint end = entry.runs().results().getFirst().last();
    double iterations = end.iteration() == 0 ? Double.NaN : (double) end.iteration();
    List<Frontier> frontiers =
        round.frontiers().stream()
            .filter(
                frontier -> RankedRound.contender(frontier.last()).method().equals(entry.method()))
            .toList();
    table.row(
        round.nameWithPrice(entry),
        entry.iterations(),
        Format.compact(end.cost() / iterations),
        Format.duration(1e9 * end.usage().seconds() / iterations),
        frontiers.stream().mapToInt(Frontier::tuningRuns).sum(),
        Format.compact(frontiers.stream().mapToDouble(Frontier::tuningCost).sum()));
  }
}
