package org.zobench.data;

import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.zobench.data.Table.Columns;
import org.zobench.data.Table.Kind;

/** Reads lines of the form {@code label index:value ... # comment}. */
final class Libsvm {
  private static final Pattern ROW = Pattern.compile("\\S++\\s++(qid|-?\\d++):");
  private static final Pattern DELIMITER = Pattern.compile("[\\s,;|]");
  private static final int HIGHEST_INDEX = Integer.MAX_VALUE - 1;

  private final Lines lines;
  private final Rows rows;
  private final Labels labels = new Labels();
  private boolean fromZero;
  private int end;

  private Libsvm(InputFile file) throws IOException {
    lines = new Lines(file);
    rows = new Rows(file.path().toString(), file::shareRead);
  }

  /** Whether more lines look like LIBSVM than like CSV. A label alone could be either. */
  static boolean recognises(List<String> sample) {
    int votes = 0;
    for (String line : sample) {
      String row = withoutComment(line);
      votes += ROW.matcher(row).lookingAt() ? 1 : DELIMITER.matcher(row).find() ? -1 : 0;
    }
    return votes > 0;
  }

  static Table read(InputFile file) throws IOException {
    Libsvm reader = new Libsvm(file);
    reader.readLines();
    Kind kind = reader.fromZero ? Kind.INDEXED_FROM_0 : Kind.INDEXED_FROM_1;
    return new Table(
        file.path(), reader.rows, new Columns(kind, reader.end), reader.labels.toList());
  }

  private void readLines() throws IOException {
    for (String line = lines.next(); line != null; line = lines.next()) {
      String row = withoutComment(line);
      if (row.isEmpty()) {
        // scikit-learn may say so, which helps where the first column is all zeros.
        fromZero |= line.contains("Column indices are zero-based");
      } else {
        readRow(row);
      }
    }
  }

  private static String withoutComment(String line) {
    int comment = line.indexOf('#');
    return (comment < 0 ? line : line.substring(0, comment)).strip();
  }

  private void readRow(String row) throws IOException {
    int to = wordEnd(row, 0);
    String label = row.substring(0, to);
    if (label.contains(":") || label.contains(",")) {
      throw lines.error("a row must start with one label, not with " + Messages.quote(label));
    }
    if (to == row.length() && !Numbers.isNumber(label)) {
      throw lines.error(Messages.quote(label) + " is not a row of data");
    }
    labels.add(label, lines::error);
    int previous = -1;
    for (int from = to + 1; from < row.length(); from = to + 1) {
      to = wordEnd(row, from);
      if (to > from && !row.startsWith("qid:", from)) {
        previous = readEntry(row, from, to, previous);
      }
    }
    end = Math.max(end, previous + 1);
    rows.endRow();
  }

  /** Returns the entry's index. */
  private int readEntry(String row, int from, int to, int previous) {
    int colon = row.indexOf(':', from);
    double index = colon < 0 || colon >= to - 1 ? Double.NaN : Numbers.parse(row, from, colon, '.');
    if (!(index >= 0 && index <= HIGHEST_INDEX && index == (int) index)) {
      throw lines.error(
          Messages.quote(row.substring(from, to))
              + " is not index:value with an index from 0 to "
              + HIGHEST_INDEX);
    }
    if (index <= previous) {
      throw lines.error("index " + (int) index + " follows " + previous + "; indices must ascend");
    }
    double value = Numbers.parse(row, colon + 1, to, '.');
    if (Double.isNaN(value)) {
      throw lines.error(
          "index " + (int) index + ": " + Numbers.complaint(row.substring(colon + 1, to)));
    }
    fromZero |= index == 0;
    rows.add((int) index, value);
    return (int) index;
  }

  private static int wordEnd(String row, int from) {
    int to = from;
    while (to < row.length() && row.charAt(to) != ' ' && row.charAt(to) != '\t') {
      to++;
    }
    return to;
  }
}
