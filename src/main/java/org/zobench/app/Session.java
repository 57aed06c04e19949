package org.zobench.app;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.zobench.app.progress.ConsoleProgress;
import org.zobench.data.Corpus;
import org.zobench.data.Dataset;
import org.zobench.data.file.WeightsTarget;
import org.zobench.data.mnist.Download;
import org.zobench.experiment.Lab;
import org.zobench.experiment.setup.Catalog;
import org.zobench.experiment.setup.Setup;
import org.zobench.kernel.Backend;
import org.zobench.problem.Problem;
import org.zobench.report.Arguments;
import org.zobench.report.Format;
import org.zobench.support.Lazy;

/** What the common options open for one command: its data, its problem, its lab and its console. */
public final class Session implements AutoCloseable {
  /** How the user called the program. The launchers set it. */
  public static final String PROGRAM = System.getProperty("zobench.program", "zobench");

  public final SessionOptions options;
  public final Setup setup;
  public final Catalog catalog;
  public final ConsoleProgress progress;
  public final Lab lab;
  private final PrintWriter out;
  private final Lazy<Problem> problem = new Lazy<>(this::createProblem);
  private final Lazy<Provenance> provenance = new Lazy<>(this::createProvenance);
  private @Nullable Dataset data;
  private boolean readsData = true;
  private volatile @Nullable Path unfinishedReport;

  public Session(SessionOptions options, PrintWriter out, PrintWriter err) {
    this.options = options;
    this.out = out;
    this.progress = new ConsoleProgress(err, new HeapTrimmer()::trimIfGrown);
    this.setup = options.setup();
    this.catalog = new Catalog(setup.plugins(), options.programs());
    this.lab = new Lab(options.jobs(), progress);
    if (!options.mirrors().isEmpty()) {
      Download.into(Download.defaultCache(), options.mirrors(), progress::note);
    }
  }

  public Problem problem() {
    return problem.get();
  }

  /** Returns the data that the problem has read, if it has read any. */
  public Optional<Dataset> data() {
    return Optional.ofNullable(data);
  }

  public Provenance provenance() {
    return provenance.get();
  }

  /** Returns the whole line that reproduces a command, given its name and its own options. */
  public String commandLine(Arguments arguments) {
    return commandLine(arguments, options.seed(), readsData);
  }

  String commandLine(Arguments arguments, long seed, boolean withData) {
    List<String> words = new ArrayList<>(List.of(PROGRAM));
    words.addAll(arguments.toList());
    words.addAll(options.reproducingArguments(withData, seed).toList());
    return Format.command(words);
  }

  /** Throws now, before a long run, if saving weights there would fail or destroy a file. */
  public void requireSafeForWeights(Path file) {
    List<Path> inputs = new ArrayList<>(setup.plugins());
    Stream.of(setup.source().data(), setup.source().testData())
        .filter(Objects::nonNull)
        .forEach(inputs::add);
    WeightsTarget.check(file, problem().start().length, inputs, options.out());
  }

  /** Returns the page of a report that is on disk, while the command has more to add to it. */
  Optional<Path> unfinishedReport() {
    return Optional.ofNullable(unfinishedReport);
  }

  void unfinishedReport(@Nullable Path page) {
    unfinishedReport = page;
  }

  /** Prints results on standard output. */
  public void print(String text) {
    progress.close();
    out.print(text);
    out.flush();
  }

  @Override
  public void close() {
    progress.close();
    if (!EarlyExit.isUnderWay()) {
      unfinishedReport().ifPresent(page -> progress.note("The report so far is " + page));
    }
  }

  /** Made once, because it hashes the data. */
  private Provenance createProvenance() {
    return Provenance.of(problem(), data(), setup, options.seed());
  }

  private Problem createProblem() {
    Problem created = setup.create(catalog, new Lazy<>(this::readData));
    readsData = data != null;
    if (!readsData && options.namesData()) {
      progress.note("The problem " + setup.problem() + " reads no data, so --data has no effect.");
    }
    noteUnusualBackend();
    return created;
  }

  /** Tells the user when the kernels are not the vector ones, and why. */
  public void noteUnusualBackend() {
    Backend backend = Backend.active();
    if (!backend.isVector()) {
      progress.note("Backend " + backend.name() + ": " + backend.reason());
    }
  }

  private Dataset readData() {
    Corpus corpus = setup.source().open();
    Dataset selected = setup.select(corpus);
    progress.note(selected.describe());
    data = selected;
    return selected;
  }
}
