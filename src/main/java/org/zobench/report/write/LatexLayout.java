package org.zobench.report.write;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.zobench.report.Table;

/**
 * Fits a table on an A4 page, without scaling it. Cells wrap first. If that is not enough, the
 * columns are dealt into parts that each repeat the first. Widths are estimates for Computer
 * Modern, in ems.
 */
final class LatexLayout {
  /**
   * @param index the column's place in the table
   * @param wraps whether some cell is wider than {@code width}
   */
  record Column(int index, double width, boolean wraps) {}

  /**
   * In ems of footnotesize: 15 cm in a 10-point document, and 17.6 cm in a 12-point one. That is
   * more than the article class's text width, at which a usual table of results would have to be
   * split.
   */
  private static final double LINE_WIDTH = 50;

  static final double COLUMN_GAP = 0.9;

  private static final Pattern LONG_WORD = Pattern.compile("[^ ]{18}(?=[^ ]{3})");

  /** Text that wraps is hard to read in a column narrower than this. */
  private static final double LEAST_TEXT_WIDTH = 8;

  private static final double BOLD = 1.16;
  private static final int LINES_ON_A_PAGE = 42;

  private final Table table;
  private final double[] natural;
  private final double[] least;

  LatexLayout(Table table) {
    this.table = table;
    this.natural = new double[table.headers().size()];
    this.least = new double[natural.length];
    for (int column = 0; column < natural.length; column++) {
      String header = table.headers().get(column);
      natural[column] = width(header);
      least[column] = widestWord(header);
      for (int row = 0; row < table.rows().size(); row++) {
        String cell = table.rows().get(row).get(column);
        double weight = table.isBest(row) ? BOLD : 1;
        double unbroken = Math.max(widestWord(cell), Math.min(width(cell), LEAST_TEXT_WIDTH));
        natural[column] = Math.max(natural[column], weight * width(cell));
        least[column] = Math.max(least[column], weight * unbroken);
      }
    }
  }

  /** The columns of each part. Most tables have one part. */
  List<List<Column>> parts() {
    List<List<Column>> parts = new ArrayList<>();
    List<Integer> part = new ArrayList<>();
    for (int column = 0; column < natural.length; column++) {
      part.add(column);
      if (part.size() > 2 && total(part, i -> least[i]) > LINE_WIDTH) {
        parts.add(fit(part.subList(0, part.size() - 1)));
        part = new ArrayList<>(List.of(0, column));
      }
    }
    parts.add(fit(part));
    return parts;
  }

  /** Cuts text within words that are too long for a column, where a line may then break. */
  static List<String> pieces(String text) {
    return LONG_WORD.matcher(LatexText.printable(text)).replaceAll("$0\n").lines().toList();
  }

  boolean isTallerThanAPage() {
    double lines = width(table.caption()) / LINE_WIDTH;
    for (List<Column> part : parts()) {
      lines += 2 + lines(table.headers(), part);
      lines += table.rows().stream().mapToDouble(row -> lines(row, part)).sum();
    }
    return lines > LINES_ON_A_PAGE;
  }

  private static double lines(List<String> row, List<Column> part) {
    return part.stream()
        .mapToDouble(column ->
            // A ragged line is about four fifths full.
            column.wraps ? Math.ceil(width(row.get(column.index)) / (0.8 * column.width)) : 1)
        .reduce(1, Math::max);
  }

  /** Gives each column its least width, and shares out the rest by what each still lacks. */
  private List<Column> fit(List<Integer> part) {
    double needed = total(part, i -> least[i]);
    double lacking = total(part, i -> natural[i]) - needed;
    double share = lacking > 0 ? Math.clamp((LINE_WIDTH - needed) / lacking, 0, 1) : 1;
    return part.stream()
        .map(i ->
            new Column(
                i, least[i] + share * (natural[i] - least[i]), share < 1 && least[i] < natural[i]))
        .toList();
  }

  private static double total(List<Integer> part, IntToDoubleFunction width) {
    return part.stream().mapToDouble(width::applyAsDouble).sum() + COLUMN_GAP * (part.size() - 1);
  }

  private static double widestWord(String text) {
    return pieces(text).stream()
        .flatMap(piece -> Stream.of(piece.split(" ")))
        .mapToDouble(LatexLayout::width)
        .max()
        .orElse(0);
  }

  private static double width(String text) {
    return LatexText.printable(text).chars().mapToDouble(LatexLayout::characterWidth).sum();
  }

  private static double characterWidth(int c) {
    if (" .,:;'!|[]-fijl".indexOf(c) >= 0) {
      return 0.33;
    }
    if ("()rst".indexOf(c) >= 0) {
      return 0.4;
    }
    if (Character.isDigit(c) || "acegoz/".indexOf(c) >= 0) {
      return 0.5;
    }
    return c >= 'a' && c <= 'y' && c != 'm' && c != 'w'
        ? 0.56
        : "MW—…".indexOf(c) >= 0 ? 1.1 : 0.84;
  }
}
