package org.zobench.experiment.study;

import java.util.HashMap;
import java.util.Map;
import java.util.function.DoubleSupplier;
import org.zobench.data.InputException;
import org.zobench.experiment.Lab;
import org.zobench.experiment.Progress;
import org.zobench.experiment.Runs;
import org.zobench.experiment.Trial;
import org.zobench.experiment.Tuner;
import org.zobench.experiment.Tuning;
import org.zobench.experiment.comparison.Comparison;
import org.zobench.experiment.comparison.Contender;
import org.zobench.method.Method;
import org.zobench.oracle.Budget;
import org.zobench.problem.Classification;
import org.zobench.problem.Losses;
import org.zobench.problem.Problem;
import org.zobench.support.Lazy;

/**
 * What the experiments of one study share: the problem, the seed, the effort, and a cache of
 * finished runs. A question that builds on an earlier one asks for the same searches. Run alone, it
 * pays for them; in a whole study it finds them in the cache. The numbers are the same.
 */
public final class Study {
  private final Classification problem;
  private final Lab lab;
  private final long seed;
  private final StudySize size;
  private final Lazy<Double> gradientCost;
  private final Lazy<Double> smoothness;
  private final Lazy<ReferencePath> referencePath = new Lazy<>(() -> ReferencePath.run(this));
  private final Map<Tuner, Tuning> searches = new HashMap<>();
  private final Map<Trial, Runs> repeats = new HashMap<>();

  /**
   * Starts a study of the sigmoid loss.
   *
   * @param gradientCost gives the time of a gradient in values of f; called only if Q7 runs
   */
  public Study(Problem problem, Lab lab, long seed, StudySize size, DoubleSupplier gradientCost) {
    if (!(problem instanceof Classification sigmoid
        && sigmoid.loss() == Losses.SIGMOID
        && sigmoid.l2() == 0)) {
      throw new InputException(
          "the study is of the sigmoid loss: leave out --problem and --l2, or use compare");
    }
    this.problem = sigmoid;
    this.lab = lab;
    this.seed = seed;
    this.size = size;
    this.gradientCost = new Lazy<>(gradientCost::getAsDouble);
    this.smoothness = new Lazy<>(() -> usableSmoothness(sigmoid));
  }

  /** Steps are searched around 1/beta, so beta must stay well inside the range of a double. */
  private static double usableSmoothness(Classification problem) {
    double beta = problem.smoothness();
    boolean isTooSmall = beta < 1e-250 && problem.features().toSparse().values().length > 0;
    if (isTooSmall || !(beta <= 1e250)) {
      throw new InputException(
          "the features are too "
              + (isTooSmall ? "small" : "large")
              + ": beta grows as their square, and must lie between 1e-250 and 1e250; rescale them");
    }
    return beta;
  }

  /** Returns the assignment's problem (1). */
  public Classification problem() {
    return problem;
  }

  /** Returns beta, the bound on the curvature of problem (1). */
  public double smoothness() {
    return smoothness.get();
  }

  /** Returns 1/beta, the step for which theory guarantees descent. */
  public double safeStep() {
    if (!(smoothness() > 0)) {
      throw new InputException("every feature of every sample is 0, so f is constant");
    }
    return 1 / smoothness();
  }

  /** Says whether the features are the pixels of square images, so that weights can be drawn. */
  public boolean hasImages() {
    int side = (int) Math.sqrt(pixels());
    return side > 0 && side * side == pixels();
  }

  /** Counts the features that are pixels, which an intercept is not. */
  public int pixels() {
    return problem.data().notes().pixels();
  }

  public double gradientCost() {
    return gradientCost.get();
  }

  public Lab lab() {
    return lab;
  }

  public long seed() {
    return seed;
  }

  public StudySize size() {
    return size;
  }

  public Progress progress() {
    return lab.progress();
  }

  /** Chooses a budget or a count by the size of the study. */
  public int sized(int quick, int usual, int full) {
    return switch (size) {
      case QUICK -> quick;
      case USUAL -> usual;
      case FULL -> full;
    };
  }

  /** Returns the number of fresh seeds behind a reported result. */
  public int seeds() {
    return Comparison.DEFAULT_SEEDS * sized(1, 1, 2);
  }

  /** Returns a trial on the study's problem and seed, with the method's default settings. */
  public Trial trial(Method method, Budget budget) {
    return Trial.of(problem, method, budget).withSeed(seed);
  }

  /** Runs a search, unless an earlier part has. */
  public Tuning search(Tuner tuner) {
    return searches.computeIfAbsent(tuner, Tuner::search);
  }

  /** Runs a search and then its best point on fresh seeds, unless an earlier part has. */
  Contender contender(String label, Tuner tuner) {
    if (!searches.containsKey(tuner)) {
      progress().begin("Tuning " + label);
    }
    Tuning tuning = progress().part(0.6, () -> search(tuner));
    Runs runs = repeats.computeIfAbsent(tuning.best(), best -> lab.repeat(best, seeds()));
    return new Contender(label, tuning, runs);
  }

  /** Solves problem (3) at each lambda, unless an earlier part has. */
  public ReferencePath referencePath() {
    return referencePath.get();
  }
}
