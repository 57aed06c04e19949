package org.zobench.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.zobench.app.Action;
import org.zobench.app.study.StudyAction;
import org.zobench.data.InputException;
import org.zobench.experiment.study.StudySize;
import org.zobench.study.Part;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "study",
    description = "Answer Questions 0 to 9, and check the lecture's theorems.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  ${ROOT-COMMAND-NAME} study --quick",
      "  ${ROOT-COMMAND-NAME} study q5 q9 --digits 4,9 --full"
    },
    abbreviateSynopsis = true,
    sortOptions = false)
final class StudyCommand extends Subcommand {
  @Parameters(paramLabel = "PART", description = "q0 to q9, or theory. Default: all.")
  List<Part> parts = new ArrayList<>();

  @Option(names = "--quick", description = "A draft on small budgets, in about half a minute.")
  boolean quick;

  @Option(names = "--full", description = "Larger budgets and more seeds.")
  boolean full;

  @Option(
      names = "--gradient-cost",
      paramLabel = "R",
      description = "The price of a gradient in Q7's measured unit, instead of measuring it.")
  @Nullable Double gradientCost;

  @Override
  Action action() {
    if (quick && full) {
      throw new InputException("--full and --quick exclude each other");
    }
    return new StudyAction(
        parts, quick ? StudySize.QUICK : full ? StudySize.FULL : StudySize.USUAL, gradientCost);
  }
}
