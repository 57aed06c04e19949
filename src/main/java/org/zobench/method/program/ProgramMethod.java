package org.zobench.method.program;

import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.zobench.data.InputException;
import org.zobench.method.Method;
import org.zobench.method.Method.Trait;
import org.zobench.method.Parameter;
import org.zobench.method.RunControl;
import org.zobench.method.Settings;
import org.zobench.problem.Objective;
import org.zobench.support.process.ChildProcess;
import org.zobench.support.process.Program;
import org.zobench.support.process.ShellCommand;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * A solver in another process. It declares nothing: it takes whichever settings its user gives it.
 *
 * @param settingNames the settings that it is given
 */
public record ProgramMethod(String name, Program program, Set<String> settingNames)
    implements Method {
  private static final String GREETING = "zobench 1";
  private static final String ADVICE =
      ". A solver first prints the line \""
          + GREETING
          + "\", as zobench.serve(solve) does in Python";
  private static final int MOST_LINES_BEFORE_GREETING = 1000;
  private static final Map<String, Trait> COMMON =
      Map.of(
          "step",
          Trait.STEP,
          "batch",
          Trait.BATCH,
          "l1",
          Trait.L1,
          "schedule",
          Trait.SCHEDULE,
          "update",
          Trait.UPDATE);

  public static ProgramMethod of(String name, ShellCommand command) {
    return new ProgramMethod(name, new Program("the solver " + name, command), Set.of());
  }

  @Override
  public String description() {
    return "The user's own solver, which runs as a separate program.";
  }

  /** Returns the same solver, taking these settings. */
  public ProgramMethod taking(Set<String> names) {
    names.stream()
        .filter(
            each -> !each.equals("h") && !COMMON.containsKey(each) && !Parameter.allowsName(each))
        .findFirst()
        .ifPresent(bad -> {
          throw new InputException(name + " cannot take a parameter named '" + bad + "'");
        });
    return new ProgramMethod(name, program, new TreeSet<>(names));
  }

  @Override
  public Set<Trait> traits() {
    Set<Trait> traits =
        settingNames.contains("h") ? EnumSet.noneOf(Trait.class) : EnumSet.of(Trait.IGNORES_H);
    settingNames.stream().filter(COMMON::containsKey).map(COMMON::get).forEach(traits::add);
    return traits;
  }

  @Override
  public List<Parameter> parameters() {
    return settingNames.stream()
        .filter(Parameter::allowsName)
        .map(each -> Parameter.real(each, 1, -Double.MAX_VALUE, Double.MAX_VALUE))
        .toList();
  }

  /**
   * Starts the program, so that a broken one is found at once, and its start is on no run's clock.
   */
  @Override
  public void check(Objective f) {
    program.giveBack(take());
  }

  @Override
  public void run(Objective f, double[] w, Settings settings, Runnable iterated) {
    if (!(iterated instanceof RunControl control)) {
      throw new InputException(name + " is a program, which only run, compare and sweep can use");
    }
    Conversation conversation = new Conversation(program, take());
    conversation.serve(
        new Message("run", describe(f, settings), w.clone()),
        new SolverRequests(f, w, settings, control));
  }

  private ChildProcess take() {
    return program.takeIdle().orElseGet(this::start);
  }

  private ChildProcess start() {
    ChildProcess child = program.start(Map.of());
    child.exchange(ProgramMethod::awaitGreeting, ADVICE);
    program.noteAnswer();
    return child;
  }

  /** What a script prints while it imports its libraries is passed on. */
  private static String awaitGreeting(ChildProcess child) throws IOException {
    for (int lines = 0; lines < MOST_LINES_BEFORE_GREETING; lines++) {
      String line = child.readLine();
      if (line.endsWith(GREETING)) {
        return line;
      }
      System.err.println(line);
    }
    throw child.fault("prints without end" + ADVICE);
  }

  private String describe(Objective f, Settings settings) {
    ObjectNode run =
        JsonNodeFactory.instance
            .objectNode()
            .put("seed", settings.seed())
            .put("samples", f.samples())
            .put("has_gradient", f.hasGradient());
    ObjectNode given = run.putObject("parameters");
    for (String setting : settingNames) {
      switch (setting) {
        case "step" -> given.put(setting, settings.step());
        case "h" -> given.put(setting, settings.h());
        case "l1" -> given.put(setting, settings.l1());
        case "batch" -> given.put(setting, settings.batch());
        case "schedule" -> given.put(setting, settings.schedule().toString());
        case "update" -> given.put(setting, settings.update().toString());
        default -> putNumber(given, setting, settings.parameters().getOrDefault(setting, 1.0));
      }
    }
    return run.toString();
  }

  /** A whole number stays whole, so that a solver can count with it. */
  private static void putNumber(ObjectNode object, String key, double value) {
    if (value == (int) value) {
      object.put(key, (int) value);
    } else {
      object.put(key, value);
    }
  }
}
