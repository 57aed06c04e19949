package org.zobench.study;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.zobench.data.ByteMatrix;
import org.zobench.data.Dataset;
import org.zobench.data.Samples;
import org.zobench.experiment.study.FeatureStatistics;
import org.zobench.experiment.study.Study;
import org.zobench.kernel.Loops;
import org.zobench.problem.Classification;
import org.zobench.problem.Losses;
import org.zobench.report.Csv;
import org.zobench.report.Format;
import org.zobench.report.Section;
import org.zobench.report.Table;
import org.zobench.report.chart.Axis;
import org.zobench.report.chart.ImageGrid;
import org.zobench.report.chart.LineChart;
import org.zobench.report.chart.Plot;
import org.zobench.report.chart.Series;
import org.zobench.report.runs.Words;

/** Question 0: what the data holds, and what that means for problem (1). */
final class Q0Problem {
  /** The one row of q0.csv, which results.json also holds. */
  record Facts(
      int n,
      int d,
      int negatives,
      int positives,
      int testRows,
      long blankFeatures,
      double nonzeroShare,
      double beta,
      double startValue,
      double floor) {}

  record Findings(Dataset data, Facts facts, FeatureStatistics features, boolean hasImages) {}

  private Q0Problem() {}

  static Findings compute(Study study) {
    Classification problem = study.problem();
    Samples train = problem.data().train();
    Samples test = problem.data().test();
    FeatureStatistics features = new FeatureStatistics(train);
    Facts facts =
        new Facts(
            train.size(),
            train.features().columns(),
            train.negatives(),
            train.size() - train.negatives(),
            test == null ? 0 : test.size(),
            features.blankFeatures(),
            features.nonzeroShare(),
            study.smoothness(),
            problem.newObjective().value(problem.start()),
            problem.floor().orElse(0));
    return new Findings(problem.data(), facts, features, study.hasImages());
  }

  static Section section(Findings findings) {
    Facts facts = findings.facts();
    Section section =
        new Section("q0", "Q0. What is the problem?")
            .verdict(verdict(findings.data(), facts))
            .answer("i", "Which two classes?", onClasses(findings.data(), facts))
            .answer("ii", "Which labels?", onLabels(findings.data(), facts), onFloor(facts))
            .answer("iii", "Which vectors?", onFeatures(facts))
            .table(table(findings.data(), facts));
    if (findings.hasImages() && findings.data().train().features() instanceof ByteMatrix) {
      section.figure(meanImages(findings));
    } else if (findings.hasImages()) {
      section.paragraph("The mean images are not drawn, since standardized pixels are not shades.");
    }
    return section.figure(lossFigure()).csv(Csv.of("q0.csv", List.of(facts))).result(facts);
  }

  private static String verdict(Dataset data, Facts facts) {
    return Format.text(
        "The task is to tell %s from %s. The loss f starts at %s, and cannot fall below %s.",
        data.negativeClass(),
        data.positiveClass(),
        Words.value(facts.startValue()),
        Words.value(facts.floor()));
  }

  private static String onClasses(Dataset data, Facts facts) {
    return Format.text(
        "The classes are %s and %s, with %,d and %,d training samples, so n = %,d.",
        data.negativeClass(),
        data.positiveClass(),
        facts.negatives(),
        facts.positives(),
        facts.n());
  }

  private static String onLabels(Dataset data, Facts facts) {
    return Format.text(
        "Class %s has the label %s, and class %s the label 1.",
        data.negativeClass(), firstLabel(facts), data.positiveClass());
  }

  private static String onFloor(Facts facts) {
    return facts.floor() > 0
        ? "It may be a surprise that f can then never fall below "
            + Words.value(facts.floor())
            + ", the share of the label -1. The sigmoid is always positive, so each such sample has a loss above 1."
            + " Figures therefore show f minus this floor. With --labels 01 the floor is 0."
        : "The sigmoid can come arbitrarily near both labels, so the floor of f is 0.";
  }

  private static String onFeatures(Facts facts) {
    return Format.text(
        "Each sample is a vector of d = %,d features, and %s of all entries are not zero.%s",
        facts.d(),
        Format.percent(facts.nonzeroShare()),
        facts.blankFeatures() == 0
            ? ""
            : Format.text(
                " In every sample, %,d of the features are 0, so their weights have no effect on f.",
                facts.blankFeatures()));
  }

  private static String firstLabel(Facts facts) {
    return facts.floor() > 0 ? "-1" : "0";
  }

  private static Table table(Dataset data, Facts facts) {

    return new Table("The problem in numbers.", "Quantity", "Value")
        .row(
            "Samples of " + data.negativeClass() + ", label " + firstLabel(facts),
            facts.negatives())
        .row("Samples of " + data.positiveClass() + ", label 1", facts.positives())
        .row("Test samples", facts.testRows())
        .row("Features, d", facts.d())
        .row("Features blank in every sample", facts.blankFeatures())
        .row("Entries that are not zero", Format.percent(facts.nonzeroShare()))
        .row("Bound on the curvature, beta", facts.beta())
        .row("f at w = 0", facts.startValue())
        .row("Floor on f", facts.floor());
  }

  private static ImageGrid meanImages(Findings findings) {
    int pixels = findings.data().notes().pixels();
    double[] negative = Arrays.copyOf(findings.features().classMean(false), pixels);
    double[] positive = Arrays.copyOf(findings.features().classMean(true), pixels);
    double[] difference = positive.clone();
    Loops.add(-1, negative, difference);
    return Plots.imageGrid(
            "q0-means",
            "The mean image of each class, and their difference: red where the second class has more ink, blue where the first has.",
            difference.length)
        .grey("mean of " + findings.data().negativeClass(), negative)
        .grey("mean of " + findings.data().positiveClass(), positive)
        .signed("difference", difference);
  }

  private static LineChart lossFigure() {
    double[] margins = IntStream.rangeClosed(-32, 32).mapToDouble(i -> i / 4.0).toArray();
    Plot plot = new Plot(Axis.linear("margin x·w"), Axis.linear("loss of one sample"));
    for (int label : new int[] {-1, 0, 1}) {
      double[] losses = Arrays.stream(margins).map(z -> Losses.SIGMOID.value(z, label)).toArray();
      plot.add(new Series("label " + label, margins, losses));
    }
    return new LineChart(
        "q0-loss",
        "Where the floor comes from: the loss of label -1 never falls below 1. Every loss is flat at both ends, so after a large step a run can get stuck where the gradient is almost 0.",
        plot);
  }
}
