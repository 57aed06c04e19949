package org.zobench.app.timing;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.hipparchus.util.MathArrays;
import org.jspecify.annotations.Nullable;
import org.zobench.bench.stats.ForkTimes;
import org.zobench.data.InputException;
import org.zobench.report.Json;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/**
 * The timings in a report's results.json. It reads no more than it needs, and must go on reading
 * every format that was ever written.
 *
 * @param conditions what a timing depends on besides the code, by its key in the file
 * @param oracles by name, with the variant in brackets if it is not the first
 */
record StoredTimings(
    Map<String, String> conditions,
    Map<String, Stored> oracles,
    @Nullable String commit,
    boolean busy) {
  /**
   * One timing.
   *
   * @param cycles its undisturbed cost in cycles of the CPU, up to a constant; early reports lack
   *     it
   */
  record Stored(String call, ForkTimes times, Optional<ForkTimes> cycles) {}

  private static final int NEWEST_FORMAT = 1;
  private static final List<String> CONDITIONS =
      List.of(
          "cpu",
          "cores",
          "os",
          "jdk",
          "backend",
          "vector_bits",
          "threads",
          "problem",
          "labels",
          "l2",
          "n",
          "d",
          "data_checksum");

  /** What the forks say of themselves. Early reports lack it. */
  private static final List<String> FORK_CONDITIONS =
      List.of("jdk", "backend", "vector_bits", "fast_subnormals", "options");

  /** Reads a report's folder, or its results.json. */
  static StoredTimings read(Path report) {
    Path file = Files.isDirectory(report) ? report.resolve("results.json") : report;
    JsonNode root = parse(file);
    JsonNode format = root.path("format_version");
    if (!format.isInt()) {
      throw new InputException(file + ": this is not the results.json of a zobench report");
    }
    if (format.asInt() > NEWEST_FORMAT) {
      throw new InputException(file + ": its format, " + format + ", needs a newer zobench");
    }
    Map<String, Stored> oracles = new LinkedHashMap<>();
    JsonNode timings = root.path(OracleCosts.ID).path("timings");
    for (JsonNode timing : timings) {
      JsonNode variant = timing.path("variant");
      String suffix =
          variant.equals(timings.path(0).path("variant")) ? "" : " (" + variant.asString("") + ")";
      oracles.put(
          timing.path("oracle").asString("") + suffix,
          new Stored(
              timing.path("call").asString(""),
              ForkTimes.ofMedians(forks(timing, file)),
              cycles(timing)));
    }
    if (oracles.isEmpty()) {
      throw new InputException(
          file + ": this report has no table of oracle costs; the command oracles makes one");
    }
    Map<String, String> conditions = new LinkedHashMap<>();
    CONDITIONS.forEach(key -> conditions.put(key, root.path(key).asString("none")));
    for (String key : FORK_CONDITIONS) {
      JsonNode fact = timings.path(0).path("jvm").path(key);
      if (!fact.isMissingNode()) {
        conditions.put(
            key,
            fact.isArray()
                ? fact.valueStream().map(item -> item.asString("")).collect(Collectors.joining(" "))
                : fact.asString(""));
      }
    }
    return new StoredTimings(
        conditions,
        oracles,
        root.path("commit").asString(null),
        timings.valueStream().anyMatch(timing -> timing.path("busy").asBoolean(false)));
  }

  private static JsonNode parse(Path file) {
    if (!Files.exists(file)) {
      throw new InputException(file + ": there is no such file; name a report's folder");
    }
    try {
      return Json.read(Files.readString(file));
    } catch (JacksonException | CharacterCodingException damaged) {
      throw new InputException(file + ": this is not JSON, or it is cut short", damaged);
    } catch (IOException unreadable) {
      throw new InputException(file + ": it cannot be read: " + unreadable, unreadable);
    }
  }

  private static List<double[]> forks(JsonNode timing, Path file) {
    List<double[]> forks =
        timing.path("forks").valueStream().map(fork -> numbers(fork, "iterations_ns")).toList();
    if (!timing.path("oracle").isString()
        || forks.isEmpty()
        || !forks.stream().allMatch(StoredTimings::areTimes)) {
      throw new InputException(
          file + ": the timing of '" + timing.path("oracle").asString("") + "' is damaged");
    }
    return forks;
  }

  private static Optional<ForkTimes> cycles(JsonNode timing) {
    List<double[]> forks = new ArrayList<>();
    for (JsonNode fork : timing.path("forks")) {
      double[] nanos = numbers(fork, "iterations_ns");
      double[] shares = numbers(fork, "quiet_shares");
      double[] speeds = numbers(fork, "cpu_speeds");
      if (shares.length != nanos.length
          || speeds.length != nanos.length
          || !areTimes(shares)
          || !areTimes(speeds)) {
        return Optional.empty();
      }
      forks.add(MathArrays.ebeMultiply(nanos, MathArrays.ebeMultiply(shares, speeds)));
    }
    return Optional.of(ForkTimes.ofMinima(forks));
  }

  private static double[] numbers(JsonNode fork, String key) {
    return fork.path(key).valueStream().mapToDouble(item -> item.doubleValue(Double.NaN)).toArray();
  }

  private static boolean areTimes(double[] nanos) {
    return nanos.length > 0 && Arrays.stream(nanos).allMatch(t -> t > 0 && Double.isFinite(t));
  }

  Stored timing(String oracle) {
    return Objects.requireNonNull(oracles.get(oracle));
  }
}
