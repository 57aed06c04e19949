package org.zobench.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.zobench.report.chart.Figure;

/** What one command did and found: an opening, then its sections, then the facts of the run. */
public final class Report {
  public record Fact(String label, String value) {}

  /**
   * An item in the opening's list.
   *
   * @param label a few words that link to the section with the evidence
   */
  public record Finding(String sectionId, String label, String text) {}

  private final String title;
  private final String command;
  private final List<Section> sections = new ArrayList<>();
  private final List<Fact> facts = new ArrayList<>();
  private final List<Finding> findings = new ArrayList<>();
  private final List<String> notices = new ArrayList<>();
  private final Map<String, Term> terms = new LinkedHashMap<>();
  private @Nullable Figure mainFigure;
  private String answer = "";
  private Object metadata = Map.of();
  private boolean isPartial;

  /** Starts a report that {@code command} reproduces; see {@link Format#command}. */
  public Report(String title, String command) {
    this.title = title;
    this.command = command;
  }

  /** Sets the few sentences that open the report, and say what was run. */
  public Report answer(String answer) {
    this.answer = answer;
    return this;
  }

  /** Adds to the list of findings that follows those sentences. */
  public Report finding(Section section, String label, String text) {
    findings.add(new Finding(section.id(), label, text));
    return this;
  }

  /** Adds a section's verdict to the findings. */
  public Report finding(Section section, String label) {
    return finding(section, label, section.verdict());
  }

  /** Adds a warning at the top of the page, such as that the report is a draft. */
  public Report notice(String text) {
    notices.add(text);
    return this;
  }

  /** Shows a figure of one of the sections in the opening, in place of that section. */
  public Report mainFigure(Figure figure) {
    mainFigure = figure;
    return this;
  }

  /**
   * Adds terms to explain, each in place of an earlier one of its name. The page shows only those
   * that it uses.
   */
  public Report terms(List<Term> more) {
    more.forEach(term -> terms.put(term.name(), term));
    return this;
  }

  /** Says in results.json whether sections are missing. A notice should say which. */
  public Report partial(boolean isPartial) {
    this.isPartial = isPartial;
    return this;
  }

  /** Adds a line about the run, such as its machine or its data. */
  public Report fact(String label, String value) {
    facts.add(new Fact(label, value));
    return this;
  }

  /** Sets the map or record whose entries stand at the top level of results.json. */
  public Report metadata(Object metadata) {
    this.metadata = metadata;
    return this;
  }

  public Report add(Section section) {
    sections.add(section);
    return this;
  }

  public String title() {
    return title;
  }

  public String command() {
    return command;
  }

  public String answer() {
    return answer;
  }

  public List<Finding> findings() {
    return List.copyOf(findings);
  }

  public List<String> notices() {
    return List.copyOf(notices);
  }

  public Optional<Figure> mainFigure() {
    return Optional.ofNullable(mainFigure);
  }

  public List<Term> terms() {
    return List.copyOf(terms.values());
  }

  public boolean isPartial() {
    return isPartial;
  }

  public Object metadata() {
    return metadata;
  }

  public List<Fact> facts() {
    return List.copyOf(facts);
  }

  public List<Section> sections() {
    return List.copyOf(sections);
  }

  /** The opening for a terminal, with the terms that it uses, ending in a line break. */
  public String openingText() {
    String opening =
        Stream.of(
                notices.stream(),
                Stream.of(answer, ""),
                findings.stream().map(finding -> "- " + finding.text()))
            .flatMap(Function.identity())
            .map(PlainText::paragraph)
            .collect(Collectors.joining());
    String oneLine = PlainText.line(opening);
    return terms().stream()
        .filter(term -> term.appearsIn(oneLine))
        .map(term -> PlainText.paragraph(term.name() + ": " + term.meaning()))
        .collect(Collectors.joining("", "Summary\n=======\n\n" + opening + "\n", ""));
  }

  /** Maps the id of each section that an earlier run computed to that run's version of zobench. */
  public Map<String, String> keptSections() {
    Map<String, String> kept = new LinkedHashMap<>();
    for (Section section : sections) {
      section.keptFrom().ifPresent(version -> kept.put(section.id(), version));
    }
    return kept;
  }
}
