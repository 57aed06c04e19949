package org.zobench.experiment.study;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.zobench.experiment.Tuner;
import org.zobench.experiment.comparison.Contender;
import org.zobench.experiment.ranking.Ranking;
import org.zobench.experiment.ranking.Scores;
import org.zobench.method.Method;
import org.zobench.method.Methods;
import org.zobench.method.Settings;
import org.zobench.oracle.Budget;

/**
 * SGD and Adagrad at batches from 1 to n, for one budget in epochs: the runs of Questions 3 and 4.
 */
public record FirstOrderSweeps(BatchSweep sgd, BatchSweep adagrad) {
  public static FirstOrderSweeps run(Study study) {
    return new FirstOrderSweeps(
        study.progress().part(0.35, () -> runSgd(study)),
        sweep(study, Methods.ADAGRAD, Methods.ADAGRAD));
  }

  /** Runs the sweep of SGD alone. Its last entry, the full batch, is gradient descent. */
  public static BatchSweep runSgd(Study study) {
    return sweep(study, Methods.SGD, Methods.GD);
  }

  /** Returns the entries that are ranked together: Adagrad at every batch, and the best SGD. */
  public List<Contender> ranked() {
    return Stream.concat(adagrad.entries().stream(), Stream.of(sgd.best())).toList();
  }

  /** Returns each method at its best batch, the better one first. */
  public List<Contender> finalists() {
    return Ranking.onSeeds(ranked(), entry -> Scores.of(entry.runs()))
        .among(List.of(sgd.best(), adagrad.best()))
        .all();
  }

  /** Returns the sweep of the better method, which Questions 5 and 9 build on. */
  public BatchSweep winner() {
    return finalists().get(0).equals(sgd.best()) ? sgd : adagrad;
  }

  private static BatchSweep sweep(Study study, Method onBatches, Method onAllSamples) {
    int n = study.problem().features().rows();
    Budget budget = Budget.epochs(study.sized(2, 20, 100));
    List<Tuner> searches = new ArrayList<>();
    (study.size() == StudySize.QUICK
            ? IntStream.of(1, 16, 256)
            : IntStream.of(1, 4, 16, 64, 256, 1024))
        .filter(batch -> batch < n)
        .forEach(batch -> searches.add(BatchSweep.tuner(study, onBatches, budget, batch)));
    searches.add(BatchSweep.tuner(study, onAllSamples, budget, Settings.FULL));
    searches.replaceAll(search -> search.withSeeds(study.sized(1, 2, 3)));
    return BatchSweep.run(study, searches);
  }
}
