package org.zobench.report.comparison;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Stream;
import org.zobench.experiment.comparison.BreakEven;
import org.zobench.experiment.comparison.Comparison;
import org.zobench.experiment.comparison.Contender;
import org.zobench.experiment.ranking.Standing;
import org.zobench.report.Format;
import org.zobench.report.Report;
import org.zobench.report.Section;
import org.zobench.report.chart.Figure;
import org.zobench.report.runs.Standings;
import org.zobench.report.runs.Words;

/** Shows what a {@link Comparison} found. */
public final class ComparisonSection {
  /** The section's key in results.json, whatever was compared. */
  private static final String ID = "q7";

  private static final String TITLE = "Which method gets furthest on a fixed budget?";
  private static final String SCHEDULES = "Is a constant or a decreasing step better?";

  private final List<RankedRound> rounds;
  private final Optional<BreakEven> breakEven;
  private final BlackBoxNotes notes;
  private final RunWarnings warnings;
  private final ScheduleVerdict schedules;
  private final Charges charges;
  private final ComparisonFigures figures;
  private final Figure mainFigure;
  private final String command;

  /** The command is the one that gives these findings again. */
  public ComparisonSection(Comparison.Findings findings, String command) {
    this.rounds = findings.rounds().stream().map(RankedRound::new).toList();
    this.breakEven = findings.breakEven();
    this.notes = new BlackBoxNotes(rounds);
    this.warnings = new RunWarnings(rounds, notes);
    this.schedules = new ScheduleVerdict(rounds);
    this.charges = new Charges(rounds);
    this.figures = new ComparisonFigures(rounds);
    this.mainFigure = figures.frontier();
    this.command = command;
  }

  /** Says which methods were compared, on what, and how. */
  public String whatWasRun() {
    List<Contender> contenders = RankedRound.contendersOf(rounds);
    int seeds =
        contenders.stream().mapToInt(entry -> entry.runs().results().size()).max().orElse(1);
    return Format.text(
        "zobench ran %s on %s. Each run had a budget of up to %s, and %s.%s",
        Words.list(contenders.stream().map(Contender::method).distinct().toList()),
        Words.problem(contenders.getFirst().trial().problem()),
        rounds.getFirst().wholeBudget(),
        rounds.stream().anyMatch(RankedRound::isTuned)
            ? "settings left free, such as the step, were found by tuning for each budget"
            : "there was no tuning",
        seeds > 1 ? " A random method's result is its median over " + seeds + " seeds." : "");
  }

  /** Adds the findings, the warnings and the main figure to the opening of the section's report. */
  public Report open(Report report, Section section) {
    warnings.sentences().forEach(report::notice);
    report.finding(section, "Winner");
    targetCosts().forEach(text -> report.finding(section, "Target", text));
    breakEven.ifPresent(
        found -> report.finding(section, "Break-even", ComparisonVerdict.onTheBreakEven(found)));
    if (!schedules.summary().isEmpty()) {
      report.finding(section, "Steps", schedules.summary());
    }
    return report.mainFigure(mainFigure);
  }

  /** Returns the section for any methods on any problem. */
  public Section section() {
    Section section = new Section(ID, TITLE);
    // With one round, the verdict already gives every method's result.
    answerIfAny(
        section,
        "How do the methods compare?",
        onTheWinners(rounds.size() > 1),
        charges.onGradients());
    answerIfAny(section, SCHEDULES, schedules.findings(), schedules.reasons());
    return complete(section);
  }

  /** Returns the section as the answer to the assignment's Question 7, part by part. */
  public Section asQuestion7() {
    String onSchedules = schedules.findings();
    return complete(
        new Section(ID, "Q7. " + TITLE)
            .answer(
                "i",
                SCHEDULES,
                onSchedules.isEmpty()
                    ? "This run cannot tell, because no method made an iteration with both."
                    : onSchedules,
                schedules.reasons())
            .answer(
                "ii",
                "In which unit is the comparison fair?",
                charges.onTheUnit(),
                charges.onGradients())
            .answer("ii", "Who wins on a fixed budget in that unit?", onTheWinners(true)));
  }

  private Section complete(Section section) {
    answerIfAny(
        section,
        "Who wins on a smaller budget?",
        Words.sentences(rounds.stream().map(ComparisonVerdict::onSmallerBudgets).distinct()));
    charges.explainDifferences(section);
    answerIfAny(section, "What went wrong?", Words.sentences(warnings.sentences()));
    section
        .asks("The methods are compared at the same cost, not after the same number of iterations.")
        .verdict(Words.sentences(Stream.of(ComparisonVerdict.headline(rounds), notes.onNoise())))
        .figure(mainFigure);
    for (RankedRound round : rounds) {
      Standings standings = round.atWholeBudget();
      section.table(
          standings.table(
              ComparisonVerdict.premise(round)
                  + ": where each method ends, as a median over its seeds"
                  + (round.isTuned() ? ", at the tuned settings." : ".")
                  + onTheCommonerClass(standings),
              Contender::method,
              entry -> RankedRound.standing(standings, entry)));
      if (round.budget().hasTarget()) {
        section.table(new TargetCosts(round).table());
      }
    }
    section
        .paragraph(Standings.RULE + " Each smaller budget is judged by itself in the same way.")
        .table(charges.table());
    notes.addCallsTo(section);
    section.figure(figures.clock()).figure(figures.paths());
    figures.sensitivity().ifPresent(section::figure);
    List<ComparisonFiles.Row> rows = ComparisonFiles.rows(rounds);
    return section
        .csv(ComparisonFiles.summary(rows))
        .csv(ComparisonFiles.frontier(rounds))
        .csv(ComparisonFiles.curves(rounds))
        .result(rows)
        .command(command);
  }

  /** Throws if a run met a defect in a method or a problem. Call it once the report is written. */
  public void requireNoDefect() {
    warnings.requireNoDefect();
  }

  private static void answerIfAny(Section section, String question, String... sentences) {
    if (!String.join("", sentences).isEmpty()) {
      section.answer("", question, sentences);
    }
  }

  private String onTheWinners(boolean withResults) {
    Standings first = rounds.getFirst().atWholeBudget().byMethod();
    boolean isUndecided =
        rounds.stream()
            .map(round -> round.atWholeBudget().byMethod())
            .anyMatch(methods -> methods.standing(methods.first()) == Standing.UNDECIDED);
    return Words.sentences(
        Stream.of(
                rounds.stream()
                    .flatMap(round ->
                        Stream.of(
                            withResults ? ComparisonVerdict.onTheWinner(round) : "",
                            ComparisonVerdict.onAnUpset(round),
                            ComparisonVerdict.onTwins(round))),
                Stream.of(isUndecided ? "More --seeds may settle what is undecided." : ""),
                targetCosts(),
                breakEven.stream().map(ComparisonVerdict::onTheBreakEven),
                first.unlikeAccess().stream().map(note -> "Note that " + note + "."))
            .flatMap(Function.identity())
            .distinct());
  }

  private Stream<String> targetCosts() {
    return rounds.stream()
        .filter(round -> round.budget().hasTarget())
        .map(round -> new TargetCosts(round).sentence());
  }

  private static String onTheCommonerClass(Standings standings) {
    OptionalDouble share = standings.first().trial().problem().majorityShare();
    return share.isEmpty()
        ? ""
        : " Always naming the commoner class has an accuracy of "
            + Format.percent(share.getAsDouble())
            + ".";
  }
}
