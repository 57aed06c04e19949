package org.zobench.experiment.sweep;

import java.util.function.Predicate;
import org.zobench.experiment.Catalog;
import org.zobench.experiment.Setup;
import org.zobench.method.Method;
import org.zobench.method.Settings;
import org.zobench.problem.BuiltInProblems;

/** Makes the keys of one sweep. Nothing in them depends on which other runs the sweep has. */
final class Keys {
  private final String problem;
  private final long budget;
  private final String plugins;
  private final Predicate<Method> usesPlugins;

  Keys(Setup setup, Catalog catalog, long budget) {
    this.problem = setup.problem() + ", labels " + setup.labels() + ", l2 " + setup.l2();
    this.budget = budget;
    Fingerprint jars = new Fingerprint();
    setup.plugins().forEach(jar -> jars.addFiles(jar, name -> true));
    this.plugins = jars.hex();
    boolean builtInProblem =
        BuiltInProblems.all().stream().anyMatch(source -> source.name().equals(setup.problem()));
    this.usesPlugins = method -> !builtInProblem || catalog.pluggedInMethods().contains(method);
  }

  Key ofRun(PairData data, Method method, Settings settings) {
    return key("run", data, method, settings);
  }

  Key ofTuning(PairData data, Method method, Settings settings) {
    return key("tuning", data, method, settings);
  }

  private Key key(String kind, PairData data, Method method, Settings settings) {
    return new Key(
        kind,
        Engine.NAME,
        usesPlugins.test(method) ? plugins : "",
        data.checksum(),
        problem,
        method.name(),
        settings.toString(),
        budget);
  }
}
