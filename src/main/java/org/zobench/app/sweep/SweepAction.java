package org.zobench.app.sweep;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.zobench.app.Action;
import org.zobench.app.Publisher;
import org.zobench.app.Session;
import org.zobench.experiment.sweep.ProblemTuning;
import org.zobench.experiment.sweep.Shard;
import org.zobench.experiment.sweep.Sweep;
import org.zobench.experiment.sweep.Worklist;
import org.zobench.experiment.sweep.reader.StoreQuery;
import org.zobench.experiment.sweep.reader.StoreReader;
import org.zobench.experiment.sweep.suite.Suite;
import org.zobench.experiment.sweep.suite.Suites;
import org.zobench.report.Arguments;
import org.zobench.report.Json;
import org.zobench.report.PlainText;

/**
 * {@code sweep}: runs methods over a suite of problems, or does one part of that.
 *
 * @param newSuite makes the suite
 * @param givenOptions the names of the options that the user typed
 */
public record SweepAction(
    Function<Suite.Context, Suite> newSuite,
    SweepOptions options,
    Path store,
    SweepMode mode,
    Set<String> givenOptions)
    implements Action {

  @Override
  public void run(Session session) {
    Suite suite =
        newSuite.apply(
            new Suite.Context(
                options.selection(), options.data(), session.setup, session.catalog, session.lab));
    Suites.requireAccepted(suite, givenOptions);
    if (mode instanceof SweepMode.StoredOnly stored) {
      reportStored(
          session,
          new StoreQuery(
              options.requestFor(suite, session.catalog), suite, stored.engine(), givenOptions));
    } else if (mode instanceof SweepMode.OneShard one) {
      runShard(session, worklist(session, suite), one.shard());
    } else if (mode instanceof SweepMode.TuneOnly) {
      tune(session, worklist(session, suite));
    } else {
      completeOrCount(session, suite);
    }
  }

  /** A dry run checks the report's folder and the store just as the whole sweep does. */
  private void completeOrCount(Session session, Suite suite) {
    Publisher publisher = new Publisher(session, "sweep");
    Worklist worklist = worklist(session, suite);
    Sweep sweep = open(session, worklist);
    if (mode instanceof SweepMode.DryRun) {
      print(
          session,
          new TreeMap<>(Map.of("runs", worklist.runCount(), "tunings", worklist.tuningCount())),
          "Runs in this sweep: "
              + worklist.runCount()
              + "; searches for a step: "
              + worklist.tuningCount());
    } else {
      publish(
          session, publisher, new SweepReport(sweep.complete(), session.setup, Optional.empty()));
      sweep.requireNoDefect();
    }
  }

  private void tune(Session session, Worklist worklist) {
    List<ProblemTuning> tunings = open(session, worklist).tune();
    Map<String, Object> json = new TreeMap<>();
    json.put("tuned", TuningSection.sharedByMethod(worklist.plan(), tunings));
    json.put("tunings", TuningSection.json(worklist.plan(), tunings));
    print(session, json, "The tuned steps are in " + store);
  }

  private void runShard(Session session, Worklist worklist, Shard shard) {
    Sweep sweep = open(session, worklist);
    String next = "; when all are, the same command without --shard writes the report";
    print(session, sweep.run(shard), "Shard " + shard + " is in " + store + next);
    sweep.requireNoDefect();
  }

  private void reportStored(Session session, StoreQuery query) {
    Publisher publisher = new Publisher(session, "sweep");
    StoreReader reader =
        new StoreReader(store, query, session.setup, session.catalog, session.progress);
    publish(
        session,
        publisher,
        new SweepReport(reader.results(), session.setup, Optional.of(reader.summary())));
  }

  private Worklist worklist(Session session, Suite suite) {
    return new Worklist(
        options.requestFor(suite, session.catalog), suite, session.setup, session.catalog);
  }

  private Sweep open(Session session, Worklist worklist) {
    session.noteUnusualBackend();
    return new Sweep(worklist, store, session.lab);
  }

  private void publish(Session session, Publisher publisher, SweepReport report) {
    boolean needsItsStore =
        mode instanceof SweepMode.StoredOnly && givenOptions.contains("--store");
    Arguments arguments = report.arguments().file("--store", needsItsStore ? store : null);
    // The common options add the path that the setup holds.
    options.data().stream()
        .filter(path -> !path.equals(session.setup.source().data()))
        .forEach(path -> arguments.file("--data", path));
    report.sections().forEach(publisher::add);
    publisher.writeAndSummarize(
        report.open(
            publisher.newReport(
                report.provenance(), report.title(), report.whatWasRun(), arguments)));
    publisher.finish();
  }

  private static void print(Session session, Object json, String text) {
    session.print((session.options.json() ? Json.write(json) : PlainText.line(text)) + "\n");
  }
}
