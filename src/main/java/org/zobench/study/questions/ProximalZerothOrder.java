package org.zobench.study.questions;

import java.util.List;
import java.util.stream.Stream;
import org.zobench.experiment.Lab;
import org.zobench.experiment.Result;
import org.zobench.experiment.Runs;
import org.zobench.experiment.Trial;
import org.zobench.experiment.Tuner;
import org.zobench.method.Methods;
import org.zobench.oracle.Budget;
import org.zobench.report.Format;
import org.zobench.report.ImageGrid;
import org.zobench.report.LineChart;
import org.zobench.report.Section;
import org.zobench.report.Table;
import org.zobench.study.Contender;
import org.zobench.study.Ranking;
import org.zobench.study.Study;
import org.zobench.study.Words;

/** Question 9: problem (3) from function values alone, against the method of Question 5. */
public final class ProximalZerothOrder {
  /** The place of lambda in Question 5's path: large enough for sparsity to show. */
  private static final int LAMBDA_INDEX = 2;

  /** One source of gradient estimates, with a prox and with dual averaging. */
  private record Pair(Contender proximal, Contender averaging) {
    /** The proximal search is centred on the trial's step. An h to tune was tuned in Question 8. */
    static Pair of(Study study, String name, Trial trial, int seeds) {
      Lab lab = study.lab();
      lab.progress().begin("Tuning " + name);
      Tuner proximal = lab.tuner(trial).around(trial.settings().step());
      Tuner averaging = lab.tuner(SparsityPath.withDualAveraging(trial));
      return new Pair(
          study.contender("proximal " + name, proximal.fixingH().withSeeds(seeds)),
          study.contender(name + " with dual averaging", averaging.fixingH().withSeeds(seeds)));
    }

    List<Contender> both() {
      return List.of(proximal, averaging);
    }

    Contender best() {
      return new Ranking(both()).best();
    }
  }

  private ProximalZerothOrder() {}

  public static Section answer(Study study) {
    ZerothOrderRounds rounds = new ZerothOrderRounds(study);
    Contender zeroth = rounds.winner(rounds::longRound).pick();
    Contender first = AdaptiveSteps.best(study);
    double lambda = SparsityPath.lambdas(study).get(LAMBDA_INDEX);
    Budget budget = rounds.evaluations(5000, 20_000);
    Trial withGradients = regularized(first.trial(), lambda, budget);
    // Noise holds weights away from 0, where the l1 term charges for it, so the best step is far
    // shorter.
    Trial withValues =
        regularized(zeroth.trial(), lambda, budget).withStep(Plots.step(zeroth.runs()) / 32);
    Pair random = Pair.of(study, zeroth.method(), withValues, rounds.seeds());
    Pair exact = Pair.of(study, first.method(), withGradients, Lab.TUNING_SEEDS);
    Pair differenced =
        Pair.of(
            study,
            first.method() + " on differences",
            new Trial(study.problem(), Methods.FD, withGradients.settings(), budget),
            Lab.TUNING_SEEDS);
    Contender reference = SparsityPath.reference(study, lambda);
    List<Contender> entries =
        Stream.of(random, exact, differenced).flatMap(pair -> pair.both().stream()).toList();
    Section section =
        new Section("q9", "Q9. Can function values alone find sparse weights?")
            .asks(
                "Make the best stochastic zeroth-order method proximal, and compare it on problem (3) with the method of Q5, given exact gradients or finite differences.")
            .verdict(verdict(random, exact, differenced, reference))
            .paragraph(
                Format.text(
                    "The zeroth-order method is %s, from Q8, and the first-order one is %s, from Q4. Only f is differenced: the l1 term is left to the prox. A gradient is charged d + 1 evaluations, like its finite differences, so these two should agree.",
                    zeroth.label(), first.label()))
            .table(table(new Ranking(entries), reference))
            .figure(
                new LineChart(
                    "q9-curves",
                    "Each method at its tuned step. Lines are medians over seeds and bands their range; curves that agree hide one another.",
                    Plots.race(entries)
                        .horizontal(
                            "reference",
                            reference.runs().meanScore() - study.problem().floor().orElse(0))));
    List<Contender> pictured =
        Stream.of(random.both(), exact.both(), List.of(reference)).flatMap(List::stream).toList();
    Pictures.grid(study, "q9-weights", "The weights on the first seed. White is exactly 0.")
        .map(grid -> withWeights(grid, pictured))
        .ifPresent(section::figure);
    return new Outcomes("q9")
        .addTuned("one budget", entries)
        .add("reference", List.of(reference.runs()))
        .finish(section, study);
  }

  private static Trial regularized(Trial trial, double lambda, Budget budget) {
    return trial.with(trial.settings().withL1(lambda)).with(budget);
  }

  private static String verdict(Pair random, Pair exact, Pair differenced, Contender reference) {
    Trial trial = random.best().trial();
    return Format.text(
        "With lambda = %s, %s and a gradient costing d + 1, %s. The zeroth-order method ends at %s under a plain prox, and at %s under dual averaging; the reference, which has %s, is at %s. %s",
        Format.compact(trial.settings().l1()),
        Words.budget(trial.budget()),
        new Ranking(List.of(random.best(), exact.best())).clause(),
        SparseWeights.end(random.proximal()),
        SparseWeights.end(random.averaging()),
        SparsityPath.converged(reference) ? "converged" : "not converged",
        SparseWeights.end(reference),
        onDifferences(exact.best(), differenced.best()));
  }

  private static String onDifferences(Contender exact, Contender differenced) {
    if (exact.runs().results().get(0).last().iteration() == 0) {
      return "The budget pays for no gradient, exact or differenced, so those runs stay at w = 0.";
    }
    return Ranking.tie(exact, differenced)
        ? "Finite differences tie with exact gradients."
        : "Finite differences end at "
            + SparseWeights.end(differenced)
            + ", apart from exact gradients.";
  }

  private static Table table(Ranking ranking, Contender reference) {
    Trial trial = reference.trial();
    Table table =
        new Table(
            "Medians over fresh seeds. The reference of Q5 has no budget.",
            "Method",
            "Step",
            "Objective",
            "Range over seeds",
            "Nonzeros",
            Words.accuracy(trial.problem()));
    for (Contender entry : Stream.concat(ranking.all().stream(), Stream.of(reference)).toList()) {
      Runs runs = entry.runs();
      table
          .row(
              entry.label(),
              entry.equals(reference) ? null : Format.compact(Plots.step(runs)),
              runs.score().median(),
              runs.results().size() > 1 ? Words.range(runs.score()) : null,
              Outcomes.nonzeros(runs),
              Format.percent(Outcomes.accuracy(runs)))
          .bestIf(ranking.winners().contains(entry));
    }
    return table;
  }

  private static ImageGrid withWeights(ImageGrid grid, List<Contender> entries) {
    for (Contender entry : entries) {
      Result result = entry.runs().results().get(0);
      String label = entry.label().replace(" with ", "\n");
      grid.signed(Format.text("%s\n%,d nonzeros", label, result.nonzeros()), result.weights());
    }
    return grid;
  }
}
