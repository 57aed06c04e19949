package org.zobench.report.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.zobench.report.FileNames;
import org.zobench.report.Json;
import org.zobench.report.Section;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** A report that is already in a folder, as its results.json describes it. */
public record StoredReport(Path folder, JsonNode results) {
  /** The commands that wrote reports before results.json named the kind. */
  private static final Set<String> EARLY_COMMANDS =
      Set.of("oracles", "compare", "run", "study", "sweep", "profile");

  /** Returns nothing if the folder has no results.json, or one that is not a report's. */
  static Optional<StoredReport> in(Path folder) {
    try {
      JsonNode results = Json.read(Files.readString(folder.resolve(FileNames.RESULTS)));
      return results.path(ResultsFile.FILES_KEY).isArray()
          ? Optional.of(new StoredReport(folder, results))
          : Optional.empty();
    } catch (IOException | JacksonException absentOrForeign) {
      return Optional.empty();
    }
  }

  /** Returns the words of the command that reproduces the report, split at every space. */
  public List<String> commandWords() {
    return List.of(results.path("command").asString("").split(" "));
  }

  /** Returns the sections as they stand, with their files, for another report to take over. */
  public List<Section> sections() throws IOException {
    return StoredSections.read(this);
  }

  /** Says whether a section has an entry in results.json, as one that failed does not. */
  public boolean hasResult(String sectionId) {
    return results.has(sectionId);
  }

  /** Returns those of the keys whose values differ between {@code metadata} and this report. */
  public List<String> differences(Object metadata, List<String> keys) {
    JsonNode other = Json.tree(metadata);
    return keys.stream()
        .filter(key -> !results.path(key).asString("").equals(other.path(key).asString("")))
        .toList();
  }

  String kind() {
    if (results.has(ResultsFile.KIND_KEY)) {
      return results.path(ResultsFile.KIND_KEY).asString("");
    }
    if (commandWords().contains("--scaling")) {
      return "scaling";
    }
    return commandWords().stream()
        .takeWhile(word -> !word.startsWith("-"))
        .filter(EARLY_COMMANDS::contains)
        .findFirst()
        .orElse("bench");
  }

  boolean hasNewerFormat() {
    return results.path("format_version").asInt(0) > ResultsFile.FORMAT_VERSION;
  }

  /** Returns the report's files. An edited list cannot name one outside the folder. */
  Set<String> files() {
    return results
        .path(ResultsFile.FILES_KEY)
        .valueStream()
        .map(item -> item.asString(""))
        .filter(FileNames::isSafe)
        .collect(Collectors.toSet());
  }
}
