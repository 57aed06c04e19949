package org.zobench.experiment;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.zobench.oracle.Budget;
import org.zobench.oracle.Calls;

/**
 * The best that a method does at each of many budgets. One run's path cannot show that, because the
 * step that is best for a large budget can be poor for a small one.
 *
 * <p>Each point is what tuning and running at that budget alone would give.
 *
 * @param points by rising budget
 * @param tuningRuns the runs that tuning made for all the points together
 * @param tuningCost what those runs spent
 * @param tuningCalls the calls that they made of a black box
 * @param freshCalls those of the runs on fresh seeds
 */
public record Frontier(
    List<Point> points, int tuningRuns, double tuningCost, Calls tuningCalls, Calls freshCalls) {
  /** The least budget is the greatest over this. */
  private static final double SPAN = 1000;

  /** Round numbers that are at most a factor of 2 apart. */
  private static final List<Integer> LEADING_DIGITS = List.of(1, 2, 3, 5);

  /**
   * One budget.
   *
   * @param tuning the search at this budget
   * @param runs its best settings on fresh seeds, each run warm and alone
   */
  public record Point(Tuning tuning, Runs runs) {}

  /** Follows a search from its own budget down through {@link #amountsUpTo} that budget. */
  public static Frontier trace(Tuner tuner, int seeds) {
    Budget whole = tuner.center().budget();
    List<Double> amounts = amountsUpTo(whole.amount());
    SharedRuns tuningRuns = new SharedRuns(tuner.lab(), amounts, false);
    SharedRuns freshRuns = new SharedRuns(tuner.lab(), amounts, true);
    // The runs at the greatest budget answer for most of the others too.
    double greatest = amounts.getLast();
    List<Point> points =
        tuner
            .lab()
            .progress()
            .inParts(
                amounts.reversed(),
                amount -> amount == greatest ? 4 * amount : amount,
                amount ->
                    pointAt(
                        tuner.with(whole.withAmount(amount)),
                        seeds,
                        amount == greatest ? Monitor.GEOMETRIC : Monitor.ENDS,
                        tuningRuns,
                        freshRuns));
    return new Frontier(
        points.reversed(),
        tuningRuns.runs(),
        tuningRuns.cost(),
        tuningRuns.calls(),
        freshRuns.calls());
  }

  private static Point pointAt(
      Tuner tuner, int seeds, Monitor monitor, SharedRuns tuningRuns, SharedRuns freshRuns) {
    GridSearch search = new GridSearch(tuner, trials -> tuningRuns.resultsOf(trials, Monitor.ENDS));
    Tuning tuning = tuner.lab().progress().part(tuner.center().isRandom() ? 0.5 : 0.8, search::run);
    return new Point(
        tuning, new Runs(freshRuns.resultsOf(Lab.onSeeds(tuning.best(), seeds), monitor)));
  }

  /** Returns round budgets in rising order, and then the greatest. */
  public static List<Double> amountsUpTo(double greatest) {
    int top = (int) Math.floor(Math.log10(greatest));
    DoubleStream round =
        IntStream.rangeClosed(top - (int) Math.log10(SPAN), top)
            .boxed()
            .flatMap(
                power -> LEADING_DIGITS.stream().map(digit -> BigDecimal.valueOf(digit, -power)))
            .mapToDouble(BigDecimal::doubleValue)
            .filter(amount -> amount > 0 && amount >= greatest / SPAN && amount < greatest);
    return DoubleStream.concat(round, DoubleStream.of(greatest)).boxed().toList();
  }

  /** Returns the point at the whole budget, whose runs have all their checkpoints. */
  public Point last() {
    return points.get(points.size() - 1);
  }
}
