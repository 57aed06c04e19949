package org.zobench.report.write;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.zobench.report.Block;
import org.zobench.report.Report;
import org.zobench.report.Section;
import org.zobench.report.Table;
import org.zobench.report.Term;
import org.zobench.report.chart.Figure;

/** Follows a page from the top, and hands out each term for the place where it first appears. */
final class UnexplainedTerms {
  private final List<Term> left;

  UnexplainedTerms(List<Term> terms) {
    left = new ArrayList<>(terms);
  }

  List<Term> takeForOpening(Report report) {
    return take(
        Stream.of(
            Stream.of(report.answer()),
            report.findings().stream().map(Report.Finding::text),
            report.mainFigure().stream().map(Figure::caption)));
  }

  List<Term> takeFor(Section section) {
    return take(
        Stream.of(
            Stream.of(section.title(), section.question(), section.verdict()),
            section.answers().stream().map(answer -> answer.question() + " " + answer.text()),
            section.blocks().stream().flatMap(UnexplainedTerms::texts)));
  }

  private List<Term> take(Stream<Stream<String>> texts) {
    String text = texts.flatMap(some -> some).collect(Collectors.joining("\n"));
    List<Term> appearing = left.stream().filter(term -> term.appearsIn(text)).toList();
    left.removeAll(appearing);
    return appearing;
  }

  private static Stream<String> texts(Block block) {
    if (block instanceof Table table) {
      return Stream.concat(
          Stream.of(table.caption()),
          Stream.concat(table.headers().stream(), table.rows().stream().flatMap(List::stream)));
    }
    if (block instanceof Figure figure) {
      return Stream.of(figure.caption());
    }
    if (block instanceof Block.Rendered rendered) {
      return Stream.of(rendered.text());
    }
    return block instanceof Block.Paragraph paragraph ? Stream.of(paragraph.text()) : Stream.of();
  }
}
