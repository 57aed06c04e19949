package org.zobench.oracle;

import org.zobench.problem.Objective;

/** The account of one run: what was served, the run's clock, and the refusal to overdraw. */
public final class Ledger {
  /** Reading the clock takes a quarter as long as one sample, so it waits for this many. */
  private static final int SAMPLES_PER_READING = 256;

  private final Budget budget;
  private final Objective objective;
  private final double gradientPrice;
  private final int samples;
  private long sampleValues;
  private long sampleGradients;
  private long servedAtReading;
  private long clockOrigin = System.nanoTime();

  /** Opens the account and starts its clock. */
  public Ledger(Objective objective, Budget budget) {
    this.objective = objective;
    this.budget = budget;
    this.gradientPrice = budget.gradientPrice(objective.dimension());
    this.samples = objective.samples();
  }

  /** Returns the objective as a method gets it: every answer is charged here. */
  public Objective oracle() {
    return new Oracle(objective, this);
  }

  public long sampleValues() {
    return sampleValues;
  }

  public long sampleGradients() {
    return sampleGradients;
  }

  public double seconds() {
    return (System.nanoTime() - clockOrigin) * 1e-9;
  }

  /**
   * Says whether enough was served, since so many samples in all, to be worth reading the clock.
   */
  public boolean isReadingDue(long servedBefore) {
    return sampleValues + sampleGradients - servedBefore >= Math.min(samples, SAMPLES_PER_READING);
  }

  /** Does some work with the clock stopped. */
  public void offTheClock(Runnable work) {
    long stopped = System.nanoTime();
    work.run();
    clockOrigin += System.nanoTime() - stopped;
  }

  /** Reads the clock, and ends the run if the budget is in seconds and they are over. */
  public double secondsWithinBudget() {
    double seconds = seconds();
    if (budget.unit() == Unit.SECONDS && seconds > budget.amount()) {
      throw new RunOver(RunOver.Reason.BUDGET_SPENT);
    }
    return seconds;
  }

  void charge(long values, long gradients) {
    double total = sampleValues + values + gradientPrice * (sampleGradients + gradients);
    if (budget.unit() == Unit.SECONDS) {
      if (isReadingDue(servedAtReading)) {
        servedAtReading = sampleValues + sampleGradients;
        secondsWithinBudget();
      }
    } else if (total / samples > budget.amount()) {
      throw new RunOver(RunOver.Reason.BUDGET_SPENT);
    }
    sampleValues += values;
    sampleGradients += gradients;
  }
}
