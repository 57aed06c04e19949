package com.example.plugin;

import java.util.Arrays;
import java.util.List;
import org.zobench.method.ComposedMethod;
import org.zobench.method.Parameter;
import org.zobench.method.Settings;
import org.zobench.method.estimate.GaussianEstimate;
import org.zobench.method.update.UpdateRule;

/** Iteration (4) with Polyak's momentum: a built-in estimate, and a rule with a parameter. */
public final class HeavyBall extends ComposedMethod {
  /** The share of the velocity that is lost in an iteration. */
  private static final Parameter FRICTION = Parameter.real("friction", 0.25, 0.01, 1).tunedBy(2);

  public HeavyBall() {
    super("heavy-ball", GaussianEstimate::onOneBatch, HeavyBall::rule, Settings.DEFAULTS);
  }

  @Override
  public List<Parameter> parameters() {
    return List.of(FRICTION);
  }

  @Override
  public String description() {
    return "Descent with momentum: each step keeps a share of the step before it.";
  }

  private static UpdateRule rule(double[] w, Settings settings) {
    double kept = 1 - settings.get(FRICTION);
    double[] velocity = new double[w.length];
    return (estimate, step) -> {
      Arrays.setAll(velocity, j -> kept * velocity[j]);
      estimate.addTo(-step, velocity);
      Arrays.setAll(w, j -> w[j] + velocity[j]);
      estimate.iterateChanged();
    };
  }
}
