package org.zobench.study;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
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
import org.zobench.experiment.study.BatchSweep;
import org.zobench.experiment.study.Study;
import org.zobench.experiment.study.TinyStudies;
import org.zobench.method.Methods;
import org.zobench.method.Settings;
import org.zobench.oracle.Budget;
import org.zobench.oracle.Usage;

/** Which batch of a sweep is recommended, and how the best ones are worded. */
class BatchChoiceTest {
  private final Study study = TinyStudies.images();

  @Test
  void laterQuestionsTakeTheLargestBatchThatIsAsGoodAsTheBest() {
    Contender best = ending(1, 0.700, 0.701, 0.702, 0.703, 0.720);
    Contender near = ending(4, 0.699, 0.704, 0.705, 0.730, 0.740);
    Contender worse = ending(16, 0.750, 0.751, 0.752, 0.753, 0.754);
    BatchSweep sweep = new BatchSweep(List.of(best, near, worse));
    assertEquals(near, sweep.recommended());
    assertEquals(
        "the best batch sizes are 1 and 4, which the runs cannot tell apart",
        StudyWords.bestBatches(sweep));

    Contender close = ending(4, 0.709);
    BatchSweep untied = new BatchSweep(List.of(ending(1, 0.700), close, ending(16, 0.711)));
    assertEquals(close, untied.recommended());
    BatchSweep apart = new BatchSweep(List.of(best, worse));
    assertEquals("the best batch size is 1", StudyWords.bestBatches(apart));
  }

  /** Makes up runs that start at 1.5 and end at the given values. */
  private Contender ending(int batch, double... ends) {
    Trial trial =
        study.trial(Methods.SGD, Budget.epochs(1)).with(Settings.DEFAULTS.withBatch(batch));
    Usage none = new Usage(0, 0, 0);
    List<Result> results = new ArrayList<>();
    for (double end : ends) {
      List<Checkpoint> trace =
          List.of(new Checkpoint(0, none, 0, 1.5, 1.5), new Checkpoint(1, none, 1, end, end));
      results.add(new Result(trial, Status.DONE, trace, new double[0], Optional.empty()));
    }
    return new Contender("batch " + batch, new Tuning(trial, List.of()), new Runs(results));
  }
}
