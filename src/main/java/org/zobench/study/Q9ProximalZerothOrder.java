package org.zobench.study;

import java.util.List;
import java.util.stream.Stream;
import org.zobench.experiment.Runs;
import org.zobench.experiment.Spread;
import org.zobench.experiment.comparison.Contender;
import org.zobench.experiment.ranking.Relation;
import org.zobench.experiment.ranking.Standing;
import org.zobench.experiment.study.FirstOrderSweeps;
import org.zobench.experiment.study.ProximalComparison;
import org.zobench.experiment.study.ProximalComparison.Variants;
import org.zobench.experiment.study.ReferencePath;
import org.zobench.experiment.study.Study;
import org.zobench.experiment.study.WeightImage;
import org.zobench.experiment.study.ZerothOrderRounds;
import org.zobench.report.Format;
import org.zobench.report.Section;
import org.zobench.report.Table;
import org.zobench.report.chart.Axis;
import org.zobench.report.chart.DotChart;
import org.zobench.report.chart.ImageGrid;
import org.zobench.report.chart.LineChart;
import org.zobench.report.runs.Baseline;
import org.zobench.report.runs.Curves;
import org.zobench.report.runs.Standings;
import org.zobench.report.runs.Words;

/** Question 9: problem (3) from function values alone, against the method of Question 5. */
final class Q9ProximalZerothOrder {
  /**
   * The comparison, and what it takes from earlier questions.
   *
   * @param zerothOrder the method and batch from Question 8
   * @param firstOrder the method and batch from Question 4
   * @param reference the solution at the lambda that Question 5 recommends
   */
  record Findings(
      Contender zerothOrder,
      Contender firstOrder,
      Contender reference,
      ProximalComparison comparison,
      List<WeightImage> images) {}

  private Q9ProximalZerothOrder() {}

  static Findings compute(Study study) {
    Contender zerothOrder =
        study.progress().part(0.3, new ZerothOrderRounds(study)::winner).recommended();
    Contender firstOrder =
        study.progress().part(0.15, () -> FirstOrderSweeps.run(study)).winner().recommended();
    Contender reference = study.progress().part(0.03, study::referencePath).recommended();
    ProximalComparison comparison =
        ProximalComparison.run(study, zerothOrder, firstOrder, reference.runs().settings().l1());
    List<Contender> pictured =
        Stream.of(
                comparison.randomDirections().both(), comparison.exact().both(), List.of(reference))
            .flatMap(List::stream)
            .toList();
    return new Findings(
        zerothOrder, firstOrder, reference, comparison, WeightImage.of(study, pictured));
  }

  static Section section(Findings findings) {
    Contender reference = findings.reference();
    List<Contender> entries = findings.comparison().entries();
    Standings standings = Standings.of(entries);
    Section section =
        new Section("q9", "Q9. Can function values alone find sparse weights?")
            .verdict(verdict(findings, standings))
            .answer("", "How is the zeroth-order method made proximal?", onMethod(findings))
            .answer(
                "",
                "How does it compare with exact gradients?",
                onExact(findings, standings),
                onSparsity(findings))
            .answer(
                "",
                "How does it compare with finite differences?",
                onDifferences(findings.comparison(), standings))
            .table(table(standings, reference))
            .figure(pathFigure(entries))
            .figure(endFigure(standings, reference));
    if (!findings.images().isEmpty()) {
      section.figure(weightFigure(findings.images()));
    }
    return new RunExport("q9")
        .addRanked("one budget", entries)
        .add("reference", List.of(reference.runs()))
        .attachTo(section);
  }

  private static String verdict(Findings findings, Standings standings) {
    Variants random = findings.comparison().randomDirections();
    return Format.text(
        "From function values alone, %s keeps %,d weights, and with dual averaging %,d; the reference solution has %,d. With a gradient charged d + 1 evaluations, %s after %s.",
        random.proximal().label(),
        RunExport.nonzeros(random.proximal().runs()),
        RunExport.nonzeros(random.averaging().runs()),
        RunExport.nonzeros(findings.reference().runs()),
        againstExact(findings.comparison(), standings).finding(),
        Words.budget(random.proximal().trial().budget()));
  }

  private static Duel againstExact(ProximalComparison comparison, Standings standings) {
    return duel(standings, comparison.randomDirections().proximal(), comparison.exact().proximal());
  }

  private static Duel duel(Standings standings, Contender first, Contender second) {
    return new Duel(standings, first, first.label(), second, second.label());
  }

  private static String onMethod(Findings findings) {
    return Format.text(
        "Each step of %s, the method from Q8, is followed by soft thresholding. Only f is differenced, since the l1 term is known and is not smooth. Lambda is %s, as in Q5, and the method with gradients is %s.",
        findings.zerothOrder().label(),
        Format.compact(findings.reference().runs().settings().l1()),
        findings.firstOrder().label());
  }

  private static String onExact(Findings findings, Standings standings) {
    Duel duel = againstExact(findings.comparison(), standings);
    return Format.text(
        "%s A gradient is charged d + 1 evaluations here. The reference solution%s has the objective %s.",
        duel.sentence(),
        ReferencePath.converged(findings.reference()) ? "" : ", which has not converged,",
        standings.median(findings.reference()));
  }

  private static String onSparsity(Findings findings) {
    Variants random = findings.comparison().randomDirections();
    Contender exact = findings.comparison().exact().proximal();
    return Format.text(
        "The zeroth-order method keeps %,d weights, against %,d with gradients.%s With dual averaging it ends at %s.",
        RunExport.nonzeros(random.proximal().runs()),
        RunExport.nonzeros(exact.runs()),
        StudyWords.isMuchDenser(random.proximal(), exact)
            ? " A random direction moves every weight, and a single proximal step is too weak to set it back to 0."
            : "",
        StudyWords.objectiveAndNonzeros(
            random.averaging(), StudyWords.digits(findings.comparison().entries())));
  }

  private static String onDifferences(ProximalComparison comparison, Standings standings) {
    Contender exact = comparison.exact().proximal();
    Contender differenced = comparison.differenced().proximal();
    if (exact.buysNoIteration()) {
      return "The budget pays for no gradient, exact or differenced, so those runs stay at w = 0.";
    }
    Duel substitution =
        new Duel(
            standings,
            differenced,
            "the run on finite differences",
            exact,
            "the run on exact gradients");
    return Format.text(
        "%s %s",
        duel(standings, comparison.randomDirections().proximal(), differenced).sentence(),
        substitution.relation() == Relation.EQUAL
            ? "Finite differences give the same result as exact gradients, as they should: they cost the same here, and with a small h they are almost exact."
            : "Finite differences cost the same as exact gradients here, and "
                + substitution.finding()
                + " ("
                + substitution.medians()
                + ").");
  }

  private static Table table(Standings standings, Contender reference) {
    Table table =
        new Table(
            "Each method at its best step, and the reference solution. Values are medians over seeds.",
            "Method",
            "Asked for",
            "Step",
            "Objective",
            "Range over seeds",
            "Nonzero weights",
            Words.accuracy(reference.trial().problem()),
            "Verdict");
    for (Contender entry : Stream.concat(standings.all().stream(), Stream.of(reference)).toList()) {
      Runs runs = entry.runs();
      Standing standing = entry.equals(reference) ? null : standings.standing(entry);
      table
          .row(
              entry.label(),
              runs.access(),
              standing == null ? null : Format.compact(Plots.step(runs)),
              standings.median(entry),
              standings.range(entry),
              RunExport.nonzeros(runs),
              Format.percent(runs.accuracy()),
              standing)
          .bestIf(standing != null && standing.isBest());
    }
    return table;
  }

  private static LineChart pathFigure(List<Contender> entries) {
    Baseline baseline = Baseline.of(entries);
    return new LineChart(
        "q9-curves",
        "The objective during the runs. Dashed lines are dual averaging. "
            + Curves.PATH_CAVEAT
            + baseline.note(),
        Plots.againstCost(entries, baseline));
  }

  private static DotChart endFigure(Standings standings, Contender reference) {
    DotChart chart =
        new DotChart(
            "q9-ends",
            "How far above the reference solution each method ends. Dots are medians over seeds, and bars are their range.",
            Axis.linear("final objective minus that of the reference solution")
                .format(gap -> Format.compact(gap, 2)));
    double level = reference.runs().meanScore();
    for (Contender entry : standings.all()) {
      Spread ends = entry.runs().score();
      chart.add(entry.label(), ends.median() - level, ends.low() - level, ends.high() - level);
    }
    return chart;
  }

  private static ImageGrid weightFigure(List<WeightImage> images) {
    ImageGrid grid =
        Plots.imageGrid(
            "q9-weights",
            "The weights on the first seed. White is exactly 0.",
            images.get(0).weights().length);
    for (WeightImage image : images) {
      String label = image.label().replace(" with ", "\n");
      grid.signed(Format.text("%s\n%,d nonzeros", label, image.nonzeros()), image.weights());
    }
    return grid;
  }
}
