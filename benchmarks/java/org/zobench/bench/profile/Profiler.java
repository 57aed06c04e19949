package org.zobench.bench.profile;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.zobench.bench.harness.CallRecording;
import org.zobench.bench.harness.Causes;
import org.zobench.bench.harness.MatrixTraffic;
import org.zobench.bench.harness.OracleBenchmark;
import org.zobench.bench.harness.WarmCall;
import org.zobench.bench.runner.Oracles;
import org.zobench.bench.runner.TimedOracle;
import org.zobench.bench.runner.TimingSubject;
import org.zobench.data.InputException;
import org.zobench.experiment.Progress;
import org.zobench.experiment.setup.Catalog;
import org.zobench.method.Method;
import org.zobench.problem.Problem;
import org.zobench.problem.linear.MarginProblem;
import org.zobench.support.Failure;

/** Profiles an oracle or a method in this JVM, after the same warm-up and check as in a fork. */
public final class Profiler {
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
  private static final Duration RECORDED = Duration.ofMillis(200);
  private static final Duration UNSAMPLED = Duration.ofMillis(500);

  /** The clock is read about this often, so that it stays out of the profile of a short call. */
  private static final long CHUNK_NANOS = 1_000_000;

  private final WarmCall call;
  private final CallRecording recording;

  @SuppressWarnings("UnusedVariable") // A store to a field keeps the compiler from dropping calls.
  private double sink;

  private Profiler(WarmCall call) {
    this.call = call;
    this.recording = call.record(RECORDED);
  }

  /** Samples for so long, with JFR if that is asked for or async-profiler cannot run. */
  public static OracleProfile profile(
      TimingSubject subject, String name, Duration time, boolean jfr, Progress progress) {
    Problem problem = subject.problem();
    TimedOracle oracle = oracleOrMethod(subject.catalog(), name).requirePossibleOn(problem);
    OracleBenchmark benchmark =
        oracle
            .instance()
            .orElseThrow(() ->
                new InputException(
                    name
                        + " is a plain JMH benchmark; profile it with oracles "
                        + name
                        + " --jmh=-prof --jmh=stack"));
    progress.begin("Profiling " + oracle.name());
    progress.expect(3);
    Sampler sampler = Sampler.open(jfr);
    try (InliningLog inlining = new InliningLog()) {
      Profiler warm = new Profiler(benchmark.warmOn(problem, subject.seed()));
      long cpuBefore = THREADS.getCurrentThreadCpuTime();
      long begun = System.nanoTime();
      double nanos = warm.repeat(UNSAMPLED);
      double cpuShare =
          Math.min(
              1,
              (THREADS.getCurrentThreadCpuTime() - cpuBefore)
                  / (double) (System.nanoTime() - begun));
      progress.advance();
      Stacks stacks = new Stacks(sampler.sample(() -> warm.repeat(time)));
      if (stacks.total() == 0) {
        throw new Failure("the profiler took no samples; give it more --seconds");
      }
      progress.advance();
      Compilation compilation = stacks.compilation(inlining.missesIn(stacks.hotCompilationUnits()));
      int threads = benchmark.usesBackend() ? subject.setup().threads() : 1;
      int cores = Math.min(threads, Runtime.getRuntime().availableProcessors());
      Optional<Roofline> roofline =
          (problem instanceof MarginProblem margins
                  ? benchmark.traffic(margins)
                  : Optional.<MatrixTraffic>empty())
              .map(traffic -> Roofline.measure(traffic, nanos, cores));
      progress.advance();
      return new OracleProfile(
          oracle.name(),
          oracle.description(),
          sampler.name(),
          nanos,
          cpuShare,
          Math.round(warm.recording.bytesPerCall()),
          stacks.total(),
          stacks.hottest(),
          roofline.orElse(null),
          compilation,
          stacks.flameGraph("zobench: " + oracle.name()));
    } catch (IOException | RuntimeException thrown) {
      throw new Failure(oracle.name() + " failed: " + Causes.describe(thrown), thrown);
    }
  }

  /** Also takes a method's name, for its iteration or, if it has none, for whole runs of it. */
  static TimedOracle oracleOrMethod(Catalog catalog, String name) {
    Oracles oracles = new Oracles(catalog);
    Optional<TimedOracle> oracle = oracles.find(name).or(() -> oracles.find(name + "-step"));
    if (oracle.isPresent()) {
      return oracle.get();
    }
    List<String> methods = catalog.methods().stream().map(Method::name).toList();
    if (!methods.contains(name)) {
      throw new InputException(
          "there is no oracle or method '"
              + name
              + "'; choose from "
              + oracles.names()
              + ", "
              + String.join(", ", methods));
    }
    WholeRun run = new WholeRun(catalog.method(name));
    return new TimedOracle(name, "", Map.of(), run.description(), Optional.of(run), false);
  }

  /** Calls for so long, and returns the nanoseconds that a call took. */
  private double repeat(Duration time) {
    long chunk = (long) (CHUNK_NANOS / Math.max(1, recording.latencies().getMean())) + 1;

    long calls = 0;
    long begun = System.nanoTime();
    long elapsed;
    do {
      for (long i = 0; i < chunk; i++) {
        sink = call.getAsDouble();
      }
      calls += chunk;
      elapsed = System.nanoTime() - begun;
    } while (elapsed < time.toNanos());
    return elapsed / (double) calls;
  }
}
