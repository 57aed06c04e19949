package org.zobench.report.write;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.zobench.report.Report;
import org.zobench.report.Section;
import org.zobench.report.chart.Figure;

class ReportFilesTest {
  @Test
  void markdownEscapesOnlyWhatCouldBeMarkup() {
    String prose = "f_i <= 0.5 (-1, +1) & h < 1e-6.";
    assertEquals(prose, Markdown.escape(prose));
    assertEquals(
        "\\_a\\_ \\| \\*b\\* \\`c\\` \\<i> \\&lt;", Markdown.escape("_a_ | *b* `c` <i> &lt;"));
    assertEquals("\\# a # b", Markdown.escape("# a\n# b"));
    assertEquals("1\\. a", Markdown.escape("1. a"));
    assertEquals("````sh\n'```'\n````", Markdown.codeBlock("'```'"));
  }

  @Test
  void aFigureIsDrawnOnce() {
    Report report = Reports.saying("x");
    Map<Figure, List<Section.Attachment>> drawings = new HashMap<>();
    assertSame(
        ReportFiles.of(report, "run", drawings).get("figures/lines.svg"),
        ReportFiles.of(report, "run", drawings).get("figures/lines.svg"));
  }
}
