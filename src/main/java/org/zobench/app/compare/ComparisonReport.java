package org.zobench.app.compare;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.zobench.app.Provenance;
import org.zobench.data.InputException;
import org.zobench.experiment.Lab;
import org.zobench.experiment.Trial;
import org.zobench.experiment.comparison.Comparison;
import org.zobench.experiment.setup.ConfiguredMethod;
import org.zobench.method.Method;
import org.zobench.report.Report;
import org.zobench.report.Section;
import org.zobench.report.comparison.ComparisonSection;
import org.zobench.report.runs.MethodTerms;
import org.zobench.report.runs.Words;
import org.zobench.report.write.ReportFolder;

/**
 * The report of {@code compare}, from a library user's own trials. They must share their problem,
 * their budget and their start.
 *
 * @param trials one for each contender
 * @param seeds runs of each random one, from its own seed on
 */
public record ComparisonReport(List<Trial> trials, int seeds) {
  public ComparisonReport {
    if (trials.isEmpty()) {
      throw new InputException("a comparison needs at least one trial");
    }
    Trial first = trials.get(0);
    if (!trials.stream()
        .allMatch(trial ->
            trial.problem().equals(first.problem())
                && trial.budget().equals(first.budget())
                && Arrays.equals(trial.start(), first.start()))) {
      throw new InputException(
          "the trials of a comparison must share one problem, one budget and one start");
    }
    if (first.budget().iterations() < Long.MAX_VALUE) {
      throw new InputException(
          "a comparison is at the same cost, so its budget cannot count iterations");
    }
  }

  /** Compares the trials with their settings as they are. */
  public static ComparisonReport of(Trial... trials) {
    List<Trial> all = List.of(trials);
    return new ComparisonReport(
        all.stream().map(trial -> fixed(trial, all)).toList(), Comparison.DEFAULT_SEEDS);
  }

  /** Compares the trials as {@code compare} does, tuning each for every budget. */
  public static ComparisonReport tuning(Trial... trials) {
    List<Trial> all = List.of(trials);
    return new ComparisonReport(
        all.stream()
            .map(trial ->
                with(
                    trial,
                    new ConfiguredMethod(
                        nameOf(trial, all), trial.method(), trial.settings(), Set.of(), Set.of())))
            .toList(),
        Comparison.DEFAULT_SEEDS);
  }

  public ComparisonReport withSeeds(int count) {
    return new ComparisonReport(trials, count);
  }

  /** Makes the runs, writes the report into a folder, and returns its page. */
  public Path write(Path folder) {
    ReportFolder claimed = ReportFolder.claim(folder, "compare");
    Trial first = trials.get(0);
    Comparison comparison = new Comparison(trials, List.of(first.budget()), seeds);
    ComparisonSection found = new ComparisonSection(comparison.run(Lab.onAllCores()), "");
    Report report =
        Provenance.of(first.problem(), first.settings().seed()).newReport(CompareAction.TITLE, "");
    Section section = found.section();
    report
        .answer(found.whatWasRun())
        .terms(MethodTerms.of(trials.stream().map(Trial::method).toList()));
    return claimed.write(found.open(report, section).add(section));
  }

  private static Trial fixed(Trial trial, List<Trial> all) {
    return with(
        trial, ConfiguredMethod.fixing(nameOf(trial, all), trial.method(), trial.settings()));
  }

  private static Trial with(Trial trial, Method method) {
    return new Trial(
        trial.problem(), method, trial.settings(), trial.budget(), trial.access(), trial.start());
  }

  /** Trials of one method are told apart by their settings, and failing that by their place. */
  private static String nameOf(Trial trial, List<Trial> all) {
    String name = trial.method().name();
    List<Trial> namesakes =
        all.stream().filter(other -> other.method().name().equals(name)).toList();
    if (namesakes.size() == 1) {
      return name;
    }
    boolean settingsDiffer =
        namesakes.stream().map(Words::settings).distinct().count() == namesakes.size();
    return name
        + " ("
        + (settingsDiffer ? Words.settings(trial) : "trial " + (all.indexOf(trial) + 1))
        + ")";
  }
}
