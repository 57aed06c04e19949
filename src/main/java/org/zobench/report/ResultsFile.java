package org.zobench.report;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** results.json, which also lists the report's files: that is how they are told from a user's. */
final class ResultsFile {
  private static final int FORMAT_VERSION = 1;
  private static final String FILES_KEY = "report_files";

  private ResultsFile() {}

  static String render(Report report, Collection<String> files) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("format_version", FORMAT_VERSION);
    json.put("title", report.title);
    json.put("command", report.command);
    for (Map.Entry<String, JsonNode> entry : Json.tree(report.metadata).properties()) {
      json.putIfAbsent(entry.getKey(), entry.getValue());
    }
    for (Section section : report.sections) {
      if (section.result != null && json.put(section.id, section.result) != null) {
        throw new IllegalArgumentException("results.json has two keys named " + section.id);
      }
    }
    json.put(FILES_KEY, files);
    return Json.write(json) + "\n";
  }

  /** The files of the report in this folder; none if it holds no report. */
  static Set<String> listedIn(Path folder) {
    try {
      return Json.read(Files.readString(folder.resolve(FileNames.RESULTS)))
          .path(FILES_KEY)
          .valueStream()
          .map(JsonNode::asText)
          .filter(FileNames::isSafe)
          .collect(Collectors.toSet());
    } catch (IOException absentOrForeign) {
      return Set.of();
    }
  }
}
