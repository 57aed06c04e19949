package org.zobench.report.runs;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.zobench.experiment.Checkpoint;
import org.zobench.experiment.Result;
import org.zobench.experiment.Runs;
import org.zobench.experiment.Trial;
import org.zobench.experiment.comparison.Contender;
import org.zobench.problem.Problem;
import org.zobench.report.chart.Axis;
import org.zobench.report.chart.Series;

/**
 * What a figure subtracts from the objective, so that a logarithmic axis sets the final values
 * apart. It is the problem's floor, unless that is unknown or far below them; then it is a round
 * number just under the best value found, since the axis could not show that value itself.
 *
 * @param axis the axis of the objective above {@code value}
 * @param note for the caption: a sentence with a space before it, or nothing for the floor
 */
public record Baseline(double value, Axis axis, String note) {
  /** Final values count as equal if they differ by less than this share of their height. */
  private static final double TIE = 1e-3;

  /** For a figure of these contenders' paths. */
  public static Baseline of(List<Contender> entries) {
    return of(entries, List.of());
  }

  /** For figures that also show where other runs end. */
  public static Baseline of(List<Contender> entries, List<Runs> others) {
    Trial trial =
        entries.stream()
            .map(Contender::trial)
            .max(Comparator.comparingDouble(each -> each.settings().l1()))
            .orElseThrow();
    DoubleStream paths =
        results(entries.stream().map(Contender::runs))
            .flatMap(result -> result.trace().stream())
            .mapToDouble(Checkpoint::objective);
    double[] shown =
        DoubleStream.concat(paths, results(others.stream()).mapToDouble(Result::score)).toArray();
    double[] ends = entries.stream().mapToDouble(entry -> entry.runs().score().median()).toArray();
    String objective = Words.objective(trial);
    return underBest(trial.problem().floor(), ends, shown)
        .map(level -> at(level, objective))
        .orElseGet(() -> atFloor(trial));
  }

  /** The floor of the trial's problem, or 0 if it has none. */
  public static Baseline atFloor(Trial trial) {
    Problem problem = trial.problem();
    return new Baseline(
        problem.floor().orElse(0), Curves.gapAxis(problem, Words.objective(trial)), "");
  }

  /** Returns a contender's objective above this baseline, in its method's look. */
  public Series path(Contender entry, ToDoubleFunction<Checkpoint> x) {
    return Curves.above(value, entry, x);
  }

  /** Returns a level under all that is shown, if it sets the two best ends further apart. */
  static Optional<BigDecimal> underBest(OptionalDouble floor, double[] ends, double[] shown) {
    double[] sorted = Arrays.stream(ends).filter(Double::isFinite).sorted().toArray();
    if (sorted.length < 2) {
      return Optional.empty();
    }
    double first = sorted[0];
    double height = first - floor.orElse(Double.NEGATIVE_INFINITY);
    double tie = TIE * (floor.isPresent() ? height : TIE * Math.abs(first));
    double lead =
        Arrays.stream(sorted)
            .map(end -> end - first)
            .filter(gap -> gap > tie)
            .findFirst()
            .orElse(height);
    // On the floor's axis, a runner-up at twice the winner's height is plain to see.
    if (lead >= height) {
      return Optional.empty();
    }
    double best = Arrays.stream(shown).filter(Double::isFinite).reduce(first, Math::min);
    double margin = lead / 4;
    BigDecimal level =
        BigDecimal.valueOf(best)
            .subtract(BigDecimal.valueOf(margin))
            .setScale((int) -Math.floor(Math.log10(lead) - Math.log10(4)), RoundingMode.FLOOR);
    return Optional.of(level).filter(_ -> first - level.doubleValue() < height);
  }

  private static Baseline at(BigDecimal level, String objective) {
    String gap =
        objective
            + (level.signum() < 0 ? " plus " : " minus ")
            + level.abs().stripTrailingZeros().toPlainString();
    return new Baseline(
        level.doubleValue(),
        Axis.log(gap),
        " The vertical axis is "
            + gap
            + ", the height above a level just under the best value that any run found, which spreads the final values apart.");
  }

  private static Stream<Result> results(Stream<Runs> runs) {
    return runs.flatMap(each -> each.results().stream());
  }
}
