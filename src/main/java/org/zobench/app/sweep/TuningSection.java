package org.zobench.app.sweep;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.zobench.experiment.Spread;
import org.zobench.experiment.sweep.ProblemTuning;
import org.zobench.experiment.sweep.SweepPlan;
import org.zobench.experiment.sweep.SweepResults;
import org.zobench.experiment.sweep.store.TunedSettings;
import org.zobench.experiment.sweep.suite.CostUnit;
import org.zobench.experiment.sweep.suite.SuiteProblem;
import org.zobench.experiment.sweep.suite.SuiteWording;
import org.zobench.oracle.Calls;
import org.zobench.report.Csv;
import org.zobench.report.Format;
import org.zobench.report.Section;
import org.zobench.report.Table;
import org.zobench.report.runs.CallTable;
import org.zobench.report.runs.Words;

/** Where the tuned settings came from, and what finding them cost. */
final class TuningSection {

  private TuningSection() {}

  static Section section(SweepResults results) {
    SweepPlan plan = results.plan();
    List<ProblemTuning> tunings = results.tunings();
    boolean eachProblem = plan.request().tuneEach();
    double total = tunings.stream().mapToDouble(tuning -> tuning.tuned().evaluations()).sum();
    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    SuiteWording wording = results.wording();
    json.put(
        wording.key("{noun}"),
        plan.tuningProblem()
            .map(problem -> SweepCells.identify(plan.suite(), problem))
            .orElse(null));
    json.put("evaluations", total);
    json.put(plan.unit().key(), cost(plan, tunings));
    json.put("methods", sharedByMethod(plan, tunings));
    json.put(wording.key("each_{noun}"), eachProblem);
    json.put("tunings", json(plan, tunings));
    Section section =
        new Section("tuning", "Tuning")
            .asks("Which steps were used, and what did they cost?")
            .verdict(verdict(results))
            .result(json);
    addCalls(results, section);
    if (tunings.isEmpty()) {
      return section;
    }
    return section
        .table(table(results))
        .paragraph(
            wording.fill(
                    eachProblem
                        ? "Each {noun} has its own settings."
                        : "Every {noun} uses these settings.")
                + " Each tuning run has the whole budget, and a seed that no reported run has.")
        .csv(csv(plan, tunings));
  }

  /** Only runs on a costly f record their calls. */
  private static void addCalls(SweepResults results, Section section) {
    CallTable table = new CallTable();
    for (String method : results.methods()) {
      results.runsOf(method).stream()
          .flatMap(run -> Stream.ofNullable(run.calls()))
          .forEach(calls -> table.add(method, Calls.NONE, calls));
    }
    for (ProblemTuning tuning : results.tunings()) {
      Optional.ofNullable(tuning.tuned().calls())
          .ifPresent(calls -> table.add(tuning.method(), calls, Calls.NONE));
    }
    table.addTo(section);
  }

  /** Returns the settings that all problems share: none, if each problem has its own. */
  static Map<String, TunedSettings> sharedByMethod(SweepPlan plan, List<ProblemTuning> tunings) {
    Map<String, TunedSettings> byMethod = new LinkedHashMap<>();
    if (!plan.request().tuneEach()) {
      tunings.forEach(tuning -> byMethod.put(tuning.method(), tuning.tuned()));
    }
    return byMethod;
  }

  static List<Map<String, @Nullable Object>> json(SweepPlan plan, List<ProblemTuning> tunings) {
    RowFormat<ProblemTuning> format = commonColumns(plan);
    if (!parameterNames(tunings).isEmpty()) {
      format.add("parameters", tuning -> tuning.tuned().parameters());
    }
    return tunings.stream().map(format::json).toList();
  }

  /** Returns what some searches cost, in the suite's unit. */
  private static double cost(SweepPlan plan, List<ProblemTuning> tunings) {
    return tunings.stream()
        .mapToDouble(tuning -> plan.unit().count(tuning.tuned().evaluations(), tuning.problem()))
        .sum();
  }

  private static String verdict(SweepResults results) {
    List<String> sentences = new ArrayList<>();
    List<String> tuned = results.tunings().stream().map(ProblemTuning::method).distinct().toList();
    Optional<SuiteProblem> tuningProblem = results.plan().tuningProblem();
    if (!tuned.isEmpty()) {
      sentences.add(
          Format.text(
              "Tuning %s on %s cost %s, which no budget includes.",
              Words.list(tuned),
              tuningProblem
                  .map(problem -> results.wording().fill("the one {noun} ") + problem.name())
                  .orElse(results.wording().fill("each {noun} separately")),
              Format.count(
                  Math.round(cost(results.plan(), results.tunings())),
                  results.plan().unit().noun())));
    }
    if (tuningProblem.isPresent()
        && !results.plan().problems().equals(List.of(tuningProblem.get()))) {
      sentences.add(
          results
              .wording()
              .fill(
                  "One {noun}'s step may not suit the others, which flatters methods that have no step;"
                      + " --tune-each tunes on every {noun}."));
    }
    if (results.plan().request().tuneEach() && SweepCells.speaksOfGaps(results)) {
      sentences.add(
          results
              .wording()
              .fill(
                  "The {noun}s differ too much in scale to share settings"
                      + (tuned.size() < results.methods().size()
                          ? ". Tuning on each favours the tuned methods over the others."
                          : ".")));
    }
    if (!results.lostTunings().isEmpty()) {
      sentences.add(
          "The store lacks the tuning of "
              + Words.list(results.lostTunings())
              + ", so where it was done and what it cost are unknown.");
    }
    return sentences.isEmpty() ? "No method here has a step to tune." : String.join(" ", sentences);
  }

  private static Table table(SweepResults results) {
    CostUnit unit = results.plan().unit();
    String caption =
        results.plan().request().tuneEach()
            ? results
                .wording()
                .fill(
                    "Steps and h as median [least, most] over the {noun}s; runs and "
                        + unit.plural()
                        + " in all.")
            : "";
    List<String> parameters = parameterNames(results.tunings());
    List<String> headings = new ArrayList<>(List.of("Method", "Asked for", "Step", "h"));
    headings.addAll(parameters);
    headings.addAll(List.of("Tuning runs", unit.heading()));
    Table table = new Table(caption, headings.toArray(String[]::new));
    for (String method : results.methods()) {
      List<ProblemTuning> searches =
          results.tunings().stream().filter(tuning -> tuning.method().equals(method)).toList();
      List<TunedSettings> own = searches.stream().map(ProblemTuning::tuned).toList();
      List<@Nullable Object> cells = new ArrayList<>();
      cells.add(method);
      cells.add(SweepCells.access(results, method));
      cells.add(interval(own, TunedSettings::step));
      cells.add(interval(own, TunedSettings::h));
      parameters.forEach(name ->
          cells.add(interval(own, tuned -> tuned.parameters().getOrDefault(name, Double.NaN))));
      boolean isLost = results.lostTunings().contains(method);
      cells.add(isLost ? null : own.stream().mapToLong(TunedSettings::runs).sum());
      cells.add(isLost ? null : Math.round(cost(results.plan(), searches)));
      table.row(cells.toArray());
    }
    return table;
  }

  /** Returns null, an empty cell, for a setting that the method does not have. */
  private static @Nullable String interval(
      List<TunedSettings> tunings, ToDoubleFunction<TunedSettings> setting) {
    return tunings.stream().mapToDouble(setting).allMatch(Double::isNaN)
        ? null
        : SweepCells.interval(Spread.of(tunings.stream().mapToDouble(setting)), Format::compact);
  }

  private static List<String> parameterNames(List<ProblemTuning> tunings) {
    return tunings.stream()
        .flatMap(tuning -> tuning.tuned().parameters().keySet().stream())
        .distinct()
        .toList();
  }

  private static RowFormat<ProblemTuning> commonColumns(SweepPlan plan) {
    return new RowFormat<ProblemTuning>(plan.suite())
        .addProblem(ProblemTuning::problem)
        .add("method", ProblemTuning::method)
        .addFinite("step", tuning -> tuning.tuned().step())
        .add("h", tuning -> tuning.tuned().h())
        .add("runs", tuning -> tuning.tuned().runs())
        .addCost(ProblemTuning::problem, tuning -> tuning.tuned().evaluations());
  }

  private static Csv csv(SweepPlan plan, List<ProblemTuning> tunings) {
    RowFormat<ProblemTuning> format = commonColumns(plan);
    for (String name : parameterNames(tunings)) {
      format.add("parameter_" + name, tuning -> tuning.tuned().parameters().get(name));
    }
    return format.csv("sweep-tuning.csv", tunings.stream());
  }
}
