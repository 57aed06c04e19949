package org.zobench.bench.runner;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.util.ClassUtils;
import org.zobench.bench.harness.OracleBenchmark;
import org.zobench.bench.harness.ProblemState;
import org.zobench.data.InputException;
import org.zobench.experiment.setup.Catalog;
import org.zobench.method.IterativeMethod;
import org.zobench.method.Method;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.PropertyNamingStrategies;

/** Every oracle that has a name: the benchmarks in JMH's list, with their parameters chosen. */
public final class Oracles {
  public static final String VALUE = "value";
  public static final String BASELINE = "value-scalar";
  public static final String UNVECTORIZED = "value-unvectorized";
  public static final String GRADIENT = "gradient";
  public static final String DIFFERENCES = "fd-gradient";
  public static final String BLACK_BOX_DIFFERENCES = "fd-gradient-blackbox";

  /** The order of a report. Benchmarks that are not named here follow. */
  private static final List<String> ORDER =
      List.of(
          VALUE,
          UNVECTORIZED,
          BASELINE,
          GRADIENT,
          "values",
          DIFFERENCES,
          BLACK_BOX_DIFFERENCES,
          "zo-step",
          "sgd-step",
          "zo-sgd-step",
          "sample-gradient",
          "sample-autodiff");

  private static final Pattern SIZED = Pattern.compile("(.+)-(\\d+)");
  private static final Pattern ALLOWED_SIZE = Pattern.compile("[1-9]\\d{0,4}");

  private final Catalog catalog;
  private final Map<String, BenchmarkListEntry> entries = new LinkedHashMap<>();
  private final BenchmarkListEntry methodStep;

  public Oracles(Catalog catalog) {
    this.catalog = catalog;
    List<BenchmarkListEntry> listed =
        new ArrayList<>(BenchmarkList.defaultList().getAll(new ForkWatcher(), List.of()));
    // Of two benchmarks with one name, zobench's own keeps it.
    listed.sort(
        Comparator.comparing(entry -> !OracleBenchmark.class.isAssignableFrom(classOf(entry))));
    Map<String, BenchmarkListEntry> byName = new HashMap<>();
    for (BenchmarkListEntry entry : listed) {
      String name = hyphenated(entry.getUsername().replaceFirst(".*\\.", ""));
      BenchmarkListEntry holder = byName.putIfAbsent(name, entry);
      if (holder != null && !holder.getUsername().equals(entry.getUsername())) {
        byName.putIfAbsent(hyphenated(classOf(entry).getSimpleName()) + "-" + name, entry);
      }
    }
    this.methodStep = Objects.requireNonNull(byName.remove("method-step"));
    byName.keySet().stream()
        .sorted(
            Comparator.<String>comparingInt(
                    name -> ORDER.contains(name) ? ORDER.indexOf(name) : ORDER.size())
                .thenComparing(Comparator.naturalOrder()))
        .forEach(name -> entries.put(name, byName.get(name)));
  }

  /** Returns the oracles that are timed when none is named. */
  List<TimedOracle> defaults() {
    Stream<TimedOracle> listed =
        entries.entrySet().stream()
            .flatMap(named ->
                combinations(ownParameters(named.getValue())).stream()
                    .map(parameters -> oracle(named.getKey(), named.getValue(), parameters)));
    return Stream.concat(listed, steps(catalog.pluggedInMethods())).toList();
  }

  public TimedOracle named(String name) {
    return find(name)
        .orElseThrow(
            () -> new InputException("there is no oracle '" + name + "'; choose from " + names()));
  }

  /** A benchmark with one whole number for a parameter takes any size, as in {@code values-8}. */
  public Optional<TimedOracle> find(String name) {
    Optional<TimedOracle> listed = all().filter(oracle -> oracle.name().equals(name)).findFirst();
    Matcher sized = SIZED.matcher(name);
    BenchmarkListEntry entry = sized.matches() ? entries.get(sized.group(1)) : null;
    if (listed.isPresent() || entry == null || ownParameters(entry).size() != 1) {
      return listed;
    }
    if (!ALLOWED_SIZE.matcher(sized.group(2)).matches()) {
      throw new InputException(name + ": the number must be from 1 to 99999, with no leading 0");
    }
    return Optional.of(
        oracle(sized.group(1), entry, Map.of(ownParameters(entry).firstKey(), sized.group(2))));
  }

  public String names() {
    return all().map(TimedOracle::name).distinct().collect(Collectors.joining(", "));
  }

  private Stream<TimedOracle> all() {
    return Stream.concat(defaults().stream(), steps(catalog.methods()));
  }

  private Stream<TimedOracle> steps(List<Method> methods) {
    return methods.stream()
        .filter(IterativeMethod.class::isInstance)
        .map(
            method -> create(method.name() + "-step", methodStep, Map.of("method", method.name())));
  }

  private TimedOracle oracle(
      String base, BenchmarkListEntry entry, Map<String, String> parameters) {
    return create(
        Stream.concat(Stream.of(base), parameters.values().stream())
            .collect(Collectors.joining("-")),
        entry,
        parameters);
  }

  private TimedOracle create(
      String name, BenchmarkListEntry entry, Map<String, String> parameters) {
    Optional<OracleBenchmark> instance =
        OracleBenchmark.class.isAssignableFrom(classOf(entry))
            ? Optional.of(instantiate(classOf(entry), parameters))
            : Optional.empty();
    String description =
        instance.map(OracleBenchmark::description).orElse("one call of " + entry.getUsername());
    return new TimedOracle(
        name,
        entry.getUsername(),
        parameters,
        description,
        instance,
        entry.getWarmupIterations().hasValue());
  }

  private OracleBenchmark instantiate(Class<?> type, Map<String, String> parameters) {
    // Jackson sets each parameter's field from its text, as JMH does in a fork.
    OracleBenchmark benchmark = (OracleBenchmark) new ObjectMapper().convertValue(parameters, type);
    benchmark.useCatalog(catalog);
    return benchmark;
  }

  private static SortedMap<String, String[]> ownParameters(BenchmarkListEntry entry) {
    TreeMap<String, String[]> own = new TreeMap<>(entry.getParams().orElse(Map.of()));
    Stream.of(ProblemState.class.getFields()).forEach(field -> own.remove(field.getName()));
    return own;
  }

  private static List<Map<String, String>> combinations(Map<String, String[]> choices) {
    List<Map<String, String>> combinations = List.of(Map.of());
    for (Map.Entry<String, String[]> choice : choices.entrySet()) {
      List<Map<String, String>> longer = new ArrayList<>();
      for (Map<String, String> earlier : combinations) {
        for (String value : choice.getValue()) {
          Map<String, String> next = new TreeMap<>(earlier);
          next.put(choice.getKey(), value);
          longer.add(next);
        }
      }
      combinations = longer;
    }
    return combinations;
  }

  private static Class<?> classOf(
      BenchmarkListEntry
          entry) { // JMH's list writes a nested class with a dot, where Java has a dollar sign.
    return ClassUtils.loadClass(
        entry.getUserClassQName().replaceAll("(?<=\\b[A-Z]\\w{0,200})\\.", "\\$"));
  }

  private static String hyphenated(String camelCase) {
    return PropertyNamingStrategies.KEBAB_CASE.nameForField(null, null, camelCase);
  }
}
