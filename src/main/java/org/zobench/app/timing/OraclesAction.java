package org.zobench.app.timing;

import java.util.List;
import java.util.stream.Stream;
import org.zobench.app.Action;
import org.zobench.app.Provenance;
import org.zobench.app.Publisher;
import org.zobench.app.Session;
import org.zobench.bench.runner.JvmVariant;
import org.zobench.bench.runner.Scaling;
import org.zobench.bench.runner.Timing;
import org.zobench.bench.runner.Timings;
import org.zobench.data.InputException;
import org.zobench.report.Arguments;
import org.zobench.report.Report;
import org.zobench.report.Section;
import org.zobench.report.runs.Words;

/** {@code oracles}: times the named oracles, or the default set, or how costs scale. */
public record OraclesAction(
    List<String> names, TimingEffort timing, boolean scaling, List<JvmVariant> variants)
    implements Action {
  private static final String TITLE = "Oracle costs";

  @Override
  public void run(Session session) {
    if (scaling && (!names.isEmpty() || variants.size() > 1)) {
      throw new InputException(
          "--scaling chooses its own oracles and JVM: leave out names and --variant");
    }
    Publisher publisher = new Publisher(session, scaling ? "scaling" : "oracles");
    String[] words = Stream.concat(Stream.of("oracles"), names.stream()).toArray(String[]::new);
    Arguments arguments = timing.addTo(new Arguments(words).flag("--scaling", scaling));
    variants.stream()
        .filter(variant -> !variant.equals(JvmVariant.DEFAULT))
        .forEach(variant -> arguments.add("--variant", variant.toArgument()));
    publisher.write(
        scaling ? timeScaling(session, publisher, arguments) : time(session, publisher, arguments));
    publisher.finish();
  }

  private Report time(Session session, Publisher publisher, Arguments arguments) {
    Timings timings = timing.measure(session, names, variants);
    String whatWasRun = OracleFindings.whatWasRun(timings, session.problem());
    Report report =
        publisher.newReport(inFork(session, timings.value()), TITLE, whatWasRun, arguments);
    if (variants.size() > 1) {
      report.finding(publisher.add(VariantCosts.section(timings)), "Variants");
    }
    Section costs = publisher.add(OracleCosts.section(timings, session.commandLine(arguments)));
    return OracleFindings.open(report, timings, costs);
  }

  private Report timeScaling(Session session, Publisher publisher, Arguments arguments) {
    Scaling measured = timing.measureScaling(session);
    Section section =
        publisher.add(ScalingCurves.section(measured, session.commandLine(arguments)));
    Report report =
        publisher.newReport(
            inFork(session, measured.points().getFirst().timing()),
            TITLE,
            "zobench timed oracle calls of growing size with JMH, on "
                + Words.problem(session.problem())
                + ".",
            arguments);
    return ScalingCurves.open(report, measured, section);
  }

  /** All the work was done in the forks, so the report names their JVM and not this one. */
  private static Provenance inFork(Session session, Timing timing) {
    return session.provenance().on(timing.jvm());
  }
}
