package org.zobench.experiment.study;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.zobench.experiment.Lab;
import org.zobench.experiment.Monitor;
import org.zobench.experiment.Runs;
import org.zobench.experiment.Trial;

/** Runs a trial at other steps, side by side, and keeps only where each run ends. */
public final class StepSweep {
  private StepSweep() {}

  /** Runs the trial at its step times 2^p, for each p from {@code lowest} to {@code highest}. */
  public static List<Runs> overPowersOfTwo(
      Study study, Trial trial, int lowest, int highest, int seeds) {
    study.progress().begin("Trying other steps");
    return run(study, scaleStep(trial, IntStream.rangeClosed(lowest, highest)), seeds);
  }

  /**
   * Runs a grid of steps and values of h around a tuned trial, on one seed. The grid reaches far
   * below the tuned point, since a small h tolerates only a small step.
   */
  public static List<Runs> overStepAndH(Study study, Trial tuned) {
    study.progress().begin("Trying each step with each h");
    List<Trial> trials = new ArrayList<>();
    for (int power : new int[] {-12, -8, -4, -2, 0, 2, 4}) {
      Trial row = tuned.with(tuned.settings().withH(Math.scalb(tuned.settings().h(), power)));
      trials.addAll(scaleStep(row, IntStream.rangeClosed(-6, 1).map(k -> 2 * k)));
    }
    return run(study, trials, 1);
  }

  private static List<Runs> run(Study study, List<Trial> trials, int seeds) {
    List<Trial> seeded =
        trials.stream().flatMap(trial -> Lab.onSeeds(trial, seeds).stream()).toList();
    return Runs.split(study.lab().runCompactly(seeded, Monitor.ENDS), trials.size());
  }

  private static List<Trial> scaleStep(Trial trial, IntStream powers) {
    return powers
        .mapToObj(power -> trial.withStep(Math.scalb(trial.settings().step(), power)))
        .toList();
  }
}
