package org.zobench.bench.runner;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.zobench.bench.harness.ProblemState;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** JMH's own JSON, for its viewers, with nothing in it that shows the user's folders. */
final class JmhJson {
  private JmhJson() {}

  static String of(Collection<RunResult> results) {
    ByteArrayOutputStream written = new ByteArrayOutputStream();
    ResultFormatFactory.getInstance(
            ResultFormatType.JSON, new PrintStream(written, true, StandardCharsets.UTF_8))
        .writeOut(results);
    JsonNode benchmarks = new ObjectMapper().readTree(written.toByteArray());
    Iterator<RunResult> inOrder = results.iterator();
    benchmarks.forEach(benchmark -> mend((ObjectNode) benchmark, inOrder.next()));
    return benchmarks.toPrettyString() + "\n";
  }

  private static void mend(ObjectNode benchmark, RunResult result) {
    benchmark.put("forks", result.getBenchmarkResults().size()).put("jvm", "java");
    ArrayNode options = benchmark.putArray("jvmArgs");
    JvmFacts.shareable(List.copyOf(result.getParams().getJvmArgs())).stream()
        .filter(option -> !option.startsWith("-D" + ProblemState.PROPERTY))
        .forEach(options::add);
    benchmark.withObjectProperty("secondaryMetrics").remove(ForkProbe.NOTES);
    if (benchmark.path("params").has("data")) {
      Path data = Path.of(result.getParams().getParam("data")).normalize();
      benchmark.withObjectProperty("params").put("data", String.valueOf(data.getFileName()));
    }
  }
}
