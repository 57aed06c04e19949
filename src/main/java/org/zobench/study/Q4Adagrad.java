package org.zobench.study;

import java.util.List;
import java.util.stream.Stream;
import org.zobench.experiment.Runs;
import org.zobench.experiment.Trial;
import org.zobench.experiment.comparison.Contender;
import org.zobench.experiment.ranking.Relation;
import org.zobench.experiment.study.FirstOrderSweeps;
import org.zobench.experiment.study.StepSweep;
import org.zobench.experiment.study.Study;
import org.zobench.report.Format;
import org.zobench.report.Section;
import org.zobench.report.chart.Axis;
import org.zobench.report.chart.LineChart;
import org.zobench.report.chart.Plot;
import org.zobench.report.runs.Curves;
import org.zobench.report.runs.Standings;
import org.zobench.report.runs.Words;

/** Question 4: Adagrad against the best of Question 3, and how much each depends on its step. */
final class Q4Adagrad {
  /** A step is good if it achieves this share of the winner's decrease in f. */
  private static final double GOOD_SHARE = 0.95;

  /** The sweep of steps reaches this many doublings either side of the tuned one. */
  private static final int DOUBLINGS = 7;

  /** One method at its best batch, run at steps around its tuned one. */
  record Sensitivity(String label, List<Runs> steps) {
    /** Returns the steps, in rising order, whose median f is at most the given one. */
    List<Double> stepsReaching(double value) {
      return steps.stream()
          .filter(runs -> runs.score().median() <= value)
          .map(Plots::step)
          .toList();
    }
  }

  /**
   * Both methods at every batch, and how each depends on its step.
   *
   * @param goodValue the greatest final f at which a step counts as good
   */
  record Findings(FirstOrderSweeps sweeps, Sensitivity sgd, Sensitivity adagrad, double goodValue) {
    List<Sensitivity> sensitivities() {
      return List.of(adagrad, sgd);
    }

    /** Returns how many more of Adagrad's steps are good than of SGD's. */
    int extraGoodSteps() {
      return adagrad.stepsReaching(goodValue).size() - sgd.stepsReaching(goodValue).size();
    }
  }

  /**
   * Counts of good steps must differ by this much to matter: 1 can come from where the grid lies.
   */
  private static final int CLEAR_DIFFERENCE = 2;

  private Q4Adagrad() {}

  static Findings compute(Study study) {
    FirstOrderSweeps sweeps = study.progress().part(0.8, () -> FirstOrderSweeps.run(study));
    double start = study.problem().newObjective().value(study.problem().start());
    double best = sweeps.winner().best().runs().score().median();
    return new Findings(
        sweeps,
        study.progress().part(0.5, () -> sensitivity(study, sweeps.sgd().best())),
        sensitivity(study, sweeps.adagrad().best()),
        start - GOOD_SHARE * (start - best));
  }

  private static Sensitivity sensitivity(Study study, Contender entry) {
    return new Sensitivity(
        entry.label(),
        StepSweep.overPowersOfTwo(
            study, entry.trial(), -DOUBLINGS, DOUBLINGS, study.sized(3, 3, 7)));
  }

  static Section section(Findings findings) {
    FirstOrderSweeps sweeps = findings.sweeps();
    String epochs = Words.budget(sweeps.sgd().budget());
    Section section =
        new Section("q4", "Q4. Does Adagrad beat the best SGD?")
            .verdict(againstSgd(sweeps).sentence() + " " + onTolerance(findings))
            .answer(
                "",
                "Which method ends lower?",
                onResults(sweeps),
                StudyWords.recommendation(sweeps.winner(), "Q5"))
            .answer("", "Which is easier to tune?", onTolerance(findings), onGoodSteps(findings))
            .table(
                StudyWords.batchTable(
                    sweeps.ranked(),
                    "Adagrad at each batch size, and the best SGD of Q3, after "
                        + epochs
                        + ". Values are medians over seeds."))
            .figure(batchFigure(sweeps))
            .figure(sensitivityFigure(findings, epochs));
    List<Contender> all =
        Stream.concat(sweeps.sgd().entries().stream(), sweeps.adagrad().entries().stream())
            .toList();
    RunExport export =
        new RunExport("q4").addTuned("batches", all, Standings.of(sweeps.ranked()).all());
    findings.sensitivities().forEach(method -> export.add("sensitivity", method.steps()));
    return export.attachTo(section);
  }

  private static Duel againstSgd(FirstOrderSweeps sweeps) {
    return new Duel(
        Standings.of(sweeps.ranked()),
        sweeps.adagrad().best(),
        "Adagrad",
        sweeps.sgd().best(),
        "the best SGD");
  }

  private static String onResults(FirstOrderSweeps sweeps) {
    Duel duel = againstSgd(sweeps);
    String why =
        duel.relation() == Relation.BETTER
            ? " Adagrad gives each weight its own step, which is longer for features that are rare or small."
            : "";
    return Format.text(
        "With each at its best batch size and step, %s. Adagrad reaches f = %s at batch %s, and SGD reaches %s at batch %s.%s For Adagrad, %s.",
        duel.finding(),
        duel.standings().median(duel.first()),
        StudyWords.batch(duel.first()),
        duel.standings().median(duel.second()),
        StudyWords.batch(duel.second()),
        why,
        StudyWords.bestBatches(sweeps.adagrad(), duel.standings()));
  }

  static String onTolerance(Findings findings) {
    int extra = findings.extraGoodSteps();
    return Math.abs(extra) < CLEAR_DIFFERENCE
        ? "The two are about equally forgiving of a badly chosen step."
        : (extra > 0 ? "Adagrad" : "SGD") + " is the more forgiving of a badly chosen step.";
  }

  private static String onGoodSteps(Findings findings) {
    return Format.text(
        "Each method was run at %d steps, each twice as long as the last. Call a step good if it ends at f = %s or lower, which is %d%% of the way from the start to the best result. SGD has %s, and Adagrad has %s.%s",
        2 * DOUBLINGS + 1,
        Words.value(findings.goodValue()),
        Math.round(100 * GOOD_SHARE),
        goodSteps(findings.sgd(), findings.goodValue()),
        goodSteps(findings.adagrad(), findings.goodValue()),
        findings.extraGoodSteps() < CLEAR_DIFFERENCE
            ? " That is surprising, since Adagrad adapts its steps in order to need less tuning."
            : "");
  }

  private static String goodSteps(Sensitivity method, double goodValue) {
    List<String> steps = method.stepsReaching(goodValue).stream().map(Format::compact).toList();
    return switch (steps.size()) {
      case 0 -> "no good step";
      case 1 -> "one good step (" + steps.getFirst() + ")";
      default ->
          Format.text(
              "%d good steps, between %s and %s", steps.size(), steps.getFirst(), steps.getLast());
    };
  }

  private static LineChart batchFigure(FirstOrderSweeps sweeps) {
    return new LineChart(
        "q4-curves",
        "Adagrad against SGD. " + Curves.PATH_CAVEAT,
        Plots.againstCost(
                sweeps.finalists().stream().map(entry -> entry.labelled(entry.method())).toList())
            .title("Each method at its best batch size"),
        new Plot(Axis.log("batch size"), Plots.gapAxis(sweeps.sgd().best().trial()))
            .title("Final loss for each batch size")
            .add(Plots.endsByBatch("", sweeps.sgd()))
            .add(Plots.endsByBatch("", sweeps.adagrad())));
  }

  private static LineChart sensitivityFigure(Findings findings, String epochs) {
    Trial trial = findings.sweeps().sgd().best().trial();
    Plot plot =
        new Plot(Axis.log("step"), Plots.gapAxis(trial))
            .horizontal("limit for a good step", findings.goodValue() - Plots.floor(trial));
    for (Sensitivity method : findings.sensitivities()) {
      plot.add(Plots.ends(method.label(), method.steps(), Plots::step));
    }
    return new LineChart(
        "q4-sensitivity",
        "The loss for each step, after "
            + epochs
            + ". The wider a curve's stretch under the line, the easier that method is to tune.",
        plot);
  }
}
