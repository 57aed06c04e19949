package org.zobench.data;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.zobench.data.file.DataFiles;
import org.zobench.data.mnist.GeneratedDigits;
import org.zobench.data.table.LabelColumn;
import org.zobench.data.table.MemoryLimit;
import org.zobench.support.Excerpts;

/** The rows of all classes of a data source, read once. Safe to share between threads. */
public final class Corpus {
  /** Selects the rows of two classes from the training or the test rows; null if there are none. */
  private interface PairSelector {
    @Nullable Samples select(String negative, String positive);
  }

  private final String name;
  private final boolean generated;
  private final List<String> classes;
  private final PairSelector train;
  private final PairSelector test;
  private final int rows;
  private final TableOptions options;
  private final List<String> columnNotes;

  private Corpus(
      String name,
      boolean generated,
      List<String> classes,
      PairSelector train,
      PairSelector test,
      int rows,
      TableOptions options,
      List<String> columnNotes) {
    if (rows < 0) {
      throw new InputException("the number of rows must not be negative, but is " + rows);
    }
    this.name = name;
    this.generated = generated;
    this.classes = classes;
    this.train = train;
    this.test = test;
    this.rows = rows;
    this.options = options;
    this.columnNotes = columnNotes;
  }

  /**
   * Returns generated digits, with this many training rows a pair; 0 gives about as many as MNIST.
   */
  public static Corpus generated(int rows) {
    return generated(rows, TableOptions.NONE);
  }

  static Corpus generated(int rows, TableOptions options) {
    return new Corpus(
        "generated digits",
        true,
        List.of("0", "1", "2", "3", "4", "5", "6", "7", "8", "9"),
        (a, b) -> GeneratedDigits.train(Integer.parseInt(a), Integer.parseInt(b), rows),
        (a, b) -> GeneratedDigits.test(Integer.parseInt(a), Integer.parseInt(b)),
        rows,
        options,
        List.of());
  }

  static Corpus read(DataFiles files, int rows, TableOptions options) {
    TrainTestSplit splits =
        MemoryLimit.guard(files.train().toString(), () -> TrainTestSplit.read(files, options));
    LabelledMatrix test = splits.test();
    return new Corpus(
        files.name(),
        false,
        LabelColumn.classes(splits.train().labels()),
        splits.train()::select,
        test == null ? (a, b) -> null : test::select,
        rows,
        options,
        splits.columnNotes());
  }

  /** Returns the classes of the training rows: numbers in numerical order, then text. */
  public List<String> classes() {
    return classes;
  }

  /** Selects 3 and 5, or the only two classes there are. */
  public Dataset selectDefault() {
    if (classes.size() == 2) {
      return select(classes.get(0), classes.get(1));
    }
    if (!classes.containsAll(List.of("3", "5"))) {
      throw badClass(
          classes.size() == 1
              ? "two classes are needed"
              : "there are " + classes.size() + " classes");
    }
    return select("3", "5");
  }

  /** Selects the rows of two classes, in the order of the file. */
  public Dataset select(String negative, String positive) {
    String first = LabelColumn.canonical(negative);
    String second = LabelColumn.canonical(positive);
    if (first.equals(second)) {
      throw badClass("class " + first + " is named twice");
    }
    for (String label : List.of(first, second)) {
      if (!classes.contains(label)) {
        throw badClass("there is no class " + label);
      }
    }
    return MemoryLimit.guard(name, () -> pair(first, second));
  }

  private Dataset pair(String first, String second) {
    Samples asRead = firstRows(Objects.requireNonNull(train.select(first, second)));
    Samples heldOut = test.select(first, second);
    FeatureTransform transform = new FeatureTransform(name, asRead.features(), options);
    return new Dataset(
        name,
        null,
        generated,
        first,
        second,
        transform.apply(asRead),
        heldOut == null ? null : transform.apply(heldOut),
        transform.notes(columnNotes));
  }

  private Samples firstRows(Samples all) {
    if (rows > all.size()) {
      throw new InputException(
          name + ": " + rows + " rows were asked for, but the two classes have " + all.size());
    }
    Samples kept =
        rows == 0 || rows == all.size() ? all : all.selectRows(IntStream.range(0, rows).toArray());
    if (kept.negatives() == 0 || kept.negatives() == kept.size()) {
      throw new InputException(
          name + ": the first " + rows + " rows hold one class only; take more");
    }
    return kept;
  }

  private InputException badClass(String cause) {
    String known = Excerpts.list(classes.stream().map(ClassNames::quote).toList());
    String offer =
        switch (classes.size()) {
          case 1 -> "the only class is " + known;
          case 2 -> "the classes are " + known;
          default -> "choose two of " + known + " with --classes";
        };
    // The first note names the label column, which may be the real mistake.
    String origin = columnNotes.stream().limit(1).map(note -> " (" + note + ")").collect(joining());
    return new InputException(name + ": " + cause + "; " + offer + origin);
  }
}
