package org.zobench.bench.runner;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.zobench.bench.harness.CallRecording;
import org.zobench.data.InputException;
import org.zobench.experiment.Progress;
import org.zobench.kernel.layout.Layout;
import org.zobench.problem.linear.MarginProblem;

/**
 * How the cost of a call grows with the rows of the data, the batch, and the points in a call.
 *
 * @param dataRows the rows that the data really has: larger sizes repeat them
 * @param leftOut what could not be timed on this problem, each with why
 */
public record Scaling(int dataRows, List<Point> points, Map<String, String> leftOut) {
  private static final List<Curve> CURVES =
      List.of(
          new Curve(Variable.ROWS, Oracles.VALUE),
          new Curve(Variable.ROWS, Oracles.GRADIENT),
          new Curve(Variable.BATCH, "sgd-step"),
          new Curve(Variable.BATCH, "zo-sgd-step"),
          new Curve(Variable.POINTS, "values"));

  /** The matrix as read, its two layouts and their scaffolding, over the first layout alone. */
  private static final int MEMORY_PER_STORED_BYTE = 8;

  /** What is varied. */
  public enum Variable {
    ROWS,
    BATCH,
    POINTS
  }

  /**
   * One timing.
   *
   * @param series the oracle's name without its size
   * @param storedBytes the bytes of the matrix as the kernels hold it, or 0
   */
  public record Point(Variable variable, String series, int size, long storedBytes, Timing timing) {
    /** Returns the nanoseconds per row, sample or point. */
    public double nanosEach() {
      return timing.meanNs() / size;
    }
  }

  private record Curve(Variable variable, String series) {
    List<Integer> sizes() {
      return switch (variable) {
        case ROWS -> List.of(250, 1000, 4000, 12_000, 30_000, 60_000, 120_000);
        case BATCH -> List.of(1, 4, 16, 64, 256, 1024);
        case POINTS -> List.of(1, 2, 4, 8, 16, 64);
      };
    }

    ForkPlan at(int size, Oracles oracles) {
      boolean isRows = variable == Variable.ROWS;
      return new ForkPlan(
          oracles.named(isRows ? series : series + "-" + size),
          JvmVariant.DEFAULT,
          isRows ? size : 0);
    }
  }

  /** Times every size. Neighbouring points show a curve's noise, so half the forks will do. */
  public static Scaling measure(TimingSubject subject, JmhOptions options, Progress progress) {
    Oracles oracles = new Oracles(subject.catalog());
    Map<String, String> leftOut = new LinkedHashMap<>();
    Map<ForkPlan, Curve> curves = new LinkedHashMap<>();
    Map<ForkPlan, Integer> sizes = new HashMap<>();
    for (Curve curve : CURVES) {
      for (int size : curve.sizes()) {
        ForkPlan next = curve.at(size, oracles);
        Optional<String> obstacle =
            tooManyRows(subject, next.rows())
                .or(() -> next.oracle().obstacle(subject.problem(), false));
        if (obstacle.isPresent()) {
          leftOut.put(next.label() + " and beyond", obstacle.get());
          break;
        }
        curves.put(next, curve);
        sizes.put(next, size);
      }
    }
    if (curves.isEmpty()) {
      throw new InputException("nothing about this problem can be scaled in reasonable time");
    }
    Timings.announce(leftOut, "Timing oracles at many sizes", progress);
    var results =
        Forks.run(
            subject,
            List.copyOf(curves.keySet()),
            options,
            (options.effort.forks + 1) / 2,
            progress);
    List<Point> points = new ArrayList<>();
    Timing.ofAll(subject, results)
        .forEach((plan, timing) -> {
          Curve curve = requireNonNull(curves.get(plan));
          CallRecording calls =
              ForkTiming.notes(requireNonNull(results.get(plan)).getAggregatedResult()).calls;
          points.add(
              new Point(
                  curve.variable(),
                  curve.series(),
                  requireNonNull(sizes.get(plan)),
                  requireNonNull(calls).storedBytes(),
                  timing));
        });
    return new Scaling(subject.problem().newObjective().samples(), points, leftOut);
  }

  private static Optional<String> tooManyRows(TimingSubject subject, int rows) {
    if (rows == 0) {
      return Optional.empty();
    }
    if (subject.data().isEmpty() || !(subject.problem() instanceof MarginProblem margins)) {
      return Optional.of("the problem has no rows of --data to vary");
    }
    Layout layout = margins.model().layout();
    double stored = layout.footprint().bytes() * (double) rows / layout.rows();
    return MEMORY_PER_STORED_BYTE * stored < Runtime.getRuntime().maxMemory()
        ? Optional.empty()
        : Optional.of("so many rows may not fit Java's heap, which -Xmx sets");
  }
}
