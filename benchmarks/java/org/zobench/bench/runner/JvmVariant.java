package org.zobench.bench.runner;

import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.zobench.data.InputException;

/**
 * A JVM to time under: this one, with other options or on another JDK.
 *
 * @param jdk a JDK's home, or empty for this one
 * @param options JVM options, which follow and so overrule this JVM's
 */
public record JvmVariant(String name, Optional<Path> jdk, List<String> options) {
  public static final JvmVariant DEFAULT = new JvmVariant("default", Optional.empty(), List.of());

  private static final Pattern FORM = Pattern.compile("([\\w.+-]+)=(.*)");
  private static final int OLDEST_JAVA = 25;

  /** The value in a JDK's release file is quoted, and Java 8 calls itself 1.8. */
  private static final Pattern JAVA_VERSION = Pattern.compile("\"(1\\.)?(\\d{1,3})");

  private static final Pattern COLLECTOR = Pattern.compile("-XX:\\+Use\\w+GC");

  /** What the launcher sets along with its collector. */
  private static final Pattern COLLECTOR_TUNING = Pattern.compile(COLLECTOR + "|-Xmn32m");

  /** Reads each {@code NAME=SPEC}. A single variant is held against this JVM as it is. */
  public static List<JvmVariant> parseAll(List<String> texts) {
    List<JvmVariant> variants = new ArrayList<>(texts.size() < 2 ? List.of(DEFAULT) : List.of());
    for (String text : texts) {
      JvmVariant variant = parse(text);
      if (variants.stream().anyMatch(other -> other.name.equalsIgnoreCase(variant.name))) {
        throw new InputException("--variant: the name " + variant.name + " is taken");
      }
      variants.add(variant);
    }
    return variants;
  }

  private static JvmVariant parse(String text) {
    Matcher parts = FORM.matcher(text);
    if (!parts.matches()) {
      throw new InputException(
          "--variant takes NAME=SPEC, such as avx2=-XX:UseAVX=2, not '" + text + "'");
    }
    Map<Boolean, List<String>> words =
        Stream.of(parts.group(2).split("\\s+"))
            .filter(word -> !word.isEmpty())
            .collect(Collectors.partitioningBy(word -> word.startsWith("-")));
    // The words that are no options make one path, which may hold spaces. No shell expands a ~
    // here.
    String home =
        String.join(" ", words.getOrDefault(false, List.of()))
            .replaceFirst("^~(?=/)", Matcher.quoteReplacement(System.getProperty("user.home")));
    JvmVariant variant =
        new JvmVariant(
            parts.group(1),
            Optional.of(home).filter(path -> !path.isEmpty()).map(Path::of),
            words.getOrDefault(true, List.of()));
    if (variant.java().filter(java -> !Files.isExecutable(java)).isPresent()) {
      throw new InputException(
          "--variant "
              + variant.name
              + ": '"
              + home
              + "' is neither a JVM option nor a JDK's home, which holds bin/java");
    }
    variant.jdk.ifPresent(jdk -> requireRecent(variant.name, jdk));
    return variant;
  }

  /** An older Java would stop at some option or class, with a message that hides the cause. */
  private static void requireRecent(String name, Path jdk) {
    Properties release = new Properties();
    try (InputStream in = Files.newInputStream(jdk.resolve("release"))) {
      release.load(in);
    } catch (IOException unknownVersion) {
      return;
    }
    Matcher version = JAVA_VERSION.matcher(release.getProperty("JAVA_VERSION", ""));
    if (version.lookingAt() && Integer.parseInt(version.group(2)) < OLDEST_JAVA) {
      throw new InputException(
          "--variant "
              + name
              + ": that JDK is Java "
              + version.group(2)
              + ", and zobench needs "
              + OLDEST_JAVA
              + " or newer");
    }
  }

  /** Returns the argument of {@code --variant}, with no folder in it. */
  public String toArgument() {
    Stream<String> home =
        jdk.stream().map(path -> String.valueOf(path.toAbsolutePath().normalize().getFileName()));
    return name
        + "="
        + Stream.concat(home, JvmFacts.shareable(options).stream())
            .collect(Collectors.joining(" "));
  }

  Optional<Path> java() {
    boolean isWindows = System.getProperty("os.name").startsWith("Windows");
    return jdk.map(home -> home.resolve("bin").resolve(isWindows ? "java.exe" : "java"));
  }

  /** Returns all the options of a fork: this JVM's, an expert's, and then this variant's. */
  List<String> forkOptions(List<String> experts) {
    List<String> added = Stream.concat(experts.stream(), options.stream()).toList();
    List<String> all = new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
    if (added.stream().anyMatch(COLLECTOR.asMatchPredicate())) {
      all.removeIf(COLLECTOR_TUNING.asMatchPredicate());
    }

    // A probe in each fork could choose differently from one fork to the next.
    all.add("-Dzobench.subnormals=" + JvmFacts.current().fastSubnormals());
    all.addAll(added);
    return all;
  }
}
