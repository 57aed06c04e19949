package org.zobench.problem.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.OptionalLong;
import java.util.StringJoiner;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.zobench.data.file.DecimalParser;
import org.zobench.problem.Objective;
import org.zobench.support.Excerpts;
import org.zobench.support.process.ChildProcess;
import org.zobench.support.process.Program;

/**
 * One run's calls of a program. A noisy program is started for each run, with the run's seed; any
 * other is reused.
 */
final class ProgramObjective implements Objective {
  private static final Pattern BAD_POINT =
      Pattern.compile("[+-]?(nan|inf|infinity|[\\d.]+e\\+?\\d+)|fail.*", Pattern.CASE_INSENSITIVE);

  /**
   * After the first answer, a line too many gets this long to show itself. Later ones show as a
   * backlog.
   */
  private static final long NANOS_FOR_AN_EXTRA_LINE = 20_000_000;

  private final Program program;
  private final int dimension;
  private final OptionalLong seed;

  private @Nullable ChildProcess own;

  ProgramObjective(Program program, int dimension, OptionalLong seed) {
    this.program = program;
    this.dimension = dimension;
    this.seed = seed;
  }

  @Override
  public int dimension() {
    return dimension;
  }

  @Override
  public double value(double[] w) {
    ChildProcess child = own != null ? own : take();
    // A process that fails is gone, so it is kept only after it has answered.
    own = null;
    ProgramProblem.CALLS.increment();
    double value = child.exchange(unused -> ask(child, w));
    program.noteAnswer();
    if (seed.isPresent()) {
      own = child;
    } else {
      program.giveBack(child);
    }
    return value;
  }

  @Override
  public void endRun() {
    if (own != null) {
      own.stop();
      own = null;
    }
  }

  private ChildProcess take() {
    return seed.isPresent()
        ? program.start(Map.of("ZOBENCH_SEED", Long.toString(seed.getAsLong())))
        : program.takeIdle().orElseGet(() -> program.start(Map.of()));
  }

  private double ask(ChildProcess child, double[] w) throws IOException {
    requireSilence(child);
    StringJoiner line = new StringJoiner(" ", "", "\n");
    // These are the shortest digits that read back exactly.
    Arrays.stream(w).forEach(entry -> line.add(Double.toString(entry)));
    child.write(line.toString().getBytes(UTF_8));
    double value = parse(child.readLine(), child);
    if (!program.hasAnswered()) {
      LockSupport.parkNanos(NANOS_FOR_AN_EXTRA_LINE);
    }
    requireSilence(child);
    return value;
  }

  /** A line too many would be taken for the value at the next point. */
  private static void requireSilence(ChildProcess child) throws IOException {
    if (child.hasOutput()) {
      throw child.fault(
          "printed the extra line "
              + Excerpts.quote(child.readLine())
              + ". It must print one line for each point; send all else to standard error");
    }
  }

  private static double parse(String line, ChildProcess child) {
    double value = DecimalParser.POINT.parse(line);
    if (Double.isNaN(value) && !BAD_POINT.matcher(line).matches()) {
      throw child.fault(
          "printed "
              + Excerpts.quote(line)
              + " where one number, nan or fail was due; send all else to standard error");
    }
    return value;
  }
}
