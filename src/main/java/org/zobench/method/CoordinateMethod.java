package org.zobench.method;

import java.util.SplittableRandom;
import org.zobench.problem.Cursor;
import org.zobench.problem.Objective;

/**
 * Takes the coordinates in random order, fits a parabola to the values at w - h e_j, w and w + h
 * e_j, and moves to its vertex if f is lower there. The step setting is the longest move. An
 * iteration costs 3 evaluations, or 2 where f is flat.
 */
final class CoordinateMethod implements IterativeMethod {
  private static final Settings DEFAULTS = Settings.DEFAULTS.withStep(4).withH(0.01);

  @Override
  public String name() {
    return "coordinate";
  }

  @Override
  public Settings defaults() {
    return DEFAULTS;
  }

  @Override
  public double typicalStep(Settings settings, Objective f) {
    return DEFAULTS.step();
  }

  @Override
  public Runnable start(Objective f, double[] w, Settings settings) {
    Cursor cursor = f.cursor(w);
    Shuffle coordinates = new Shuffle(w.length, new SplittableRandom(settings.seed()));
    double h = settings.h();
    return new Runnable() {
      private double here = cursor.value();

      @Override
      public void run() {
        int j = coordinates.getAsInt();
        double behind = cursor.probeCoordinate(j, -h);
        double ahead = cursor.probeCoordinate(j, h);
        double step = Parabola.through(behind, here, ahead, h).step(settings.step());
        double there = step == 0 ? here : cursor.probeCoordinate(j, step);
        if (there < here) {
          cursor.moveCoordinate(j, step);
          here = there;
        }
      }
    };
  }
}
