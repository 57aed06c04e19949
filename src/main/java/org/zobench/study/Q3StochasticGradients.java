package org.zobench.study;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import org.zobench.experiment.Checkpoint;
import org.zobench.experiment.Runs;
import org.zobench.experiment.comparison.Contender;
import org.zobench.experiment.ranking.Relation;
import org.zobench.experiment.study.BatchSweep;
import org.zobench.experiment.study.FirstOrderSweeps;
import org.zobench.experiment.study.Study;
import org.zobench.report.Format;
import org.zobench.report.Section;
import org.zobench.report.chart.Axis;
import org.zobench.report.chart.HeatMap;
import org.zobench.report.chart.LineChart;
import org.zobench.report.chart.Plot;
import org.zobench.report.chart.Series;
import org.zobench.report.runs.Curves;
import org.zobench.report.runs.Standings;
import org.zobench.report.runs.Words;

/** Question 3: stochastic gradients against gradient descent, and the best batch. */
final class Q3StochasticGradients {
  /**
   * Every batch, tuned for a number of epochs and for a time.
   *
   * @param stochastic the best entry per epoch, other than gradient descent
   * @param epochsToOvertake when that entry first passes the final f of gradient descent
   */
  record Findings(
      BatchSweep perEpoch,
      BatchSweep perSecond,
      Contender descent,
      Contender stochastic,
      Optional<Double> epochsToOvertake) {}

  /** Something that theory expects, and what the runs show of it. */
  private record Prediction(boolean holds, String sentence) {}

  private Q3StochasticGradients() {}

  static Findings compute(Study study) {
    BatchSweep perEpoch = study.progress().part(0.25, () -> FirstOrderSweeps.runSgd(study));
    List<Contender> entries = perEpoch.entries();
    Contender descent = entries.get(entries.size() - 1);
    Contender stochastic = new BatchSweep(entries.subList(0, entries.size() - 1)).best();
    double target = descent.runs().score().median();
    Optional<Double> epochsToOvertake =
        stochastic.runs().curve(Checkpoint::cost, Checkpoint::value).stream()
            .filter(stage -> stage.y().median() < target)
            .findFirst()
            .map(Runs.Stage::x);
    return new Findings(
        perEpoch, perEpoch.retunedForTime(study), descent, stochastic, epochsToOvertake);
  }

  static Section section(Findings findings) {
    BatchSweep perEpoch = findings.perEpoch();
    BatchSweep perSecond = findings.perSecond();
    String epochs = Words.budget(perEpoch.budget());
    String time = Format.duration(1e9 * perSecond.budget().amount());
    Axis gap = Plots.gapAxis(perEpoch.best().trial());
    Section section =
        new Section("q3", "Q3. Do stochastic gradients beat gradient descent?")
            .verdict(
                againstDescent(findings).sentence()
                    + " Per epoch, "
                    + StudyWords.bestBatches(perEpoch)
                    + ".")
            .answer("i", "Do the results agree with theory?", onTheory(findings))
            .answer("ii", "Which constant step is good for SGD?", onSteps(findings))
            .answer("iii", "Which batch size is best?", onBatches(findings, time))
            .figure(
                new LineChart(
                    "q3-curves",
                    "SGD at each batch size, and gradient descent. " + Curves.PATH_CAVEAT,
                    plot(perEpoch, gap).title("For a fixed number of epochs"),
                    plot(perSecond, gap).title("For a fixed time")))
            .table(
                StudyWords.batchTable(
                    perEpoch.entries(),
                    "Each batch size at its best step, after "
                        + epochs
                        + ". Values are medians over seeds."))
            .table(
                StudyWords.batchTable(
                    perSecond.entries(),
                    Format.text(
                        "The same after %s, the time that %s takes for %s. Each step is tuned for that time, and the results vary with the machine.",
                        time, perEpoch.best().label(), epochs)))
            .figure(stepMap(perEpoch, epochs));
    return new RunExport("q3")
        .addRanked("per epoch", perEpoch.entries())
        .addRanked("per second", perSecond.entries())
        .attachTo(section);
  }

  private static Duel againstDescent(Findings findings) {
    return new Duel(
        Standings.of(findings.perEpoch().entries()),
        findings.stochastic(),
        "SGD",
        findings.descent(),
        "gradient descent");
  }

  private static String onTheory(Findings findings) {
    List<Prediction> predictions =
        List.of(earlyGain(findings), noise(findings), longerSteps(findings));
    long held = predictions.stream().filter(Prediction::holds).count();
    String finding =
        held == predictions.size()
            ? "Yes, all three of its predictions hold. "
            : held == 0
                ? "No, none of its three predictions shows here. "
                : "In part: the runs show " + held + " of its three predictions. ";
    return finding
        + predictions.stream().map(Prediction::sentence).collect(Collectors.joining(" "));
  }

  private static Prediction earlyGain(Findings findings) {
    boolean holds = againstDescent(findings).relation() == Relation.BETTER;
    String evidence =
        findings
            .epochsToOvertake()
            .filter(_ -> holds)
            .map(cost ->
                Format.text(
                    "It does: at batch %s it needs %s epochs to get as low as gradient descent gets in %s.",
                    StudyWords.batch(findings.stochastic()),
                    Format.compact(cost, 2),
                    Words.budget(findings.perEpoch().budget())))
            .orElse("Here " + againstDescent(findings).finding() + ".");
    return new Prediction(
        holds,
        "First, SGD should gain more from an epoch, because it makes many steps in it. "
            + evidence);
  }

  private static Prediction noise(Findings findings) {
    Contender smallest = findings.perEpoch().entries().getFirst();
    double share = shareOfRises(smallest.runs());
    return new Prediction(
        share > 0,
        Format.text(
            "Second, with a constant step its noise should keep f from falling steadily. At batch %s, over the last 90%% of a run, f is higher than at its last reading %s of the time.",
            StudyWords.batch(smallest), share > 0 ? Math.round(100 * share) + "%" : "none"));
  }

  /** Leaves out the first tenth of each run, where even noisy steps go downhill. */
  private static double shareOfRises(Runs runs) {
    return runs.results().stream()
        .flatMap(run ->
            run.trace().stream()
                .filter(at -> 10 * at.iteration() >= run.last().iteration())
                .gather(Gatherers.windowSliding(2)))
        .mapToInt(pair -> pair.getLast().value() > pair.getFirst().value() ? 1 : 0)
        .average()
        .orElse(0);
  }

  private static Prediction longerSteps(Findings findings) {
    List<Contender> entries = findings.perEpoch().entries();
    Contender smallest = entries.getFirst();
    Contender largest = entries.get(entries.size() - 2);
    boolean holds = Plots.step(largest.runs()) > Plots.step(smallest.runs());
    return new Prediction(
        holds,
        Format.text(
            "Third, a larger batch has less noise, and should bear a longer step. %s the best step is %s at batch %s and %s at batch %s.",
            holds ? "It does:" : "But",
            StudyWords.step(smallest),
            StudyWords.batch(smallest),
            StudyWords.step(largest),
            StudyWords.batch(largest)));
  }

  private static String onSteps(Findings findings) {
    Contender best = findings.stochastic();
    return Format.text(
        "The step %s is best at batch %s, where it reaches f = %s in %s. The best step depends on the batch size: the first table gives it for each, and the last figure shows how much the other steps lose.",
        StudyWords.step(best),
        StudyWords.batch(best),
        Standings.of(findings.perEpoch().entries()).median(best),
        Words.budget(findings.perEpoch().budget()));
  }

  private static String onBatches(Findings findings, String time) {
    return Format.text(
        "For a budget of %s, %s. For a budget of %s on this machine, %s. An epoch at batch m makes n/m steps, so a small batch makes more steps but noisier ones, and spends more time on updating the weights.",
        Words.budget(findings.perEpoch().budget()),
        StudyWords.bestBatches(findings.perEpoch()),
        time,
        StudyWords.bestBatches(findings.perSecond()));
  }

  private static Plot plot(BatchSweep sweep, Axis gap) {
    Plot plot = new Plot(Curves.costAxis(sweep.budget()), gap);
    int stochastic = sweep.entries().size() - 1;
    for (int i = 0; i <= stochastic; i++) {
      Series curve = Curves.gap(sweep.entries().get(i), Checkpoint::cost);
      plot.add(i < stochastic ? curve.shade(i, stochastic) : curve.dashed());
    }
    return plot;
  }

  private static HeatMap stepMap(BatchSweep sweep, String epochs) {
    return Plots.stepMap(
        new HeatMap(
            "q3-map",
            "f after "
                + epochs
                + " for each step that tuning tried. Each row is a batch size, and its darkest cells are its good steps."),
        "batch size",
        sweep.entries().stream().flatMap(entry -> entry.tuning().grid().stream()).toList(),
        point -> Words.batch(point.settings().batch()));
  }
}
