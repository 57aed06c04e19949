package org.zobench.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.zobench.report.chart.Figure;

/**
 * One question and its evidence. Paragraphs, tables, figures and links appear in the order of the
 * calls. All text is plain: nothing in it is read as markup.
 */
public final class Section {
  /** A file, named by its path in the report's folder. */
  @SuppressWarnings("ArrayRecordComponent") // Only ever written out, never compared.
  public record Attachment(String name, byte[] content) {
    public Attachment(String name, String text) {
      this(name, text.getBytes(UTF_8));
    }
  }

  /**
   * The answer to one part of a question.
   *
   * @param label the part's label, such as "ii", or empty if the question has no parts
   */
  public record Answer(String label, String question, String text) {}

  private final String id;
  private final String title;
  private final List<Block> blocks = new ArrayList<>();
  private final List<Answer> answers = new ArrayList<>();
  private final List<Csv> csvs = new ArrayList<>();
  private final List<Attachment> attachments = new ArrayList<>();
  private String question = "";
  private String verdict = "";
  private String command = "";
  private @Nullable Object result;
  private @Nullable String keptFrom;

  /** The {@code id}, such as {@code q5}, is the section's anchor and its key in results.json. */
  public Section(String id, String title) {
    this.id = FileNames.safe(id);
    this.title = title;
  }

  /** A section that an earlier run wrote with this version of zobench, taken over as it stands. */
  public static Section kept(
      String id, String title, String version, Block.Rendered body, List<Attachment> files) {
    Section section = new Section(id, title);
    section.keptFrom = version;
    section.blocks.add(body);
    section.attachments.addAll(files);
    return section;
  }

  public Section asks(String question) {
    this.question = question;
    return this;
  }

  public Section verdict(String verdict) {
    this.verdict = verdict;
    return this;
  }

  /** Answers a part of the question, between the verdict and the evidence. */
  public Section answer(String label, String question, String... sentences) {
    String text = Stream.of(sentences).filter(s -> !s.isEmpty()).collect(Collectors.joining(" "));
    answers.add(new Answer(label, question, text));
    return this;
  }

  public Section paragraph(String text) {
    blocks.add(new Block.Paragraph(text));
    return this;
  }

  public Section table(Table table) {
    blocks.add(table);
    return this;
  }

  public Section figure(Figure figure) {
    blocks.add(figure);
    return this;
  }

  /** Links to a file of the report's folder, such as one added by {@link #file}. */
  public Section link(String label, String file) {
    blocks.add(new Block.Link(label, FileNames.safe(file)));
    return this;
  }

  /** Adds a CSV file to the folder, linked from the foot of the section. */
  public Section csv(Csv csv) {
    csvs.add(csv);
    return this;
  }

  /** Adds a text file to the folder, exactly as given. */
  public Section file(String name, String text) {
    attachments.add(new Attachment(FileNames.safe(name), text));
    return this;
  }

  /** Sets the command that reproduces this section alone. */
  public Section command(String command) {
    this.command = command;
    return this;
  }

  /** Sets the record, map or list that results.json holds under this section's id. */
  public Section result(Object result) {
    this.result = result;
    return this;
  }

  public String id() {
    return id;
  }

  public String title() {
    return title;
  }

  public String question() {
    return question;
  }

  public String verdict() {
    return verdict;
  }

  public String command() {
    return command;
  }

  public List<Answer> answers() {
    return List.copyOf(answers);
  }

  public List<Block> blocks() {
    return List.copyOf(blocks);
  }

  /** The path of the LaTeX file of one of this section's tables, such as tables/q4-1.tex. */
  public String latexFile(Table table) {
    int number = blocks.stream().filter(Table.class::isInstance).toList().indexOf(table) + 1;
    return FileNames.TABLES + id + "-" + number + ".tex";
  }

  public List<Csv> csvs() {
    return List.copyOf(csvs);
  }

  public List<Attachment> attachments() {
    return List.copyOf(attachments);
  }

  public Optional<Object> result() {
    return Optional.ofNullable(result);
  }

  /** The version of zobench that computed this section, if an earlier run did. */
  Optional<String> keptFrom() {
    return Optional.ofNullable(keptFrom);
  }

  /** The title, the verdict, the answers and the tables for a terminal, ending in a line break. */
  public String toText() {
    StringJoiner parts = new StringJoiner("\n");
    String heading = PlainText.line(title);
    parts.add(heading + "\n" + "=".repeat(PlainText.width(heading)) + "\n");
    if (!verdict.isEmpty()) {
      parts.add(PlainText.paragraph(verdict));
    }
    for (Answer answer : answers) {
      String label = answer.label().isEmpty() ? "" : "(" + answer.label() + ") ";
      parts.add(PlainText.paragraph(label + answer.question() + " " + answer.text()));
    }
    for (Block block : blocks) {
      if (block instanceof Table table) {
        parts.add(table.toText());
      }
    }
    return parts.toString();
  }
}
