package org.zobench.experiment.study.theory;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.zobench.data.Samples;
import org.zobench.experiment.Lab;
import org.zobench.experiment.study.Study;
import org.zobench.experiment.study.StudySize;
import org.zobench.experiment.study.theory.L1Logistic.Optimum;
import org.zobench.problem.BuiltInProblems;
import org.zobench.problem.Classification;
import org.zobench.problem.functions.LeastSquares;
import org.zobench.support.Lazy;

/** Puts each of the lecture's theorems on a problem that meets its hypotheses, and runs them. */
public final class Theorems {
  /**
   * Every theorem, checked along a run.
   *
   * @param printed Theorem 4.4 with its ratio as the lecture prints it, which is not expected to
   *     hold
   * @param seeds the number of runs behind each mean of Theorem 6.1
   * @param dualityGap the most by which the value used for f* lies below it on an l1 problem
   * @param hasTestSplit whether the single pass was judged on the test split, or on held-out rows
   */
  public record Findings(
      List<Inequality> checks,
      List<Inequality> printed,
      int seeds,
      double dualityGap,
      boolean hasTestSplit) {}

  /**
   * The l2 weight as a share of beta. The condition number is then about 100, whatever the scale of
   * the data.
   */
  private static final double L2_SHARE = 0.01;

  /** A condition number of 10 takes a tenth of the iterations. */
  private static final double DRAFT_L2_SHARE = 0.1;

  /** With no test split, one row in so many is held out of the single pass. */
  public static final int HELD_OUT_ONE_IN = 5;

  /** A step of SGD touches every weight, so data with more columns gets fewer steps. */
  private static final int USUAL_COLUMNS = 1000;

  private static final int SUBGRADIENT_FACTOR = 20;
  private static final int SGD_FACTOR = 100;

  private final Study study;
  private final int iterations;
  private final List<Long> seeds;
  private final Classification logistic;
  private final L1Logistic sparse;

  private Theorems(Study study, int iterations) {
    this.study = study;
    this.iterations = iterations;
    this.seeds = new SplittableRandom(study.seed()).longs(study.sized(10, 10, 30)).boxed().toList();
    this.logistic = Classification.logistic(study.problem().data());
    this.sparse = L1Logistic.of(logistic);
  }

  /** Smooth problems get the given number of iterations, and the slower rates a multiple of it. */
  public static Findings check(Study study, int iterations) {
    // Reject features that are out of range now, with a message that names them as the cause.
    study.smoothness();
    return new Theorems(study, iterations).run();
  }

  private Findings run() {
    Lab lab = study.lab();
    Classification ridge =
        logistic.withL2(
            (study.size() == StudySize.QUICK ? DRAFT_L2_SHARE : L2_SHARE) * logistic.smoothness());
    // Each of these is one long run, which the first check that needs it makes beside the others.
    Lazy<Optimum> solved = new Lazy<>(() -> sparse.solve(iterations));
    Lazy<StronglyConvexRun> onRidge = new Lazy<>(() -> StronglyConvexRun.of(ridge));
    StronglyConvexRun onSquares =
        StronglyConvexRun.of(new LeastSquares(BuiltInProblems.LEAST_SQUARES_SEED));
    List<Supplier<Inequality>> inLectureOrder =
        List.of(
            () -> DescentLemma.check(study.problem(), study.smoothness(), iterations),
            this::convexRate,
            onSquares::plInequality,
            () -> onRidge.get().plInequality(),
            onSquares::linearRate,
            () -> onRidge.get().linearRate(),
            () ->
                SubgradientRate.check(
                    sparse, solved.get(), sparse.lipschitz(), SUBGRADIENT_FACTOR * iterations));
    // The last takes longest, so it starts first.
    List<Inequality> checks =
        new ArrayList<>(
            lab.progress()
                .part(0.9, () -> lab.map(inLectureOrder.reversed(), Supplier::get))
                .reversed());
    Optimum optimum = solved.get();

    AveragedSgd sgd = new AveragedSgd(sparse, sparse, optimum, sparse.sampleGradientBound());
    double share = Math.min(1, USUAL_COLUMNS / (double) logistic.features().columns());
    checks.add(
        lab.progress()
            .part(
                0.6,
                () ->
                    sgd.onRandomRows(
                        lab, seeds, (int) Math.ceil(share * SGD_FACTOR * iterations))));
    AveragedSgd singlePass = singlePass(sgd.gradientBound());
    checks.add(singlePass.inOnePass(lab, seeds));
    return new Findings(
        checks,
        List.of(onSquares.printedRate(), onRidge.get().printedRate()),
        seeds.size(),
        Math.max(optimum.dualityGap(), singlePass.optimum().dualityGap()),
        study.problem().hasTestSplit());
  }

  /**
   * An l2 weight of beta / t would give the u whose bound is lowest at t. This u lies a little
   * further on, so that the run seldom passes it.
   */
  private Inequality convexRate() {
    double beta = logistic.smoothness();
    double[] u = DescentRuns.solve(logistic.withL2(beta / (4 * iterations)), 0, iterations);
    return ConvexRate.check(logistic, beta, u, iterations);
  }

  /** Prepares the single pass, which is judged on rows that it has not trained on. */
  private AveragedSgd singlePass(double gradientBound) {
    L1Logistic trained = sparse;
    Samples heldOut = logistic.data().test();
    if (heldOut == null) {
      Samples all = logistic.data().train();
      int[] order = AveragedSgd.shuffled(all.size(), study.seed());
      int count = Math.max(1, order.length / HELD_OUT_ONE_IN);
      heldOut = all.selectRows(Arrays.copyOf(order, count));
      trained = sparse.on(all.selectRows(Arrays.copyOfRange(order, count, order.length)));
    }
    L1Logistic judged = sparse.on(heldOut);
    return new AveragedSgd(trained, judged, judged.solve(iterations), gradientBound);
  }
}
