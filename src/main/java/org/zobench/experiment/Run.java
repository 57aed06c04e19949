package org.zobench.experiment;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.zobench.data.InputException;
import org.zobench.experiment.Scorer.Scored;
import org.zobench.kernel.Loops;
import org.zobench.method.IterativeMethod;
import org.zobench.method.Method.Trait;
import org.zobench.method.RunControl;
import org.zobench.oracle.Budget;
import org.zobench.oracle.CallWatch;
import org.zobench.oracle.Calls;
import org.zobench.oracle.DrawSource;
import org.zobench.oracle.Ledger;
import org.zobench.oracle.RunOver;
import org.zobench.oracle.Unit;
import org.zobench.oracle.Usage;
import org.zobench.problem.Objective;
import org.zobench.problem.linear.MarginProblem;
import org.zobench.support.Failure;
import org.zobench.support.Lazy;
import org.zobench.support.process.UnusableProgram;

/** Drives one {@link Trial}: counts its iterates, has them scored when that is due, and ends it. */
final class Run implements RunControl {
  /** So many iterations in a row that ask for nothing mean that the budget would never end. */
  private static final int MOST_FREE_ITERATIONS = 100_000;

  /** Against the clock, iterations shorter than this are noted only now and then. */
  private static final double SECONDS_PER_NOTE = 20e-6;

  /**
   * Iterations that cost less than a value of f are held against the target each time that their
   * count grows by this.
   */
  private static final double TARGET_RESOLUTION = 1.01;

  private final Trial trial;
  private final Objective objective;
  private final Monitor monitor;
  private final Ledger ledger;
  private final Scorer scorer;
  private final RunLog log;
  private final CallWatch watch;
  private final double[] w;

  /** The last noted iterate. It is w itself where w can be trusted, to save a copy an iteration. */
  private final double[] noted;

  /**
   * Null for a loss of the margin, which has no bad points, and iterations too short for the
   * copies.
   */
  private final @Nullable LastGoodIterate lastGood;

  private final Runnable copyIterate = this::copyIterate;
  private long iterationsMade;
  private long servedBeforeIteration;
  private int freeIterations;
  private long nextCheckpoint;
  private long nextTargetCheck;
  private long servedAtTargetCheck;
  private long iterationsPerNote = 1;
  private double secondsAtNote;
  private long turnEnded = System.nanoTime();
  private @Nullable Scored start;

  /** Set if a score has ended the run: one at the target, or one that failed. */
  private @Nullable Scored finalScore;

  private boolean isOver;

  // As of the last noted iterate.
  private long iterations;
  private long sampleValues;
  private long sampleGradients;

  Run(Trial trial, Objective objective, Recording recording) {
    trial.check(objective);
    this.trial = trial;
    this.objective = objective;
    this.monitor = recording.monitor();
    this.w = trial.firstIterate();
    if (w.length != objective.dimension()) {
      throw new InputException(trial.problem().name() + " starts at a point of the wrong length");
    }
    boolean isBlackBox = !(trial.problem() instanceof MarginProblem);
    // An iteration that ends after the clock has run out must be undone, whatever the method.
    boolean isTrusted =
        !isBlackBox
            && trial.method().traits().contains(Trait.WHOLE_ITERATE)
            && trial.budget().unit() != Unit.SECONDS;
    this.noted = isTrusted ? w : w.clone();
    this.scorer = new Scorer(trial, objective, w);
    this.watch = new CallWatch(scorer::hear);
    this.lastGood = isBlackBox ? new LastGoodIterate(watch, iterateAt(0)) : null;
    this.ledger = new Ledger(isBlackBox ? watch.over(objective) : objective, trial.budget());
    this.log =
        new RunLog(
            trial,
            recording,
            ledger,
            objective.samples(),
            () -> watch.calls().plus(new Calls(0, 0, isBlackBox ? scorer.calls() : 0, 0)));
    ledger.setMilestones(recording.amountsBelow(trial.budget()), this::passMilestone);
  }

  /** Runs to the end, and returns a result for each smaller amount and one for the whole budget. */
  List<Result> execute() {
    takeTurn(() -> {
      begin();
      trial.method().run(ledger.oracle(trial.access()), w, trial.settings(), this);
      if (iterations < iterationsMade) {
        ledger.secondsWithinBudget();
        note();
      }
      throw new RunOver(RunOver.Reason.BUDGET_SPENT);
    });
    return log.results();
  }

  /** Returns the run as turns of so many iterations. Take them until the run {@link #isOver}. */
  Runnable inTurns(IterativeMethod method, int length, DrawSource draws) {
    Lazy<Runnable> iteration =
        new Lazy<>(() -> {
          begin();
          return method.start(ledger.oracle(trial.access(), draws), w, trial.settings());
        });
    Runnable turn =
        () -> {
          for (int k = 0; k < length; k++) {
            iteration.get().run();
            run();
          }
        };
    return () -> takeTurn(turn);
  }

  boolean isOver() {
    return isOver;
  }

  List<Result> results() {
    return log.results();
  }

  /** The method calls this whenever w holds a whole iterate. */
  @Override
  public void run() {
    ledger.requireUnspent();
    iterationsMade++;
    if (!ledger.countsSeconds()) {
      requireSpending();
    } else if (!readClockIfDue()) {
      return;
    }
    note();
    if (iterations >= nextCheckpoint || trial.budget().hasTarget()) {
      scoreIfDue();
    }
  }

  @Override
  public Budget revealBudget() {
    ledger.clearMilestones();
    log.dropSmallerBudgets();
    return trial.budget();
  }

  @Override
  public boolean limitsIterations() {
    return trial.budget().iterations() < Long.MAX_VALUE;
  }

  @Override
  public void restartCount() {
    scorer.settle();
    log.cutBackTo(0);
    iterationsMade = 0;
    iterations = 0;
    nextCheckpoint = 1;
  }

  /**
   * Does some of the method's work, with the clock stopped before and after. What it throws ends
   * the run.
   */
  private void takeTurn(Runnable work) {
    ledger.skipSince(turnEnded);
    try {
      work.run();
    } catch (RunOver over) {
      Status status = Status.of(over.reason());
      end(lastGood != null && status != Status.DONE ? Status.BAD_POINT : status, Optional.empty());
    } catch (Throwable thrown) {
      end(Status.THREW, Optional.of(unlessFatal(thrown)));
    }
    turnEnded = System.nanoTime();
  }

  private void begin() {
    ledger.offTheClock(() -> {
      Scored first = scorer.call(iterateAt(0).copy());
      start = first;
      log.addCheckpoint(first);
      if (!Double.isFinite(first.value())
          || isAtTarget(first)
          || trial.budget().iterations() == 0) {
        stopAt(first);
      }
    });
    nextCheckpoint = Math.min(trial.budget().iterations(), monitor.after(0));
    ledger.requireUnspent();
  }

  private void requireSpending() {
    long served = ledger.sampleValues() + ledger.sampleGradients();
    freeIterations = served == servedBeforeIteration ? freeIterations + 1 : 0;
    servedBeforeIteration = served;
    if (freeIterations == MOST_FREE_ITERATIONS && !limitsIterations()) {
      throw new Failure(
          "it keeps iterating without asking for anything, so its budget would never end");
    }
  }

  /** Reading the clock after every tiny iteration would take as long as making it. */
  private boolean readClockIfDue() {
    if (iterationsMade < Math.min(nextCheckpoint, iterations + iterationsPerNote)
        && !ledger.isReadingDue(sampleValues + sampleGradients)) {
      return false;
    }
    double seconds = ledger.secondsWithinBudget();
    long made = iterationsMade - iterations;
    iterationsPerNote = seconds - secondsAtNote < SECONDS_PER_NOTE ? 2 * made : (made + 1) / 2;
    secondsAtNote = seconds;
    return true;
  }

  private void note() {
    if (noted != w) {
      ledger.offTheClock(copyIterate);
    }
    iterations = iterationsMade;
    sampleValues = ledger.sampleValues();
    sampleGradients = ledger.sampleGradients();
  }

  private void copyIterate() {
    if (lastGood != null) {
      if (!Loops.isFinite(w)) {
        throw new RunOver(RunOver.Reason.NOT_A_NUMBER);
      }
      lastGood.leave(iterateAt(0));
      scorer.moveTo(w);
    }
    System.arraycopy(w, 0, noted, 0, w.length);
  }

  private void scoreIfDue() {
    long limit = trial.budget().iterations();
    if (iterations == limit) {
      throw new RunOver(RunOver.Reason.BUDGET_SPENT);
    }
    boolean isCheckpoint = iterations >= nextCheckpoint;
    boolean checksTarget = isTargetCheckDue();
    if (isCheckpoint) {
      nextCheckpoint = Math.min(limit, monitor.after(iterations));
    }
    if ((isCheckpoint || checksTarget) && scorer.followsPaths()) {
      Iterate iterate = iterateAt(ledger.seconds());
      ledger.offTheClock(() ->
          scorer.scoreInPassing(iterate, scored -> observe(scored, isCheckpoint, checksTarget)));
      ledger.requireUnspent();
    }
  }

  private boolean isTargetCheckDue() {
    long served = sampleValues + sampleGradients;
    if (!trial.budget().hasTarget()
        || (iterations < nextTargetCheck && served - servedAtTargetCheck < objective.samples())) {
      return false;
    }
    nextTargetCheck = (long) (TARGET_RESOLUTION * (double) iterations);
    servedAtTargetCheck = served;
    return true;
  }

  private void observe(Scored scored, boolean isCheckpoint, boolean checksTarget) {
    if (lastGood != null && scored.isBad()) {
      // The method may yet step back out, and monitoring must not change a run.
      return;
    }
    if (isCheckpoint) {
      log.addCheckpoint(scored);
    }
    if (!Double.isFinite(log.objectiveAt(scored)) || (checksTarget && isAtTarget(scored))) {
      stopAt(scored);
    }
  }

  private boolean isAtTarget(Scored scored) {
    return log.objectiveAt(scored) <= trial.budget().target();
  }

  private void stopAt(Scored scored) {
    finalScore = scored;
    ledger.close();
  }

  private void passMilestone() {
    scorer.scoreInPassing(
        iterateAt(ledger.seconds()),
        scored -> {
          Scored good = orLastGood(scored);
          log.addSmallerResult(good, good.equals(scored) ? Status.DONE : Status.BAD_POINT);
        });
  }

  private void end(Status ending, Optional<Throwable> failure) {
    isOver = true;
    Iterate last = iterateAt(ledger.seconds());
    Scored first = Objects.requireNonNull(start);
    Scored scored =
        finalScore != null ? finalScore : iterations == 0 ? first : scoreTheEnd(last, failure);
    scorer.settle();
    Scored good = orLastGood(scored);
    Status status =
        first.isBad()
            ? Status.NAN
            : good.equals(scored) || !ending.hasValue() ? ending : Status.BAD_POINT;
    log.finish(
        new Scored(good.iterate(), good.value(), failure.or(good::failure))
            .atSeconds(last.usage().seconds()),
        status);
    objective.endRun();
    scorer.endRun();
  }

  /** A costly f is not called for a run that has failed, since f may be what failed. */
  private Scored scoreTheEnd(Iterate last, Optional<Throwable> failure) {
    return failure.isPresent() && trial.problem().isCostly()
        ? new Scored(last, Double.NaN, failure)
        : scorer.call(last);
  }

  private Scored orLastGood(Scored scored) {
    return lastGood != null && scored.isBad()
        ? lastGood.score(scorer, Objects.requireNonNull(start))
        : scored;
  }

  private Iterate iterateAt(double seconds) {
    return new Iterate(noted, iterations, new Usage(sampleValues, sampleGradients, seconds));
  }

  /**
   * A full heap, or a program that cannot be used, is no fault of one run, and would spoil the
   * others too.
   */
  static Throwable unlessFatal(Throwable thrown) {
    if (thrown instanceof OutOfMemoryError full) {
      throw full;
    }
    if (thrown instanceof UnusableProgram unusable) {
      throw unusable;
    }
    return thrown;
  }
}
