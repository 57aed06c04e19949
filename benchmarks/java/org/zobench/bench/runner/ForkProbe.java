package org.zobench.bench.runner;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.Aggregator;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.ResultRole;
import org.openjdk.jmh.results.ScalarResult;
import org.openjdk.jmh.runner.IterationType;
import org.zobench.bench.harness.CallRecording;
import org.zobench.bench.harness.OracleBenchmark;
import org.zobench.bench.harness.QuietTime;
import org.zobench.bench.harness.WarmCall;
import org.zobench.kernel.parallel.PanelExecutor;
import org.zobench.problem.program.ProgramProblem;

/**
 * A JMH profiler that runs in each fork. It measures the CPU time and the quiet time for each
 * iteration, and after the last it records single calls and reports the fork's own JVM. It comes
 * before other profilers, so they count none of that.
 */
public final class ForkProbe implements InternalProfiler {
  /** The CPU time of the calling thread for each of JMH's operations. */
  static final String CPU_TIME = "cpu.time";

  /** The two parts of a {@link QuietTime}, taken after each iteration. */
  static final String QUIET_TIME = "quiet.time";

  static final String CPU_SPEED = "cpu.speed";

  static final String NOTES = "zobench";

  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  private final Duration recording;
  private Map<Long, Long> cpuBefore = Map.of();
  private int measured;

  /** JMH passes how long to record single calls, as an ISO duration. */
  public ForkProbe(String recording) {
    this.recording = Duration.parse(recording);
  }

  @Override
  public String getDescription() {
    return "CPU time, latencies and the fork's JVM";
  }

  @Override
  public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
    PanelExecutor.takeWorkersUsed();
    cpuBefore = new HashMap<>();
    for (long id : THREADS.getAllThreadIds()) {
      cpuBefore.put(id, THREADS.getThreadCpuTime(id));
    }
  }

  @Override
  public Collection<? extends Result<?>> afterIteration(
      BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
    double callers = cpuNanosOfCallers();
    List<Result<?>> results = new ArrayList<>();
    results.add(
        new ScalarResult(
            CPU_TIME,
            callers / (double) result.getMetadata().getAllOps(),
            "ns/op",
            AggregationPolicy.AVG));
    Optional<WarmCall> call = OracleBenchmark.warmCallOf(benchmark.getBenchmark());
    call.map(warm -> warm.quietTime(recording.dividedBy(benchmark.getMeasurement().getCount())))
        .ifPresent(quiet -> {
          results.add(new ScalarResult(QUIET_TIME, quiet.nanos(), "ns/op", AggregationPolicy.AVG));
          results.add(
              new ScalarResult(CPU_SPEED, quiet.cpuSpeed(), "steps/ns", AggregationPolicy.AVG));
        });
    if (iteration.getType() == IterationType.MEASUREMENT && ++measured == iteration.getCount()) {

      results.add(
          new Notes(
              JvmFacts.current(),
              PanelExecutor.takeWorkersUsed(),
              call.map(warm -> warm.record(recording)).orElse(null)));
    }
    return results;
  }

  /** Returns the CPU time in this iteration of the threads on which JMH calls the benchmark. */
  private double cpuNanosOfCallers() {
    return Stream.of(THREADS.getThreadInfo(THREADS.getAllThreadIds()))
        .filter(thread -> thread != null && thread.getThreadName().contains("-jmh-worker-"))
        .mapToLong(ThreadInfo::getThreadId)
        .mapToDouble(id ->
            (double) Math.max(0, THREADS.getThreadCpuTime(id) - cpuBefore.getOrDefault(id, 0L)))
        .sum();
  }

  /** What a fork has to say that is not a number. JMH carries it home as it does any result. */
  static final class Notes extends Result<Notes> {
    private static final long serialVersionUID = 1L;

    final JvmFacts jvm;
    final int threads;
    final @Nullable CallRecording calls;
    final long programCalls = ProgramProblem.callsSoFar();

    Notes(JvmFacts jvm, int threads, @Nullable CallRecording calls) {
      super(ResultRole.SECONDARY, NOTES, of(threads), "threads", AggregationPolicy.MAX);
      this.jvm = jvm;
      this.threads = threads;
      this.calls = calls;
    }

    @Override
    protected Aggregator<Notes> getThreadAggregator() {
      return notes -> notes.iterator().next();
    }

    @Override
    protected Aggregator<Notes> getIterationAggregator() {
      return getThreadAggregator();
    }

    @Override
    public String extendedInfo() {
      return "";
    }
  }
}
