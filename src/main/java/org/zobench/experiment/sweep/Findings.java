package org.zobench.experiment.sweep;

import java.util.List;
import java.util.Map;

/**
 * A whole sweep.
 *
 * @param plan what was run
 * @param tuned the tuning of each method that has a step, by its name
 * @param contests the runs on each pair, in the plan's order
 */
public record Findings(Plan plan, Map<String, Tuned> tuned, List<Contest> contests) {
  /** Returns the names of the methods, in the order asked for. */
  public List<String> methods() {
    return plan.request().methods();
  }

  /** Returns a method's runs on all pairs. */
  public List<Outcome> runsOf(String method) {
    return contests.stream().flatMap(contest -> contest.runsOf(method).stream()).toList();
  }

  /** Returns the profiles at a tolerance. */
  public Profiles profiles(double tau) {
    return new Profiles(contests, tau);
  }
}
