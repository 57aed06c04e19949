package org.zobench.experiment;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.zobench.method.Parameter;
import org.zobench.method.Settings;

/** The work of one {@link Tuner}: a grid that grows until its best point is inside it. */
final class GridSearch {
  /** Tuning seeds lie this far from those that reports use. */
  private static final long SEED_OFFSET = 1L << 40;

  /** The first grid is wide, since the objective over steps can have more than one dip. */
  private static final int FIRST_BELOW = 4;

  private static final int FIRST_ABOVE = 3;
  private static final int STEP_NEIGHBOURS = 2;
  private static final double H_FACTOR = 4;
  private static final double BATCH_FACTOR = 4;

  /** No search goes further than this many doublings of the step, or half as many other moves. */
  private static final int FURTHEST = 60;

  /**
   * How many rounds a search takes is not known ahead, but in the step alone the first is most of
   * it.
   */
  private static final double ROUND_SHARE = 0.7;

  /** A place in the grid, as its distance from the middle in the step and along each other axis. */
  private record Point(int step, List<Integer> others) {
    int distance() {
      return Math.abs(step) + others.stream().mapToInt(Math::abs).sum();
    }
  }

  /** A tuned setting other than the step. */
  private interface Axis {
    /** Returns the settings so many places along, or nothing outside the setting's range. */
    Optional<Settings> move(Settings middle, int places);
  }

  private static final Comparator<Point> BY_OTHERS =
      Comparator.comparing(point -> point.others().toArray(Integer[]::new), Arrays::compare);

  private final Tuner tuner;
  private final Function<List<Trial>, List<Result>> source;
  private final List<Axis> axes = new ArrayList<>();
  private final Map<Point, Runs> tried = new HashMap<>();

  /** The source gives the results of trials, in their order. */
  GridSearch(Tuner tuner, Function<List<Trial>, List<Result>> source) {
    this.tuner = tuner;
    this.source = source;
    if (tuner.overH()) {
      axes.add(
          (middle, places) -> Optional.of(middle.withH(middle.h() * Math.pow(H_FACTOR, places))));
    }
    SearchSpace space = SearchSpace.of(tuner.center().method(), false);
    if (space.batch()) {
      axes.add(batchAxis(tuner.center().problem().newObjective().samples()));
    }
    space.parameters().forEach(parameter -> axes.add(axisOf(parameter)));
  }

  Tuning run() {
    tuner.center().check();
    if (!tuner.overStep() && axes.isEmpty()) {
      return new Tuning(tuner.center(), List.of());
    }
    List<Integer> middle = Collections.nCopies(axes.size(), 0);
    List<Point> wanted =
        tuner.overStep() ? steps(-FIRST_BELOW, FIRST_ABOVE, middle) : steps(0, 0, middle);
    while (!wanted.isEmpty()) {
      List<Point> round = wanted;
      tuner
          .lab()
          .progress()
          .step(axes.isEmpty() ? ROUND_SHARE : ROUND_SHARE / 3, () -> tryOut(round));
      wanted = untriedAround(best());
    }
    List<Runs> grid =
        tried.keySet().stream()
            .sorted(BY_OTHERS.thenComparingInt(Point::step))
            .map(this::runsAt)
            .toList();
    return new Tuning(trialAt(best()).orElseThrow(), grid);
  }

  private static Axis batchAxis(int samples) {
    return (middle, places) -> {
      // Rounding up lets the axis end at a batch of 1.
      double exact = middle.batch() * Math.pow(BATCH_FACTOR, places);
      return exact > 1 / BATCH_FACTOR && exact <= samples
          ? Optional.of(middle.withBatch((int) Math.ceil(exact)))
          : Optional.empty();
    };
  }

  private static Axis axisOf(Parameter parameter) {
    return (middle, places) -> {
      double exact = middle.get(parameter) * Math.pow(parameter.gridFactor(), places);
      double value = parameter.isWhole() ? Math.rint(exact) : exact;
      return parameter.allows(value)
          ? Optional.of(middle.with(parameter, value))
          : Optional.empty();
    };
  }

  /**
   * The soonest to reach a target wins, and else the lowest. Among equals the point nearest the
   * middle wins, so that a flat stretch ends the search.
   */
  private Point best() {
    return Collections.min(
        tried.keySet(),
        Comparator.<Point>comparingDouble(point -> runsAt(point).meanCostToTarget())
            .thenComparingDouble(point -> runsAt(point).meanScore())
            .thenComparingInt(Point::distance)
            .thenComparingInt(Point::step)
            .thenComparing(BY_OTHERS));
  }

  private List<Point> untriedAround(Point best) {
    int reach = tuner.overStep() ? STEP_NEIGHBOURS : 0;
    List<Point> wanted =
        new ArrayList<>(steps(best.step() - reach, best.step() + reach, best.others()));
    for (int axis = 0; axis < axes.size(); axis++) {
      for (int move : new int[] {-1, 1}) {
        List<Integer> others = new ArrayList<>(best.others());
        others.set(axis, others.get(axis) + move);
        wanted.addAll(steps(best.step() - reach, best.step() + reach, others));
      }
    }
    // A dip among steps that all overshoot says nothing: the good ones lie lower.
    Point smallest =
        tried.keySet().stream()
            .filter(point -> point.others().equals(best.others()))
            .min(Comparator.comparingInt(Point::step))
            .orElseThrow();
    if (tuner.overStep() && runsAt(smallest).overshoots()) {
      wanted.addAll(steps(smallest.step() - FIRST_BELOW, smallest.step() - 1, best.others()));
    }
    return wanted.stream()
        .filter(point -> !tried.containsKey(point) && isWithinLimits(point))
        .distinct()
        .toList();
  }

  private boolean isWithinLimits(Point point) {
    return Math.abs(point.step()) <= FURTHEST
        && point.others().stream().allMatch(places -> Math.abs(places) <= FURTHEST / 2)
        && trialAt(point).isPresent();
  }

  private static List<Point> steps(int from, int to, List<Integer> others) {
    return IntStream.rangeClosed(from, to).mapToObj(step -> new Point(step, others)).toList();
  }

  private void tryOut(List<Point> points) {
    long firstSeed = tuner.center().settings().seed() + SEED_OFFSET;
    List<Result> results =
        source.apply(
            points.stream()
                .flatMap(point ->
                    Lab.onSeeds(trialAt(point).orElseThrow().withSeed(firstSeed), tuner.seeds())
                        .stream())
                .toList());
    List<Runs> runs = Runs.split(results, points.size());
    for (int i = 0; i < points.size(); i++) {
      tried.put(points.get(i), runs.get(i));
    }
  }

  private Runs runsAt(Point point) {
    return Objects.requireNonNull(tried.get(point));
  }

  private Optional<Trial> trialAt(Point point) {
    Settings middle = tuner.center().settings();
    Optional<Settings> settings =
        Optional.of(middle.withStep(Math.scalb(middle.step(), point.step())));
    for (int i = 0; i < axes.size(); i++) {
      Axis axis = axes.get(i);
      int places = point.others().get(i);
      settings = settings.flatMap(moved -> axis.move(moved, places));
    }
    return settings.map(tuner.center()::with);
  }
}
