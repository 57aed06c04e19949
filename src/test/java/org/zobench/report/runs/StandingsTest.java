package org.zobench.report.runs;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.zobench.experiment.Checkpoint;
import org.zobench.experiment.Result;
import org.zobench.experiment.Runs;
import org.zobench.experiment.Status;
import org.zobench.experiment.Trial;
import org.zobench.experiment.Tuning;
import org.zobench.experiment.comparison.Contender;
import org.zobench.method.Method;
import org.zobench.method.Methods;
import org.zobench.oracle.Budget;
import org.zobench.oracle.Usage;
import org.zobench.problem.Problem;
import org.zobench.report.Table;

class StandingsTest {
  /** A contender whose seeds go from {@code start} to the given values. */
  private static Contender ending(Method method, double start, double... ends) {
    Trial trial = Trial.of(Problem.of("any", 1, w -> 0), method, Budget.iterations(1));
    Usage none = new Usage(0, 0, 0);
    List<Result> results =
        Arrays.stream(ends)
            .mapToObj(end ->
                new Result(
                    trial,
                    Double.isNaN(end) ? Status.NAN : Status.DONE,
                    List.of(
                        new Checkpoint(0, none, 0, start, start),
                        new Checkpoint(1, none, 1, end, end)),
                    new double[1],
                    Optional.empty()))
            .toList();
    return new Contender(method.name(), new Tuning(trial, List.of()), new Runs(results));
  }

  private static String clause(Contender... contenders) {
    Standings standings = Standings.of(List.of(contenders));
    return standings.outcome()
        + standings.unlikeAccess().map(note -> "; note that " + note).orElse("");
  }

  @Test
  void aWinnerIsNamedWithEachMedian() {
    assertEquals(
        "zo wins with f = 2.000, ahead of coordinate (6.000)",
        clause(
            ending(Methods.COORDINATE, 10, 4, 5, 6, 7, 8),
            ending(Methods.ZO, 10, 1, 1.5, 2, 2.5, 3)));
  }

  @Test
  void anOpenContestGivesBothMedians() {
    assertEquals(
        "zo (f = 2.000) and coordinate (5.000) are undecided on these seeds",
        clause(ending(Methods.COORDINATE, 10, 3, 5, 6), ending(Methods.ZO, 10, 1, 2, 4)));
  }

  @Test
  void unlikeAccessIsPartOfTheVerdict() {
    assertEquals(
        "gd (f = 1.000) and fd (1.000) are equal to rounding; note that fd used only values of f, while gd used gradients",
        clause(ending(Methods.GD, 10, 1), ending(Methods.FD, 10, 1 + 1e-8)));
  }

  @Test
  void numbersThatDifferPrintDifferently() {
    assertEquals(
        "fd wins with f = 1.15701, ahead of lbfgs (1.15704)",
        clause(ending(Methods.FD, 3, 1.15701), ending(Methods.LBFGS, 3, 1.15704)));
    assertEquals(
        "fd wins with f = 1,000,000.000, ahead of lbfgs (1,000,000.002)",
        clause(ending(Methods.FD, 1e6 + 10, 1e6), ending(Methods.LBFGS, 1e6 + 10, 1e6 + 0.002)));
  }

  @Test
  void aProblemWithoutAccuracyHasNoColumnForIt() {
    Table table = Standings.of(List.of(ending(Methods.GD, 10, 1))).table("", Contender::label);
    assertEquals(List.of(), table.headers().stream().filter(h -> h.endsWith("ccuracy")).toList());
  }

  @Test
  void aMethodThatFailsOrStallsNeverWins() {
    Contender failing = ending(Methods.ZO, 10, 0, Double.NaN, Double.NaN);
    assertEquals("fd wins with f = 7.000; zo fails", clause(failing, ending(Methods.FD, 10, 7)));
    assertEquals(
        "no method makes progress: fd ends no lower than it began (10.00) and zo fails",
        clause(failing, ending(Methods.FD, 10, 10)));
  }
}
