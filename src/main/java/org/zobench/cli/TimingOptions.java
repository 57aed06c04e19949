package org.zobench.cli;

import java.util.ArrayList;
import java.util.List;
import org.zobench.bench.Effort;
import org.zobench.bench.JmhOptions;
import org.zobench.bench.Scaling;
import org.zobench.bench.Subject;
import org.zobench.bench.Timings;
import org.zobench.data.InputException;
import org.zobench.problem.Problem;
import org.zobench.study.Arguments;
import picocli.CommandLine.Option;

/** How carefully JMH times the oracles. */
final class TimingOptions {
  @Option(names = "--full", description = "Time with more forks and longer iterations.")
  boolean full;

  @Option(names = "--quick", description = "Time in one short fork each: a smoke test.")
  boolean quick;

  @Option(
      names = "--jmh",
      paramLabel = "WORD",
      description =
          "One word of JMH's own command line, as in --jmh=-prof --jmh=gc. Shows JMH's output.")
  List<String> jmh = new ArrayList<>();

  /** Times the named oracles, and {@code value}; with no names, the default set. */
  Timings measure(Session session, List<String> oracleNames) {
    JmhOptions options = jmhOptions();
    return Timings.measure(subject(session), oracleNames, options, session.progress);
  }

  Scaling measureScaling(Session session) {
    JmhOptions options = jmhOptions();
    return Scaling.measure(subject(session), options, session.progress);
  }

  Arguments addTo(Arguments arguments) {
    arguments.flag("--full", full).flag("--quick", quick);
    jmh.forEach(word -> arguments.add("--jmh", word));
    return arguments;
  }

  private JmhOptions jmhOptions() {
    if (full && quick) {
      throw new InputException("--full and --quick exclude each other");
    }
    return new JmhOptions(full ? Effort.FULL : quick ? Effort.QUICK : Effort.NORMAL, jmh);
  }

  static Subject subject(Session session) {
    // The problem comes first, because making it is what reads the data.
    Problem problem = session.problem();
    return new Subject(
        session.setup, session.catalog, problem, session.data(), session.options.seed);
  }
}
