package org.zobench.method;

import java.util.List;
import java.util.Set;
import org.zobench.problem.Objective;

/**
 * Anything that runs against an oracle and reports its iterates. Most methods implement {@link
 * IterativeMethod}. A plug-in lists its own in {@code META-INF/services/org.zobench.method.Method}.
 *
 * <p>Runs share a method, side by side, so it keeps the state of a run in local variables.
 */
public interface Method {
  /** What a run needs to know of a method. */
  enum Trait {
    /** It takes {@link Settings#step}, which is tuned when it is not given. */
    STEP,
    /** It takes {@link Settings#schedule}. */
    SCHEDULE,
    /** It takes {@link Settings#update}. */
    UPDATE,
    /** It takes {@link Settings#batch}. */
    BATCH,
    /** It minimizes f plus the term {@link Settings#l1}. */
    L1,
    /** It is so sensitive to {@link Settings#h} that h is tuned when it is not given. */
    TUNED_H,
    /** It has no use for {@link Settings#h}. */
    IGNORES_H,
    /**
     * Whenever it calls the oracle, w holds the iterate that it last reported. That spares the run
     * a copy of w in each iteration.
     */
    WHOLE_ITERATE,
    /** It asks for gradients. */
    GRADIENT,
    /** It draws no random numbers unless it draws batches, so one seed tells all. */
    DETERMINISTIC
  }

  /** Returns the name that the command line takes and reports show. */
  String name();

  /** Returns a sentence with which reports explain the name, or by default an empty string. */
  default String description() {
    return "";
  }

  /** Returns the method's traits: by default, only that it takes a step. */
  default Set<Trait> traits() {
    return Set.of(Trait.STEP);
  }

  /** Returns the settings that it runs with unless told otherwise. */
  default Settings defaults() {
    return Settings.DEFAULTS;
  }

  /** Returns the numbers that it takes beside the common {@link Settings}: by default, none. */
  default List<Parameter> parameters() {
    return List.of();
  }

  /** Returns the step around which tuning starts, given the settings and the dimension. */
  default double typicalStep(Settings settings, Objective f) {
    return 0.25;
  }

  /** Throws {@link org.zobench.data.InputException} if it cannot run on f, before any work. */
  default void check(Objective f) {}

  /**
   * Improves w in place, and calls {@code iterated} whenever w holds a whole iterate. The run ends
   * when this returns, or when the oracle or {@code iterated} throws {@link
   * org.zobench.oracle.RunOver}; its result is the last iterate reported.
   */
  void run(Objective f, double[] w, Settings settings, Runnable iterated);
}
