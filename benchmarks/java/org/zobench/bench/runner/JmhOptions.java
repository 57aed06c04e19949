package org.zobench.bench.runner;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.zobench.bench.harness.DataHandover;
import org.zobench.bench.harness.ProblemState;
import org.zobench.bench.harness.ProgramHandover;
import org.zobench.data.InputException;

/** An {@link Effort}, overridden by whatever an expert says in JMH's own words. */
public final class JmhOptions {
  /** A benchmark that does not warm itself up gets so many iterations for that. */
  private static final int PLAIN_WARM_UP_ITERATIONS = 30;

  final Effort effort;
  private final List<String> expertsJvmOptions;
  private final boolean expert;
  private final CommandLineOptions given;

  /** Parses JMH's command line, and refuses what would change the meaning of the report. */
  public JmhOptions(Effort effort, List<String> words) {
    this.effort = effort;
    this.expert = !words.isEmpty();
    try {
      // All three ways to give JVM options are taken as -jvmArgs, which is ours to set.
      this.given =
          new CommandLineOptions(
              words.stream()
                  .map(word -> word.replaceFirst("^(--?jvmArgs)(Append|Prepend)", "$1"))
                  .toArray(String[]::new));
    } catch (CommandLineOptionException bad) {
      throw new InputException("--jmh: " + bad.getMessage(), bad);
    }
    this.expertsJvmOptions =
        given.getJvmArgs().orElse(List.of()).stream()
            .flatMap(text -> Stream.of(text.strip().split("\\s+(?=-)")))
            .toList();
    if (!given.getIncludes().isEmpty()) {
      throw new InputException(
          "--jmh takes one word at a time, as in --jmh=-prof --jmh=gc, and no benchmark pattern: "
              + String.join(" ", given.getIncludes()));
    }
    for (String word : words) {
      if (word.matches("--?(bm|tu|opi|p|e|h|l|lp|lprof|lrf)(=.*)?")) {
        throw new InputException(
            "--jmh: " + word + " does not apply, as zobench asks JMH for each oracle's mean time");
      }
    }
  }

  /** Returns how many times each case is run, each time in a fork of its own. */
  int rounds(int usual) {
    return Math.max(1, given.getForkCount().orElse(usual));
  }

  boolean showsJmhOutput() {
    return expert;
  }

  CommandLineOptions given() {
    return given;
  }

  /** Returns the options of one fork. */
  Options ofFork(TimingSubject subject, Optional<DataHandover> data, ForkPlan plan) {
    TimedOracle oracle = plan.oracle();
    TimeValue iteration = TimeValue.milliseconds(effort.iterationMillis);
    ChainedOptionsBuilder builder =
        new OptionsBuilder()
            .parent(given)
            .include("^" + Pattern.quote(oracle.benchmark()) + "$")
            .addProfiler(ForkProbe.class, effort.recording.toString())
            .mode(Mode.AverageTime)
            .timeUnit(TimeUnit.NANOSECONDS)
            .shouldFailOnError(true)
            .forks(Math.min(1, given.getForkCount().orElse(1)))
            .syncIterations(given.shouldSyncIterations().orElse(given.getThreads().hasValue()))
            .measurementIterations(given.getMeasurementIterations().orElse(effort.iterations))
            .measurementTime(given.getMeasurementTime().orElse(iteration))
            .jvmArgs(jvmOptions(subject, data, plan));
    // An oracle warms itself up, which leaves only JMH's own loop.
    boolean isOracle = oracle.instance().isPresent();
    if (isOracle || !oracle.hasOwnWarmUp()) {
      builder
          .warmupIterations(
              given.getWarmupIterations().orElse(isOracle ? 1 : PLAIN_WARM_UP_ITERATIONS))
          .warmupTime(given.getWarmupTime().orElse(iteration));
    }
    if (!isOracle
        && given.getProfilers().stream().noneMatch(profiler -> profiler.getKlass().equals("gc"))) {
      builder.addProfiler(GCProfiler.class);
    }
    plan.variant().java().ifPresent(java -> builder.jvm(java.toString()));
    ProblemState.parametersOf(subject.setup()).forEach(builder::param);
    oracle.parameters().forEach(builder::param);
    return builder.build();
  }

  /**
   * Left to JMH, an expert's options would replace this JVM's, and those of a benchmark's
   * annotation.
   */
  private String[] jvmOptions(TimingSubject subject, Optional<DataHandover> data, ForkPlan plan) {
    List<String> all = plan.variant().forkOptions(expertsJvmOptions);
    ProblemState.propertiesOf(subject.setup(), subject.seed(), data, plan.rows())
        .forEach((name, value) -> all.add("-D" + name + "=" + value));
    ProgramHandover.propertiesOf(subject.problem())
        .forEach((name, value) -> all.add("-D" + name + "=" + value));
    return all.toArray(String[]::new);
  }
}
