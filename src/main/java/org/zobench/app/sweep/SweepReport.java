package org.zobench.app.sweep;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.zobench.app.Machine;
import org.zobench.app.Provenance;
import org.zobench.experiment.setup.Setup;
import org.zobench.experiment.sweep.SweepPlan;
import org.zobench.experiment.sweep.SweepRequest;
import org.zobench.experiment.sweep.SweepResults;
import org.zobench.experiment.sweep.reader.StoreSummary;
import org.zobench.experiment.sweep.suite.Suite;
import org.zobench.experiment.sweep.suite.SuiteFacts;
import org.zobench.experiment.sweep.suite.SuiteProblem;
import org.zobench.experiment.sweep.suite.Suites;
import org.zobench.oracle.Access;
import org.zobench.report.Arguments;
import org.zobench.report.Format;
import org.zobench.report.Report;
import org.zobench.report.Section;
import org.zobench.report.runs.Words;

/** Turns the results of a sweep into an answer and its sections. */
final class SweepReport {

  private static final Pattern ENGINE_NAME =
      Pattern.compile("(?<backend>\\D+)(?<bits>\\d{1,4})-jdk(?<jdk>\\d+)-(?<arch>.+)-\\p{XDigit}+");

  private final SweepResults results;
  private final Setup setup;
  private final Optional<StoreSummary> stored;
  private final Optional<Section> store;
  private final Section winners;
  private final Section targets;
  private final Section tuning;

  /** {@code stored} is present if the results were only read from a store. */
  SweepReport(SweepResults results, Setup setup, Optional<StoreSummary> stored) {
    this.results = results;
    this.setup = setup;
    this.stored = stored;
    this.store = stored.map(summary -> StoreSection.section(results, summary));
    this.winners = WinnersSection.section(results);
    this.targets = TargetsSection.section(results);
    this.tuning = TuningSection.section(results);
  }

  String title() {
    return "Methods over " + results.wording().fullPlural();
  }

  String whatWasRun() {
    return Format.text(
        "%s %s on %s, with %s and a budget of %s for each run.",
        store.isPresent() ? "These are stored runs of" : "zobench ran",
        Words.list(results.methods()),
        Format.count(results.byProblem().size(), results.wording().noun()),
        Format.count(results.plan().request().seeds(), "seed"),
        SweepCells.budget(results));
  }

  /** Adds the findings to a report's opening. */
  Report open(Report report) {
    report.finding(winners, "Winner").finding(targets, "Target").finding(tuning, "Tuning");
    store.ifPresent(section -> report.finding(section, "Store"));
    return report;
  }

  List<Section> sections() {
    return Stream.concat(
            store.stream(),
            Stream.of(
                winners,
                ProfilesSection.section(results),
                targets,
                FinalValuesSection.section(results),
                tuning,
                ProblemsSection.section(results),
                IohExport.section(results)))
        .toList();
  }

  /** Returns the command and its own options, with which the report can be made again. */
  Arguments arguments() {
    SweepRequest request = results.plan().request();
    Suite suite = results.plan().suite();
    Arguments arguments = new Arguments("sweep").unless("--suite", suite.name(), Suites.DEFAULT);
    stored.ifPresent(summary ->
        arguments.flag("--stored-only", true).add("--engine", summary.id().conditions().engine()));
    // The common options add the problem that the user named, but not one that the store chose.
    Map<String, Object> named = suite.variant().options();
    results
        .plan()
        .variant()
        .options()
        .forEach((option, value) -> arguments.unless(option, value, named.get(option)));
    suite
        .selectionOption()
        .ifPresent(option -> request.selection().forEach(name -> arguments.add(option, name)));
    return arguments
        .add("--methods", String.join(",", request.methods()))
        .add("--seeds", request.seeds())
        .add("--budget", request.budget())
        .unless("--tune-on", request.tuneOn(), null)
        .flag("--tune-each", request.tuneEach())
        .unless("--access", request.access(), Access.GRADIENTS);
  }

  /** Describes all problems at once: n and d are the largest among them. */
  Provenance provenance() {
    SweepPlan plan = results.plan();
    SuiteFacts facts = results.facts();
    Map<String, Object> options = plan.variant().options();
    Optional<StoreSummary> otherEngine = stored.filter(summary -> !summary.isThisEngine());
    return new Provenance(
        otherEngine.isEmpty() ? Provenance.VERSION : "unknown; reported by " + Provenance.VERSION,
        plan.request().firstSeed(),
        facts.problem(),
        options.getOrDefault("--labels", setup.labels()).toString(),
        (Double) options.getOrDefault("--l2", setup.l2()),
        plan.problems().stream().mapToInt(SuiteProblem::samples).max().orElseThrow(),
        plan.problems().stream().mapToInt(facts.dimension()).max().orElseThrow(),
        facts.data(),
        facts.data() == null ? null : plan.checksum(),
        facts.generated(),
        setup.threads(),
        stored
            .map(summary -> machineOf(summary.id().conditions().engine()))
            .orElseGet(Machine::current));
  }

  /** Returns what an engine's name tells of the machine that computed the runs. */
  private static Machine machineOf(String engine) {
    Matcher name = ENGINE_NAME.matcher(engine);
    String reason = "the stored runs are from the engine " + engine;
    if (!name.matches()) {
      return new Machine("unknown", 0, "unknown", "unknown", "unknown", 0, reason);
    }
    int bits = Integer.parseInt(name.group("bits"));
    return new Machine(
        "unknown", 0, name.group("arch"), name.group("jdk"), name.group("backend"), bits, reason);
  }
}
