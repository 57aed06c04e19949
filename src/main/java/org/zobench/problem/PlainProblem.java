package org.zobench.problem;

import java.util.OptionalDouble;

/** A problem whose objectives keep the plain forms of {@link Objective}. */
record PlainProblem(Problem source) implements Problem {
  @Override
  public String name() {
    return source.name();
  }

  @Override
  public Objective newObjective() {
    return new PlainObjective(source.newObjective());
  }

  @Override
  public double[] start() {
    return source.start();
  }

  @Override
  public OptionalDouble floor() {
    return source.floor();
  }

  @Override
  public OptionalDouble accuracy(double[] w) {
    return source.accuracy(w);
  }

  @Override
  public boolean hasTestSplit() {
    return source.hasTestSplit();
  }

  @Override
  public boolean isOnPlateau(double[] w) {
    return source.isOnPlateau(w);
  }

  private record PlainObjective(Objective source) implements Objective {
    @Override
    public int dimension() {
      return source.dimension();
    }

    @Override
    public double value(double[] w) {
      return source.value(w);
    }

    @Override
    public boolean hasGradient() {
      return source.hasGradient();
    }

    @Override
    public double gradient(double[] w, double[] out) {
      return source.gradient(w, out);
    }

    @Override
    public int samples() {
      return source.samples();
    }

    @Override
    public Objective batch(int[] rows) {
      return new PlainObjective(source.batch(rows));
    }
  }
}
