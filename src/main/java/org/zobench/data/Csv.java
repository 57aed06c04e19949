package org.zobench.data;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.zobench.data.Table.Columns;
import org.zobench.data.Table.Kind;

/** Reads a table of delimited text, one row a sample. */
final class Csv {
  private static final Pattern PIXEL_NAME = Pattern.compile("pixel\\d+|\\d+x\\d+");
  private static final Pattern THOUSANDS = Pattern.compile("[+-]?[1-9]\\d{0,2}[.,]\\d{3}");
  private static final int OPENML_ROWS = 70_000;
  private static final int OPENML_TEST_ROWS = 10_000;

  /** Stands for the decimal mark until a cell shows which it is. */
  private static final char UNKNOWN = '\n';

  private final InputFile file;
  private final char delimiter;
  private final CsvLayout layout;
  private final Lines lines;
  private final CsvRecords records;
  private char decimalMark = UNKNOWN;
  private char doubtfulMark = UNKNOWN;

  /** The complaint to make if no cell settles whether 1,234 is more than a thousand. */
  private @Nullable InputException doubt;

  private Csv(InputFile file, char delimiter, CsvLayout layout) throws IOException {
    this.file = file;
    this.delimiter = delimiter;
    this.layout = layout;
    lines = new Lines(file);
    records = layout.data(lines, delimiter);
  }

  /** Returns the table, unless it has no label column. {@code sample} is its first lines. */
  static Optional<Table> read(Path path, List<String> sample) {
    char delimiter = CsvRecords.delimiterOf(sample);
    CsvLayout layout = CsvLayout.of(path, delimiter);
    return layout.label() == CsvLayout.NO_LABEL
        ? Optional.empty()
        : Optional.of(InputFile.read(path, file -> new Csv(file, delimiter, layout).table()));
  }

  /** Returns a label with a point for its decimal comma, if it is a number. */
  static String label(String cell) {
    return cell.contains(",") && Numbers.isNumber(cell) ? cell.replace(',', '.') : cell;
  }

  private Table table() throws IOException {
    int[] features = layout.features();
    Rows rows = new Rows(file.path().toString(), file::shareRead);
    Labels labels = new Labels();
    while (records.next()) {
      if (records.size() != layout.width()) {
        throw ragged();
      }
      labels.add(label(records.cell(layout.label())), cause -> lines.error(layout.label(), cause));
      readFeatures(features, rows);
    }
    if (doubt != null && decimalMark != doubtfulMark) {
      throw doubt;
    }
    List<String> all = labels.toList();
    boolean openMl =
        all.size() == OPENML_ROWS
            && features.length == Pixels.MNIST_COLUMNS
            && layout.label() == layout.width() - 1;
    return new Table(file.path(), rows, columns(features), all, openMl ? OPENML_TEST_ROWS : 0);
  }

  private InputException ragged() {
    String cause = "the row has " + records.size() + " cells, not " + layout.width();
    return records.size() < layout.width()
        ? lines.error(records.size(), "the cell is empty or missing; " + cause)
        : lines.error(cause);
  }

  private void readFeatures(int[] features, Rows rows) throws IOException {
    for (int j = 0; j < features.length; j++) {
      double value = records.number(features[j], decimalMark);
      rows.add(j, Double.isNaN(value) ? numberWithNewMark(features[j]) : value);
    }
    rows.endRow();
  }

  private double numberWithNewMark(int column) {
    String cell = records.cell(column);
    char mark = cell.contains(",") ? ',' : '.';
    double value = Numbers.parse(cell, mark);
    if (Double.isNaN(value)) {
      throw lines.error(column, Numbers.complaint(cell));
    }
    if (decimalMark != UNKNOWN) {
      throw lines.error(
          column, Messages.quote(cell) + " mixes decimal points and commas with earlier cells");
    }
    boolean markIsUsual = mark == '.' && delimiter != ';';
    if (markIsUsual || !THOUSANDS.matcher(cell).matches()) {
      decimalMark = mark;
    } else if (doubt == null || mark != doubtfulMark) {
      InputException unclear =
          lines.error(
              column,
              Messages.quote(cell)
                  + " could hold decimals or thousands; save the file with commas between cells and plain decimal points");
      if (doubt != null) {
        throw unclear;
      }
      doubt = unclear;
      doubtfulMark = mark;
    }
    return value;
  }

  private Columns columns(int[] features) {
    List<String> names =
        layout.names().isEmpty()
            ? List.of()
            : Arrays.stream(features).mapToObj(layout.names()::get).toList();
    return !names.isEmpty() && names.stream().allMatch(PIXEL_NAME.asMatchPredicate())
        ? new Columns(Kind.PIXELS, features.length)
        : new Columns(Kind.PLAIN, features.length, names);
  }
}
