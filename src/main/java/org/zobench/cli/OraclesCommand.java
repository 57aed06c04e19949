package org.zobench.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.zobench.report.Section;
import org.zobench.study.Arguments;
import org.zobench.study.timing.OracleCosts;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "oracles",
    description = "Time one call of each oracle with JMH.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  ${ROOT-COMMAND-NAME} oracles",
      "  ${ROOT-COMMAND-NAME} oracles gradient zo-step --threads 2 --full",
      "  ${ROOT-COMMAND-NAME} oracles value --jmh=-prof --jmh=gc"
    },
    abbreviateSynopsis = true,
    sortOptions = false)
final class OraclesCommand extends Subcommand {
  @Parameters(
      paramLabel = "NAME",
      description =
          "value, value-scalar, gradient, values-K, fd-gradient, fd-gradient-blackbox, zo-step,"
              + " sgd-step-M, zo-sgd-step-M, sample-gradient, sample-autodiff, or METHOD-step."
              + " Default: all that apply, with K = 64 and M = 1 and 128.")
  List<String> names = new ArrayList<>();

  @Mixin TimingOptions timing;

  @Override
  void run(Session session) {
    Publisher publisher = new Publisher(session, "oracles");
    Arguments arguments =
        timing.addTo(
            new Arguments(
                Stream.concat(Stream.of("oracles"), names.stream()).toArray(String[]::new)));
    Section section =
        OracleCosts.section(timing.measure(session, names), session.commandLine(arguments));
    publisher.write("Oracle costs", publisher.add(section).verdict(), arguments);
    publisher.finish();
  }
}
