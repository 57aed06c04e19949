package org.zobench.method;

import java.util.Arrays;
import java.util.List;
import org.hipparchus.analysis.MultivariateFunction;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.optim.InitialGuess;
import org.hipparchus.optim.MaxEval;
import org.hipparchus.optim.PointValuePair;
import org.hipparchus.optim.SimpleBounds;
import org.hipparchus.optim.nonlinear.scalar.GoalType;
import org.hipparchus.optim.nonlinear.scalar.ObjectiveFunction;
import org.hipparchus.optim.nonlinear.scalar.noderiv.CMAESOptimizer;
import org.hipparchus.random.Well19937c;
import org.zobench.data.InputException;
import org.zobench.problem.Objective;

/**
 * Separable CMA-ES (Ros and Hansen, 2008), as Hipparchus implements it, with the usual population
 * of 4 + 3 ln d. The step setting is the first sigma. The iterate is the mean of the search
 * distribution, since in many dimensions even the best point drawn lies far from it. When the
 * library stops by itself, the run ends on its best point.
 */
final class CmaEsMethod implements Method {
  /** Even when separable, the library multiplies d by d matrices, which takes d^3 to set up. */
  private static final int LARGEST_DIMENSION = 2048;

  /** The library's diagonalOnly: 1 stays separable for ever, and k > 1 for only k generations. */
  private static final int ALWAYS_SEPARABLE = 1;

  /** The library multiplies the range of a generation's values by 0, so that must be finite. */
  private static final double LARGEST_VALUE = Double.MAX_VALUE / 4;

  @Override
  public String name() {
    return "cma-es";
  }

  @Override
  public void check(Objective f) {
    if (f.dimension() > LARGEST_DIMENSION) {
      throw new InputException(
          "cma-es takes at most "
              + LARGEST_DIMENSION
              + " dimensions, not "
              + f.dimension()
              + "; use zo-auto");
    }
  }

  @Override
  public void run(Objective f, double[] w, Settings settings, Runnable iterated) {
    Well19937c random = new Well19937c(settings.seed());
    CMAESOptimizer optimizer =
        new CMAESOptimizer(Integer.MAX_VALUE, 0, true, ALWAYS_SEPARABLE, 0, random, true, null);
    // The statistics are the library's only view of its mean. It adds to them each generation.
    List<RealMatrix> means = optimizer.getStatisticsMeanHistory();
    MultivariateFunction reporting =
        point -> {
          if (!means.isEmpty()) {
            report(means.get(0).getRow(0), w, iterated);
            forgetStatistics(optimizer);
          }
          return Math.max(-LARGEST_VALUE, Math.min(LARGEST_VALUE, f.value(point)));
        };
    double[] sigmas = new double[w.length];
    Arrays.fill(sigmas, settings.step());
    PointValuePair best =
        optimizer.optimize(
            new ObjectiveFunction(reporting),
            GoalType.MINIMIZE,
            new InitialGuess(w),
            SimpleBounds.unbounded(w.length),
            new CMAESOptimizer.Sigma(sigmas),
            new CMAESOptimizer.PopulationSize(4 + (int) (3 * Math.log(w.length))),
            MaxEval.unlimited());
    report(best.getPoint(), w, iterated);
  }

  private static void report(double[] point, double[] w, Runnable iterated) {
    System.arraycopy(point, 0, w, 0, w.length);
    iterated.run();
  }

  private static void forgetStatistics(CMAESOptimizer optimizer) {
    optimizer.getStatisticsMeanHistory().clear();
    optimizer.getStatisticsDHistory().clear();
    optimizer.getStatisticsSigmaHistory().clear();
    optimizer.getStatisticsFitnessHistory().clear();
  }
}
