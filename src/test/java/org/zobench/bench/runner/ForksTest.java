package org.zobench.bench.runner;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.HdrHistogram.Histogram;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openjdk.jmh.runner.options.Options;
import org.zobench.bench.harness.CallRecording;
import org.zobench.bench.harness.DataHandover;
import org.zobench.bench.harness.ProblemState;
import org.zobench.bench.harness.Stopwatch;
import org.zobench.data.DataSource;
import org.zobench.data.Dataset;
import org.zobench.data.InputException;
import org.zobench.data.TableOptions;
import org.zobench.experiment.setup.Catalog;
import org.zobench.experiment.setup.Setup;
import org.zobench.problem.Labels;
import tools.jackson.databind.ObjectMapper;

class ForksTest {
  private static TimingSubject subject(Path data) {
    return subject(new DataSource(data, null, 0));
  }

  private static TimingSubject subject(DataSource source) {
    Setup setup = new Setup(source, List.of(), Labels.ZERO_ONE, "sigmoid", 0.5, List.of(), 1);
    Dataset read = setup.select(setup.source().open());
    Catalog catalog = new Catalog(List.of());
    return new TimingSubject(
        setup, catalog, setup.create(catalog, () -> read), Optional.of(read), 3);
  }

  @Test
  void aForkGetsTheSameSetupAndDataEvenIfTheFileChanges(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(folder.resolve("my data, 2.csv"), "\"a, b\",c,d\n7,0.5,1\n8,0.25,-1\n");
    TableOptions table = new TableOptions("d", List.of("a, b"), true, true);
    TimingSubject subject = subject(new DataSource(file, null, 0, table));
    DataHandover data = DataHandover.write(subject.data().orElseThrow());
    Map<String, String> properties =
        ProblemState.propertiesOf(subject.setup(), 3, Optional.of(data), 0);
    Supplier<ProblemState> fork =
        () ->
            new ObjectMapper()
                .convertValue(ProblemState.parametersOf(subject.setup()), ProblemState.class);
    properties.forEach(System::setProperty);
    try (data) {
      assertEquals(subject.setup(), fork.get().setup());
      assertEquals(2, fork.get().problem().newObjective().samples());
      Files.writeString(file, "\"a, b\",c,d\n7,0.5,1\n8,0.75,-1\n");
      double[] w = {1, 2};
      assertEquals(
          subject.problem().newObjective().value(w), fork.get().problem().newObjective().value(w));
    } finally {
      properties.keySet().forEach(System::clearProperty);
    }
    assertFalse(Files.exists(data.file()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"-jvmArgs", "-jvmArgsAppend", "-jvmArgsPrepend"})
  void anExpertOverridesTheEffortAndKeepsThisJvmsOptions(String jvmArgs, @TempDir Path folder)
      throws IOException {
    TimingSubject subject =
        subject(Files.writeString(folder.resolve("a.svm"), "1 1:0.5\n-1 2:0.25\n"));
    var options =
        new JmhOptions(Effort.NORMAL, List.of("-f", "7", "-i", "3", jvmArgs, "-Xss2m -Xss3m"));
    JvmVariant variant = JvmVariant.parseAll(List.of("big=-Xss4m")).get(1);
    Options built =
        options.ofFork(
            subject,
            Optional.empty(),
            new ForkPlan(new Oracles(subject.catalog()).named("sgd-step-5"), variant, 0));
    assertEquals(7, options.rounds(2));
    assertEquals(3, built.getMeasurementIterations().get());
    assertTrue(built.shouldFailOnError().get());
    assertEquals(List.of("5"), List.copyOf(built.getParameter("batch").get()));
    assertEquals(
        List.of("-Xss2m", "-Xss3m", "-Xss4m"),
        built.getJvmArgs().get().stream().filter(option -> option.startsWith("-Xss")).toList());
    assertTrue(built.getJvmArgs().get().contains("--add-modules=jdk.incubator.vector"));
  }

  @Test
  void aVariantIsOptionsOrAJdkOrBoth() {
    String home = System.getProperty("java.home");
    List<JvmVariant> variants =
        JvmVariant.parseAll(List.of("plain=", "both=-Xss2m " + home + " -Xint"));
    assertEquals(
        List.of(
            new JvmVariant("plain", Optional.empty(), List.of()),
            new JvmVariant("both", Optional.of(Path.of(home)), List.of("-Xss2m", "-Xint"))),
        variants);
    assertEquals(
        "both=" + Path.of(home).getFileName() + " -Xss2m -Xint", variants.get(1).toArgument());
    for (String bad : List.of("nameless", "a/b=-Xint", "a=/no/such/jdk", "default=-Xint")) {
      assertThrows(InputException.class, () -> JvmVariant.parseAll(List.of(bad)), bad);
    }
  }

  @Test
  void aReportShowsNeitherFoldersNorOtherProgramsProperties() {
    assertEquals(
        List.of(
            "-Dhttps.proxyPassword",
            "-Dzobench.vectorBits=256",
            "-Xlog:gc:file=gc.log",
            "-javaagent:a.jar"),
        JvmFacts.shareable(
            List.of(
                "-Dhttps.proxyPassword=secret",
                "-Dzobench.vectorBits=256",
                "-Xlog:gc:file=/home/me/gc.log",
                "-javaagent:C:\\Users\\me\\a.jar")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"-bm thrpt", "-tu=ms", "-i many", "-nonsense", "gc"})
  void optionsThatWouldChangeTheReportsMeaningAreRefused(String words) {
    assertThrows(
        InputException.class, () -> new JmhOptions(Effort.QUICK, List.of(words.split(" ", -1))));
  }

  @Test
  void driftIsALastingChangeAndNotOneOutlier() {
    assertEquals(0, drift(List.of(10.0, 10.0, 10.0, 10.0, 50.0, 10.0)), 1e-12);
    assertEquals(0.3, drift(List.of(10.0, 10.0, 10.0, 13.0, 13.0, 13.0)), 1e-12);
  }

  private static double drift(List<Double> nanos) {
    return Timing.drift(List.of(nanos.stream().mapToDouble(time -> time).toArray()));
  }

  @Test
  void percentilesAreOfAllForksTogether() {
    Latency latency = Latency.of(List.of(recording(1, 500), recording(501, 1000)));
    assertEquals(new Latency(1000, 500, 900, 990, 999, 1000, 60, true), latency);
  }

  private static CallRecording recording(int from, int to) {
    Histogram calls = Stopwatch.newHistogram();
    IntStream.rangeClosed(from, to).forEach(calls::recordValue);
    return new CallRecording(calls, 60, 0, 1, true, 0);
  }

  @Test
  void theStopwatchCountsTheCallsBytesAndNoneOfItsOwn() {
    double[][] kept = new double[1][];
    assertEquals(0, bytesOfOneCall(() -> 1));
    assertEquals(
        8016,
        bytesOfOneCall(() -> {
          kept[0] = new double[1000];
          return kept[0][0];
        }),
        8);
  }

  private static double bytesOfOneCall(DoubleSupplier call) {
    Stopwatch stopwatch = new Stopwatch(call);
    stopwatch.lap(0);
    return stopwatch.lap(0).bytesPerCall();
  }

  @ParameterizedTest
  @CsvSource({"1.8.0_452, 8", "17.0.15, 17", "24, 24"})
  void aVariantOnAnOlderJdkIsRefused(String version, int feature, @TempDir Path home)
      throws IOException {
    Files.createDirectory(home.resolve("bin"));
    for (String name : List.of("java", "java.exe")) {
      assertTrue(Files.createFile(home.resolve("bin").resolve(name)).toFile().setExecutable(true));
    }
    Files.writeString(home.resolve("release"), "JAVA_VERSION=\"" + version + "\"\n");
    var refusal =
        assertThrows(InputException.class, () -> JvmVariant.parseAll(List.of("old=" + home)));
    assertEquals(
        "--variant old: that JDK is Java " + feature + ", and zobench needs 25 or newer",
        refusal.getMessage());
  }
}
