package org.zobench.cli;

import java.time.Duration;
import org.zobench.bench.Oracles;
import org.zobench.bench.Profile;
import org.zobench.bench.Profiler;
import org.zobench.data.InputException;
import org.zobench.report.Section;
import org.zobench.study.Arguments;
import org.zobench.study.timing.HotLoops;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "profile",
    description = "Show where an oracle or a method spends its time, and what bounds it.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  ${ROOT-COMMAND-NAME} profile",
      "  ${ROOT-COMMAND-NAME} profile values-64 --seconds 10",
      "  ${ROOT-COMMAND-NAME} profile adagrad --jfr"
    },
    abbreviateSynopsis = true,
    sortOptions = false)
final class ProfileCommand extends Subcommand {
  private static final double USUAL_SECONDS = 4;
  private static final double MOST_SECONDS = 3600;

  @Parameters(
      arity = "0..1",
      paramLabel = "NAME",
      description = "An oracle or a method. Default: value.")
  String name = Oracles.VALUE;

  @Option(names = "--seconds", paramLabel = "S", description = "How long to sample. Default: 4.")
  double seconds = USUAL_SECONDS;

  @Option(names = "--jfr", description = "Sample with Flight Recorder, not async-profiler.")
  boolean jfr;

  @Override
  void run(Session session) {
    if (!(seconds > 0 && seconds <= MOST_SECONDS)) {
      throw new InputException("--seconds must be above 0 and at most 3600, not " + seconds);
    }
    Publisher publisher = new Publisher(session, "profile");
    Arguments arguments =
        new Arguments("profile", name)
            .unless("--seconds", seconds, USUAL_SECONDS)
            .flag("--jfr", jfr);
    Duration time = Duration.ofNanos((long) (seconds * 1e9));
    Profile profile =
        Profiler.profile(TimingOptions.subject(session), name, time, jfr, session.progress);
    Section section = publisher.add(HotLoops.section(profile, session.commandLine(arguments)));
    publisher.write("Profile", section.verdict(), arguments);
    publisher.finish();
  }
}
