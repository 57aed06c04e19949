package org.zobench.report.runs;

import java.util.Comparator;
import java.util.List;
import org.zobench.experiment.ranking.Scores;
import org.zobench.report.Format;

/**
 * How many significant digits some values of one objective are printed with: four, or as many as it
 * takes to tell them from each other and from the start.
 */
public record Digits(int count) {
  private static final int FEWEST = 4;
  private static final int MOST = 17;

  /** Returns the digits for the medians of some methods on one problem. */
  public static Digits of(List<Scores> methods) {
    List<Scores> finite =
        methods.stream().filter(scores -> Double.isFinite(scores.median())).toList();
    int count =
        finite.stream()
            .filter(Scores::makesProgress)
            .min(Comparator.comparingDouble(Scores::median))
            .map(Digits::toShowTheDecrease)
            .orElse(FEWEST);
    while (count < MOST && !new Digits(count).tellApart(finite)) {
      count++;
    }
    return new Digits(count);
  }

  public String format(double value) {
    return Format.significant(value, count);
  }

  /** Leading digits that the run did not change do not count, beyond the first. */
  private static int toShowTheDecrease(Scores best) {
    double unchanged = Math.log10(Math.abs(best.median() / (best.start() - best.median())));
    return (int) Math.min(MOST, FEWEST + Math.max(0, unchanged));
  }

  private boolean tellApart(List<Scores> methods) {
    return methods.stream()
        .allMatch(a ->
            methods.stream()
                .allMatch(b ->
                    Math.abs(a.median() - b.median()) <= a.rounding(b)
                        || !format(a.median()).equals(format(b.median()))));
  }
}
