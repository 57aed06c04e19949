package org.zobench.report.runs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.zobench.data.Dataset;
import org.zobench.experiment.Result;
import org.zobench.experiment.Runs;
import org.zobench.experiment.Status;
import org.zobench.experiment.Trial;
import org.zobench.experiment.setup.ConfiguredMethod;
import org.zobench.method.Method.Trait;
import org.zobench.method.Parameter;
import org.zobench.method.Settings;
import org.zobench.oracle.Access;
import org.zobench.oracle.Budget;
import org.zobench.oracle.Unit;
import org.zobench.problem.Classification;
import org.zobench.problem.Problem;
import org.zobench.report.Format;

/** The phrases that every section uses for the same things. */
public final class Words {
  private Words() {}

  /** {@code a, b and c}. */
  public static String list(List<String> items) {
    int last = items.size() - 1;
    return last < 1
        ? String.join("", items)
        : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
  }

  /** A value of the objective. */
  public static String value(double value) {
    return Format.significant(value, 4);
  }

  /** Returns as many digits as it takes to show how far a value is above the problem's floor. */
  public static int digitsAboveFloor(double value, Problem problem) {
    double hidden = Math.log10(Math.abs(value / (value - problem.floor().orElse(0))));
    return (int) Math.min(15, 4 + (hidden > 3 ? hidden - 1 : 0));
  }

  /** Says what each method asked for, unless they all asked for the same. */
  public static Optional<String> unlikeAccess(Map<String, Access> byMethod) {
    Map<Access, List<String>> groups = new EnumMap<>(Access.class);
    byMethod.forEach((method, access) ->
        groups.computeIfAbsent(access, unused -> new ArrayList<>()).add(method));
    List<String> parts = new ArrayList<>();
    groups.forEach((access, methods) ->
        parts.add(
            list(methods)
                + switch (access) {
                  case VALUES -> " used only values of f";
                  case SAMPLES -> " used values on chosen samples";
                  case GRADIENTS -> " used gradients";
                }));
    return parts.size() < 2
        ? Optional.empty()
        : Optional.of(parts.getFirst() + ", while " + list(parts.subList(1, parts.size())));
  }

  /**
   * Names h as the likely cause, if a run that takes differences made iterations and never moved.
   */
  public static Optional<String> onLostDifferences(Result result) {
    Trial trial = result.trial();
    boolean neverMoved =
        result.last().iteration() > 0 && result.score() == result.trace().get(0).objective();
    if (!neverMoved || trial.method().traits().contains(Trait.IGNORES_H)) {
      return Optional.empty();
    }
    return Optional.of(
        Format.text(
            "%s never changed f. If f has few digits, differences over h = %s are lost in its rounding: try a larger --h.",
            trial.method().name(), Format.compact(trial.settings().h())));
  }

  /** The name of what a trial minimizes. */
  public static String objective(Trial trial) {
    return trial.settings().l1() > 0 ? "objective" : "f";
  }

  public static String accuracy(Problem problem) {
    if (problem.hasTestSplit()) {
      return "Test accuracy";
    }
    return problem.accuracy(problem.start()).isPresent() ? "Training accuracy" : "Accuracy";
  }

  /** {@code 10,000 evaluations}, with the price of a gradient if the budget sets its own. */
  public static String budget(Budget budget) {
    if (Double.isInfinite(budget.amount())) {
      return Format.count(budget.iterations(), "iteration");
    }
    return cost(budget.amount(), budget.unit())
        + (budget.unit() == Unit.MEASURED
            ? " (a gradient costing " + amount(budget.gradientCost()) + ")"
            : "");
  }

  /** {@code 785 evaluations}, {@code 1 epoch}. */
  public static String cost(double amount, Unit unit) {
    return amount(amount) + " " + noun(unit) + (amount == 1 ? "" : "s");
  }

  /** What a unit counts, in the singular. */
  public static String noun(Unit unit) {
    return switch (unit) {
      case EVALS, MEASURED -> "evaluation";
      case EPOCHS -> "epoch";
      case SECONDS -> "second";
    };
  }

  /** A budget or a price, with all the digits that a user would give. */
  public static String amount(double amount) {
    return Format.compact(amount, 7);
  }

  /** {@code the problem "bowl" (10 variables)}, and for a classification its data. */
  public static String problem(Problem problem) {
    String name = "the problem \"" + problem.name() + "\"";
    String variables = Format.count(problem.start().length, "variable");
    if (!(problem instanceof Classification classes)) {
      return name + " (" + variables + ")";
    }
    Dataset data = classes.data();
    return Format.text(
        "%s (%s), which tells class %s from class %s on %s of %s",
        name,
        variables,
        data.negativeClass(),
        data.positiveClass(),
        Format.count(data.train().size(), "sample"),
        data.name());
  }

  /** Joins sentences, leaving out the empty ones. */
  public static String sentences(Stream<String> sentences) {
    return sentences.filter(sentence -> !sentence.isEmpty()).collect(Collectors.joining(" "));
  }

  /** The step, the batch, and whatever else is not the method's default. */
  public static String settings(Trial trial) {
    Settings settings = trial.settings();
    Settings usual = ConfiguredMethod.plainOf(trial.method()).defaults();
    Set<Trait> traits = trial.method().traits();
    List<String> parts = new ArrayList<>();
    if (traits.contains(Trait.STEP)) {
      String decay =
          switch (settings.schedule()) {
            case CONSTANT -> "";
            case SQRT -> "/sqrt(k+1)";
            case INVERSE -> "/(k+1)";
          };
      parts.add("step " + Format.compact(settings.step()) + decay);
    }
    if (settings.batch() != Settings.FULL || usual.batch() != Settings.FULL) {
      parts.add("batch " + batch(settings.batch()));
    }
    if (settings.update() != usual.update()) {
      parts.add(settings.update().toString());
    }
    if (traits.contains(Trait.TUNED_H) || settings.h() != usual.h()) {
      parts.add("h " + Format.compact(settings.h()));
    }
    for (Parameter parameter : trial.method().parameters()) {
      parts.add(parameter.name() + " " + Format.compact(settings.get(parameter)));
    }
    if (settings.l1() > 0) {
      parts.add("l1 " + Format.compact(settings.l1()));
    }
    return parts.isEmpty() ? "none" : String.join(", ", parts);
  }

  /** A batch size as the command line takes it. */
  public static String batch(int batch) {
    return batch == Settings.FULL ? "full" : Integer.toString(batch);
  }

  /** {@code done}, or {@code 3 done, 2 plateau}. */
  public static String statuses(Runs runs) {
    int all = runs.results().size();
    return Arrays.stream(Status.values())
        .filter(status -> runs.count(status) > 0)
        .map(status ->
            runs.count(status) == all ? status.toString() : runs.count(status) + " " + status)
        .collect(Collectors.joining(", "));
  }
}
