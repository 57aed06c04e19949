package org.zobench.bench.profile;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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

  /** The entry to an intrinsic. Java code runs above it only if C2 did not replace it. */
  private static final String INTRINSIC = "jdk.internal.vm.vector.VectorSupport.";

  /** A method with under this share of the samples is not worth explaining. */
  private static final double HOT_SHARE = 0.01;

  private final Map<List<String>, Long> samples = new LinkedHashMap<>();

  /** The methods in which a sample fell on an instruction that came from the Vector API. */
  private final Set<String> vectorized = new HashSet<>();

  /** Parses lines of frames that are joined by semicolons and followed by a count. */
  Stacks(String collapsed) {
    for (String line : collapsed.lines().toList()) {
      int space = line.lastIndexOf(' ');
      List<String> frames = List.of(line.substring(0, space).split(";", -1));
      List<String> kept = trimmed(frames);
      if (inlinedVectorApiFrom(frames) < frames.size() && intrinsicIn(kept).isEmpty()) {
        vectorized.add(owner(kept));
      }
      samples.merge(kept, Long.parseLong(line.substring(space + 1)), Long::sum);
    }
  }

  /** Drops the harness below the loop, and vector calls that have become single instructions. */
  private static List<String> trimmed(List<String> frames) {
    int root =
        IntStream.range(0, frames.size())
            .filter(i -> frames.get(i).startsWith(ROOT))
            .findFirst()
            .orElse(0);
    return frames.subList(root, inlinedVectorApiFrom(frames));
  }

  /** Returns the first frame of the Vector API from which on all are inlined, or else the size. */
  private static int inlinedVectorApiFrom(List<String> frames) {
    int first = frames.size();
    for (int i = frames.size() - 1; i > 0 && frames.get(i).endsWith("_[i]"); i--) {
      first = INLINED_VECTOR_API.matcher(frames.get(i)).matches() ? i : first;
    }
    return first;
  }

  long total() {
    return samples.values().stream().mapToLong(Long::longValue).sum();
  }

  /** Credits each sample to the innermost method that is not the JDK's, and ranks those. */
  List<OracleProfile.HotMethod> hottest() {
    Map<String, Long> credited = new TreeMap<>();
    samples.forEach((frames, count) -> credited.merge(owner(frames), count, Long::sum));
    double total = (double) total();
    return credited.entrySet().stream()
        .map(e -> new OracleProfile.HotMethod(e.getKey(), e.getValue(), e.getValue() / total))
        .sorted(Comparator.comparingLong(OracleProfile.HotMethod::samples).reversed())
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

  /** Returns the methods that C2 compiled as a whole, and that hold a fair share of the samples. */
  Set<String> hotCompilationUnits() {
    Map<String, Long> counts = new HashMap<>();
    ofTheOracle()
        .forEach((frames, count) ->
            compilationUnit(frames)
                .ifPresent(frame -> counts.merge(methodOf(frame), count, Long::sum)));
    counts.values().removeIf(count -> count < HOT_SHARE * total());
    return counts.keySet();
  }

  /** Says how the sampled code was compiled, given the calls that C2 did not inline in it. */
  Compilation compilation(List<Compilation.Miss> notInlined) {
    Map<Compilation.Miss, Long> fallbacks = new HashMap<>();
    ofTheOracle()
        .forEach((frames, count) ->
            intrinsicIn(frames)
                .ifPresent(at ->
                    fallbacks.merge(
                        new Compilation.Miss(
                            owner(frames.subList(0, at)),
                            methodOf(frames.get(firstOfVectorApi(frames))),
                            "not intrinsified"),
                        count,
                        Long::sum)));
    Stream<Compilation.Miss> notIntrinsified =
        fallbacks.entrySet().stream()
            .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
            .map(Map.Entry::getKey);
    return new Compilation(
        share(
            frames -> compilationUnit(frames).filter(frame -> frame.endsWith("_[j]")).isPresent()),
        share(frames -> vectorized.contains(owner(frames)) && intrinsicIn(frames).isEmpty()),
        share(frames -> intrinsicIn(frames).isPresent()),
        Stream.concat(notIntrinsified, notInlined.stream()).toList());
  }

  /** Leaves out the JVM's own threads, whose deep stacks would set the height of a flame graph. */
  private Map<List<String>, Long> ofTheOracle() {
    Map<List<String>, Long> own = new LinkedHashMap<>(samples);
    own.keySet().removeIf(frames -> owner(frames).equals(OUTSIDE));
    return own;
  }

  private double share(Predicate<List<String>> counted) {
    Map<List<String>, Long> own = ofTheOracle();
    return own.entrySet().stream()
            .filter(stack -> counted.test(stack.getKey()))
            .mapToLong(Map.Entry::getValue)
            .sum()
        / (double) Math.max(1, own.values().stream().mapToLong(count -> count).sum());
  }

  /** Returns the innermost Java frame that was not inlined. */
  private static Optional<String> compilationUnit(List<String> frames) {
    return frames.stream()
        .filter(frame -> JAVA_FRAME.matcher(frame).matches() && !frame.endsWith("_[i]"))
        .reduce((outer, inner) -> inner);
  }

  /**
   * Returns the place of an intrinsic that ran as Java code: as a call, or with calls of its own.
   */
  private static OptionalInt intrinsicIn(List<String> frames) {
    return IntStream.range(0, frames.size())
        .filter(i ->
            frames.get(i).startsWith(INTRINSIC)
                && (i + 1 < frames.size() || !frames.get(i).endsWith("_[i]")))
        .findFirst();
  }

  private static int firstOfVectorApi(List<String> frames) {
    return IntStream.range(0, frames.size())
        .filter(i ->
            frames.get(i).startsWith("jdk.incubator.vector.")
                || frames.get(i).startsWith(INTRINSIC))
        .findFirst()
        .orElseThrow();
  }

  private static String methodOf(String frame) {
    return JAVA_FRAME.matcher(frame).replaceFirst("$1");
  }

  /** Returns a page that needs no other file, and that opens on the hot loop. */
  String flameGraph(String title) throws IOException {
    Arguments arguments = new Arguments();
    // The converter pastes the title into its page as it stands.
    arguments.title = title.replaceAll("[^\\p{L}\\p{N} .:_-]", "_");
    // With the root at the top, the widest frames are on the first screen however deep a stack is.
    arguments.inverted = true;
    FlameGraph graph = new FlameGraph(arguments);
    StringBuilder collapsed = new StringBuilder();
    ofTheOracle()
        .forEach((frames, count) ->
            collapsed.append(String.join(";", frames)).append(' ').append(count).append('\n'));
    graph.parseCollapsed(new StringReader(collapsed.toString()));
    var page = new ByteArrayOutputStream();
    graph.dump(new PrintStream(page, true, StandardCharsets.UTF_8));
    return page.toString(StandardCharsets.UTF_8);
  }
}
