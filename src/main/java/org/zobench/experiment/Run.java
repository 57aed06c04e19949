package org.zobench.experiment;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.zobench.data.InputException;
import org.zobench.method.ComposedMethod;
import org.zobench.method.Prox;
import org.zobench.oracle.Ledger;
import org.zobench.oracle.RunOver;
import org.zobench.oracle.Unit;
import org.zobench.oracle.Usage;
import org.zobench.problem.Objective;

/** Drives one {@link Trial}: counts its iterates, takes its checkpoints, and names its end. */
final class Run {
  /** A run that ends this many times further from 0 than it began is on its way to infinity. */
  private static final double BLOW_UP = 1e3;

  private final Trial trial;
  private final Objective objective;
  private final Monitor monitor;
  private final Ledger ledger;
  private final List<Checkpoint> trace = new ArrayList<>();
  private final double[] w;

  /** The last whole iterate. It is w itself where w can be trusted, to save a copy an iteration. */
  private final double[] whole;

  private final boolean copies;
  private final boolean isComposed;
  private long made;

  // As of the last whole iterate.
  private long iterations;

  private long sampleValues;
  private long sampleGradients;
  private double seconds;

  private long nextCheckpoint;
  private @Nullable Throwable failure;

  Run(Trial trial, Objective objective, Monitor monitor) {
    this.trial = trial;
    this.objective = objective;
    this.monitor = monitor;
    this.w = trial.problem().start().clone();
    if (w.length != objective.dimension()) {
      throw new InputException(trial.problem().name() + " starts at a point of the wrong length");
    }
    this.isComposed = trial.method() instanceof ComposedMethod;
    this.copies = !isComposed || trial.budget().unit() == Unit.SECONDS;
    this.whole = copies ? w.clone() : w;
    this.ledger = new Ledger(objective, trial.budget());
  }

  Result execute() {
    Status status = iterate();
    if (!copies) {
      seconds = ledger.seconds();
    }
    if (trace.isEmpty() || trace.get(trace.size() - 1).iteration() < iterations) {
      record();
    }
    if (status == Status.DONE) {
      status = judge();
    }
    return new Result(trial, status, List.copyOf(trace), whole, Optional.ofNullable(failure));
  }

  private Status iterate() {
    try {
      checkpoint();
      trial.method().run(ledger.oracle(), w, trial.settings(), this::iterated);
      return Status.DONE;
    } catch (RunOver over) {
      return statusOf(over.reason());
    } catch (Exception | LinkageError | AssertionError | StackOverflowError thrown) {
      failure = thrown;
      return Status.THREW;
    }
  }

  private static Status statusOf(RunOver.Reason reason) {
    return switch (reason) {
      case BUDGET_SPENT -> Status.DONE;
      case OVERFLOW -> Status.DIVERGED;
      case NOT_A_NUMBER -> Status.NAN;
    };
  }

  private void iterated() {
    made++;
    // Against the clock, noting every tiny iteration would take as long as making it.
    if (isComposed
        && copies
        && made < nextCheckpoint
        && !ledger.isReadingDue(sampleValues + sampleGradients)) {
      return;
    }
    if (copies) {
      seconds = ledger.secondsWithinBudget();
      System.arraycopy(w, 0, whole, 0, w.length);
    }
    iterations = made;
    sampleValues = ledger.sampleValues();
    sampleGradients = ledger.sampleGradients();
    if (iterations >= nextCheckpoint) {
      seconds = copies ? seconds : ledger.seconds();
      checkpoint();
    }
  }

  private void checkpoint() {
    ledger.offTheClock(this::record);
    long limit = trial.budget().iterations();
    nextCheckpoint = Math.min(limit, monitor.after(iterations));
    if (iterations == limit || !Double.isFinite(last().objective())) {
      // The verdict on a value that is not finite is left to judge().
      throw new RunOver(RunOver.Reason.BUDGET_SPENT);
    }
  }

  private void record() {
    double value = trueValue();
    Usage usage = new Usage(sampleValues, sampleGradients, seconds);
    double cost = trial.budget().price(usage, objective.samples(), w.length);
    double penalty = Prox.penalty(whole, trial.settings().l1());
    trace.add(new Checkpoint(iterations, usage, cost, value, value + penalty));
    monitor.observer().accept(last(), whole);
  }

  private double trueValue() {
    try {
      return objective.value(whole);
    } catch (Exception | LinkageError | AssertionError | StackOverflowError thrown) {
      failure = failure == null ? thrown : failure;
      return Double.NaN;
    }
  }

  private Checkpoint last() {
    return trace.get(trace.size() - 1);
  }

  private Status judge() {
    double end = last().objective();
    if (failure != null) {
      return Status.THREW;
    }
    if (Double.isNaN(end)) {
      return statusOf(RunOver.Reason.ofNotANumberAt(whole));
    }
    if (Double.isInfinite(end) || last().value() > BLOW_UP * (1 + Math.abs(trace.get(0).value()))) {
      return Status.DIVERGED;
    }
    return trial.problem().isOnPlateau(whole) ? Status.PLATEAU : Status.DONE;
  }
}
