package org.zobench.report.write;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.zobench.report.Format;
import org.zobench.report.Table;
import org.zobench.report.write.LatexLayout.Column;

/** A table as a booktabs file to {@code \input}: a float, or a longtable if it needs many pages. */
final class LatexTable {
  private final Table table;
  private final String label;
  private final List<List<Column>> parts;
  private final boolean isLong;

  private LatexTable(Table table, String file) {
    LatexLayout layout = new LatexLayout(table);
    this.table = table;
    this.label = "tab:" + FilenameUtils.getBaseName(file);
    this.parts = layout.parts();
    this.isLong = layout.isTallerThanAPage();
  }

  /** The text of the file at this path in the report's folder. */
  static String of(Table table, String file) {
    LatexTable latex = new LatexTable(needsRowNumbers(table) ? numbered(table) : table, file);
    return Format.text(
            "%% Needs \\usepackage{%s}. Use it with \\input{%s} and \\ref{%s}.\n",
            latex.packages(), file, latex.label)
        + (latex.isLong ? latex.overPages() : latex.asFloat());
  }

  /** The parts of a wide table share only its first column, which must then tell the rows apart. */
  private static boolean needsRowNumbers(Table table) {
    return new LatexLayout(table).parts().size() > 1
        && table.rows().stream().map(List::getFirst).distinct().count() < table.rows().size();
  }

  private static Table numbered(Table table) {
    Table numbered = new Table(table.caption(), prefixed("Row", table.headers()));
    for (int row = 0; row < table.rows().size(); row++) {
      numbered
          .row((Object[]) prefixed(Format.count(row + 1), table.rows().get(row)))
          .bestIf(table.isBest(row));
    }
    return numbered;
  }

  private static String[] prefixed(String first, List<String> rest) {
    return Stream.concat(Stream.of(first), rest.stream()).toArray(String[]::new);
  }

  private String packages() {
    boolean wraps = parts.stream().flatMap(List::stream).anyMatch(Column::wraps);
    return "booktabs" + (wraps ? ",array" : "") + (isLong ? ",longtable" : "");
  }

  private String asFloat() {
    return "\\begin{table}[htbp]\n\\centering\n"
        + caption()
        + "\n\\smallskip\n"
        + size()
        + parts.stream()
            // The box centres a table that is wider than the text.
            .map(part ->
                "\\makebox[\\linewidth]{%\n"
                    + environment("tabular", part, head(part)).strip()
                    + "}\n")
            .collect(Collectors.joining("\\par\\medskip\n"))
        + "\\end{table}\n";
  }

  private String overPages() {
    StringBuilder text =
        new StringBuilder(
            "% The columns line up once LaTeX has run twice.\n\\begingroup\n" + size());
    text.append("\\setlength{\\LTcapwidth}{\\linewidth}\n");
    text.append(
        "\\setlength{\\LTleft}{0pt plus 1fill minus 1fill}\\setlength{\\LTright}{\\LTleft}\n");
    for (int i = 0; i < parts.size(); i++) {
      String head = head(parts.get(i));
      String first = i == 0 ? caption() + " \\\\\n" + head + "\\endfirsthead\n" : "";
      // Every longtable takes a number, but the parts are one table.
      text.append(i == 0 ? "" : "\\addtocounter{table}{-1}\n");
      text.append(environment("longtable", parts.get(i), first + head + "\\endhead\n"));
    }
    return text + "\\endgroup\n";
  }

  private String caption() {
    return "\\caption{" + breakable(table.caption()) + "}\\label{" + label + "}";
  }

  private static String size() {
    return Format.text(
        "\\footnotesize\\setlength{\\tabcolsep}{%.2fem}\n", LatexLayout.COLUMN_GAP / 2);
  }

  private String environment(String name, List<Column> part, String head) {
    String columns = part.stream().map(this::columnType).collect(Collectors.joining());
    StringBuilder text = new StringBuilder("\\begin{" + name + "}{@{}" + columns + "@{}}\n" + head);
    for (int row = 0; row < table.rows().size(); row++) {
      text.append(line(table.rows().get(row), part, table.isBest(row)));
    }
    return text + "\\bottomrule\n\\end{" + name + "}\n";
  }

  private String columnType(Column column) {
    boolean isNumeric = table.isNumeric(column.index());
    if (!column.wraps()) {
      return isNumeric ? "r" : "l";
    }

    return Format.text(
        ">{\\ragged%s\\arraybackslash}p{%.1fem}", isNumeric ? "left" : "right", column.width());
  }

  private String head(List<Column> part) {
    return "\\toprule\n" + line(table.headers(), part, false) + "\\midrule\n";
  }

  private static String line(List<String> cells, List<Column> part, boolean isBold) {
    return part.stream()
        .map(column -> breakable(cells.get(column.index())))
        .map(cell -> isBold ? "\\textbf{" + cell + "}" : cell)
        .collect(Collectors.joining(" & ", "", " \\\\\n"));
  }

  /** Escapes text, and lets a line break within a word that is too long for a column. */
  private static String breakable(String text) {
    return LatexLayout.pieces(text).stream()
        .map(LatexText::escape)
        .collect(Collectors.joining("\\allowbreak{}"));
  }
}
