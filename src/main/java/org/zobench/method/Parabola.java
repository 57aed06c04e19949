package org.zobench.method;

/**
 * The parabola through three values of f along a line.
 *
 * @param slope its first derivative at the middle point
 * @param curvature its second derivative
 */
record Parabola(double slope, double curvature) {
  /** Fits the values at the distances -h, 0 and h. */
  static Parabola through(double behind, double here, double ahead, double h) {
    return new Parabola((ahead - behind) / (2 * h), ((ahead - here) + (behind - here)) / (h * h));
  }

  /**
   * Returns -slope / |curvature|, cut to the given length: downhill even where f is concave. It is
   * 0 where f is flat, or a value was infinite.
   */
  double step(double longest) {
    double step = -slope / Math.abs(curvature);
    return Double.isNaN(step) ? 0 : Math.max(-longest, Math.min(longest, step));
  }
}
