package org.zobench.report;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** A tidy CSV file for programs to read: one observation a row, numbers at full precision. */
public final class Csv {
  private static final CSVFormat FORMAT =
      CSVFormat.RFC4180.builder().setRecordSeparator('\n').get();
  private static final Pattern FORMULA = Pattern.compile("\\s*[=+@-]");
  private static final Pattern NUMBER = Pattern.compile("[+-]?\\d+(\\.\\d+)?([eE][+-]?\\d+)?");

  final String name;
  private final List<String> columns;
  private final StringBuilder text = new StringBuilder();

  /** The {@code name} includes its extension, as in {@code oracles.csv}. */
  public Csv(String name, String... columns) {
    this.name = FileNames.safe(name);
    this.columns = List.of(columns);
    row((Object[]) columns);
  }

  /** Adds a row; null is an empty cell. */
  public Csv row(@Nullable Object... cells) {
    Table.requireWidth(columns, cells.length);
    try {
      FORMAT.printRecord(text, Arrays.stream(cells).map(Csv::cell).toArray());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return this;
  }

  String text() {
    return text.toString();
  }

  private static @Nullable Object cell(@Nullable Object value) {
    if (value == null || value instanceof Number) {
      return value;
    }
    String text = value.toString();
    // The apostrophe makes a spreadsheet show the text where it would have run it.
    return FORMULA.matcher(text).lookingAt() && !NUMBER.matcher(text).matches() ? "'" + text : text;
  }
}
