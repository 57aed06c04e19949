package org.zobench.study;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.zobench.experiment.Runs;
import org.zobench.experiment.Trial;
import org.zobench.experiment.Tuning;
import org.zobench.method.Methods;
import org.zobench.oracle.Budget;
import org.zobench.problem.Problem;

class RankingTest {
  /** A contender whose seeds end at the given values. */
  private static Contender ending(String label, double... values) {
    var results =
        Arrays.stream(values)
            .mapToObj(
                value ->
                    Trial.of(Problem.of("flat", 1, w -> value), Methods.ZO, Budget.iterations(1))
                        .run())
            .toList();
    return new Contender(label, new Tuning(results.get(0).trial(), List.of()), new Runs(results));
  }

  private static String clause(Contender... contenders) {
    return new Ranking(List.of(contenders)).clause();
  }

  @Test
  void theLowerMedianWinsIfTheRangesAreApart() {
    assertEquals(
        "b wins with f = 2.000, ahead of a (5.000)",
        clause(ending("a", 4, 5, 6), ending("b", 1, 2, 3)));
  }

  @Test
  void overlappingRangesTie() {
    assertEquals(
        "b and a tie at f = 2.000, ahead of c (9.000)",
        clause(ending("a", 3, 5, 6), ending("b", 1, 2, 3), ending("c", 9)));
  }

  @Test
  void runsThatAgreeToRoundingTie() {
    assertEquals("a and b tie at f = 1.000", clause(ending("a", 1), ending("b", 1 + 1e-7)));
  }

  @Test
  void aBrokenRunNeverWins() {
    assertEquals(
        "b wins with f = 7.000, ahead of a (failed)",
        clause(ending("a", Double.NaN), ending("b", 7)));
    assertEquals("no method gets to the end of its runs", clause(ending("a", Double.NaN)));
  }
}
