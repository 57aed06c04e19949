package org.zobench.experiment.setup;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.Function;
import java.util.jar.JarFile;
import org.zobench.data.InputException;
import org.zobench.method.Method;
import org.zobench.method.Methods;
import org.zobench.method.auto.AutoMethod;
import org.zobench.method.program.ProgramMethod;
import org.zobench.problem.BuiltInProblems;
import org.zobench.problem.ProblemSource;

/** The problems and methods that have a name: the built-in ones, and those of plug-ins. */
public final class Catalog {
  private final Map<String, ProblemSource> problems = new LinkedHashMap<>();
  private final Map<String, Method> methods = new LinkedHashMap<>();
  private final List<Method> pluggedInMethods = new ArrayList<>();

  public Catalog(List<Path> plugins) {
    this(plugins, Programs.NONE);
  }

  /** Loads the services that the given jars declare. One jar may use another's classes. */
  public Catalog(List<Path> plugins, Programs programs) {
    register(BuiltInProblems.all(), ProblemSource::name, problems);
    register(Methods.all(), Method::name, methods);
    if (!plugins.isEmpty()) {
      load(plugins);
    }
    register(
        programs.objective().map(Programs.Source::new).stream()
            .map(ProblemSource.class::cast)
            .toList(),
        ProblemSource::name,
        problems);
    programs
        .solvers()
        .forEach((name, command) -> {
          if (methods.putIfAbsent(name, ProgramMethod.of(name, command)) != null) {
            throw new InputException("--method-command uses the name " + name + ", which is taken");
          }
        });
  }

  public ProblemSource problem(String name) {
    ProblemSource numbered = BuiltInProblems.numbered(name).orElse(null);
    try {
      return numbered != null ? numbered : find("problem", name, problems);
    } catch (InputException unknown) {
      throw new InputException(
          unknown.getMessage() + ", " + BuiltInProblems.numberedNames(), unknown);
    }
  }

  /** Returns one method by its name, which may carry settings: {@code name:a=1:b=2}. */
  public Method method(String name) {
    return new MethodChoice(List.of(name), List.of()).only(this);
  }

  /** zo-auto's ablations have names too, but are not offered. */
  Method plainMethod(String name) {
    return AutoMethod.ablations().stream()
        .filter(method -> method.name().equals(name))
        .findFirst()
        .orElseGet(() -> find("method", name, methods));
  }

  boolean hasMethod(String name) {
    return methods.containsKey(name);
  }

  /** Returns the names of the solvers that are programs. */
  public List<String> programNames() {
    return methods().stream().filter(ProgramMethod.class::isInstance).map(Method::name).toList();
  }

  /** Says whether a method, with its parameters fixed or not, comes from a plug-in. */
  public boolean isPluggedIn(Method method) {
    return pluggedInMethods.contains(ConfiguredMethod.plainOf(method));
  }

  public List<Method> methods() {
    return List.copyOf(methods.values());
  }

  public List<Method> pluggedInMethods() {
    return List.copyOf(pluggedInMethods);
  }

  private void load(List<Path> plugins) {
    URL[] jars = plugins.stream().map(Catalog::checkedJar).toArray(URL[]::new);
    ClassLoader loader =
        new URLClassLoader(Plugins.LOADER_NAME, jars, Catalog.class.getClassLoader());
    List<String> names = plugins.stream().map(Path::toString).toList();
    int builtIn = problems.size() + methods.size();
    try {
      register(ServiceLoader.load(ProblemSource.class, loader), ProblemSource::name, problems);
      ServiceLoader.load(Method.class, loader).forEach(pluggedInMethods::add);
    } catch (ServiceConfigurationError | LinkageError broken) {
      String cause = broken.getCause() == null ? "" : ": " + broken.getCause();
      throw new InputException(
          String.join(", ", names) + ": " + broken.getMessage() + cause, broken);
    }
    register(pluggedInMethods, Method::name, methods);
    pluggedInMethods.forEach(Plugins::requireAnswers);
    if (problems.size() + methods.size() == builtIn) {
      throw new InputException(
          String.join(", ", names)
              + ": META-INF/services lists no "
              + ProblemSource.class.getName()
              + " and no "
              + Method.class.getName());
    }
  }

  private static URL checkedJar(Path jar) {
    try {
      new JarFile(jar.toFile()).close();
      return jar.toUri().toURL();
    } catch (IOException unreadable) {
      throw new InputException(jar + ": the plug-in is missing, or is not a jar", unreadable);
    }
  }

  private static <T> void register(
      Iterable<T> items, Function<T, String> nameOf, Map<String, T> into) {
    for (T item : items) {
      String name = nameOf.apply(item);
      Plugins.requireAnswer(name, item.getClass().getName(), "name");
      if (into.putIfAbsent(name, item) != null) {
        throw new InputException("a plug-in uses the name " + name + ", which is taken");
      }
    }
  }

  private static <T> T find(String kind, String name, Map<String, T> known) {
    T found = known.get(name);
    if (found == null) {
      throw new InputException(
          "there is no "
              + kind
              + " '"
              + name
              + "'; choose from "
              + String.join(", ", known.keySet()));
    }
    return found;
  }
}
