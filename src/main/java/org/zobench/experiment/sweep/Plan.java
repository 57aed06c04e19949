package org.zobench.experiment.sweep;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.zobench.data.Corpus;
import org.zobench.data.Dataset;
import org.zobench.data.InputException;
import org.zobench.experiment.Catalog;
import org.zobench.experiment.Lab;
import org.zobench.experiment.Setup;
import org.zobench.experiment.Trial;
import org.zobench.kernel.Lazy;
import org.zobench.method.Method;
import org.zobench.method.Method.Trait;
import org.zobench.method.Settings;
import org.zobench.oracle.Budget;
import org.zobench.problem.Problem;

/** A request that has been checked against the data and the catalog, and the runs that it means. */
public final class Plan {
  /** A report is built in memory, and this many runs fit in a heap of 1 GB. */
  private static final int MOST_RUNS = 50_000;

  private static final Pair USUAL_TUNING_PAIR = new Pair("3", "5");

  private final Request request;
  private final Setup setup;
  private final Catalog catalog;
  private final List<Method> methods;
  private final Corpus corpus;
  private final Subject subject;
  private final List<PairData> pairs;
  private final Optional<PairData> tuningPair;
  private final List<Job> jobs = new ArrayList<>();

  /**
   * What all pairs have in common.
   *
   * @param source the data's file or folder name
   * @param generated whether the digits are made up
   * @param problem the problem's name
   * @param dimension d
   */
  public record Subject(String source, boolean generated, String problem, int dimension) {}

  /** Reads every pair once, so that whatever is wrong with one shows before the first run. */
  public Plan(Request request, Setup setup, Catalog catalog, Lab lab) {
    this.request = request;
    this.setup = setup;
    this.catalog = catalog;
    this.methods = request.methods().stream().map(catalog::method).toList();
    if (request.tuneOn() != null && methodsToTune().isEmpty()) {
      throw new InputException("none of these methods has a step to tune: leave out --tune-on");
    }
    this.corpus = setup.source().open();
    List<Pair> wanted = wantedPairs();
    Map<Method, Integer> seeds = new LinkedHashMap<>();
    this.subject = tryOut(wanted.get(0), seeds);
    requireWithinLimit(wanted.size(), seeds.values().stream().mapToLong(count -> count).sum());
    lab.progress().note(describe(wanted.size()));
    this.tuningPair =
        methodsToTune().isEmpty() ? Optional.empty() : Optional.of(read(pairToTuneOn()));
    lab.progress().begin("Checking the data");
    this.pairs = lab.map(wanted, this::read);
    Request.requireDistinct("--pairs", pairs.stream().map(PairData::pair).toList());
    for (PairData data : pairs) {
      seeds.forEach(
          (method, count) -> {
            for (int offset = 0; offset < count; offset++) {
              jobs.add(new Job(data, method, request.firstSeed() + offset));
            }
          });
    }
  }

  public Request request() {
    return request;
  }

  public Subject subject() {
    return subject;
  }

  public List<PairData> pairs() {
    return pairs;
  }

  /** Returns the pair on which steps are tuned, if any method has one. */
  public Optional<PairData> tuningPair() {
    return tuningPair;
  }

  /** Returns the classes that occur in a pair, in the data's order. */
  public List<String> classes() {
    Set<String> used =
        pairs.stream()
            .flatMap(data -> Stream.of(data.pair().negative(), data.pair().positive()))
            .collect(Collectors.toSet());
    return corpus.classes().stream().filter(used::contains).toList();
  }

  /** Counts the runs, those of tuning left out. */
  public int runs() {
    return jobs.size();
  }

  /** Says in one line what data the sweep is on. */
  public String describe() {
    return describe(pairs.size());
  }

  /** Returns SHA-256 of the training and test rows of all pairs. */
  public String checksum() {
    Fingerprint print = new Fingerprint();
    pairs.forEach(data -> print.add(data.checksum()));
    return print.hex();
  }

  /** Pair by pair, so that few pairs are in memory and any stretch is a fair sample of the cost. */
  List<Job> jobs() {
    return Collections.unmodifiableList(jobs);
  }

  List<Method> methodsToTune() {
    return methods.stream()
        .filter(method -> !Collections.disjoint(method.traits(), Set.of(Trait.STEP, Trait.TUNED_H)))
        .toList();
  }

  Keys keys() {
    return new Keys(setup, catalog, request.budget());
  }

  Problem problemOn(Pair pair) {
    return setup.create(catalog, new Lazy<>(() -> select(pair)));
  }

  Trial trial(Problem problem, Method method, Settings settings) {
    return new Trial(problem, method, settings, Budget.evals((double) request.budget()));
  }

  private List<Pair> wantedPairs() {
    if (!setup.classes().isEmpty()) {
      if (!request.pairs().isEmpty()) {
        throw new InputException("give --pairs or --digits, not both");
      }
      return List.of(new Pair(setup.classes().get(0), setup.classes().get(1)));
    }
    if (!request.pairs().isEmpty()) {
      return request.pairs();
    }
    List<String> classes = corpus.classes();
    if (classes.size() < 2) {
      throw new InputException("a sweep needs two classes or more, and the data has one");
    }
    requireWithinLimit(classes.size() * (classes.size() - 1L) / 2, methods.size());
    List<Pair> all = new ArrayList<>();
    for (int first = 0; first < classes.size(); first++) {
      for (String second : classes.subList(first + 1, classes.size())) {
        all.add(new Pair(classes.get(first), second));
      }
    }
    return all;
  }

  /** It does not depend on the pairs of the sweep, so that adding pairs keeps the steps. */
  private Pair pairToTuneOn() {
    List<String> classes = corpus.classes();
    boolean hasUsual =
        classes.containsAll(List.of(USUAL_TUNING_PAIR.negative(), USUAL_TUNING_PAIR.positive()));
    return Objects.requireNonNullElse(
        request.tuneOn(), hasUsual ? USUAL_TUNING_PAIR : new Pair(classes.get(0), classes.get(1)));
  }

  /** Checks the problem and the methods on one pair, and notes how many seeds each method needs. */
  private Subject tryOut(Pair pair, Map<Method, Integer> seeds) {
    Dataset data = select(pair);
    AtomicBoolean readsData = new AtomicBoolean();
    Problem problem =
        setup.create(
            catalog,
            () -> {
              readsData.set(true);
              return data;
            });
    if (!readsData.get()) {
      throw new InputException(
          "the problem " + setup.problem() + " reads no data, so it has no pairs; use compare");
    }
    for (Method method : methods) {
      Trial trial = trial(problem, method, method.defaults());
      trial.check();
      seeds.put(method, trial.isRandom() ? request.seeds() : 1);
    }
    return new Subject(
        data.name(), data.generated(), problem.name(), problem.newObjective().dimension());
  }

  private static void requireWithinLimit(long pairs, long runsEach) {
    if (pairs > MOST_RUNS / runsEach) {
      throw new InputException(
          String.format(
              Locale.ROOT,
              "a sweep holds at most %,d runs, and this one has %,d or more on each of %,d pairs;"
                  + " choose fewer --pairs, --methods or --seeds",
              MOST_RUNS,
              runsEach,
              pairs));
    }
  }

  private String describe(int pairCount) {
    return String.format(
        Locale.ROOT,
        "%s: the whole corpus of %,d classes, taken as %,d %s%s",
        subject.source(),
        corpus.classes().size(),
        pairCount,
        pairCount == 1 ? "pair" : "pairs",
        subject.generated()
            ? ". These digits are generated, not MNIST; --download gets the real data."
            : "");
  }

  private PairData read(Pair pair) {
    return PairData.of(select(pair));
  }

  private Dataset select(Pair pair) {
    try {
      return corpus.select(pair.negative(), pair.positive());
    } catch (InputException bad) {
      throw new InputException("pair " + pair + ": " + bad.getMessage(), bad);
    }
  }
}
