package org.zobench.report.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;
import org.zobench.report.Block;
import org.zobench.report.Report;
import org.zobench.report.Section;
import org.zobench.report.Table;
import org.zobench.report.Term;
import org.zobench.report.chart.Figure;
import org.zobench.report.chart.Fonts;

/** Fills the templates of index.html and report.md, which escape every value that they show. */
final class Page {
  private final Function<Table, Object> tables;
  private final UnaryOperator<String> commands;
  private final boolean figuresMissing;

  private Page(
      Function<Table, Object> tables, UnaryOperator<String> commands, boolean figuresMissing) {
    this.tables = tables;
    this.commands = commands;
    this.figuresMissing = figuresMissing;
  }

  static String html(Report report, boolean figuresMissing) {
    return new Page(Page::htmlTable, UnaryOperator.identity(), figuresMissing)
        .fill("index.html.mustache", Escapers.HTML, report);
  }

  static String markdown(Report report, boolean figuresMissing) {
    return new Page(Markdown::table, Markdown::codeBlock, figuresMissing)
        .fill("report.md.mustache", Markdown::escape, report);
  }

  private String fill(String template, Mustache.Escaper escaper, Report report) {
    UnexplainedTerms terms = new UnexplainedTerms(report.terms());
    Map<String, Object> opening = opening(report, terms);
    return Mustache.compiler()
        .withEscaper(escaper)
        .emptyStringIsFalse(true)
        .compile(resource(template))
        .execute(
            Map.of(
                "title", report.title(),
                "opening", opening,
                "contents", report.sections().size() > 1,
                "sections", report.sections().stream().map(s -> section(s, report, terms)).toList(),
                "facts",
                    facts(report).stream()
                        .map(fact -> Map.of("label", fact.label(), "value", fact.value()))
                        .toList(),
                "command", report.command().isEmpty() ? "" : commands.apply(report.command()),
                "style", resource("report.css")));
  }

  private Map<String, Object> opening(Report report, UnexplainedTerms terms) {
    List<String> notices = new ArrayList<>(report.notices());
    if (figuresMissing) {
      notices.add(Fonts.MISSING_NOTICE);
    }
    return Map.of(
        "notices", notices,
        "answer", report.answer(),
        "hasFindings", !report.findings().isEmpty(),
        "findings", report.findings(),
        "blocks", report.mainFigure().stream().map(this::figure).toList(),
        "glossary", glossary(terms.takeForOpening(report)));
  }

  private static Object glossary(List<Term> terms) {
    return terms.isEmpty() ? false : Map.of("terms", terms);
  }

  private static List<Report.Fact> facts(Report report) {
    Map<String, String> idsByVersion = new TreeMap<>();
    report
        .keptSections()
        .forEach(
            (id, version) -> idsByVersion.merge(version, id, (ids, next) -> ids + ", " + next));
    List<Report.Fact> facts = new ArrayList<>(report.facts());
    idsByVersion.forEach((version, ids) ->
        facts.add(new Report.Fact("Kept from earlier runs of zobench " + version, ids)));
    return facts;
  }

  private Map<String, Object> section(Section section, Report report, UnexplainedTerms terms) {
    boolean ownCommand =
        !section.command().isEmpty() && !section.command().equals(report.command());
    return Map.of(
        "id",
        section.id(),
        "title",
        section.title(),
        "question",
        section.question(),
        "verdict",
        isVerdictShownElsewhere(section, report) ? "" : section.verdict(),
        "answers",
        section.answers(),
        "glossary",
        glossary(terms.takeFor(section)),
        "blocks",
        section.blocks().stream()
            .filter(block -> !report.mainFigure().equals(Optional.of(block)))
            .map(block -> block(block, section))
            .toList(),
        "hasData",
        !section.csvs().isEmpty(),
        "data",
        section.csvs().stream().map(csv -> csv.name()).toList(),
        "command",
        ownCommand ? commands.apply(section.command()) : "");
  }

  /** With one section, the verdict would follow almost at once on the same words as a finding. */
  private static boolean isVerdictShownElsewhere(Section section, Report report) {
    return section.verdict().equals(report.answer())
        || (report.sections().size() == 1
            && report.findings().stream()
                .anyMatch(finding -> finding.text().equals(section.verdict())));
  }

  private Map<String, Object> block(Block block, Section section) {
    return switch (block) {
      case Block.Paragraph(String text) -> Map.of("paragraph", text);
      case Block.Link(String label, String file) ->
          Map.of("link", Map.of("label", label, "file", file));
      case Block.Rendered(String html, String markdown, _) ->
          Map.of("rendered", Map.of("html", html, "markdown", markdown));
      case Table table ->
          Map.of(
              "table",
              Map.of(
                  "caption",
                  table.caption(),
                  "body",
                  tables.apply(table),
                  "latex",
                  section.latexFile(table)));
      default -> figure((Figure) block);
    };
  }

  private Map<String, Object> figure(Figure figure) {
    return figuresMissing
        ? Map.of()
        : Map.of(
            "figure",
            Map.of("file", figure.file(), "pdf", figure.pdfFile(), "caption", figure.caption()));
  }

  private static Map<String, Object> htmlTable(Table table) {
    List<Boolean> numeric =
        IntStream.range(0, table.headers().size()).mapToObj(table::isNumeric).toList();
    return Map.of(
        "headers",
        cells(table.headers(), numeric),
        "rows",
        IntStream.range(0, table.rows().size())
            .mapToObj(
                i -> Map.of("best", table.isBest(i), "cells", cells(table.rows().get(i), numeric)))
            .toList());
  }

  private static List<?> cells(List<String> texts, List<Boolean> numeric) {
    return IntStream.range(0, texts.size())
        .mapToObj(i -> Map.of("text", texts.get(i), "numeric", numeric.get(i)))
        .toList();
  }

  private static String resource(String name) {
    try {
      return IOUtils.toString(Page.class.getResource(name), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
