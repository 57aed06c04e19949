package org.zobench.bench;

import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.Collection;
import java.util.stream.Collectors;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.zobench.experiment.Progress;

/** Hears JMH's output: it counts the forks, and keeps their last words in case one dies. */
final class ForkWatcher implements OutputFormat {
  private static final int KEPT_LINES = 4;

  private final Progress progress;
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  private String current = "a benchmark";

  ForkWatcher(Progress progress) {
    this.progress = progress;
  }

  /** Returns the label of the case that was begun last. */
  String current() {
    return current;
  }

  /** Returns the first lines that the current fork printed, where a JVM says why it gives up. */
  String forkOutput() {
    return printed
        .toString(Charset.defaultCharset())
        .lines()
        .filter(line -> line.matches(".*\\w.*") && !line.contains("incubator"))
        .limit(KEPT_LINES)
        .collect(Collectors.joining(" "));
  }

  @Override
  public void startBenchmark(BenchmarkParams params) {
    current = params.getParam("oracle");
    printed.reset();
  }

  @Override
  public void endBenchmark(BenchmarkResult result) {
    progress.advance();
  }

  @Override
  public void write(int b) {
    write(new byte[] {(byte) b});
  }

  @Override
  public void write(byte[] bytes) {
    // A JVM that was asked to log can print without end.
    if (printed.size() < 1 << 16) {
      printed.writeBytes(bytes);
    }
  }

  @Override
  public void iteration(BenchmarkParams benchmark, IterationParams params, int iteration) {}

  @Override
  public void iterationResult(
      BenchmarkParams benchmark, IterationParams params, int iteration, IterationResult result) {}

  @Override
  public void startRun() {}

  @Override
  public void endRun(Collection<RunResult> results) {}

  @Override
  public void print(String text) {}

  @Override
  public void println(String text) {}

  @Override
  public void verbosePrintln(String text) {}

  @Override
  public void flush() {}

  @Override
  public void close() {}
}
