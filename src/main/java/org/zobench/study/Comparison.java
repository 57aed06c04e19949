package org.zobench.study;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.zobench.data.InputException;
import org.zobench.experiment.Lab;
import org.zobench.experiment.Monitor;
import org.zobench.experiment.Runs;
import org.zobench.experiment.Trial;
import org.zobench.experiment.Tuning;
import org.zobench.method.Method;
import org.zobench.method.Method.Trait;
import org.zobench.method.Methods;
import org.zobench.method.Schedule;
import org.zobench.oracle.Budget;
import org.zobench.oracle.Unit;

/**
 * Question 7: methods tuned and run at one budget, in one unit or several, with constant and with
 * decreasing steps.
 *
 * @param budgets the same amount in each unit
 */
public record Comparison(List<Method> methods, List<Budget> budgets, Choices choices, int seeds) {
  public static final double DEFAULT_BUDGET = 10_000;
  public static final int DEFAULT_SEEDS = 5;

  /** The results in one unit: a contender for each method and schedule. */
  record Round(Budget budget, List<Contender> contenders) {
    /** Ranks the methods, each with its better schedule. */
    Ranking byMethod() {
      var groups =
          contenders.stream()
              .collect(
                  Collectors.groupingBy(
                      Contender::method, LinkedHashMap::new, Collectors.toList()));
      return new Ranking(groups.values().stream().map(group -> new Ranking(group).best()).toList());
    }
  }

  public Comparison {
    if (seeds < 1) {
      throw new InputException("the number of seeds must be at least 1, not " + seeds);
    }
    choices.requireUseBy(methods);
  }

  /** Returns the assignment's three methods, less gradient descent if there is no gradient. */
  public static List<Method> defaultMethods(Context context) {
    return context.problem().newObjective().hasGradient()
        ? List.of(Methods.GD, Methods.ZO, Methods.FD)
        : List.of(Methods.ZO, Methods.FD);
  }

  /** Throws if a method cannot run as asked, before any time is spent. */
  public void check(Context context) {
    methods.forEach(method -> choices.applyTo(context.trial(method, budgets.get(0))));
  }

  /** Returns the options of {@code compare} that give these numbers again. */
  public Arguments addTo(Arguments arguments) {
    arguments.add("--methods", methods.stream().map(Method::name).collect(Collectors.joining(",")));
    arguments.add("--budget", budgets.get(0).amount());
    if (budgets.size() == 1) {
      arguments.add("--unit", budgets.get(0).unit());
    }
    for (Budget budget : budgets) {
      if (budget.unit() == Unit.MEASURED) {
        arguments.add("--gradient-cost", budget.gradientCost());
      }
    }
    return choices.addTo(arguments).unless("--seeds", seeds, DEFAULT_SEEDS);
  }

  public ComparisonSection run(Context context) {
    check(context);
    Map<List<Object>, Contender> done = new HashMap<>();
    List<Round> rounds = new ArrayList<>();
    for (Budget budget : budgets) {
      List<Contender> contenders = new ArrayList<>();
      for (Method method : methods) {
        for (Trial trial : variants(choices.applyTo(context.trial(method, budget)))) {
          // The units differ only in the price of a gradient, so other methods need run just once.
          Object unit = method.traits().contains(Trait.GRADIENT) ? budget.unit() : "any";
          List<Object> key = List.of(method.name(), trial.settings(), unit);
          contenders.add(done.computeIfAbsent(key, unused -> tuneAndTime(context.lab(), trial)));
        }
      }
      rounds.add(new Round(budget, contenders));
    }
    return new ComparisonSection(context, rounds, context.command(addTo(new Arguments("compare"))));
  }

  private List<Trial> variants(Trial trial) {
    if (choices.schedule() != null || !trial.method().traits().contains(Trait.SCHEDULE)) {
      return List.of(trial);
    }
    return List.of(trial, trial.with(trial.settings().withSchedule(Schedule.SQRT)));
  }

  private Contender tuneAndTime(Lab lab, Trial trial) {
    String name = trial.method().name();
    lab.progress()
        .begin(
            "Tuning " + name + ", " + trial.settings().schedule() + ", " + trial.budget().unit());
    Tuning tuning = choices.tuner(lab, trial).search();
    return new Contender(
        name, tuning, new Runs(lab.time(Lab.onSeeds(tuning.best(), seeds), Monitor.GEOMETRIC)));
  }
}
