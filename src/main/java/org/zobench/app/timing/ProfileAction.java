package org.zobench.app.timing;

import java.time.Duration;
import org.zobench.app.Action;
import org.zobench.app.Publisher;
import org.zobench.app.Session;
import org.zobench.bench.profile.OracleProfile;
import org.zobench.bench.profile.Profiler;
import org.zobench.data.InputException;
import org.zobench.report.Arguments;
import org.zobench.report.Format;
import org.zobench.report.Section;
import org.zobench.report.runs.Words;

/** {@code profile}: samples an oracle or a method for so many seconds. */
public record ProfileAction(String name, double seconds, boolean jfr) implements Action {
  public static final double USUAL_SECONDS = 4;
  private static final double MOST_SECONDS = 3600;

  @Override
  public void run(Session session) {
    if (!(seconds > 0 && seconds <= MOST_SECONDS)) {
      throw new InputException("--seconds must be above 0 and at most 3600, not " + seconds);
    }
    Publisher publisher = new Publisher(session, "profile");
    Arguments arguments =
        new Arguments("profile", name)
            .unless("--seconds", seconds, USUAL_SECONDS)
            .flag("--jfr", jfr);
    Duration time = Duration.ofNanos((long) (seconds * 1e9));
    OracleProfile profile =
        Profiler.profile(TimingEffort.subject(session), name, time, jfr, session.progress);
    Section section = publisher.add(HotLoops.section(profile, session.commandLine(arguments)));
    String whatWasRun =
        Format.text(
            "zobench called %s again and again on %s, and recorded %s which code was running.",
            profile.oracle(),
            Words.problem(session.problem()),
            Format.count(profile.samples(), "time"));
    publisher.write(
        HotLoops.open(publisher.newReport("Profile", whatWasRun, arguments), profile, section));
    publisher.finish();
  }
}
