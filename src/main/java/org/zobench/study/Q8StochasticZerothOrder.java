package org.zobench.study;

import java.util.List;
import org.zobench.experiment.Runs;
import org.zobench.experiment.Trial;
import org.zobench.experiment.comparison.Contender;
import org.zobench.experiment.study.BatchSweep;
import org.zobench.experiment.study.StepSweep;
import org.zobench.experiment.study.Study;
import org.zobench.experiment.study.ZerothOrderRounds;
import org.zobench.experiment.study.ZerothOrderRounds.Round;
import org.zobench.report.Format;
import org.zobench.report.Section;
import org.zobench.report.Table;
import org.zobench.report.chart.Axis;
import org.zobench.report.chart.HeatMap;
import org.zobench.report.chart.LineChart;
import org.zobench.report.chart.Plot;
import org.zobench.report.runs.Curves;
import org.zobench.report.runs.Standings;
import org.zobench.report.runs.Words;

/** Question 8: iterations (6) and (7) against (4), and the best batch for each. */
final class Q8StochasticZerothOrder {
  /**
   * Both rounds, and how iteration (7) depends on its step and h.
   *
   * @param winner the sweep that Question 9 builds on
   * @param stepsByH iteration (7) at one batch, on a grid of steps and h
   */
  record Findings(Round shortRound, Round longRound, BatchSweep winner, List<Runs> stepsByH) {}

  private Q8StochasticZerothOrder() {}

  static Findings compute(Study study) {
    ZerothOrderRounds rounds = new ZerothOrderRounds(study);
    Round shortRound = study.progress().part(0.32, rounds::shortRound);
    Trial smallBatch = shortRound.independentBatches().entries().get(1).trial();
    return new Findings(
        shortRound,
        study.progress().part(0.95, rounds::longRound),
        rounds.winner(),
        StepSweep.overStepAndH(study, smallBatch));
  }

  static Section section(Findings findings) {
    Round shortRound = findings.shortRound();
    Round longRound = findings.longRound();
    List<Contender> atBatchOne =
        List.of(
            shortRound.fullBatch(),
            shortRound.sharedBatch().entries().get(0),
            shortRound.independentBatches().entries().get(0));

    // One axis object gives the plots of both rounds the same range.
    Axis gap = Plots.gapAxis(shortRound.fullBatch().trial());
    Section section =
        new Section("q8", "Q8. Do batches help when there are only function values?")
            .verdict(verdict(longRound))
            .answer(
                "i",
                "Does batch size 1 beat iteration (4), as SGD beats gradient descent?",
                onSingleSamples(shortRound),
                onIndependentBatches(shortRound))
            .answer(
                "ii",
                "Which batch size is good?",
                onBatches(shortRound),
                onBatches(longRound),
                "Where several are named, the runs cannot tell them apart.",
                StudyWords.recommendation(findings.winner(), "Q9"))
            .figure(
                new LineChart(
                    "q8-single",
                    "Iteration (6) and iteration (7) at batch size 1, against iteration (4). "
                        + Curves.PATH_CAVEAT,
                    Plots.againstCost(atBatchOne)))
            .table(table(shortRound))
            .paragraph(
                "Batch size 1 makes n times as many iterations as iteration (4), which takes long. The longer runs below therefore leave it out. They tune the step anew, and keep the h that was best above.")
            .table(table(longRound))
            .figure(
                new LineChart(
                    "q8-batches",
                    "The final loss for each batch size, at its best step. Where a curve is flat, the batch size hardly matters.",
                    endsByBatch(shortRound, gap),
                    endsByBatch(longRound, gap)))
            .figure(stepMap(findings.stepsByH()));
    return new RunExport("q8")
        .addRanked("short round", shortRound.entries())
        .addRanked("long round", longRound.entries())
        .add("step by h", findings.stepsByH())
        .attachTo(section);
  }

  private static String verdict(Round round) {
    Standings standings = Standings.of(round.entries());
    Contender shared = round.sharedBatch().best();
    return new Duel(
                standings,
                shared,
                "iteration (6) at batch " + StudyWords.batch(shared),
                round.fullBatch(),
                "iteration (4) on all samples")
            .sentence()
        + " Iteration (7), which may not use a batch twice, reaches "
        + standings.median(round.independentBatches().best())
        + ".";
  }

  private static String onSingleSamples(Round round) {
    Duel duel =
        new Duel(
            Standings.of(round.entries()),
            round.sharedBatch().entries().getFirst(),
            "iteration (6) at batch 1",
            round.fullBatch(),
            "iteration (4)");
    return switch (duel.relation()) {
      case BETTER ->
          Format.text(
              "Yes. %s As with gradients, many noisy steps gain more than a few exact ones: the budget buys %,d iterations in place of %,d.",
              duel.sentence(), duel.first().iterations(), duel.second().iterations());
      case UNDECIDED -> "That is not clear. " + duel.sentence();
      case WORSE, EQUAL ->
          "No, which is surprising, since theory expects cheap noisy steps to gain more at first. "
              + duel.sentence();
    };
  }

  private static String onIndependentBatches(Round round) {
    Contender independent = round.independentBatches().entries().getFirst();
    Contender shared = round.sharedBatch().entries().getFirst();
    Duel duel =
        new Duel(
            Standings.of(round.entries()), shared, "iteration (6)", independent, "iteration (7)");
    return Format.text(
        "At batch 1, %s (f = %s). Iteration (7) has no counterpart with gradients: its two batches differ even at the same point, and it divides that noise by h. Its best h is %s, where iteration (6) uses %s.",
        duel.finding(),
        duel.medians(),
        Format.compact(independent.runs().settings().h()),
        Format.compact(shared.runs().settings().h()));
  }

  private static String onBatches(Round round) {
    Standings standings = Standings.of(round.entries());
    return Format.text(
        "With %s, the best batch sizes are %s for iteration (6), and %s for iteration (7).",
        Words.budget(round.budget()),
        StudyWords.leadingBatches(round.sharedBatch(), standings),
        StudyWords.leadingBatches(round.independentBatches(), standings));
  }

  private static Table table(Round round) {
    return Standings.of(round.entries())
        .table(
            "Each batch size at its best step, after "
                + Words.budget(round.budget())
                + ". Values are medians over seeds. Methods go by their numbers in the assignment.",
            entry ->
                entry.equals(round.fullBatch())
                    ? "(4)"
                    : round.sharedBatch().entries().contains(entry) ? "(6)" : "(7)");
  }

  private static Plot endsByBatch(Round round, Axis gap) {
    Contender full = round.fullBatch();
    return new Plot(Axis.log("batch size"), gap)
        .title("After " + Words.budget(round.budget()))
        .add(Plots.endsByBatch("(6) zo-sgd", round.sharedBatch()))
        .add(Plots.endsByBatch("(7) zo-sgd-independent", round.independentBatches()))
        .horizontal("(4) zo", full.runs().score().median() - Plots.floor(full.trial()));
  }

  private static HeatMap stepMap(List<Runs> grid) {
    Trial trial = grid.get(0).trial();
    String caption =
        Format.text(
            "f after %s of iteration (7) at batch size %d, for each step and h, on one seed. A small h magnifies the noise between the two batches, and a large h blurs f.",
            Words.budget(trial.budget()), trial.settings().batch());
    return Plots.stepMap(
        new HeatMap("q8-map", caption), "h", grid, point -> Format.compact(point.settings().h()));
  }
}
