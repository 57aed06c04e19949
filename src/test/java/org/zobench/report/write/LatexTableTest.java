package org.zobench.report.write;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.zobench.report.Table;

class LatexTableTest {
  @TempDir Path folder;

  @Test
  void textBecomesAscii() {
    assertEquals("\\textbackslash{}x\\{\\}\\$\\&\\#\\_\\%", LatexText.escape("\\x{}$&#_%"));
    assertEquals("-{}-h $-$1 1e-6 zo-sgd", LatexText.escape("--h -1 1e-6 zo-sgd"));
    assertEquals("Mor\\'{e} $\\beta$ 10\\textsuperscript{$-$3}", LatexText.escape("Moré β 10⁻³"));
    assertEquals("{[}U+4E2D]{[}U+1F600]", LatexText.escape("中😀"));
  }

  @Test
  void aPlainTableNeedsOnlyBooktabsAndBothPagesLinkToIt() {
    var files = Reports.files(Reports.saying("x"));
    assertTrue(files.get("tables/q1-1.tex").startsWith("% Needs \\usepackage{booktabs}."));
    for (String file : List.of("tables/q1-1.tex", "figures/lines.pdf")) {
      assertTrue(files.get("index.html").contains("href=\"" + file + "\""));
      assertTrue(files.get("report.md").contains("](" + file + ")"));
    }
  }

  @Test
  void pdflatexPrintsUsersTextAsItIs() throws Exception {
    List<String> cells = List.of("[1]", "*a", "a--b---c", "<|>", "\\end{table}", "50%&#", "\"q\"");
    Table table = new Table("a % b", "Name");
    cells.forEach(table::row);
    String text = compile(table);
    cells.forEach(cell -> assertTrue(text.contains(cell), cell + " in " + text));
    assertTrue(text.contains("Table 1: a % b"), text);
  }

  @Test
  void noCharacterStopsPdflatex() throws Exception {
    String all =
        IntStream.concat(IntStream.range(0, 0x400), IntStream.range(0x2000, 0x2270))
            .mapToObj(c -> Character.toString(c) + (c % 40 == 0 ? "\n" : ""))
            .collect(Collectors.joining());
    Table table = new Table("中 $^_~", "Text", "Number");
    all.lines().forEach(line -> table.row(line, 1));
    compile(table);
  }

  @Test
  void aWideAndLongTableFitsItsPagesAndLosesNoCell() throws Exception {
    Table table =
        new Table("Wide", Collections.nCopies(14, "Median final value").toArray(String[]::new));
    for (int row = 0; row < 70; row++) {
      Object[] cells = IntStream.range(0, 14).mapToObj(i -> "0.123" + i + "e-10").toArray();
      cells[0] = "zo-sgd-independent:batch=16:step=0.001 and some words";
      cells[13] = "last" + row + ".";
      table.row(cells).bestIf(row == 0);
    }
    String text = compile(table);
    IntStream.range(0, 70)
        .forEach(row ->
            assertTrue(
                text.lines()
                    .anyMatch(line ->
                        line.startsWith(row + 1 + " ") && line.endsWith("last" + row + "."))));
  }

  /** Compiles the table with the packages that it names, and returns the text of the pages. */
  private String compile(Table table) throws Exception {
    assumeTrue(
        Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .anyMatch(place -> new File(place, "pdflatex").canExecute()),
        "needs pdflatex");
    String latex = LatexTable.of(table, "t.tex");
    Files.writeString(folder.resolve("t.tex"), latex);
    Files.writeString(
        folder.resolve("main.tex"),
        "\\documentclass[a4paper,11pt]{article}"
            + latex.substring(latex.indexOf('\\'), latex.indexOf('}') + 1)
            + "\\begin{document}\\input{t}\\end{document}");
    Process pdflatex =
        new ProcessBuilder("pdflatex", "-interaction=nonstopmode", "-no-shell-escape", "main")
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    String log = new String(pdflatex.getInputStream().readAllBytes(), ISO_8859_1);
    assertEquals(0, pdflatex.waitFor(), log);
    assertFalse(log.contains("Overfull") || log.contains("too large"), log);
    try (PDDocument document = Loader.loadPDF(folder.resolve("main.pdf").toFile())) {
      return new PDFTextStripper() {
        @Override
        protected void processTextPosition(TextPosition letter) {
          // LaTeX does not warn of a centred table that is too wide. 45 points are 1.6 cm.
          assertTrue(
              letter.getX() > 45 && letter.getEndX() < letter.getPageWidth() - 45,
              "at " + letter.getX());
          super.processTextPosition(letter);
        }
      }.getText(document);
    }
  }
}
