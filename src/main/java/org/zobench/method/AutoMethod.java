package org.zobench.method;

import java.util.Arrays;
import java.util.Set;
import java.util.SplittableRandom;
import org.zobench.problem.Cursor;
import org.zobench.problem.Objective;

/** Parabolic steps along coordinates, each of which learns its own scale. */
final class AutoMethod implements Method {
  @Override
  public String name() {
    return "zo-auto";
  }

  @Override
  public Set<Trait> traits() {
    return Set.of();
  }

  @Override
  public void run(Objective f, double[] w, Settings settings, Runnable iterated) {
    Cursor cursor = f.cursor(w);
    Shuffle coordinates = new Shuffle(w.length, new SplittableRandom(settings.seed()));
    double[] reach = new double[w.length];
    Arrays.fill(reach, 1);
    double here = cursor.value();
    while (true) {
      int j = coordinates.getAsInt();
      double h = reach[j] / 64;
      double behind = cursor.probeCoordinate(j, -h);
      double ahead = cursor.probeCoordinate(j, h);
      double step = Parabola.through(behind, here, ahead, h).step(reach[j]);
      double there = step == 0 ? here : cursor.probeCoordinate(j, step);
      if (there < here) {
        cursor.moveCoordinate(j, step);
        here = there;
        reach[j] = Math.max(reach[j], 2 * Math.abs(step));
      } else if (step != 0) {
        reach[j] = Math.max(1e-6, reach[j] / 2);
      }
      iterated.run();
    }
  }
}
