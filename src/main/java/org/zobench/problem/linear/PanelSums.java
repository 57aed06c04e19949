package org.zobench.problem.linear;

import java.util.Arrays;
import org.zobench.kernel.layout.Layout;
import org.zobench.kernel.parallel.PanelExecutor;
import org.zobench.problem.Loss;
import org.zobench.problem.loss.BulkLoss;

/** Sums the losses of each panel on any thread, and then the panels in a fixed order. */
final class PanelSums {
  private final Layout layout;
  private final double[][] labels;
  private final PanelExecutor executor;
  private final BulkLoss[] losses;
  private final double[][] sums;

  /** {@code points} is the most points in a block. */
  PanelSums(LinearModel model, Loss loss, int threads, int points) {
    layout = model.layout();
    labels = model.labelsByPanel();
    executor = new PanelExecutor(threads, layout.panels());
    losses = new BulkLoss[executor.workers()];
    Arrays.setAll(losses, worker -> loss.bulk(layout.size(0)));
    sums = new double[layout.panels()][points];
  }

  int workers() {
    return executor.workers();
  }

  BulkLoss loss(int worker) {
    return losses[worker];
  }

  void run(PanelExecutor.Task task) {
    executor.run(task);
  }

  /** Records a panel's losses at the k-th point of a block. */
  void set(int worker, int panel, int k, double[] margins) {
    sums[panel][k] = losses[worker].sum(margins, labels[panel], layout.size(panel));
  }

  /** Records a panel's losses as point 0, and those at the margins plus t p as point 1. */
  void setHereAndAlong(
      int worker, int panel, double[] margins, double t, double[] p, double[] moved) {
    set(worker, panel, 0, margins);
    sums[panel][1] =
        losses[worker].sumAlong(
            sums[panel][0], margins, labels[panel], t, p, moved, layout.size(panel));
  }

  /** Returns f at the k-th point of a block. */
  double mean(int k) {
    double total = 0;
    for (double[] ofPanel : sums) {
      total += ofPanel[k];
    }
    return total / layout.rows();
  }
}
