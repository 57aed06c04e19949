package org.zobench.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.zobench.bench.Timings;
import org.zobench.oracle.Budget;
import org.zobench.study.Arguments;
import org.zobench.study.Part;
import org.zobench.study.Study;
import org.zobench.study.StudyRun;
import org.zobench.study.timing.OracleCosts;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "study",
    description = "Answer Questions 0 to 9, and check the lecture's theorems.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  ${ROOT-COMMAND-NAME} study",
      "  ${ROOT-COMMAND-NAME} study q5 q9 --digits 4,9 --full"
    },
    abbreviateSynopsis = true,
    sortOptions = false)
final class StudyCommand extends Subcommand {
  @Parameters(paramLabel = "PART", description = "q0 to q9, or theory. Default: all.")
  List<Part> parts = new ArrayList<>();

  @Option(names = "--full", description = "Larger budgets and more seeds.")
  boolean full;

  @Option(
      names = "--gradient-cost",
      paramLabel = "R",
      description = "The price of a gradient in Q7's measured unit, instead of measuring it.")
  @Nullable Double gradientCost;

  @Override
  void run(Session session) {
    if (gradientCost != null) {
      Budget.requireGradientCost(gradientCost);
    }
    Publisher publisher = new Publisher(session, "study");
    Study study = new Study(session.context(full), () -> gradientCost(session, publisher));
    StudyRun run = new StudyRun(study, parts);
    try {
      run.execute(
          section -> {
            publisher.add(section);
            publisher.write("The study", run.answer(), run.arguments());
          });
    } finally {
      publisher.finish();
    }
  }

  /** The whole study times every oracle while it is at it, and shows their costs before Q7. */
  private double gradientCost(Session session, Publisher publisher) {
    if (gradientCost != null) {
      return gradientCost;
    }
    if (!parts.isEmpty()) {
      return session.measureGradientCost();
    }
    Timings timings = new TimingOptions().measure(session, List.of());
    publisher.add(OracleCosts.section(timings, session.commandLine(new Arguments("oracles"))));
    return Session.gradientCost(timings);
  }
}
