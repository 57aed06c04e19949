package org.zobench.experiment.study;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.zobench.experiment.Trial;
import org.zobench.experiment.comparison.Contender;
import org.zobench.method.Update;

/** Problem (3) over a range of lambda: the runs behind Question 5. */
public record SparsityPath(List<AtLambda> points) {

  /**
   * One lambda: a stochastic method with a prox, the same with dual averaging, and the reference.
   */
  public record AtLambda(
      double lambda, Contender proximal, Contender averaging, Contender reference) {
    public List<Contender> all() {
      return List.of(proximal, averaging, reference);
    }
  }

  /** Tunes the base trial's step anew at each lambda of the reference path. */
  public static SparsityPath run(Study study, Trial base) {
    List<Contender> references = study.progress().part(0.15, study::referencePath).solutions();
    return new SparsityPath(
        study.progress().inEqualParts(references, reference -> runAt(study, base, reference)));
  }

  private static AtLambda runAt(Study study, Trial base, Contender reference) {
    double lambda = reference.runs().settings().l1();
    Trial proximal = base.with(base.settings().withL1(lambda));
    return new AtLambda(
        lambda,
        study
            .progress()
            .part(0.5, () -> tuned(study, "proximal " + base.method().name(), proximal)),
        tuned(study, "dual averaging", withDualAveraging(proximal)),
        reference);
  }

  static Trial withDualAveraging(Trial trial) {
    return trial.with(trial.settings().withUpdate(Update.DUAL_AVERAGING));
  }

  /** Returns the point whose reference is the given one. */
  public AtLambda at(Contender reference) {
    return points.stream()
        .filter(point -> point.reference().equals(reference))
        .findFirst()
        .orElseThrow();
  }

  /** Returns each method's results along the path. */
  public List<List<Contender>> byMethod() {
    return Stream.<Function<AtLambda, Contender>>of(
            AtLambda::proximal, AtLambda::averaging, AtLambda::reference)
        .map(method -> points.stream().map(method).toList())
        .toList();
  }

  private static Contender tuned(Study study, String label, Trial trial) {
    return study.contender(label, study.lab().tuner(trial).withSeeds(study.sized(1, 2, 3)));
  }
}
