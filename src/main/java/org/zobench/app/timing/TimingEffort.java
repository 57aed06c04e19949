package org.zobench.app.timing;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import org.zobench.app.Session;
import org.zobench.bench.runner.Effort;
import org.zobench.bench.runner.JmhOptions;
import org.zobench.bench.runner.JvmVariant;
import org.zobench.bench.runner.Oracles;
import org.zobench.bench.runner.Scaling;
import org.zobench.bench.runner.TimingSubject;
import org.zobench.bench.runner.Timings;
import org.zobench.problem.Objective;
import org.zobench.problem.Problem;
import org.zobench.problem.program.ProgramProblem;
import org.zobench.report.Arguments;

/**
 * How carefully JMH times the oracles.
 *
 * @param jmh words of JMH's own command line
 */
public record TimingEffort(Effort effort, List<String> jmh) {
  public static final TimingEffort USUAL = new TimingEffort(Effort.NORMAL, List.of());

  private static final int USUAL_ORACLES = 14;

  /** Times the named oracles, and {@code value}; with no names, the default set. */
  public Timings measure(Session session, List<String> oracleNames) {
    return measure(session, oracleNames, List.of(JvmVariant.DEFAULT));
  }

  Timings measure(Session session, List<String> oracleNames, List<JvmVariant> variants) {
    JmhOptions options = new JmhOptions(effort, jmh);
    return Timings.measure(subject(session), oracleNames, variants, options, session.progress);
  }

  /** Guesses how long {@link #measure} takes for these names. */
  public double expectedSeconds(List<String> oracleNames) {
    return (oracleNames.isEmpty() ? USUAL_ORACLES : oracleNames.size() + 1)
        * effort.expectedSeconds();
  }

  /** Times {@code gradient} and {@code value}, and returns r for the measured unit. */
  public double measureGradientCost(Session session) {
    return gradientCost(
        session.progress.part(0.3, () -> measure(session, List.of(Oracles.GRADIENT))));
  }

  /**
   * Returns r, rounded so that the command which carries it is short and gives the same numbers.
   */
  public static double gradientCost(Timings timings) {
    return BigDecimal.valueOf(timings.gradientCost().orElseThrow())
        .round(new MathContext(3))
        .doubleValue();
  }

  public Arguments addTo(Arguments arguments) {
    arguments.flag("--full", effort == Effort.FULL).flag("--quick", effort == Effort.QUICK);
    jmh.forEach(word -> arguments.add("--jmh", word));
    return arguments;
  }

  Scaling measureScaling(Session session) {
    JmhOptions options = new JmhOptions(effort, jmh);
    return Scaling.measure(subject(session), options, session.progress);
  }

  static TimingSubject subject(Session session) {
    // The problem comes first, because making it is what reads the data.
    Problem problem = session.problem();
    if (problem instanceof ProgramProblem) {
      // In a fork, what a broken program prints would not reach the user.
      Objective f = problem.newObjective();
      f.value(problem.start());
      f.endRun();
    }
    return new TimingSubject(
        session.setup, session.catalog, problem, session.data(), session.options.seed());
  }
}
