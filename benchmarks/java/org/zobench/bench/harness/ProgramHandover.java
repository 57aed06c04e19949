package org.zobench.bench.harness;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.zobench.experiment.setup.Programs;
import org.zobench.problem.Problem;
import org.zobench.problem.program.ProgramProblem;
import org.zobench.problem.program.ProgramSpec;
import org.zobench.support.process.ShellCommand;

/** Carries an objective that is a program to a fork, as system properties. */
public final class ProgramHandover {
  private static final String COMMAND = ProblemState.PROPERTY + "command";
  private static final String DIMENSION = ProblemState.PROPERTY + "dimension";
  private static final String MILLIS = ProblemState.PROPERTY + "timeLimitMillis";
  private static final String NOISY = ProblemState.PROPERTY + "noisy";

  private ProgramHandover() {}

  /** Returns none for a problem of another kind. */
  public static Map<String, String> propertiesOf(Problem problem) {
    if (!(problem instanceof ProgramProblem program)) {
      return Map.of();
    }
    ProgramSpec spec = program.spec();
    return Map.of(
        COMMAND,
        spec.command().text(),
        DIMENSION,
        Integer.toString(spec.dimension()),
        MILLIS,
        Long.toString(spec.command().timeLimit().toMillis()),
        NOISY,
        Boolean.toString(spec.isNoisy()));
  }

  static Programs read() {
    Optional<ProgramSpec> spec =
        Optional.ofNullable(System.getProperty(COMMAND))
            .map(text ->
                new ShellCommand(
                    text,
                    Duration.ofMillis(Long.getLong(MILLIS, 1000L * ShellCommand.USUAL_SECONDS))))
            .map(command ->
                new ProgramSpec(
                    command,
                    Integer.getInteger(DIMENSION, 0),
                    Boolean.getBoolean(NOISY),
                    Optional.empty()));
    return new Programs(spec, Map.of());
  }
}
