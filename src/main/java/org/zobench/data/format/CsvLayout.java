package org.zobench.data.format;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.zobench.data.InputException;
import org.zobench.data.TableOptions;
import org.zobench.data.file.DecimalParser;
import org.zobench.data.file.InputFile;
import org.zobench.data.file.LineReader;
import org.zobench.data.table.ColumnName;
import org.zobench.data.table.ColumnRoles;
import org.zobench.data.table.LabelColumn;
import org.zobench.support.Excerpts;

/**
 * Where a CSV file keeps its rows and labels.
 *
 * @param skipped how many records, titles and header, come before the data
 * @param width how many cells a row has
 * @param dropped the columns of row numbers or IDs, and those that the user ignores
 * @param label the column of labels, or {@link #NO_LABEL}
 * @param names the header; empty if there is none
 */
record CsvLayout(int skipped, int width, Set<Integer> dropped, int label, List<String> names) {
  static final int SAMPLE_LINES = 40;
  static final int NO_LABEL = -1;

  private static final Pattern LABEL = Pattern.compile("(?i)labels?|class|target");

  /** These count only if no column matches {@link #LABEL}, since y can also be a coordinate. */
  private static final Pattern LIKELY_LABEL = Pattern.compile("(?i)y|digit|outcome");

  private static final Pattern INDEX = Pattern.compile("(?i)|unnamed: [\\d.]+|id|index");
  private static final int SHORTEST_NUMBERED_HEADER = 4;

  static CsvLayout of(Path path, char delimiter, TableOptions options) {
    List<List<String>> sample = InputFile.read(path, file -> sample(file, delimiter));
    int width =
        sample.stream().map(List::size).sorted().skip(sample.size() / 2).findFirst().orElse(0);
    if (width < 2) {
      throw new InputException(path + ": found no rows with both a label and features");
    }
    List<String> chosen = ColumnChoice.all(options);
    int titles = titles(sample, width, chosen);
    List<String> first = sample.get(titles);
    CsvLayout layout =
        isHeader(first, chosen)
            ? new CsvLayout(titles + 1, first.size(), Set.of(), NO_LABEL, first)
            : new CsvLayout(titles, width, Set.of(), NO_LABEL, List.of());
    return layout.assignColumns(path, delimiter, options);
  }

  /** Finds the labels and the columns to drop: by the options, the header, and then the cells. */
  private CsvLayout assignColumns(Path path, char delimiter, TableOptions options) {
    ColumnChoice columns = new ColumnChoice(path, names, width);
    String wanted = options.labelColumn();
    int chosenLabel = wanted == null ? NO_LABEL : columns.find(wanted).orElse(NO_LABEL);
    if (wanted != null && chosenLabel == NO_LABEL) {
      return this;
    }
    Set<Integer> unused = new TreeSet<>();
    for (String choice : options.ignoredColumns()) {
      unused.add(
          columns.find(choice).orElseThrow(() -> columns.notFound("--ignore-columns", choice)));
    }
    if (unused.contains(chosenLabel)) {
      throw new InputException(
          path + ": " + name(chosenLabel) + " is both the --label-column and in --ignore-columns");
    }
    IntStream.range(0, names.size())
        .takeWhile(j -> INDEX.matcher(names.get(j)).matches())
        .filter(j -> j != chosenLabel)
        .forEach(unused::add);
    CsvLayout layout = with(unused, wanted == null ? namedLabel(path, unused) : chosenLabel);
    boolean isSettled = unused.size() == width || (layout.label != NO_LABEL && !names.isEmpty());
    return isSettled ? layout : LabelColumnFinder.complete(path, delimiter, layout);
  }

  CsvLayout with(Set<Integer> newDropped, int newLabel) {
    return new CsvLayout(skipped, width, newDropped, newLabel, names);
  }

  /** Returns the error for a layout that has no label column. */
  InputException noLabel(Path path, TableOptions options) {
    ColumnChoice columns = new ColumnChoice(path, names, width);
    String wanted = options.labelColumn();
    return wanted != null
        ? columns.notFound("--label-column", wanted)
        : new InputException(
            path
                + ": no label column was found; choose it with --label-column: "
                + columns.offer());
  }

  private static List<List<String>> sample(InputFile file, char delimiter) throws IOException {
    CsvRecords records = new CsvRecords(new LineReader(file), delimiter);
    List<List<String>> sample = new ArrayList<>();
    while (sample.size() < SAMPLE_LINES && records.next()) {
      List<String> cells = new ArrayList<>(records.cells());
      cells.replaceAll(LabelColumn::unquote);
      // numpy.savetxt writes its header as a comment.
      cells.set(0, cells.get(0).replaceFirst("^#\\s*", ""));
      if (delimiter == ' ' && cells.size() > 1 && cells.get(0).isEmpty()) {
        cells.remove(0);
      }
      sample.add(cells);
    }
    return sample;
  }

  /** Counts the records above the table. A short row of data is ragged, not a title. */
  private static int titles(List<List<String>> sample, int width, List<String> chosen) {
    for (int i = 0; i < sample.size(); i++) {
      List<String> record = sample.get(i);
      if (record.size() == width && isHeader(record, chosen)) {
        return i;
      }
      if (record.size() == width || numbers(record).size() > record.size() / 2) {
        break;
      }
    }
    return (int)
        sample.stream()
            .takeWhile(record ->
                record.size() < width
                    && numbers(record).isEmpty()
                    && record.stream().noneMatch(LABEL.asMatchPredicate()))
            .count();
  }

  private static boolean isHeader(List<String> record, List<String> chosen) {
    // Labels and ignored columns may hold words in every row, so their words are no evidence.
    List<String> others = new ArrayList<>(record);
    chosen.stream()
        .flatMap(choice -> ColumnChoice.place(choice, record.size()).stream().boxed())
        .distinct()
        .sorted(Comparator.reverseOrder())
        .forEach(index -> others.remove(index.intValue()));
    return others.stream().filter(CsvLayout::isWord).count() > others.size() / 2
        || record.stream().anyMatch(LABEL.asMatchPredicate())
        || chosen.stream()
            .anyMatch(name -> isWord(name) && ColumnChoice.named(name, record).length > 0)
        || isNumbered(record);
  }

  private static boolean isWord(String cell) {
    return !DecimalParser.isNumber(cell) && !LabelColumn.isMissing(cell);
  }

  /** Whether a record is pandas's default header: 0, 1, 2 and so on. */
  static boolean isNumbered(List<String> record) {
    List<String> numbers = numbers(record);
    return numbers.size() >= (record.get(0).isEmpty() ? 2 : SHORTEST_NUMBERED_HEADER)
        && IntStream.range(0, numbers.size())
            .allMatch(j -> numbers.get(j).equals(Integer.toString(j)));
  }

  private static List<String> numbers(List<String> record) {
    return record.stream().filter(DecimalParser::isNumber).toList();
  }

  private int namedLabel(Path path, Set<Integer> unused) {
    for (Pattern pattern : List.of(LABEL, LIKELY_LABEL)) {
      List<Integer> found =
          IntStream.range(0, names.size())
              .filter(j -> !unused.contains(j) && pattern.matcher(names.get(j)).matches())
              .boxed()
              .toList();
      if (found.size() > 1) {
        String both = Excerpts.list(found.stream().map(names::get).toList());
        throw new InputException(
            path + ": more than one label column: " + both + "; choose with --label-column");
      }
      if (found.size() == 1) {
        return found.get(0);
      }
    }
    return NO_LABEL;
  }

  /** Returns the file's records, moved past the titles and the header. */
  CsvRecords data(LineReader lines, char delimiter) throws IOException {
    CsvRecords records = new CsvRecords(lines, delimiter);
    for (int i = 0; i < skipped; i++) {
      records.next();
    }
    return records;
  }

  /** Returns the columns of the labels and the features. */
  int[] used() {
    return IntStream.range(0, width).filter(column -> !dropped.contains(column)).toArray();
  }

  int lastUsed() {
    return IntStream.of(used()).max().orElse(0);
  }

  /** Whether the current record is a whole row. Only cells past {@link #lastUsed} may be empty. */
  boolean fits(CsvRecords record, int lastUsed) {
    return record.size() > lastUsed && record.size() <= width && record.paddedSize() >= width;
  }

  /** Returns the columns of the features. */
  int[] features() {
    return IntStream.of(used()).filter(column -> column != label).toArray();
  }

  ColumnRoles roles() {
    return new ColumnRoles(
        name(label),
        dropped.stream().sorted().map(this::name).toList(),
        IntStream.of(features()).mapToObj(this::name).toList());
  }

  private ColumnName name(int column) {
    return new ColumnName(column, names.isEmpty() ? "" : names.get(column));
  }
}
