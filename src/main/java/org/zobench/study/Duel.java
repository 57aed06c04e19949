package org.zobench.study;

import org.zobench.experiment.comparison.Contender;
import org.zobench.experiment.ranking.Relation;
import org.zobench.report.Format;
import org.zobench.report.runs.Standings;
import org.zobench.report.runs.Words;

/**
 * Two contenders of one ranking, worded with the finding apart from the numbers.
 *
 * @param firstName what sentences call the first
 */
record Duel(
    Standings standings, Contender first, String firstName, Contender second, String secondName) {

  Relation relation() {
    return standings.relation(first, second);
  }

  /** {@code Adagrad ends lower than SGD}. */
  String finding() {
    return switch (relation()) {
      case BETTER -> firstName + " ends lower than " + secondName;
      case WORSE -> secondName + " ends lower than " + firstName;
      case EQUAL -> firstName + " and " + secondName + " end equally low";
      case UNDECIDED ->
          "the runs do not show whether " + firstName + " or " + secondName + " ends lower";
    };
  }

  /** The two medians in the order of the finding, as in {@code 0.5700 against 0.5735}. */
  String medians() {
    return relation() == Relation.WORSE
        ? standings.median(second) + " against " + standings.median(first)
        : standings.median(first) + " against " + standings.median(second);
  }

  /** {@code After 20 epochs, Adagrad ends lower than SGD (f = 0.5700 against 0.5735).} */
  String sentence() {
    return Format.text(
        "After %s, %s (%s = %s).",
        Words.budget(first.trial().budget()), finding(), Words.objective(first.trial()), medians());
  }
}
