package org.zobench.app;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.zobench.bench.runner.JvmFacts;
import org.zobench.data.Dataset;
import org.zobench.experiment.setup.Setup;
import org.zobench.problem.Classification;
import org.zobench.problem.Labels;
import org.zobench.problem.Objective;
import org.zobench.problem.Problem;
import org.zobench.report.Format;
import org.zobench.report.Report;
import org.zobench.report.runs.Glossary;

/** What a report was made from and on. The names are the top-level keys of results.json. */
public record Provenance(
    String version,
    long seed,
    String problem,
    String labels,
    double l2,
    int n,
    int d,
    @Nullable String data,
    @Nullable String dataChecksum,
    boolean generated,
    int threads,
    @JsonUnwrapped Machine machine) {
  public static final String VERSION =
      Objects.requireNonNullElse(
          Provenance.class.getPackage().getImplementationVersion(), "unpackaged");

  public static Provenance of(Problem problem, Optional<Dataset> data, Setup setup, long seed) {
    return of(problem, data, setup.labels(), setup.l2(), setup.threads(), seed);
  }

  /** Returns what can be told of a problem that a library user made. */
  public static Provenance of(Problem problem, long seed) {
    return problem instanceof Classification classes
        ? of(
            problem,
            Optional.of(classes.data()),
            Arrays.stream(classes.labels()).anyMatch(label -> label == 0)
                ? Labels.ZERO_ONE
                : Labels.PLUS_MINUS_ONE,
            classes.l2(),
            1,
            seed)
        : of(problem, Optional.empty(), Labels.PLUS_MINUS_ONE, 0, 1, seed);
  }

  private static Provenance of(
      Problem problem, Optional<Dataset> data, Labels labels, double l2, int threads, long seed) {
    Objective f = problem.newObjective();
    return new Provenance(
        VERSION,
        seed,
        problem.name(),
        labels.toString(),
        l2,
        f.samples(),
        f.dimension(),
        data.map(Dataset::describe).orElse(null),
        data.map(Dataset::checksum).orElse(null),
        data.map(Dataset::generated).orElse(false),
        threads,
        Machine.current());
  }

  /** Returns these facts for work that another JVM did. */
  public Provenance on(JvmFacts jvm) {
    Machine other =
        new Machine(
            machine.cpu(),
            machine.cores(),
            machine.os(),
            jvm.jdk(),
            jvm.backend(),
            jvm.vectorBits(),
            jvm.backendReason());
    return new Provenance(
        version, seed, problem, labels, l2, n, d, data, dataChecksum, generated, threads, other);
  }

  /** Returns the commit that this build came from, if the build could tell. */
  @JsonProperty
  public @Nullable String commit() {
    return version.equals(VERSION) ? Build.COMMIT : null;
  }

  /** Starts a report with these facts and the glossary. Its title says if the data is made up. */
  public Report newReport(String title, String command) {
    Report report =
        new Report(generated ? title + " (generated digits, not MNIST)" : title, command);
    report.fact("Problem", Format.text("%s, n = %,d, d = %,d", problem, n, d));
    if (data != null && dataChecksum != null) {
      report
          .fact("Data", data)
          .fact("Labels", labels)
          .fact("Data checksum (SHA-256)", dataChecksum);
    }
    String cores = machine.cores() == 0 ? "" : Format.text(", %d cores", machine.cores());
    return report
        .fact("Seed", Long.toString(seed))
        .fact("CPU", machine.cpu() + cores + ", " + machine.os())
        .fact("JDK", machine.jdk())
        .fact(
            "Backend",
            Format.text(
                "%s, %d bits: %s",
                machine.backend(), machine.vectorBits(), machine.backendReason()))
        .fact("Threads in a call", Integer.toString(threads))
        .fact("zobench", commit() == null ? version : version + ", commit " + commit())
        .terms(Glossary.terms())
        .metadata(this);
  }
}
