package org.zobench.experiment;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * What a run reached.
 *
 * @param trial what was run
 * @param status how it ended
 * @param trace checkpoints from the start to the last whole iterate
 * @param weights the last whole iterate
 * @param failure what was thrown, if the status is {@link Status#THREW}
 */
@SuppressWarnings("ArrayRecordComponent")
public record Result(
    Trial trial,
    Status status,
    List<Checkpoint> trace,
    double[] weights,
    Optional<Throwable> failure) {
  /** Returns the checkpoint of the last whole iterate. */
  public Checkpoint last() {
    return trace.get(trace.size() - 1);
  }

  /** Returns the final objective, or infinity if the run broke down: the number to rank runs by. */
  public double score() {
    boolean ended = status == Status.DONE || status == Status.PLATEAU;
    return ended ? last().objective() : Double.POSITIVE_INFINITY;
  }

  /** Counts the weights that are not zero. */
  public int nonzeros() {
    return (int) Arrays.stream(weights).filter(weight -> weight != 0).count();
  }

  /** Returns the accuracy of the weights, if the problem is a classification. */
  public OptionalDouble accuracy() {
    return trial.problem().accuracy(weights);
  }
}
