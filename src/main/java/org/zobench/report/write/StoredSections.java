package org.zobench.report.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.zobench.report.Block;
import org.zobench.report.FileNames;
import org.zobench.report.Section;
import tools.jackson.databind.JsonNode;

/**
 * Cuts a stored report's pages back into sections. Patterns are enough, because the templates
 * escape all text: every tag and heading in a page is the template's own.
 */
final class StoredSections {
  private static final Pattern HTML_SECTION =
      Pattern.compile("(?s)<section id=\"([^\"]+)\">\\s*<h2>(.*?)</h2>(.*?)</section>");

  /** A match needs a heading after it, so the closing section, "This run", never matches. */
  private static final Pattern MARKDOWN_SECTION =
      Pattern.compile("(?sm)^## [^\\n]*\\n(.*?)(?=^(?:<a id=\"[^\"]*\"></a>\\s*)?## )");

  private static final Pattern ANSWER = Pattern.compile("(?s)<p class=\"answer\">(.*?)</p>");
  private static final Pattern FINDING =
      Pattern.compile("(?s)<ul class=\"findings\">.*?</a> (.*?)</li>");
  private static final Pattern QUESTION = Pattern.compile("(?s)<p class=\"question\">(.*?)</p>");
  private static final Pattern VERDICT = Pattern.compile("(?s)<p class=\"verdict\">(.*?)</p>");
  private static final Pattern PART =
      Pattern.compile("(?s)<p class=\"part\"><strong>(?:\\((\\w+)\\) )?(.*?)</strong> (.*?)</p>");

  /** An element before a section's evidence. These are made anew, since the terms may move. */
  private static final Pattern HEAD_ELEMENT =
      Pattern.compile("(?s)\\G\\s*<(p|dl) class=\"(?:question|verdict|part|terms)\">.*?</\\1>");

  private static final Pattern MARKUP =
      Pattern.compile("(?s)<p class=\"data\">.*?</p>|<pre>.*?</pre>|<[^>]*>");
  private static final Pattern LINK = Pattern.compile("href=\"([^\"]+)\"");
  private static final String LAST_SECTION = "this-run";

  private final StoredReport report;
  private final String page;

  /** The report's files that no section has linked to yet. */
  private final Set<String> unclaimed;

  private StoredSections(StoredReport report) throws IOException {
    this.report = report;
    this.page = Files.readString(report.folder().resolve(FileNames.PAGE));
    this.unclaimed = new HashSet<>(report.files());
    unclaimed.removeAll(Set.of(FileNames.PAGE, FileNames.MARKDOWN, FileNames.RESULTS));
  }

  /** Throws if the pages are missing, or were edited so that they no longer match their files. */
  static List<Section> read(StoredReport report) throws IOException {
    return new StoredSections(report).all();
  }

  private List<Section> all() throws IOException {
    List<MatchResult> html =
        HTML_SECTION
            .matcher(page)
            .results()
            .filter(match -> !match.group(1).equals(LAST_SECTION))
            .toList();
    List<MatchResult> markdown =
        MARKDOWN_SECTION
            .matcher(Files.readString(report.folder().resolve(FileNames.MARKDOWN)))
            .results()
            .toList();
    if (html.size() != markdown.size()) {
      throw new IOException("index.html and report.md have different sections");
    }
    List<Section> sections = new ArrayList<>();
    for (int i = 0; i < html.size(); i++) {
      sections.add(section(html.get(i), markdown.get(i).group(1).strip()));
    }
    if (!unclaimed.isEmpty()) {
      throw new IOException("index.html does not link to " + unclaimed.iterator().next());
    }
    return sections;
  }

  private Section section(MatchResult html, String markdown) throws IOException {
    String id = html.group(1);
    String body = html.group(3).strip();
    JsonNode results = report.results();

    Section section =
        Section.kept(
            id,
            unescape(html.group(2)),
            results
                .path(ResultsFile.KEPT_KEY)
                .path(id)
                .asString(results.path("version").asString("")),
            evidence(body, markdown),
            linkedFiles(body));
    text(QUESTION, body).ifPresent(section::asks);
    PART.matcher(body)
        .results()
        .forEach(part ->
            section.answer(
                Objects.requireNonNullElse(part.group(1), ""),
                unescape(part.group(2)),
                unescape(part.group(3))));
    // A page leaves out a verdict or a command that is also the whole report's.
    section.verdict(
        text(VERDICT, body).or(() -> text(FINDING, page)).or(() -> text(ANSWER, page)).orElse(""));
    if (report.hasResult(id)) {
      section.result(results.get(id));
      if (!body.endsWith("</pre>")) {
        section.command(results.path("command").asString(""));
      }
    }
    return section;
  }

  private static Block.Rendered evidence(String body, String markdown) {
    List<MatchResult> head = HEAD_ELEMENT.matcher(body).results().toList();
    String html = body.substring(head.isEmpty() ? 0 : head.getLast().end()).strip();
    // In Markdown each element is one paragraph, but the terms have a heading too.
    int paragraphs = head.stream().mapToInt(element -> element.group(1).equals("dl") ? 2 : 1).sum();
    return new Block.Rendered(
        html,
        Stream.of(markdown.split("\n\n")).skip(paragraphs).collect(Collectors.joining("\n\n")),
        unescape(MARKUP.matcher(html).replaceAll("\n")));
  }

  private List<Section.Attachment> linkedFiles(String body) throws IOException {
    List<Section.Attachment> files = new ArrayList<>();
    for (String name : LINK.matcher(body).results().map(link -> link.group(1)).toList()) {
      if (unclaimed.remove(name)) {
        Path file = report.folder().resolve(name);
        if (Files.exists(file)) {
          files.add(new Section.Attachment(name, Files.readAllBytes(file)));
        }
      }
    }
    return files;
  }

  private static Optional<String> text(Pattern element, String html) {
    return element.matcher(html).results().findFirst().map(match -> unescape(match.group(1)));
  }

  /** Undoes Mustache's escaper for HTML. */
  private static String unescape(String html) {
    return html.replace("&#39;", "'")
        .replace("&quot;", "\"")
        .replace("&lt;", "<")
        .replace("&gt;", ">")
        .replace("&#x60;", "`")
        .replace("&#x3D;", "=")
        .replace("&amp;", "&");
  }
}
