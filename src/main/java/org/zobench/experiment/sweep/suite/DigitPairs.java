package org.zobench.experiment.sweep.suite;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.zobench.data.ClassNames;
import org.zobench.data.Corpus;
import org.zobench.data.Dataset;
import org.zobench.data.InputException;
import org.zobench.problem.Problem;
import org.zobench.support.Lazy;

/**
 * One classification for each pair of the data's classes, with the loss that {@code --problem}
 * names. A pair is a list of two classes, the negative one first.
 */
final class DigitPairs extends ClassificationSuite {
  static final String NAME = "digit-pairs";

  private static final List<String> DEFAULT_TUNING_PAIR = List.of("3", "5");

  /** Bounds the search for stored pairs. No sweep has more. */
  private static final int MOST_PAIRS = 50_000;

  /** The cells are the pair in the data's own spelling: 3,5 even if the user wrote 3.0,5.0. */
  private record PairProblem(
      DigitPairs suite,
      List<String> cells,
      int samples,
      String checksum,
      Optional<AccuracyOn> accuracyOn)
      implements SuiteProblem {
    @Override
    public String name() {
      return String.join(",", cells);
    }

    @Override
    public Problem create() {
      return suite.create(() -> suite.select(cells));
    }

    @Override
    public String argument() {
      return ClassNames.join(cells);
    }

    @Override
    public String exportName() {
      return String.join("_vs_", cells);
    }
  }

  private final Lazy<Corpus> corpus = new Lazy<>(this::openCorpus);

  /** The pairs of --pairs or --digits, or none. */
  private final List<List<String>> named;

  DigitPairs(Context context) {
    super(context);
    if (context.data().size() > 1) {
      throw new InputException(
          "the suite " + NAME + " takes one --data; leave out --suite to sweep over several");
    }
    if (!setup.classes().isEmpty() && !context.selection().isEmpty()) {
      throw new InputException("give --pairs or --classes (--digits), not both");
    }
    this.named =
        setup.classes().isEmpty()
            ? context.selection().stream().map(DigitPairs::parse).toList()
            : List.of(setup.classes());
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public SuiteWording wording() {
    return new SuiteWording(
        "pair",
        "pair of classes",
        "pairs of classes",
        "data",
        dataOptionsAnd("--test-data"),
        "Pairs that share a class are not quite independent, so the verdict speaks of this data"
            + " alone.");
  }

  /** Reads every pair once, so that whatever is wrong with one shows before the first run. */
  @Override
  public List<SuiteProblem> problems() {
    List<List<String>> pairs = named.isEmpty() ? allPairs().toList() : named;
    lab.progress().note(describe(select(pairs.get(0)), pairs.size()));
    lab.progress().begin("Checking the data");
    return requireDistinct(lab.progress().part(0.02, () -> lab.map(pairs, this::read)));
  }

  @Override
  public long size() {
    return named.isEmpty() ? classes().size() * (classes().size() - 1L) / 2 : named.size();
  }

  /** All pairs have the same loss and columns, so the first stands for all. */
  @Override
  public Stream<Problem> problemsToCheck() {
    requireProblemThatReadsData();
    Dataset data = select(named.isEmpty() ? classes().subList(0, 2) : named.get(0));
    return Stream.of(create(() -> data));
  }

  @Override
  public SuiteProblem find(String name) {
    return read(parse(name));
  }

  /** It does not depend on the selection, so that adding pairs keeps the tuned steps. */
  @Override
  public SuiteProblem defaultTuningProblem() {
    return read(
        classes().containsAll(DEFAULT_TUNING_PAIR) ? DEFAULT_TUNING_PAIR : classes().subList(0, 2));
  }

  @Override
  public Set<String> acceptedOptions() {
    return Set.copyOf(Suites.PROBLEM_OPTIONS);
  }

  @Override
  public Optional<String> selectionOption() {
    return Optional.of("--pairs");
  }

  @Override
  public List<SuiteProblem> selected() {
    return requireDistinct(named.stream().map(this::read).toList());
  }

  /** A key holds no class names, so pairs are read until every checksum has been met. */
  @Override
  public List<SuiteProblem> withChecksums(Set<String> checksums, List<SuiteProblem> likely) {
    Set<String> unmatched = new HashSet<>(checksums);
    List<SuiteProblem> found = new ArrayList<>();
    Iterator<List<String>> candidates =
        Stream.of(
                likely.stream().map(SuiteProblem::cells),
                allPairs(),
                allPairs().map(pair -> List.of(pair.get(1), pair.get(0))))
            .flatMap(pairs -> pairs.limit(MOST_PAIRS))
            .distinct()
            .iterator();
    while (!unmatched.isEmpty() && candidates.hasNext()) {
      try {
        SuiteProblem candidate = read(candidates.next());
        if (unmatched.remove(candidate.checksum())) {
          found.add(candidate);
        }
      } catch (InputException unusable) {
        // No sweep can have run on this pair: it has fewer rows than --rows, for example.
      }
    }
    found.sort(
        Comparator.<SuiteProblem>comparingInt(pair -> classes().indexOf(pair.cells().get(0)))
            .thenComparingInt(pair -> classes().indexOf(pair.cells().get(1))));
    return found;
  }

  /** Only a plug-in's problem can have a dimension other than the number of columns. */
  @Override
  public SuiteFacts facts(List<SuiteProblem> problems, ProblemVariant variant, boolean canBeMade) {
    Dataset data = select(problems.get(0).cells());
    String description = describe(data, problems.size()) + " (n is that of the largest pair)";
    if (!canBeMade) {
      int columns = data.train().features().columns();
      return new SuiteFacts(variant.name(), pair -> columns, description, data.generated());
    }
    Problem first = create(variant, data);
    int dimension = first.newObjective().dimension();
    return new SuiteFacts(first.name(), pair -> dimension, description, data.generated());
  }

  @Override
  public List<String> columns() {
    return List.of("negative", "positive");
  }

  @Override
  public MapAxis mapRows(List<SuiteProblem> problems) {
    return new MapAxis("negative class", classesIn(problems), pair -> pair.cells().get(0));
  }

  @Override
  public MapAxis mapColumns(List<SuiteProblem> problems) {
    return new MapAxis("positive class", classesIn(problems), pair -> pair.cells().get(1));
  }

  private static List<String> parse(String text) {
    List<String> pair = ClassNames.split(text);
    if (pair.size() != 2) {
      throw new InputException(
          "'"
              + text
              + "': a pair is two classes, such as 3,5; put spaces between pairs"
              + (pair.size() > 2 ? ", and " + ClassNames.QUOTING_ADVICE : ""));
    }
    return pair;
  }

  private static List<SuiteProblem> requireDistinct(List<SuiteProblem> pairs) {
    Set<SuiteProblem> seen = new HashSet<>();
    for (SuiteProblem pair : pairs) {
      if (!seen.add(pair)) {
        throw new InputException("--pairs names " + pair.name() + " twice");
      }
    }
    return pairs;
  }

  private Corpus openCorpus() {
    Corpus opened = setup.source().open();
    if (opened.classes().size() < 2) {
      throw new InputException("a sweep needs two classes or more, and the data has one");
    }
    return opened;
  }

  private List<String> classes() {
    return corpus.get().classes();
  }

  private List<String> classesIn(List<SuiteProblem> pairs) {
    Set<String> used =
        pairs.stream().flatMap(pair -> pair.cells().stream()).collect(Collectors.toSet());
    return classes().stream().filter(used::contains).toList();
  }

  /** Returns every pair, with the earlier class negative. */
  private Stream<List<String>> allPairs() {
    List<String> classes = classes();
    return IntStream.range(0, classes.size())
        .boxed()
        .flatMap(first ->
            classes.subList(first + 1, classes.size()).stream()
                .map(second -> List.of(classes.get(first), second)));
  }

  private SuiteProblem read(List<String> pair) {
    Dataset data = select(pair);
    return new PairProblem(
        this,
        List.of(data.negativeClass(), data.positiveClass()),
        data.train().size(),
        checksum(data),
        Optional.of(accuracyOn(data)));
  }

  private Dataset select(List<String> pair) {
    Corpus opened = corpus.get();
    try {
      return opened.select(pair.get(0), pair.get(1));
    } catch (InputException bad) {
      throw new InputException("pair " + String.join(",", pair) + ": " + bad.getMessage(), bad);
    }
  }

  private String describe(Dataset anyPair, int pairs) {
    return String.format(
        Locale.ROOT,
        "%s: the whole corpus of %,d classes, taken as %,d %s, %s%s",
        anyPair.name(),
        classes().size(),
        pairs,
        pairs == 1 ? "pair" : "pairs",
        anyPair.notes().description(),
        anyPair.generated()
            ? ". These digits are generated, not MNIST; --download gets the real data."
            : "");
  }
}
