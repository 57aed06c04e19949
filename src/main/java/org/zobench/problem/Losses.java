package org.zobench.problem;

/** The built-in losses. Each also has a vectorized form, which runs use. */
public enum Losses implements Loss {
  /** (y - sigmoid(z))^2, the assignment's equation (1). */
  SIGMOID(0.3084),
  /** ln(1 + exp(-y z)), for labels -1 and +1. */
  LOGISTIC(0.25),
  /** (z - y)^2 / 2. */
  SQUARED(1);

  private final double curvatureBound;

  Losses(double curvatureBound) {
    this.curvatureBound = curvatureBound;
  }

  /** Returns a bound on the magnitude of the second derivative in the margin. */
  public double curvatureBound() {
    return curvatureBound;
  }

  @Override
  public double value(double margin, double label) {
    return BulkLoss.of(this, 1).values(new double[] {margin}, new double[] {label}, 1)[0];
  }

  @Override
  public double slope(double margin, double label) {
    double[] slope = new double[1];
    BulkLoss.of(this, 1).slopes(new double[] {margin}, new double[] {label}, 1, slope);
    return slope[0];
  }
}
