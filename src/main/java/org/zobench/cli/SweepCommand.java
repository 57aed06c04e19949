package org.zobench.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.zobench.data.InputException;
import org.zobench.experiment.sweep.Pair;
import org.zobench.experiment.sweep.Plan;
import org.zobench.experiment.sweep.Request;
import org.zobench.experiment.sweep.Shard;
import org.zobench.experiment.sweep.Sweep;
import org.zobench.kernel.Backend;
import org.zobench.report.Json;
import org.zobench.report.PlainText;
import org.zobench.study.Arguments;
import org.zobench.study.sweep.SweepReport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "sweep",
    description = {
      "Run methods over many pairs of classes and seeds, and profile them.",
      "Finished runs are stored, so repeating a command does only what is missing."
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  ${ROOT-COMMAND-NAME} sweep",
      "  ${ROOT-COMMAND-NAME} sweep --pairs 3,5 4,9 --methods zo,zo-auto --seeds 5",
      "  ${ROOT-COMMAND-NAME} sweep --budget 50000 --shard 2/8"
    },
    abbreviateSynopsis = true,
    sortOptions = false)
final class SweepCommand extends Subcommand {
  @Option(
      names = "--pairs",
      paramLabel = "A,B",
      arity = "1..*",
      description = "Pairs of classes, with spaces between. Default: --digits, else all.")
  List<String> pairs = new ArrayList<>();

  @Option(
      names = "--methods",
      paramLabel = "NAME",
      split = ",",
      defaultValue = "zo,fd,zo-sgd,zo-auto",
      description = "Default: ${DEFAULT-VALUE}.")
  List<String> methods = new ArrayList<>();

  @Option(
      names = "--seeds",
      paramLabel = "N",
      description = "Runs of a random method on a pair, from --seed on. Default: ${DEFAULT-VALUE}.")
  int seeds = 3;

  @Option(
      names = "--budget",
      paramLabel = "N",
      description = "Evaluations of f for each run. Default: ${DEFAULT-VALUE}.")
  long budget = 2000;

  @Option(
      names = "--tune-on",
      paramLabel = "A,B",
      description = "The pair on which steps are tuned. Default: 3,5, else the first two classes.")
  @Nullable String tuneOn;

  @Option(
      names = "--store",
      paramLabel = "DIR",
      description = "Where finished runs are kept. Default: ${DEFAULT-VALUE}.")
  Path store = Path.of("reports", "sweep-store");

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      description = "Store share I of N, from 1. The same command without it writes the report.")
  @Nullable String shard;

  @Option(names = "--tune-only", description = "Store the tuned steps, so that shards need not.")
  boolean tuneOnly;

  @Option(names = "--dry-run", description = "Check the options and the data, and run nothing.")
  boolean dryRun;

  @Override
  void run(Session session) {
    Shard share = shard == null ? null : Shard.parse(shard);
    if (Stream.of(share != null, tuneOnly, dryRun).filter(given -> given).count() > 1) {
      throw new InputException("give only one of --shard, --tune-only and --dry-run");
    }
    Request request =
        new Request(
            pairs.stream().map(Pair::parse).toList(),
            methods,
            session.options.seed,
            seeds,
            budget,
            tuneOn == null ? null : Pair.parse(tuneOn));
    Publisher publisher = new Publisher(session, "sweep");
    Plan plan = new Plan(request, session.setup, session.catalog, session.lab);
    if (!Backend.active().isVector()) {
      session.progress.note("Scalar backend: " + Backend.active().reason());
    }
    Sweep sweep = new Sweep(plan, store, session.lab);
    if (dryRun) {
      say(session, Map.of("runs", plan.runs()), "Runs in this sweep: " + plan.runs());
    } else if (tuneOnly) {
      say(session, Map.of("tuned", sweep.tune()), "The tuned steps are in " + store);
    } else if (share != null) {
      String next = "; when all are, the same command without --shard writes the report";
      say(session, sweep.run(share), "Shard " + shard + " is in " + store + next);
    } else {
      publish(session, publisher, new SweepReport(sweep.complete()));
    }
  }

  private void publish(Session session, Publisher publisher, SweepReport report) {
    report.sections().forEach(publisher::add);
    Arguments arguments = new Arguments("sweep");
    pairs.forEach(pair -> arguments.add("--pairs", pair));
    arguments.add("--methods", String.join(",", methods)).add("--seeds", seeds);
    arguments.add("--budget", budget).unless("--tune-on", tuneOn, null);
    publisher.write(
        report.provenance(session.setup), SweepReport.TITLE, report.answer(), arguments);
    if (!session.options.json) {
      session.print(PlainText.paragraph(report.answer()) + "\n");
    }
    publisher.finish();
  }

  private static void say(Session session, Object json, String text) {
    session.print((session.options.json ? Json.write(json) : PlainText.line(text)) + "\n");
  }
}
