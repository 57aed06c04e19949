package org.zobench.experiment.study;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.zobench.data.Matrix;
import org.zobench.experiment.Trial;
import org.zobench.experiment.Tuner;
import org.zobench.experiment.comparison.Contender;
import org.zobench.experiment.ranking.Ranking;
import org.zobench.experiment.ranking.Scores;
import org.zobench.method.Method;
import org.zobench.method.Methods;
import org.zobench.oracle.Budget;

/**
 * The searches of Question 8. Small batches are slow, so a short round has every batch, and a long
 * one leaves out batch 1.
 */
public record ZerothOrderRounds(Study study) {
  /**
   * The three iterations at one budget.
   *
   * @param fullBatch iteration (4)
   * @param sharedBatch iteration (6), with one batch at both points
   * @param independentBatches iteration (7), with a batch for each point
   */
  public record Round(Contender fullBatch, BatchSweep sharedBatch, BatchSweep independentBatches) {
    public List<Contender> entries() {
      return Stream.of(List.of(fullBatch), sharedBatch.entries(), independentBatches.entries())
          .flatMap(List::stream)
          .toList();
    }

    public Budget budget() {
      return fullBatch.trial().budget();
    }
  }

  /** Iterations (6) and (7). */
  private static final List<Method> METHODS = List.of(Methods.ZO_SGD, Methods.ZO_SGD_INDEPENDENT);

  /**
   * Budgets shrink on data with more than this many entries, n d. Any two classes of MNIST stay
   * under it.
   */
  private static final double USUAL_SIZE = 16e6;

  /**
   * Returns a budget in evaluations. An evaluation buys n / 2m iterations at batch m, and each
   * draws d random numbers however sparse the data is. So the budget shrinks on larger data, to
   * keep the running time.
   */
  Budget evaluations(int quick, int usual, int full) {
    Matrix features = study.problem().features();
    double share = Math.min(1, USUAL_SIZE / features.rows() / features.columns());
    return Budget.evals(Math.max(2, Math.ceil(share * study.sized(quick, usual, full))));
  }

  private Budget shortBudget() {
    return evaluations(4, 100, 1000);
  }

  Budget longBudget() {
    return evaluations(20, 1000, 5000);
  }

  public Round shortRound() {
    return round(
        shortBudget(),
        method -> shortSweep(method, IntStream.concat(IntStream.of(1), largerBatches())));
  }

  public Round longRound() {
    return round(longBudget(), this::longSweep);
  }

  private Round round(Budget budget, Function<Method, BatchSweep> sweep) {
    return new Round(
        study
            .progress()
            .part(
                0.02,
                () -> study.contender("zo", study.lab().tuner(study.trial(Methods.ZO, budget)))),
        study.progress().part(0.45, () -> sweep.apply(Methods.ZO_SGD)),
        sweep.apply(Methods.ZO_SGD_INDEPENDENT));
  }

  /** Each batch keeps the h of its short round, and is tuned around half of that round's step. */
  private BatchSweep longSweep(Method method) {
    List<Tuner> searches = new ArrayList<>();
    for (int batch : largerBatches().toArray()) {
      Trial trial = study.search(shortSearch(method, batch)).best().with(longBudget());
      searches.add(
          study
              .lab()
              .tuner(trial)
              .fixingH()
              .around(trial.settings().step() / 2)
              .withSeeds(tuningSeeds()));
    }
    return BatchSweep.run(study, searches);
  }

  /**
   * Returns the long sweep of the better of (6) and (7). A method that loses the short round at the
   * same batches is not run again, so Question 9 alone costs far less than Question 8.
   */
  public BatchSweep winner() {
    Ranking<Contender> ranking =
        Ranking.onSeeds(
            study
                .progress()
                .part(
                    0.25,
                    () ->
                        study
                            .progress()
                            .inEqualParts(
                                METHODS, method -> shortSweep(method, largerBatches()).best())),
            entry -> Scores.of(entry.runs()));
    List<Contender> remaining = ranking.leaders().isEmpty() ? ranking.all() : ranking.leaders();
    return remaining.stream()
        .map(entry -> longSweep(entry.trial().method()))
        .min(Comparator.comparingDouble(sweep -> sweep.best().runs().score().median()))
        .orElseThrow();
  }

  /** Returns the number of seeds on which these costly runs are tuned. */
  int tuningSeeds() {
    return study.sized(1, 1, 2);
  }

  private IntStream largerBatches() {
    int n = study.problem().features().rows();
    return IntStream.of(16, 128, 1024).map(batch -> Math.min(batch, n)).distinct();
  }

  private BatchSweep shortSweep(Method method, IntStream batches) {
    return BatchSweep.run(study, batches.mapToObj(batch -> shortSearch(method, batch)).toList());
  }

  private Tuner shortSearch(Method method, int batch) {
    return BatchSweep.tuner(study, method, shortBudget(), batch).withSeeds(tuningSeeds());
  }
}
