package org.zobench.method.auto;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.zobench.kernel.Loops;
import org.zobench.method.Method;
import org.zobench.method.Method.Trait;
import org.zobench.method.Settings;
import org.zobench.problem.Objective;
import org.zobench.support.Lazy;

/**
 * zo-auto, which sees only values and has nothing to tune. A descent measures the {@link
 * NoiseLevel}, runs a {@link SampleSearch} if f has the form for one, and goes on with a {@link
 * ModelSearch} in few dimensions or an {@link AlternatingSearch} in many. If it ends with budget to
 * spare, more descents look for a lower minimum. Without noise, no iterate is worse than the one
 * before, but for rounding.
 */
public record AutoMethod(String name, Set<Stage> stages) implements Method {
  /**
   * The first trust region, as a share of the size of w0's entries, or of the problem's length if
   * w0 is 0.
   */
  private static final double FIRST_RADIUS = 0.3;

  /** Restarts take turns with first regions that are so many times as wide. */
  private static final List<Double> WIDENINGS = List.of(3.0, 10.0, 1.0, 30.0, 0.1);

  public AutoMethod() {
    this("zo-auto", EnumSet.allOf(Stage.class));
  }

  /** Returns the method without each of its stages in turn. */
  public static List<Method> ablations() {
    return Stream.of(Stage.values())
        .<Method>map(stage ->
            new AutoMethod("zo-auto-without-" + stage, EnumSet.complementOf(EnumSet.of(stage))))
        .toList();
  }

  @Override
  public Set<Trait> traits() {
    return Set.of(Trait.IGNORES_H, Trait.WHOLE_ITERATE);
  }

  @Override
  public void run(Objective f, double[] w, Settings settings, Runnable iterated) {
    SplittableRandom random = new SplittableRandom(settings.seed());
    double[] w0 = w.clone();
    Descent best = new Descent(f, w, stages, random, descent -> iterated.run());
    descend(best, 1);
    // A restart's iterates count from the moment at which one is the lowest.
    Consumer<Descent> challenge =
        other -> {
          if (other.value < best.value) {
            best.moveTo(other.w, other.value);
          }
          iterated.run();
        };
    for (int restart = 0; stages.contains(Stage.RESTARTS); restart++) {
      double[] from = restart % 2 == 0 && w.length <= ModelSearch.LARGEST_DIMENSION ? w : w0;
      descend(
          new Descent(f, from.clone(), stages, random, challenge),
          WIDENINGS.get(restart % WIDENINGS.size()));
    }
  }

  private static void descend(Descent descent, double widening) {
    descent.measureNoise();
    double size = Loops.norm(descent.w) / Math.sqrt(descent.w.length);
    Supplier<ProblemScale> scale = new Lazy<>(() -> ProblemScale.measure(descent));
    SampleSearch.of(descent, scale).ifPresent(search -> search.run(descent));
    boolean isSettled =
        descent.w.length <= ModelSearch.LARGEST_DIMENSION
            && descent.uses(Stage.MODELS)
            && ModelSearch.run(
                descent, widening * FIRST_RADIUS * (size > 0 ? size : scale.get().length()));
    if (!isSettled) {
      AlternatingSearch.run(descent, scale.get());
    }
  }
}
