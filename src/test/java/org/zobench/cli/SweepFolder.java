package org.zobench.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.zobench.report.Json;
import tools.jackson.databind.JsonNode;

/** A scratch folder with a store and a report, for sweeps on one data file. */
record SweepFolder(Path root, Path data) {
  static Path resource(String name) {
    return Path.of(
        URI.create(Objects.requireNonNull(SweepFolder.class.getResource(name)).toString()));
  }

  Path store() {
    return root.resolve("store");
  }

  Path out() {
    return root.resolve("out");
  }

  Console call(String options, Object... more) {
    Stream<Object> places = Stream.of("--data", data, "--store", store(), "--out", out());
    return Console.run("sweep " + options, Stream.concat(places, Stream.of(more)).toArray());
  }

  /** Runs a sweep that must succeed. */
  Console sweep(String options, Object... more) {
    Console console = call(options, more);
    assertEquals(0, console.status(), console.err());
    return console;
  }

  JsonNode results() throws IOException {
    return Json.read(Files.readString(out().resolve("results.json")));
  }

  String markdown() throws IOException {
    return Files.readString(out().resolve("report.md"));
  }

  /** Returns the rows of a CSV file of the report, without its header. */
  List<List<String>> rows(String csv) throws IOException {
    return cells(out().resolve(csv)).skip(1).toList();
  }

  static Stream<List<String>> cells(Path csv) throws IOException {
    return Files.readAllLines(csv).stream().map(line -> List.of(line.split(",", -1)));
  }

  /** Returns the text of every CSV file of the report. */
  Map<Path, String> numbers() throws IOException {
    Map<Path, String> texts = texts(out());
    texts.keySet().removeIf(file -> !file.toString().endsWith(".csv"));
    return texts;
  }

  /** Returns the text of every file below a folder, and an empty text for every folder. */
  static Map<Path, String> texts(Path folder) throws IOException {
    Map<Path, String> texts = new TreeMap<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.toList()) {
        texts.put(
            file,
            Files.isDirectory(file)
                ? ""
                : new String(Files.readAllBytes(file), StandardCharsets.UTF_8));
      }
    }
    return texts;
  }

  /** Returns the entries of the store that contain all of some texts. */
  List<Path> entries(String... parts) throws IOException {
    return texts(store()).entrySet().stream()
        .filter(file -> Stream.of(parts).allMatch(file.getValue()::contains))
        .map(Map.Entry::getKey)
        .toList();
  }
}
