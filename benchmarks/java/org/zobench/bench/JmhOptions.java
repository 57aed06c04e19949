package org.zobench.bench;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.zobench.data.InputException;

/** An {@link Effort}, overridden by whatever an expert says in JMH's own words. */
public final class JmhOptions {
  final Effort effort;
  private final boolean expert;
  private final CommandLineOptions given;

  /** Parses JMH's command line, and refuses what would change the meaning of the report. */
  public JmhOptions(Effort effort, List<String> words) {
    this.effort = effort;
    this.expert = !words.isEmpty();
    try {
      this.given = new CommandLineOptions(words.toArray(String[]::new));
    } catch (CommandLineOptionException bad) {
      throw new InputException("--jmh: " + bad.getMessage(), bad);
    }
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

  ChainedOptionsBuilder builder() {
    TimeValue iteration = TimeValue.milliseconds(effort.iterationMillis);
    return new OptionsBuilder()
        .parent(given)
        .include(Pattern.quote(OracleBenchmark.class.getName()))
        .mode(Mode.AverageTime)
        .timeUnit(TimeUnit.NANOSECONDS)
        .shouldFailOnError(true)
        .forks(Math.min(1, given.getForkCount().orElse(1)))
        .syncIterations(given.shouldSyncIterations().orElse(given.getThreads().hasValue()))
        // This warms up JMH's own loop. The oracle is warm before it.
        .warmupIterations(given.getWarmupIterations().orElse(1))
        .warmupTime(given.getWarmupTime().orElse(iteration))
        .measurementIterations(given.getMeasurementIterations().orElse(effort.iterations))
        .measurementTime(given.getMeasurementTime().orElse(iteration))
        .jvmArgs(jvmOptions());
  }

  /** Later options win. Left to JMH, an expert's would replace this JVM's, Vector API and all. */
  private String[] jvmOptions() {
    List<String> all = new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
    all.addAll(given.getJvmArgs().orElse(List.of()));
    return all.toArray(String[]::new);
  }
}
