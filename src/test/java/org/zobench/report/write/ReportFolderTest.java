package org.zobench.report.write;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.zobench.data.InputException;
import org.zobench.report.Json;
import org.zobench.report.Report;
import org.zobench.report.Section;

class ReportFolderTest {
  private static final Set<String> PLAIN =
      Set.of("index.html", "report.md", "results.json", "q2.csv");

  @TempDir Path folder;

  private Set<String> contents() throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths
          .skip(1)
          .map(path -> folder.relativize(path).toString())
          .collect(Collectors.toSet());
    }
  }

  @Test
  void aClaimLeavesNothing() throws IOException {
    ReportFolder.claim(folder.resolve("a/b"), "run");
    ReportFolder.fresh(folder.resolve("reports"), "run");
    assertEquals(Set.of(), contents());
  }

  @Test
  void eachRunGetsItsOwnFolderAndKeepsIt() {
    List<ReportFolder> runs =
        Stream.generate(() -> ReportFolder.fresh(folder, "run")).limit(3).toList();
    List<Path> pages = runs.stream().map(run -> run.write(Reports.plain())).toList();
    assertEquals(3, Set.copyOf(pages).size());
    assertEquals(pages.get(1), runs.get(1).write(Reports.plain()));
  }

  @Test
  void replacesAnEarlierReportAndNothingElse() throws IOException {
    ReportFolder.claim(folder, "run").write(Reports.saying("x"));
    Files.writeString(folder.resolve("mine.csv"), "mine");
    Files.writeString(folder.resolve("figures/mine.svg"), "mine");
    Files.writeString(folder.resolve("tables/mine.tex"), "mine");
    ReportFolder.claim(folder, "run").write(Reports.plain());
    Set<String> others = contents();
    assertTrue(others.containsAll(PLAIN));
    others.removeAll(PLAIN);
    assertEquals(
        Set.of("mine.csv", "figures", "figures/mine.svg", "tables", "tables/mine.tex"), others);
  }

  @ParameterizedTest
  @ValueSource(strings = {"index.html", "report.md", "results.json", "figures", "tables"})
  void refusesAFolderWhereAUsersFileIsInTheWay(String name) throws IOException {
    Files.writeString(folder.resolve(name), "mine");
    InputException error =
        assertThrows(InputException.class, () -> ReportFolder.claim(folder, "run"));
    assertTrue(error.getMessage().contains(name));
  }

  @Test
  void aLateClashLosesNeitherTheUsersFileNorTheReport() throws IOException {
    Path mine = Files.writeString(folder.resolve("q2.csv"), "mine");
    ReportFolder claimed = ReportFolder.claim(folder, "run");
    assertThrows(InputException.class, () -> claimed.write(Reports.plain()));
    assertEquals("mine", Files.readString(mine));
    assertTrue(contents().stream().anyMatch(name -> name.endsWith("-run/q2.csv")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"figures/lines.pdf", "tables/q1-1.tex"})
  void aUsersOwnPdfOrLatexFileIsNotOverwritten(String name) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Path mine = Files.writeString(folder.resolve(name), "mine");
    ReportFolder claimed = ReportFolder.claim(folder, "run");
    assertThrows(InputException.class, () -> claimed.write(Reports.saying("x")));
    assertEquals("mine", Files.readString(mine));
  }

  @Test
  void drawingIsSilentAndCachesNothingInTheHome(@TempDir Path home) throws Exception {
    Process writer =
        child(FigureWriter.class, "-Duser.home=" + home).redirectErrorStream(true).start();
    // SLF4J is on the class path of the tests only.
    assertEquals(
        List.of(), writer.inputReader().lines().filter(line -> !line.startsWith("SLF4J")).toList());
    assertEquals(0, writer.waitFor());
    assertTrue(contents().contains("figures/lines.pdf"));
    assertFalse(Files.exists(home.resolve(".pdfbox.cache")));
  }

  @Test
  void aReportWrittenSinceTheClaimIsNotReplaced() throws IOException {
    ReportFolder slow = ReportFolder.claim(folder, "run");
    ReportFolder.claim(folder, "study").write(Reports.saying("x"));
    assertThrows(InputException.class, () -> slow.write(Reports.plain()));
    assertTrue(contents().contains("q1.csv"));
    assertTrue(contents().stream().anyMatch(name -> name.endsWith("-run/q2.csv")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"## a\n## b", "</section> <a href=\"x\"> &lt; 'f' = `1`"})
  void storedSectionsAreWrittenBackUnchanged(String text) throws IOException {
    Report report = Reports.saying(text).metadata(Map.of("version", "1.2"));
    ReportFolder.claim(folder, "study").write(report);
    Section kept = StoredReport.in(folder).orElseThrow().sections().get(0);
    assertEquals(text + "!", kept.verdict());
    Map<String, String> expected =
        Reports.files(report.fact("Kept from earlier runs of zobench 1.2", "q1"));
    Map<String, String> actual =
        Reports.files(new Report(text, "zobench").answer(text).fact(text, text).add(kept));
    expected.remove("results.json");
    actual.remove("results.json");
    assertEquals(expected, actual);
  }

  @Test
  void aFolderBelowAFileIsRefusedAtOnce() throws IOException {
    Path file = Files.writeString(folder.resolve("file"), "");
    assertThrows(InputException.class, () -> ReportFolder.claim(file.resolve("out"), "run"));
  }

  @Test
  void anEditedListDeletesNothingOutsideTheFolder() throws IOException {
    Path outside = Files.writeString(folder.resolve("outside"), "");
    Path out = Files.createDirectory(folder.resolve("out"));
    Files.writeString(
        out.resolve("results.json"),
        "{\"kind\": \"run\", \"report_files\": [\"results.json\", \"../outside\", \"tables/../../outside\"]}");
    ReportFolder.claim(out, "run").write(Reports.plain());
    assertTrue(Files.exists(outside));
  }

  @Test
  void aSignalDuringAWriteLeavesOneWholeReport() throws Exception {
    Process writer = child(EndlessWriter.class).start();
    assertEquals('!', writer.getInputStream().read());
    while (!isWriting()) {
      assertTrue(writer.isAlive());
    }
    writer.destroy();
    writer.waitFor();
    assertEquals(StoredReport.in(folder).orElseThrow().files(), contents());
    String title =
        Json.read(Files.readString(folder.resolve("results.json"))).get("title").asString();
    assertTrue(Files.readString(folder.resolve("index.html")).contains("<h1>" + title + "</h1>"));
  }

  private boolean isWriting() throws IOException {
    try (Stream<Path> paths = Files.list(folder)) {
      return paths.anyMatch(Files::isDirectory);
    }
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void withoutFontsTheNumbersAreStillWritten(@TempDir Path home) throws Exception {
    ProcessBuilder builder = child(FigureWriter.class, "-Duser.home=" + home);
    Path noFonts = Files.writeString(home.resolve("fonts.conf"), "<fontconfig/>");
    builder.environment().put("FONTCONFIG_FILE", noFonts.toString());
    assertEquals(0, builder.start().waitFor());
    assertEquals(
        Set.of("index.html", "report.md", "results.json", "q1.csv", "tables", "tables/q1-1.tex"),
        contents());
    assertTrue(Files.readString(folder.resolve("report.md")).contains("Install fontconfig"));
  }

  private ProcessBuilder child(Class<?> main, String... options) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(options));
    command.addAll(
        List.of("-cp", System.getProperty("java.class.path"), main.getName(), folder.toString()));
    return new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
  }

  static final class EndlessWriter {
    public static void main(String[] arguments) {
      ReportFolder folder = ReportFolder.claim(Path.of(arguments[0]), "run");
      for (int version = 0; version < 10_000; version++) {
        Section section = new Section("q", "Q");
        for (int file = 0; file < 50; file++) {
          section.file(version + "-" + file + ".txt", "text");
        }
        folder.write(new Report("v" + version, "zobench").add(section));
        System.out.print('!');
        System.out.flush();
      }
    }
  }

  static final class FigureWriter {
    public static void main(String[] arguments) {
      ReportFolder.claim(Path.of(arguments[0]), "run").write(Reports.saying("x"));
    }
  }
}
