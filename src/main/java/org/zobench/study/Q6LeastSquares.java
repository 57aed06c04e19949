package org.zobench.study;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.zobench.experiment.Result;
import org.zobench.experiment.Runs;
import org.zobench.experiment.Status;
import org.zobench.experiment.Trial;
import org.zobench.experiment.comparison.Contender;
import org.zobench.experiment.study.DifferenceSweep;
import org.zobench.experiment.study.FinalErrors;
import org.zobench.experiment.study.ScheduleComparison;
import org.zobench.experiment.study.Study;
import org.zobench.method.Schedule;
import org.zobench.method.Settings;
import org.zobench.oracle.Budget;
import org.zobench.problem.BuiltInProblems;
import org.zobench.problem.functions.LeastSquares;
import org.zobench.report.Csv;
import org.zobench.report.Format;
import org.zobench.report.Section;
import org.zobench.report.Table;
import org.zobench.report.runs.Standings;
import org.zobench.report.runs.Words;

/** Question 6: iteration (4) on a least-squares problem, where the answer is known. */
final class Q6LeastSquares {
  /**
   * The sweep over h gets this multiple of the budget, so that each run reaches its error floor.
   */
  private static final int SWEEP_FACTOR = 8;

  record Findings(LeastSquares problem, ScheduleComparison comparison, DifferenceSweep sweep) {}

  /** What results.json holds. Errors are medians of f - f*. */
  record Summary(
      double bestH,
      double leastError,
      double slopeAbove,
      double slopeBelow,
      double textbookStep,
      double bestStep,
      Map<String, Double> errors) {}

  /** A row of q6.csv: one run. */
  record Row(
      String experiment,
      String method,
      Schedule schedule,
      double step,
      double h,
      long seed,
      Status status,
      double cost,
      double error) {}

  private Q6LeastSquares() {}

  static Findings compute(Study study) {
    return compute(study, study.sized(500, 1_000, 2_000), study.seeds());
  }

  /**
   * Steps are compared on few evaluations, so that they differ before they reach an error floor.
   */
  static Findings compute(Study study, int evaluations, int seeds) {
    LeastSquares problem = new LeastSquares(BuiltInProblems.LEAST_SQUARES_SEED);
    ScheduleComparison comparison =
        study
            .progress()
            .part(0.3, () -> ScheduleComparison.run(study, problem, Budget.evals(evaluations)));
    Trial longer = comparison.constant().trial().with(Budget.evals(SWEEP_FACTOR * evaluations));
    return new Findings(
        problem,
        comparison,
        DifferenceSweep.run(problem, longer, study.lab(), seeds, study.sized(2, 1, 1)));
  }

  static Section section(Findings findings) {
    LeastSquares problem = findings.problem();
    ScheduleComparison comparison = findings.comparison();
    // The ranking is by f - f*, since the values of f share all their leading digits.
    Standings standings =
        Standings.by(
            "f − f*", comparison.contenders(), entry -> FinalErrors.scores(problem, entry.runs()));
    return new Section("q6", "Q6. Does iteration (4) solve a linear regression?")
        .verdict(verdict(findings.sweep()))
        .answer("i", "Which h makes it converge?", onH(findings.sweep()))
        .answer(
            "ii",
            "Which steps make it fastest?",
            onSteps(comparison, standings),
            onBaselines(comparison, standings))
        .paragraph(
            Format.text(
                "The problem is a ridge regression with n = %,d and d = %d, whatever data the other questions use. The normal equations give f* = %s, and the Hessian gives f − f* even where that is smaller than the rounding of f. The textbook step is Nesterov and Spokoiny's 1/(4(d + 4)L), where L = %s is the largest curvature.",
                problem.features().rows(),
                problem.features().columns(),
                Words.value(problem.floor().orElseThrow()),
                Words.value(problem.smoothness())))
        .figure(Q6Figures.overH(findings.sweep()))
        .table(table(comparison.textbook().trial(), standings))
        .figure(Q6Figures.overSteps(problem, comparison))
        .csv(csv(findings))
        .result(summary(findings));
  }

  private static String verdict(DifferenceSweep sweep) {
    return Format.text(
        "On a linear regression, iteration (4) %s. In %s it gets within %s of the minimum.",
        sweep.convergentH().isEmpty()
            ? "converges for no h that was tried"
            : "converges " + convergentRange(sweep),
        Words.budget(sweep.best().trial().budget()),
        Format.significant(sweep.leastError(), 2));
  }

  private static String convergentRange(DifferenceSweep sweep) {
    List<String> converged = sweep.convergentH().stream().map(Format::compact).toList();
    return converged.isEmpty()
        ? "for no h"
        : "for h from " + converged.getFirst() + " to " + converged.getLast();
  }

  static String onH(DifferenceSweep sweep) {
    List<String> undecided = sweep.undecidedH().stream().sorted().map(Format::compact).toList();
    return Format.text(
        "The best h is %s%s. In %s the error f − f* falls by a factor of a million or more %s. For a larger h, curvature spoils the difference: theory expects a final error in proportion to h^2, and the runs show %s. For a smaller h, rounding spoils it: theory expects h^-2, and the runs show %s.",
        Format.compact(sweep.bestH()),
        undecided.isEmpty() ? "" : ", though the runs cannot tell it from " + Words.list(undecided),
        Words.budget(sweep.best().trial().budget()),
        convergentRange(sweep),
        onSlope(sweep.slopeAbove()),
        onSlope(sweep.slopeBelow()));
  }

  private static String onSlope(double slope) {
    return Double.isNaN(slope)
        ? "too few settled errors to fit a power"
        : "h^" + Format.fixed(slope, 2);
  }

  private static String onSteps(ScheduleComparison comparison, Standings standings) {
    Standings schedules = standings.among(comparison.schedules());
    Contender constant = comparison.constant();
    boolean constantWins = schedules.leaders().equals(List.of(constant));
    return Format.text(
        "%s. After %s, f − f* is %s.%s The best constant step is %s, which is %s times the textbook step%s.",
        schedules.leaders().size() == 1
            ? StudyWords.capitalized(nameOf(schedules.first())) + " is fastest"
            : "No schedule is clearly fastest",
        Words.budget(constant.trial().budget()),
        Words.list(
            schedules.all().stream()
                .map(entry -> standings.median(entry) + " with " + nameOf(entry))
                .toList()),
        constantWins
            ? " Unlike SGD, this method has no need of falling steps: its noise shrinks with the gradient."
            : "",
        StudyWords.step(constant),
        Format.compact(Plots.step(constant.runs()) / comparison.textbookStep()),
        comparison
            .divergentStep()
            .map(step -> "; the step " + Format.compact(step) + " diverges")
            .orElse(""));
  }

  private static String onBaselines(ScheduleComparison comparison, Standings standings) {
    Duel duel =
        new Duel(
            standings,
            standings.among(comparison.schedules()).first(),
            "iteration (4)",
            comparison.baselines().getFirst(),
            "gradient descent");
    return Format.text(
        "On the same budget, with each gradient charged d + 1 evaluations, %s (f − f* = %s).",
        duel.finding(), duel.medians());
  }

  private static String nameOf(Contender entry) {
    return switch (entry.runs().settings().schedule()) {
      case CONSTANT -> "a constant step";
      case SQRT -> "a step that falls like 1/sqrt(k)";
      case INVERSE -> "a step that falls like 1/k";
    };
  }

  private static Table table(Trial textbook, Standings standings) {
    Table table =
        new Table(
            Format.text(
                "Errors after %s with h = %s, as medians over seeds. Every step but the textbook one is tuned.",
                Words.budget(textbook.budget()), Format.compact(textbook.settings().h())),
            "Method",
            "Asked for",
            "Settings",
            "Iterations",
            "f − f*",
            "Range over seeds",
            "Verdict");
    for (Contender entry : standings.all()) {
      table
          .row(
              entry.label(),
              entry.runs().access(),
              Words.settings(entry.trial()),
              entry.iterations(),
              standings.median(entry),
              standings.range(entry),
              standings.standing(entry))
          .bestIf(standings.standing(entry).isBest());
    }
    return table;
  }

  static Summary summary(Findings findings) {
    ScheduleComparison comparison = findings.comparison();
    DifferenceSweep sweep = findings.sweep();
    Map<String, Double> errors = new LinkedHashMap<>();
    for (Contender entry : comparison.contenders()) {
      errors.put(entry.label(), FinalErrors.spread(findings.problem(), entry.runs()).median());
    }
    return new Summary(
        sweep.bestH(),
        sweep.leastError(),
        sweep.slopeAbove(),
        sweep.slopeBelow(),
        comparison.textbookStep(),
        comparison.constant().trial().settings().step(),
        errors);
  }

  private static Csv csv(Findings findings) {
    LeastSquares problem = findings.problem();
    List<Contender> entries = findings.comparison().contenders();
    List<Row> rows = new ArrayList<>(rows(problem, "h", findings.sweep().grid()));
    entries.forEach(entry -> rows.addAll(rows(problem, "tuning", entry.tuning().grid())));
    rows.addAll(rows(problem, "contest", entries.stream().map(Contender::runs).toList()));
    return Csv.of("q6.csv", rows);
  }

  private static List<Row> rows(LeastSquares problem, String experiment, List<Runs> grid) {
    List<Row> rows = new ArrayList<>();
    for (Result result : grid.stream().flatMap(runs -> runs.results().stream()).toList()) {
      Settings settings = result.trial().settings();
      rows.add(
          new Row(
              experiment,
              result.trial().method().name(),
              settings.schedule(),
              settings.step(),
              settings.h(),
              settings.seed(),
              result.status(),
              result.last().cost(),
              problem.excess(result.weights())));
    }
    return rows;
  }
}
