package org.zobench.bench;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import one.convert.Arguments;
import one.convert.FlameGraph;

/** Sampled stacks, root first, each with its number of samples. */
final class Stacks {
  private static final String OUTSIDE = "(the JVM itself: compiler, collector)";
  private static final String ROOT = Profiler.class.getName() + ".repeat";

  /** A Java frame ends in its kind: interpreted, C1, C2 or inlined. */
  private static final Pattern JAVA_FRAME = Pattern.compile("(.+)_\\[[01ji]\\]");

  private static final Pattern LIBRARY = Pattern.compile("(java|jdk|sun)\\..*|.*\\$\\$Lambda.*");
  private static final Pattern INLINED_VECTOR_API =
      Pattern.compile("jdk\\.(incubator\\.vector|internal\\.vm\\.vector)\\..*_\\[i\\]");

  private final Map<List<String>, Long> samples = new LinkedHashMap<>();

  /** Parses lines of frames that are joined by semicolons and followed by a count. */
  Stacks(String collapsed) {
    for (String line : collapsed.lines().toList()) {
      int space = line.lastIndexOf(' ');
      List<String> frames = List.of(line.substring(0, space).split(";", -1));
      samples.merge(trimmed(frames), Long.parseLong(line.substring(space + 1)), Long::sum);
    }
  }

  /** Drops the harness below the loop, and vector calls that have become single instructions. */
  private static List<String> trimmed(List<String> frames) {
    int root = 0;
    int end = frames.size();
    for (int i = frames.size() - 1; i >= 0; i--) {
      root = frames.get(i).startsWith(ROOT) ? i : root;
      boolean inlinedToTheTop =
          frames.subList(i, frames.size()).stream().allMatch(frame -> frame.endsWith("_[i]"));
      end =
          i > 0 && inlinedToTheTop && INLINED_VECTOR_API.matcher(frames.get(i)).matches() ? i : end;
    }
    return frames.subList(root, end);
  }

  long total() {
    return samples.values().stream().mapToLong(Long::longValue).sum();
  }

  /** Credits each sample to the innermost method that is not the JDK's, and ranks those. */
  List<Profile.HotMethod> hottest() {
    Map<String, Long> credited = new TreeMap<>();
    samples.forEach((frames, count) -> credited.merge(owner(frames), count, Long::sum));
    double total = (double) total();
    return credited.entrySet().stream()
        .map(e -> new Profile.HotMethod(e.getKey(), e.getValue(), e.getValue() / total))
        .sorted(Comparator.comparingLong(Profile.HotMethod::samples).reversed())
        .toList();
  }

  private static String owner(List<String> frames) {
    for (int i = frames.size() - 1; i >= 0; i--) {
      Matcher java = JAVA_FRAME.matcher(frames.get(i));
      if (java.matches() && !LIBRARY.matcher(java.group(1)).matches()) {
        return java.group(1);
      }
    }
    return OUTSIDE;
  }

  /** Returns a page that needs no other file. */
  String flameGraph(String title) throws IOException {
    Arguments arguments = new Arguments();
    // The converter pastes the title into its page as it stands.
    arguments.title = title.replaceAll("[^\\p{L}\\p{N} .:_-]", "_");
    FlameGraph graph = new FlameGraph(arguments);
    StringBuilder collapsed = new StringBuilder();
    samples.forEach(
        (frames, count) ->
            collapsed.append(String.join(";", frames)).append(' ').append(count).append('\n'));
    graph.parseCollapsed(new StringReader(collapsed.toString()));
    var page = new ByteArrayOutputStream();
    graph.dump(new PrintStream(page, true, StandardCharsets.UTF_8));
    return page.toString(StandardCharsets.UTF_8);
  }
}
