package org.zobench.report;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;
import org.zobench.experiment.Spread;
import tools.jackson.databind.PropertyNamingStrategies;

/** A tidy CSV file for programs to read: one observation a row, numbers at full precision. */
public final class Csv {
  private static final CSVFormat FORMAT =
      CSVFormat.RFC4180.builder().setRecordSeparator('\n').get();
  private static final Pattern FORMULA = Pattern.compile("\\s*[=+@-]");
  private static final Pattern NUMBER = Pattern.compile("[+-]?\\d+(\\.\\d+)?([eE][+-]?\\d+)?");

  /** Each record's accessors by column. Looking them up takes far longer than calling them. */
  private static final Map<Class<?>, Map<String, Method>> ACCESSORS = new ConcurrentHashMap<>();

  private final String name;
  private final List<String> columns;
  private final StringBuilder text = new StringBuilder();

  /** The {@code name} includes its extension, as in {@code oracles.csv}. */
  public Csv(String name, String... columns) {
    this.name = FileNames.safe(name);
    this.columns = List.of(columns);
    row((Object[]) columns);
  }

  /**
   * Returns a file of at least one row, whose columns are named as results.json names the records'
   * components. A {@link Spread} x takes the columns x, x_low and x_high.
   */
  public static Csv of(String name, List<? extends Record> rows) {
    List<Map<String, @Nullable Object>> cells = rows.stream().map(Csv::cellsOf).toList();
    Csv csv = new Csv(name, cells.get(0).keySet().toArray(String[]::new));
    cells.forEach(row -> csv.row(row.values().toArray()));
    return csv;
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

  public String name() {
    return name;
  }

  public String text() {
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

  private static Map<String, Method> accessorsOf(Class<?> type) {
    Map<String, Method> accessors = new LinkedHashMap<>();
    for (RecordComponent part : type.getRecordComponents()) {
      Method accessor = part.getAccessor();
      accessor.setAccessible(true);
      accessors.put(
          PropertyNamingStrategies.SNAKE_CASE.nameForField(null, null, part.getName()), accessor);
    }
    return accessors;
  }

  private static @Nullable Object read(Method accessor, Record row) {
    try {
      return accessor.invoke(row);
    } catch (ReflectiveOperationException unreadable) {
      throw new LinkageError(accessor + " cannot be read", unreadable);
    }
  }

  private static Map<String, @Nullable Object> cellsOf(Record row) {
    Map<String, @Nullable Object> cells = new LinkedHashMap<>();
    for (Map.Entry<String, Method> accessor :
        ACCESSORS.computeIfAbsent(row.getClass(), Csv::accessorsOf).entrySet()) {
      String column = accessor.getKey();
      Object value = read(accessor.getValue(), row);
      if (value instanceof Spread spread) {
        cells.put(column, spread.median());
        cells.put(column + "_low", spread.low());
        cells.put(column + "_high", spread.high());
      } else {
        cells.put(column, value);
      }
    }
    return cells;
  }
}
