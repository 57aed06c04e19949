package org.zobench.app;

import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.zobench.data.ClassNames;
import org.zobench.data.DataSource;
import org.zobench.data.TableOptions;
import org.zobench.data.mnist.Download;
import org.zobench.experiment.setup.Programs;
import org.zobench.experiment.setup.Setup;
import org.zobench.problem.BuiltInProblems;
import org.zobench.problem.Labels;
import org.zobench.problem.program.ProgramSpec;
import org.zobench.report.Arguments;
import org.zobench.support.process.ShellCommand;

/**
 * What the options that every command takes come to.
 *
 * @param jobs runs side by side
 * @param out the report's folder, or null for a new one
 * @param json whether to print JSON in place of tables
 * @param mirrors where to download MNIST from, or none if no download was asked for
 * @param namesData whether the user gave --data
 */
public record SessionOptions(
    Setup setup,
    Programs programs,
    long seed,
    int jobs,
    @Nullable Path out,
    boolean json,
    List<URI> mirrors,
    boolean namesData) {
  /** Returns the options that change a result, naming files without their folders. */
  Arguments reproducingArguments(boolean readsData, long usedSeed) {
    DataSource source = setup.source();
    Arguments arguments = new Arguments();
    if (readsData) {
      arguments.file("--data", source.data()).file("--test-data", source.testData());
      arguments.flag(
          "--download", source.data() == null && Download.isComplete(Download.defaultCache()));
    }
    TableOptions table = source.table();
    boolean areDigits = setup.classes().stream().allMatch(name -> name.matches("\\d"));
    arguments
        .unless("--label-column", table.labelColumn(), null)
        .unless("--ignore-columns", ClassNames.join(table.ignoredColumns()), "")
        .unless(areDigits ? "--digits" : "--classes", ClassNames.join(setup.classes()), "")
        .unless("--rows", source.rows(), 0)
        .flag("--standardize", table.standardize())
        .flag("--intercept", table.intercept());
    arguments.unless("--labels", setup.labels(), Labels.PLUS_MINUS_ONE);
    arguments
        .unless(
            "--problem",
            programs.objective().isPresent() ? null : setup.problem(),
            BuiltInProblems.DEFAULT)
        .unless("--l2", setup.l2(), 0.0);
    setup.plugins().forEach(jar -> arguments.file("--plugin", jar));
    addPrograms(arguments);
    return arguments.unless("--threads", setup.threads(), 1).add("--seed", usedSeed);
  }

  private void addPrograms(Arguments arguments) {
    programs
        .objective()
        .ifPresent(spec ->
            arguments
                .add("--objective-command", spec.command().withoutFolders())
                .add("--dimension", spec.dimension())
                .flag("--noisy", spec.isNoisy())
                .unless(
                    "--noise-free-command",
                    spec.noiseFree().map(ShellCommand::withoutFolders).orElse(null),
                    null));
    programs
        .solvers()
        .forEach((name, command) ->
            arguments.add("--method-command", name + "=" + command.withoutFolders()));
    Stream.concat(
            programs.objective().map(ProgramSpec::command).stream(),
            programs.solvers().values().stream())
        .findFirst()
        .ifPresent(command ->
            arguments.unless(
                "--call-timeout",
                command.timeLimit().toMillis() / 1000.0,
                (double) ShellCommand.USUAL_SECONDS));
  }
}
