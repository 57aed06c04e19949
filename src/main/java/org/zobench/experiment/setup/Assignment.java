package org.zobench.experiment.setup;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.zobench.data.InputException;
import org.zobench.data.file.DecimalParser;
import org.zobench.method.Method;
import org.zobench.method.Method.Trait;
import org.zobench.method.Parameter;
import org.zobench.method.Schedule;
import org.zobench.method.Settings;
import org.zobench.method.Update;
import org.zobench.support.Excerpts;

/**
 * A setting with the values that a user gave it, as in {@code step=0.1/0.2}. Each value makes a
 * contender.
 *
 * @param values as the user wrote them; {@code tune} leaves the value to tuning
 */
public record Assignment(String setting, List<String> values) {
  static final List<String> COMMON = List.of("step", "schedule", "update", "batch", "h", "l1");
  static final String TUNE = "tune";

  /** Reads {@code setting=a/b}. */
  static Assignment parse(String text) {
    String[] sides = text.split("=", 2);
    return new Assignment(
        sides[0].strip(), List.of((sides.length == 2 ? sides[1] : "").split("/", -1)));
  }

  public Assignment {
    values = values.stream().map(String::strip).distinct().toList();
  }

  /** Returns the settings that a method takes. */
  static List<String> settingsOf(Method method) {
    Set<Trait> traits = method.traits();
    Stream<String> common =
        COMMON.stream()
            .filter(setting ->
                setting.equals("h")
                    ? !traits.contains(Trait.IGNORES_H)
                    : traits.contains(Trait.valueOf(setting.toUpperCase(Locale.ROOT))));
    return Stream.concat(common, method.parameters().stream().map(Parameter::name)).toList();
  }

  /** Returns the method with this setting at one of its values, under the given name. */
  ConfiguredMethod applyTo(ConfiguredMethod method, String value, String name) {
    Set<String> fixed = new HashSet<>(method.fixed());
    Set<String> tuned = new HashSet<>(method.tuned());
    boolean isTuned = value.equals(TUNE);
    if (isTuned) {
      requireTunable(method);
    }
    (isTuned ? tuned : fixed).add(setting);
    return new ConfiguredMethod(
        name, method.plain(), isTuned ? method.defaults() : set(method, value), fixed, tuned);
  }

  private void requireTunable(Method method) {
    boolean hasGrid =
        COMMON.contains(setting)
            ? Set.of("step", "batch", "h").contains(setting)
            : parameterOf(method).usual() != 0;
    if (!hasGrid) {
      throw new InputException(setting + " has no grid to be tuned on; give it a list of values");
    }
  }

  private Settings set(Method method, String value) {
    Settings settings = method.defaults();
    return switch (setting) {
      case "step" -> settings.withStep(number(value));
      case "h" -> settings.withH(number(value));
      case "l1" -> settings.withL1(number(value));
      case "batch" -> settings.withBatch(batch(value));
      case "schedule" -> settings.withSchedule(constant(Schedule.values(), value));
      case "update" -> settings.withUpdate(constant(Update.values(), value));
      default -> settings.with(parameterOf(method), number(value));
    };
  }

  private Parameter parameterOf(Method method) {
    return method.parameters().stream()
        .filter(each -> each.name().equals(setting))
        .findFirst()
        .orElseThrow();
  }

  private double number(String value) {
    double number = DecimalParser.POINT.parse(value);
    if (Double.isNaN(number)) {
      throw new InputException(setting + " takes a finite number, not " + Excerpts.quote(value));
    }
    return number;
  }

  private static int batch(String value) {
    if (value.equals("full")) {
      return Settings.FULL;
    }
    if (!value.matches("0*[1-9]\\d{0,8}")) {
      throw new InputException("the batch '" + value + "' is neither full nor a number of samples");
    }
    return Integer.parseInt(value);
  }

  private <T> T constant(T[] constants, String value) {
    List<String> names = Stream.of(constants).map(String::valueOf).toList();
    int index = names.indexOf(value.toLowerCase(Locale.ROOT));
    if (index < 0) {
      throw new InputException(
          "the "
              + setting
              + " '"
              + value
              + "' is unknown; choose from "
              + String.join(", ", names));
    }
    return constants[index];
  }
}
