package org.zobench.app.compare;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.zobench.app.Action;
import org.zobench.app.Publisher;
import org.zobench.app.Session;
import org.zobench.app.timing.OracleCosts;
import org.zobench.app.timing.OracleFindings;
import org.zobench.app.timing.TimingEffort;
import org.zobench.bench.runner.Timings;
import org.zobench.experiment.Trial;
import org.zobench.experiment.comparison.Comparison;
import org.zobench.experiment.setup.ConfiguredMethod;
import org.zobench.method.Method;
import org.zobench.method.Methods;
import org.zobench.problem.Classification;
import org.zobench.problem.Losses;
import org.zobench.report.Arguments;
import org.zobench.report.Report;
import org.zobench.report.Section;
import org.zobench.report.comparison.ComparisonSection;

/** The main job: {@code oracles}, then {@code compare}, in one report. */
public record MainAction(ComparisonRequest compare, TimingEffort timing) implements Action {
  private static final int MNIST_PIXELS = 28 * 28;
  private static final double USUAL_GRADIENT_COST = 2;
  private static final String TITLE = "Oracle costs, and methods on a budget";
  private static final String PARTIAL =
      "This report is partial: it lacks the comparison of methods.";

  @Override
  public void run(Session session) {
    Publisher publisher = new Publisher(session, "bench");
    // Making the comparison also checks its options, before time is spent on the oracles.
    double comparisonSeconds =
        compare.comparison(session, () -> USUAL_GRADIENT_COST, true).expectedSeconds();
    double timingSeconds = timing.expectedSeconds(List.of());
    Timings timings =
        session.progress.part(
            timingSeconds / (timingSeconds + comparisonSeconds),
            () -> timing.measure(session, List.of()));
    Section costs =
        OracleCosts.section(timings, session.commandLine(timing.addTo(new Arguments("oracles"))));
    Comparison comparison =
        compare.comparison(session, () -> TimingEffort.gradientCost(timings), true);
    Arguments arguments = timing.addTo(compare.addTo(new Arguments(), session, comparison));
    publisher.add(costs);
    Report soFar =
        publisher.newReport(
            TITLE, OracleFindings.whatWasRun(timings, session.problem()), arguments);
    publisher.writeSoFar(
        OracleFindings.open(soFar.notice(PARTIAL), timings, costs).partial(true).add(costs));
    ComparisonSection found = compare.run(session, comparison);
    Section race = publisher.add(isQuestion7(comparison) ? found.asQuestion7() : found.section());
    Report report =
        publisher.newReport(
            TITLE, found.whatWasRun() + " Before the runs, JMH timed each oracle.", arguments);
    publisher.writeAndSummarize(OracleFindings.open(found.open(report, race), timings, costs));
    publisher.finish();
    found.requireNoDefect();
  }

  /** Says whether these are the assignment's three methods, on its loss and on images of digits. */
  static boolean isQuestion7(Comparison comparison) {
    List<Trial> trials = comparison.trials();
    Set<Method> methods =
        trials.stream()
            .map(trial -> ConfiguredMethod.plainOf(trial.method()))
            .collect(Collectors.toSet());
    return methods.equals(Set.of(Methods.GD, Methods.ZO, Methods.FD))
        && trials.stream().allMatch(trial -> trial.settings().l1() == 0)
        && trials.getFirst().problem() instanceof Classification problem
        && problem.loss().equals(Losses.SIGMOID)
        && problem.l2() == 0
        && problem.start().length == MNIST_PIXELS
        && (problem.data().negativeClass() + problem.data().positiveClass()).matches("\\d\\d");
  }
}
