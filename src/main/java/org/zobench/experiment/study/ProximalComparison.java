package org.zobench.experiment.study;

import java.util.List;
import java.util.stream.Stream;
import org.zobench.experiment.Lab;
import org.zobench.experiment.Trial;
import org.zobench.experiment.Tuner;
import org.zobench.experiment.comparison.Contender;
import org.zobench.method.Methods;
import org.zobench.oracle.Budget;

/**
 * Problem (3) at one lambda and one budget, with three sources of gradients: the runs of Question
 * 9.
 *
 * @param randomDirections the zeroth-order method
 * @param exact the first-order method, given gradients
 * @param differenced the first-order method, given finite differences
 */
public record ProximalComparison(Variants randomDirections, Variants exact, Variants differenced) {
  /** One source of gradients under two update rules: a proximal step, and dual averaging. */
  public record Variants(Contender proximal, Contender averaging) {
    public List<Contender> both() {
      return List.of(proximal, averaging);
    }
  }

  /** Adds the l1 term to two methods that were tuned without it, and tunes their steps again. */
  public static ProximalComparison run(
      Study study, Contender zerothOrder, Contender firstOrder, double lambda) {
    ZerothOrderRounds rounds = new ZerothOrderRounds(study);
    Budget budget = rounds.evaluations(100, 5000, 20_000);
    Trial withGradients = regularized(firstOrder.trial(), lambda, budget);
    Trial withDifferences =
        new Trial(study.problem(), Methods.FD, withGradients.settings(), budget);
    // Noise keeps weights away from 0, which the l1 term penalizes, so the best step is far
    // shorter.
    Trial withValues =
        regularized(zerothOrder.trial(), lambda, budget)
            .withStep(zerothOrder.runs().settings().step() / 32);
    return new ProximalComparison(
        study
            .progress()
            .part(0.95, () -> tune(study, zerothOrder.method(), withValues, rounds.tuningSeeds())),
        study
            .progress()
            .part(0.3, () -> tune(study, firstOrder.method(), withGradients, Lab.TUNING_SEEDS)),
        tune(study, firstOrder.method() + " on differences", withDifferences, Lab.TUNING_SEEDS));
  }

  public List<Contender> entries() {
    return Stream.of(randomDirections, exact, differenced)
        .flatMap(source -> source.both().stream())
        .toList();
  }

  private static Trial regularized(Trial trial, double lambda, Budget budget) {
    return trial.with(trial.settings().withL1(lambda)).with(budget);
  }

  /** The proximal search is centred on the trial's step, and h keeps its value from Question 8. */
  private static Variants tune(Study study, String name, Trial trial, int seeds) {
    Lab lab = study.lab();

    Tuner proximal = lab.tuner(trial).around(trial.settings().step());
    Tuner averaging = lab.tuner(SparsityPath.withDualAveraging(trial));
    return new Variants(
        study
            .progress()
            .part(
                0.5,
                () -> study.contender("proximal " + name, proximal.fixingH().withSeeds(seeds))),
        study.contender(name + " with dual averaging", averaging.fixingH().withSeeds(seeds)));
  }
}
