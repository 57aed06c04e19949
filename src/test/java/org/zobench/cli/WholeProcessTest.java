package org.zobench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.zobench.report.Json;
import tools.jackson.databind.JsonNode;

/** What only a JVM of its own can show: its real streams, its exit status and signals. */
@DisabledOnOs(OS.WINDOWS)
class WholeProcessTest {
  private static final String CLASS_PATH = System.getProperty("java.class.path");
  private static final String UNRULY = "--plugin ../unruly.jar --problem unruly ";
  private static final String RUN = UNRULY + "run unruly --iterations 1 --json";

  @TempDir static Path root;
  private Path folder;

  @BeforeAll
  static void buildThePlugin() throws Exception {
    Path classes = root.resolve("classes");
    Path services = Files.createDirectories(classes.resolve("META-INF/services"));
    Files.writeString(services.resolve("org.zobench.problem.ProblemSource"), "Unruly");
    Files.writeString(services.resolve("org.zobench.method.Method"), "Unruly");
    Path source = Path.of(WholeProcessTest.class.getResource("Unruly.java").toURI());
    tool("javac", "-proc:none", "-cp", CLASS_PATH, "-d", classes, source);
    tool("jar", "cf", root.resolve("unruly.jar"), "-C", classes, ".");
  }

  private static void tool(String name, Object... arguments) {
    String[] words = Stream.of(arguments).map(String::valueOf).toArray(String[]::new);
    assertEquals(0, ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, words));
  }

  private ProcessBuilder zobench(String fault, String line) throws IOException {
    folder = Files.createTempDirectory(root, "run");
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of("-Dfault=" + fault, "-Djmh.ignoreLock=true", "-Dzobench.backend=scalar"));
    command.addAll(List.of("-cp", CLASS_PATH, Main.class.getName()));
    command.addAll(List.of(line.split(" ")));
    return new ProcessBuilder(command)
        .directory(folder.toFile())
        .redirectOutput(folder.resolve("stdout").toFile());
  }

  /** Reads the rest of standard error, and returns its one line that starts with "zobench:". */
  private static String complaint(Process process) throws IOException {
    List<String> lines = process.errorReader(UTF_8).lines().toList();
    assertFalse(lines.stream().anyMatch(line -> line.startsWith("\tat ")), lines.toString());
    List<String> complaints = lines.stream().filter(line -> line.startsWith("zobench:")).toList();
    assertEquals(1, complaints.size(), lines.toString());
    return complaints.get(0);
  }

  /** SIGTERM ends a JVM as Ctrl-C does. The handle's method leaves the streams open. */
  private static void interruptAt(String text, Process process) {
    BufferedReader err = process.errorReader(UTF_8);
    assertTrue(err.lines().anyMatch(line -> line.contains(text)));
    process.toHandle().destroy();
  }

  private JsonNode read(String file) throws IOException {
    return Json.read(Files.readString(folder.resolve(file)));
  }

  @Test
  void aPluginPrintsToStandardError() throws Exception {
    Process process = zobench("", RUN).start();
    assertTrue(process.errorReader(UTF_8).lines().toList().contains("chatter from run"));
    assertEquals(0, process.waitFor());
    assertEquals(5, read("stdout").get("value").asDouble());
  }

  @ParameterizedTest
  @CsvSource({
    "create:exit, a plug-in called System.exit at Unruly.",
    "run:exit, a plug-in called System.exit at Unruly.",
    "name:error, a plug-in threw java.lang.AssertionError: no luck at Unruly.",
    "create:exception, a plug-in threw java.lang.IllegalStateException: no luck at Unruly.",
    "newObjective:error, no luck",
    "start:exception, no luck",
    "traits:exception, no luck",
    "create:null, returned null from create()",
    "traits:null, returned null from traits()"
  })
  void aPluginsFaultIsOneLineAndStatusOne(String fault, String message) throws Exception {
    Process process = zobench(fault, RUN).start();
    String complaint = complaint(process);
    assertTrue(complaint.contains(message), complaint);
    assertEquals(1, process.waitFor());
  }

  @Test
  void anInterruptedMainJobKeepsItsTimings() throws Exception {
    String line = "--methods unruly --quick --budget 5 --out out";
    Process process = zobench("run:hang", UNRULY + line).start();
    interruptAt("chatter from run", process);
    assertEquals("zobench: interrupted; the report so far is out/index.html", complaint(process));
    JsonNode results = read("out/results.json");
    assertTrue(results.get("partial").asBoolean());
    assertEquals("value", results.at("/oracles/timings/0/oracle").asString());
    assertTrue(Files.readString(folder.resolve("out/index.html")).contains("report is partial"));
  }

  @Test
  void anInterruptedStudyKeepsItsParts() throws Exception {
    Process process = zobench("", "study q0 q8 --full --rows 400 --out out").start();
    interruptAt("Study q8", process);
    assertEquals("zobench: interrupted; the report so far is out/index.html", complaint(process));
    assertTrue(read("out/results.json").get("partial").asBoolean());
    assertEquals(400, read("out/results.json").at("/q0/n").asInt());
  }

  @Test
  void anInterruptedSweepLeavesNoHalfWrittenEntry() throws Exception {
    String line = "sweep --rows 20 --methods zo --budget 4 --seeds 500 --store store";
    Process process = zobench("", line).start();
    while (stored().size() < 20) {
      assertTrue(process.isAlive());
    }
    process.toHandle().destroy();
    assertEquals("zobench: interrupted", complaint(process));
    assertFalse(stored().stream().anyMatch(name -> name.endsWith(".part")));
  }

  private List<String> stored() {
    return Stream.ofNullable(folder.resolve("store").toFile().listFiles())
        .flatMap(Stream::of)
        .flatMap(engine -> Stream.ofNullable(engine.list()).flatMap(Stream::of))
        .toList();
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aFullDiskUnderStandardOutputIsAFailure() throws Exception {
    Process process = zobench("", RUN).redirectOutput(new File("/dev/full")).start();
    assertEquals("zobench: standard output could not be written", complaint(process));
    assertEquals(1, process.waitFor());
  }

  @Test
  void aReportThatDoesNotFitIsOneLineAndLeavesNoFile() throws Exception {
    // A limit on the size of files makes writes fail as a full disk does.
    ProcessBuilder builder = zobench("", RUN + " --out out");
    builder.command().addAll(0, List.of("sh", "-c", "ulimit -f 4 && exec \"$@\"", "sh"));
    Process process = builder.start();
    assertTrue(complaint(process).startsWith("zobench: cannot write the report in out: "));
    assertEquals(1, process.waitFor());
    assertEquals(List.of(), List.of(folder.resolve("out").toFile().list()));
  }
}
