package com.example.plugin;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.zobench.method.IterativeMethod;
import org.zobench.method.Settings;
import org.zobench.problem.Objective;

/** Tries a random point one step away, and moves there if f is lower. */
public final class RandomSearch implements IterativeMethod {
  @Override
  public String name() {
    return "random-search";
  }

  @Override
  public Runnable start(Objective f, double[] w, Settings settings) {
    SplittableRandom random = new SplittableRandom(settings.seed());
    double[] candidate = new double[w.length];
    double[] lowest = {f.value(w)};
    return () -> {
      Arrays.setAll(candidate, j -> w[j] + settings.step() * random.nextGaussian());
      double value = f.value(candidate);
      if (value < lowest[0]) {
        lowest[0] = value;
        System.arraycopy(candidate, 0, w, 0, w.length);
      }
    };
  }
}
