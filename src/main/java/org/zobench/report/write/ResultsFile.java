package org.zobench.report.write;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.zobench.report.Json;
import org.zobench.report.Report;
import org.zobench.report.Section;
import tools.jackson.databind.JsonNode;

/** Writes results.json. Its list of the report's files tells them apart from a user's files. */
final class ResultsFile {
  static final int FORMAT_VERSION = 1;
  static final String KIND_KEY = "kind";
  static final String KEPT_KEY = "kept_sections";
  static final String FILES_KEY = "report_files";

  private ResultsFile() {}

  static String render(Report report, String kind, Collection<String> files) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("format_version", FORMAT_VERSION);
    json.put(KIND_KEY, kind);
    json.put("partial", report.isPartial());
    json.put("title", report.title());
    json.put("command", report.command());
    for (Map.Entry<String, JsonNode> entry : Json.tree(report.metadata()).properties()) {
      json.putIfAbsent(entry.getKey(), entry.getValue());
    }
    for (Section section : report.sections()) {
      if (section.result().isPresent() && json.put(section.id(), section.result().get()) != null) {
        throw new IllegalArgumentException("results.json has two keys named " + section.id());
      }
    }
    if (!report.keptSections().isEmpty()) {
      json.put(KEPT_KEY, report.keptSections());
    }
    json.put(FILES_KEY, files);
    return Json.write(json) + "\n";
  }
}
