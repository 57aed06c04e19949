package org.zobench.problem.linear;

import org.zobench.kernel.layout.RowAccess;
import org.zobench.problem.Loss;

/**
 * The loss of one sample: a batch of one, without the loops over arrays that would take most of its
 * time. The caller may change {@code row[0]} between calls.
 */
final class SampleObjective extends BatchObjective {
  private final LinearModel model;
  private final Loss loss;
  private final RowAccess matrix;
  private final int[] row;

  @SuppressWarnings("UnusedVariable") // Written so that C2 keeps the loads of a prefetch.
  private double prefetchSink;

  SampleObjective(LinearModel model, Loss loss, int[] row) {
    super(model, loss, row);
    this.model = model;
    this.loss = loss;
    this.matrix = model.layout().byRow();
    this.row = row;
  }

  @Override
  public double value(double[] w) {
    return loss.value(margin(w), model.label(row[0]));
  }

  @Override
  public void values(double[][] points, double[] out) {
    for (int k = 0; k < points.length; k++) {
      out[k] = value(points[k]);
    }
  }

  @Override
  public void addGradient(double[] w, double scale, double[] target) {
    double label = model.label(row[0]);
    matrix.addTo(row[0], scale * loss.slope(margin(w), label), target);
  }

  @Override
  public void prefetch(int sample) {
    prefetchSink = model.label(sample) + (double) matrix.prefetch(sample);
  }

  private double margin(double[] w) {
    return matrix.repairOverflow(matrix.dot(row[0], w), row[0], w);
  }
}
