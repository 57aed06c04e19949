package org.zobench.study;

import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import org.zobench.experiment.Runs;
import org.zobench.experiment.comparison.Contender;
import org.zobench.experiment.study.FirstOrderSweeps;
import org.zobench.experiment.study.ReferencePath;
import org.zobench.experiment.study.SparsityPath;
import org.zobench.experiment.study.SparsityPath.AtLambda;
import org.zobench.experiment.study.Study;
import org.zobench.experiment.study.WeightImage;
import org.zobench.problem.Classification;
import org.zobench.report.Format;
import org.zobench.report.Section;
import org.zobench.report.Table;
import org.zobench.report.chart.Axis;
import org.zobench.report.chart.ImageGrid;
import org.zobench.report.chart.LineChart;
import org.zobench.report.chart.Plot;
import org.zobench.report.chart.Series;
import org.zobench.report.runs.Digits;
import org.zobench.report.runs.Words;

/** Question 5: the best method of Question 4 on problem (3), and a lambda that is worth using. */
final class Q5SparseWeights {
  /**
   * The path over lambda, and the point of it that is recommended.
   *
   * @param base the method and batch from Question 4
   * @param images method by method, and within a method by falling lambda
   */
  record Findings(
      Classification problem,
      Contender base,
      SparsityPath path,
      AtLambda recommended,
      List<WeightImage> images) {}

  /** What results.json holds. */
  record Summary(double recommendedLambda, List<RunExport.Row> path) {}

  private Q5SparseWeights() {}

  static Findings compute(Study study) {
    Contender base =
        study.progress().part(0.6, () -> FirstOrderSweeps.run(study)).winner().recommended();
    SparsityPath path = SparsityPath.run(study, base.trial());
    return new Findings(
        study.problem(),
        base,
        path,
        path.at(study.referencePath().recommended()),
        WeightImage.of(study, path.byMethod().stream().flatMap(List::stream).toList()));
  }

  static Section section(Findings findings) {
    Contender base = findings.base();
    Section section =
        new Section("q5", "Q5. Which lambda gives weights that are good and sparse?")
            .verdict(verdict(findings))
            .answer("", "Which lambda is a good choice?", onLambda(findings))
            .answer("", "How sparse does the method of Q4 get?", onSparsity(findings))
            .paragraph(
                Format.text(
                    "The method from Q4 is %s. It runs for %s, with its step tuned anew for each lambda.%s",
                    base.label(),
                    Words.budget(base.trial().budget()),
                    onUnfinished(findings.path())))
            .table(table(findings))
            .figure(figure(findings));
    if (!findings.images().isEmpty()) {
      section.figure(weightFigure(findings));
    }
    RunExport export = new RunExport("q5");
    findings.path().points().forEach(point -> export.addTuned("path", point.all()));
    return export
        .attachTo(section)
        .result(new Summary(findings.recommended().lambda(), export.reported()));
  }

  private static String verdict(Findings findings) {
    Contender proximal = findings.recommended().proximal();
    return Format.text(
        "With lambda = %s, %s keeps %,d of the %,d weights, at a %s of %s.",
        Format.compact(findings.recommended().lambda()),
        proximal.label(),
        RunExport.nonzeros(proximal.runs()),
        findings.problem().features().columns(),
        accuracyName(findings),
        Format.percent(proximal.runs().accuracy()));
  }

  private static String onLambda(Findings findings) {
    Runs reference = findings.recommended().reference().runs();
    return Format.text(
        "Take lambda = %s. Of the %d values tried, it is the largest that costs the reference solution at most %s percentage points of training accuracy. That solution has %,d nonzero weights and a %s of %s, against %s for the method of Q4 with no penalty.",
        Format.compact(findings.recommended().lambda()),
        findings.path().points().size(),
        Format.compact(100 * ReferencePath.ALLOWED_ACCURACY_LOSS),
        RunExport.nonzeros(reference),
        accuracyName(findings),
        Format.percent(reference.accuracy()),
        Format.percent(findings.base().runs().accuracy()));
  }

  private static String onSparsity(Findings findings) {
    AtLambda chosen = findings.recommended();
    Digits digits = StudyWords.digits(chosen.all());
    boolean isDenser = StudyWords.isMuchDenser(chosen.proximal(), chosen.reference());
    return Format.text(
        "It is %s the reference solution. At that lambda, %s ends at an objective of %s, and the reference at %s.%s With dual averaging the method ends at %s.",
        isDenser ? "much less sparse than" : "about as sparse as, or sparser than,",
        chosen.proximal().label(),
        StudyWords.objectiveAndNonzeros(chosen.proximal(), digits),
        StudyWords.objectiveAndNonzeros(chosen.reference(), digits),
        isDenser
            ? " Each proximal step sees just one noisy gradient, which keeps pushing weights away from 0."
            : "",
        StudyWords.objectiveAndNonzeros(chosen.averaging(), digits));
  }

  private static String onUnfinished(SparsityPath path) {
    List<String> unfinished =
        path.points().stream()
            .filter(point -> !ReferencePath.converged(point.reference()))
            .map(point -> Format.compact(point.lambda()))
            .toList();
    return unfinished.isEmpty()
        ? ""
        : " The reference solution has not converged for lambda = " + Words.list(unfinished) + ".";
  }

  private static String accuracyName(Findings findings) {
    return Words.accuracy(findings.problem()).toLowerCase(Locale.ROOT);
  }

  private static Table table(Findings findings) {
    Table table =
        new Table(
            "The results for each lambda. Values are medians over seeds.",
            "Lambda",
            "Method",
            "Step",
            "Objective",
            "Nonzero weights",
            Words.accuracy(findings.problem()));
    for (AtLambda point : findings.path().points()) {
      for (Contender entry : point.all()) {
        Runs runs = entry.runs();
        table.row(
            Format.compact(point.lambda())
                + (point.equals(findings.recommended()) ? " (recommended)" : ""),
            entry.label(),
            entry.equals(point.reference()) ? null : Format.compact(Plots.step(runs)),
            StudyWords.digits(point.all()).format(runs.score().median()),
            RunExport.nonzeros(runs),
            Format.percent(runs.accuracy()));
      }
    }
    return table;
  }

  private static LineChart figure(Findings findings) {
    Axis accuracy = Axis.linear(accuracyName(findings)).format(Format::percent);
    return new LineChart(
        "q5-path",
        "A larger lambda keeps fewer weights, and costs accuracy. A good one lies where many weights are gone and the accuracy has hardly fallen.",
        plot(
                findings,
                Axis.linear("nonzero weights").from(0),
                runs -> (double) RunExport.nonzeros(runs))
            .title("Sparsity"),
        plot(findings, accuracy, Runs::accuracy).title("Accuracy"));
  }

  private static Plot plot(Findings findings, Axis y, ToDoubleFunction<Runs> measure) {
    Plot plot =
        new Plot(Axis.log("penalty weight lambda"), y)
            .vertical("recommended", findings.recommended().lambda());
    for (List<Contender> line : findings.path().byMethod()) {
      Contender first = line.get(0);
      Series series =
          new Series(
              first.label(),
              Plots.each(findings.path().points(), AtLambda::lambda),
              Plots.each(line, entry -> measure.applyAsDouble(entry.runs())));
      // The reference solver is a form of gradient descent, and has no look of its own.
      boolean isReference = first.equals(findings.path().points().getFirst().reference());
      plot.add((isReference ? series.color("gd") : Plots.styled(series, first.trial())).markers());
    }
    return plot;
  }

  private static ImageGrid weightFigure(Findings findings) {
    ImageGrid grid =
        Plots.imageGrid(
            "q5-weights",
            "The weights at each lambda, on the first seed: red speaks for the second class, blue for the first, and white is exactly 0.",
            findings.images().get(0).weights().length);
    for (WeightImage image : findings.images()) {
      grid.signed(
          Format.text(
              "%s\nlambda %s\n%,d nonzeros",
              image.label(), Format.compact(image.lambda()), image.nonzeros()),
          image.weights());
    }
    return grid.columns(findings.path().points().size());
  }
}
