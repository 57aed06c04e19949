package org.zobench.report.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.zobench.report.Block;
import org.zobench.report.FileNames;
import org.zobench.report.Report;
import org.zobench.report.Section;
import org.zobench.report.Section.Attachment;
import org.zobench.report.Table;
import org.zobench.report.chart.Figure;
import org.zobench.report.chart.Fonts;

/** The bytes of every file of a report, by its path in the folder. */
final class ReportFiles {
  private ReportFiles() {}

  /** Takes figures from {@code drawings} where it can, and adds those that it has to draw. */
  static Map<String, byte[]> of(
      Report report, String kind, Map<Figure, List<Attachment>> drawings) {
    Map<String, byte[]> files = new LinkedHashMap<>();
    // First, so that even after a crash every new file is known to be the report's.
    files.put(FileNames.RESULTS, new byte[0]);
    boolean figuresMissing = false;
    for (Section section : report.sections()) {
      section.csvs().forEach(csv -> add(files, new Attachment(csv.name(), csv.text())));
      section.attachments().forEach(file -> add(files, file));
      for (Block block : section.blocks()) {
        switch (block) {
          case Table table -> {
            String name = section.latexFile(table);
            add(files, new Attachment(name, LatexTable.of(table, name)));
          }
          case Figure figure when Fonts.available() ->
              drawings.computeIfAbsent(figure, ReportFiles::draw).forEach(file -> add(files, file));
          case Figure _ -> figuresMissing = true;
          default -> {}
        }
      }
    }
    add(files, new Attachment(FileNames.MARKDOWN, Page.markdown(report, figuresMissing)));
    add(files, new Attachment(FileNames.PAGE, Page.html(report, figuresMissing)));
    files.put(FileNames.RESULTS, ResultsFile.render(report, kind, files.keySet()).getBytes(UTF_8));
    return files;
  }

  private static List<Attachment> draw(Figure figure) {
    return List.of(
        new Attachment(figure.file(), figure.svg()),
        new Attachment(figure.pdfFile(), figure.pdf()));
  }

  private static void add(Map<String, byte[]> files, Attachment file) {
    if (files.put(file.name(), file.content()) != null) {
      throw new IllegalArgumentException("The report has two files named " + file.name());
    }
  }
}
