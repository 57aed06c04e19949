package org.zobench.problem.linear;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.zobench.kernel.Loops;
import org.zobench.kernel.layout.Layout;
import org.zobench.kernel.layout.PanelMultiplier;
import org.zobench.kernel.parallel.PanelExecutor;
import org.zobench.problem.Cursor;
import org.zobench.problem.Loss;
import org.zobench.problem.Objective;

/**
 * A cursor that caches the margins Xw and the projections Xu of its directions. Since X(w + t u) =
 * Xw + t Xu, a probe is a pass over n numbers, and not over the matrix.
 */
final class MarginCursor implements Cursor {
  /** Each move rounds the margins, so after this many they are computed afresh. */
  private static final int MOVES_PER_REFRESH = 128;

  /**
   * After a move this many times as long as the point now is, the margins have lost digits to
   * cancellation.
   */
  private static final double CANCELLATION = 1000;

  private final LinearModel model;
  private final Loss loss;
  private final Layout layout;
  private final PanelMultiplier multiplier;
  private final PanelSums sums;
  private final Projector projector;
  private final double[][] point;

  /**
   * Each panel's array of {@link #margins}, wrapped as the output of {@link
   * PanelMultiplier#multiply}.
   */
  private final double[][][] marginBlocks;

  private final double[][] margins;
  private final double[][] probed;
  private final PanelExecutor.Task refreshTask = this::refreshPanel;

  private final PanelExecutor.Task valueTask = this::sumPanel;
  private final PanelExecutor.Task valueAndProbeTask = this::sumAndProbePanel;
  private final PanelExecutor.Task probeTask = this::probePanel;
  private final PanelExecutor.Task moveTask = this::movePanel;

  private double[][] directions = {};
  private Projector.@Nullable Projections projections;
  private @Nullable ColumnProbe column;
  private int movesUntilRefresh;

  /** Since the margins were last computed afresh. */
  private double longestMove;

  private double value;

  /** Whether the margins have moved since the value was computed. */
  private boolean hasMoved;

  // The tasks read their arguments from these fields, since a capturing lambda would allocate.
  private int direction;
  private double distance;

  MarginCursor(
      LinearModel model,
      Loss loss,
      PanelMultiplier multiplier,
      PanelSums sums,
      Projector projector,
      double[] w) {
    this.model = model;
    this.loss = loss;
    this.layout = model.layout();
    this.multiplier = multiplier;
    this.sums = sums;
    this.projector = projector;
    this.point = new double[][] {w};
    this.margins = model.newPanelArrays();
    this.marginBlocks =
        Arrays.stream(margins).map(z -> new double[][] {z}).toArray(double[][][]::new);
    this.probed = new double[sums.workers()][layout.size(0)];
  }

  @Override
  public double value() {
    if (hasMoved && movesUntilRefresh > 0) {
      sums.run(valueTask);
      takeValue();
    }
    refreshIfDue();
    return value;
  }

  @Override
  public void aim(double[][] directions) {
    this.directions = directions;
    projections = projector.exchange(projections, directions);
  }

  @Override
  public double probe(int direction, double distance) {
    runAlong(probeTask, direction, distance);
    if (hasMoved && !Double.isFinite(sums.mean(0))) {
      // The fault may lie in the cached margins, which only the value at w can tell.
      value();
      runAlong(probeTask, direction, distance);
    }
    return sums.mean(0);
  }

  @Override
  public void valueAndProbe(int direction, double distance, double[] out) {
    runAlong(valueAndProbeTask, direction, distance);
    takeValue();
    if (movesUntilRefresh > 0) {
      out[0] = value;
      out[1] = sums.mean(1);
    } else {
      Cursor.super.valueAndProbe(direction, distance, out);
    }
  }

  @Override
  public void move(int direction, double distance) {
    runAlong(moveTask, direction, distance);
    Loops.add(distance, directions[direction], point[0]);
    hasMoved = true;
    countMove(Math.abs(distance) * Loops.norm(directions[direction]), Loops.norm(point[0]));
    invalidateColumn();
  }

  @Override
  public double probeCoordinate(int j, double distance) {
    return value() + column().change(j, distance);
  }

  @Override
  public void moveCoordinate(int j, double distance) {
    value = value() + column().move(j, distance);
    point[0][j] += distance;
    countMove(Math.abs(distance), Math.abs(point[0][j]));
  }

  @Override
  public void reset() {
    movesUntilRefresh = 0;
  }

  /** Moves to w, and answers {@link Objective#differences} there one column at a time. */
  double differences(double[] w, double h, double[] out) {
    System.arraycopy(w, 0, point[0], 0, w.length);
    reset();
    double base = value();
    for (int j = 0; j < w.length; j++) {
      out[j] = column().change(j, h) / h;
    }
    return base;
  }

  private void countMove(double length, double normAfter) {
    movesUntilRefresh--;
    longestMove = Math.max(longestMove, length);
    if (longestMove > CANCELLATION * Math.max(1, normAfter)) {
      reset();
    }
  }

  private void takeValue() {
    value = sums.mean(0);
    hasMoved = false;
    if (!Double.isFinite(value)) {
      // Margins that overflowed cannot be brought back by adding to them.
      reset();
    }
  }

  private void refreshIfDue() {
    if (movesUntilRefresh <= 0) {
      multiplier.load(point, 0, 1);
      sums.run(refreshTask);
      value = sums.mean(0);
      hasMoved = false;
      movesUntilRefresh = MOVES_PER_REFRESH;
      longestMove = 0;
      invalidateColumn();
    }
  }

  private ColumnProbe column() {
    if (column == null) {
      column = new ColumnProbe(model, loss, margins);
    }
    return column;
  }

  private void invalidateColumn() {
    if (column != null) {
      column.invalidate();
    }
  }

  private void runAlong(PanelExecutor.Task task, int direction, double distance) {
    refreshIfDue();
    this.direction = Objects.checkIndex(direction, directions.length);
    this.distance = distance;
    sums.run(task);
  }

  private void refreshPanel(int worker, int panel) {
    multiplier.multiply(panel, marginBlocks[panel]);
    sumPanel(worker, panel);
  }

  private void movePanel(int worker, int panel) {
    shift(panel, margins[panel]);
  }

  private void sumPanel(int worker, int panel) {
    sums.set(worker, panel, 0, margins[panel]);
  }

  private void probePanel(int worker, int panel) {
    shift(panel, probed[worker]);
    sums.set(worker, panel, 0, probed[worker]);
  }

  private void sumAndProbePanel(int worker, int panel) {
    sums.setHereAndAlong(
        worker, panel, margins[panel], distance, projection(panel), probed[worker]);
  }

  private void shift(int panel, double[] out) {
    Loops.ACTIVE.addScaled(distance, projection(panel), 0, margins[panel], out, layout.size(panel));
  }

  private double[] projection(int panel) {
    return Objects.requireNonNull(projections).along(direction, panel);
  }
}
