package org.zobench.app.timing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.zobench.bench.stats.ForkTimes;
import org.zobench.bench.stats.TimeRatio;
import org.zobench.bench.stats.TimeRatio.Change;
import org.zobench.bench.stats.TimingNoise;
import org.zobench.data.InputException;
import org.zobench.report.Format;
import org.zobench.report.Section;
import org.zobench.report.Table;
import org.zobench.report.runs.Words;
import org.zobench.support.Failure;

/**
 * Two reports' timings side by side. The names are the keys of {@code diff --json}.
 *
 * @param minEffect the least share by which a time must have moved to count as changed
 * @param differences the conditions that the reports do not share
 * @param redefined oracles whose call is another in B than in A, which are not compared
 * @param inCycles whether the ratios are of undisturbed CPU cycles, and not of the mean times
 */
public record TimingDiff(
    double minEffect,
    List<Row> oracles,
    List<String> onlyInA,
    List<String> onlyInB,
    List<Difference> differences,
    List<String> redefined,
    @Nullable String commitA,
    @Nullable String commitB,
    boolean inCycles) {

  /** One oracle: B's time over A's, with its interval. */
  public record Row(
      String oracle,
      double meanNsA,
      double meanNsB,
      double ratio,
      double low,
      double high,
      Change change) {}

  /** A condition, by its key in results.json. */
  public record Difference(String key, String a, String b) {}

  /** Compares two report folders, or their results.json. */
  public static TimingDiff of(Path a, Path b, double minEffect) {
    return of(StoredTimings.read(a), StoredTimings.read(b), minEffect);
  }

  static TimingDiff of(StoredTimings a, StoredTimings b, double minEffect) {
    List<String> shared = a.oracles().keySet().stream().filter(b.oracles()::containsKey).toList();
    List<String> redefined =
        shared.stream()
            .filter(oracle -> !a.timing(oracle).call().equals(b.timing(oracle).call()))
            .toList();
    List<String> compared = shared.stream().filter(oracle -> !redefined.contains(oracle)).toList();
    // Cycles say nothing of a CPU, or of vector instructions, that run at another clock rate.
    boolean inCycles =
        Stream.of("cpu", "backend", "vector_bits", "threads")
                .allMatch(key -> Objects.equals(a.conditions().get(key), b.conditions().get(key)))
            && Stream.of(a, b)
                .allMatch(report ->
                    report.oracles().values().stream()
                        .anyMatch(timing -> timing.cycles().isPresent()));
    List<TimeRatio> ratios =
        TimeRatio.ofAll(
            compared.stream()
                .map(oracle -> pair(a.timing(oracle), b.timing(oracle), inCycles))
                .toList());
    List<Row> rows = new ArrayList<>();
    for (int i = 0; i < compared.size(); i++) {
      String oracle = compared.get(i);
      TimeRatio ratio = ratios.get(i);
      rows.add(
          new Row(
              oracle,
              a.timing(oracle).times().time(),
              b.timing(oracle).times().time(),
              ratio.ratio(),
              ratio.low(),
              ratio.high(),
              ratio.change(minEffect)));
    }
    List<Difference> differences = new ArrayList<>();
    a.conditions()
        .forEach((key, before) -> {
          String after = b.conditions().getOrDefault(key, before);
          if (!before.equals(after)) {
            differences.add(new Difference(key, before, after));
          }
        });
    if (a.busy() != b.busy()) {
      differences.add(new Difference("busy", String.valueOf(a.busy()), String.valueOf(b.busy())));
    }
    return new TimingDiff(
        minEffect,
        rows,
        onlyIn(a, b),
        onlyIn(b, a),
        differences,
        redefined,
        a.commit(),
        b.commit(),
        inCycles);
  }

  private static List<ForkTimes> pair(
      StoredTimings.Stored a, StoredTimings.Stored b, boolean inCycles) {
    return inCycles && a.cycles().isPresent() && b.cycles().isPresent()
        ? List.of(a.cycles().get(), b.cycles().get())
        : List.of(a.times(), b.times());
  }

  private static List<String> onlyIn(StoredTimings these, StoredTimings those) {
    return these.oracles().keySet().stream().filter(o -> !those.oracles().containsKey(o)).toList();
  }

  /** Fails if an oracle is slower, and also if there is no telling, lest a check pass unearned. */
  public void requireNoRegression() {
    if (!with(Change.SLOWER).isEmpty()) {
      throw new Failure("slower in B: " + with(Change.SLOWER));
    }
    if (oracles.isEmpty()) {
      throw new InputException("inconclusive: the reports share no oracle");
    }
    if (!with(Change.INCONCLUSIVE).isEmpty()) {
      throw new InputException("inconclusive: " + with(Change.INCONCLUSIVE));
    }
  }

  private String with(Change change) {
    return oracles.stream()
        .filter(row -> row.change() == change)
        .map(Row::oracle)
        .collect(Collectors.joining(", "));
  }

  private String withRatios(Change change) {
    return Words.list(
        oracles.stream()
            .filter(row -> row.change() == change)
            .map(row -> row.oracle() + " (" + Format.fixed(row.ratio(), 2) + " times A's time)")
            .toList());
  }

  public Section section() {
    Table times =
        new Table(
            Format.text(
                "A is the first report and B the second, so B / A above 1 means that B is slower. %sFrom and To bound the ratio, with %s confidence for all rows together. A change counts if it is over %s and clear of the noise; \"none\" means that a change of %s is ruled out.",
                inCycles
                    ? "The ratio compares CPU cycles, which leaves out the effects of clock speed and of other programs, so it can differ from the ratio of the times. "
                    : "",
                Format.percent(TimingNoise.CONFIDENCE),
                Format.percent(minEffect),
                Format.percent(minEffect + TimeRatio.SLACK)),
            "Oracle",
            "A",
            "B",
            inCycles ? "B / A in cycles" : "B / A",
            "From",
            "To",
            "Change");
    for (Row row : oracles) {
      times.row(
          row.oracle(),
          Format.duration(row.meanNsA()),
          Format.duration(row.meanNsB()),
          Format.fixed(row.ratio(), 3),
          Format.fixed(row.low(), 3),
          Format.fixed(row.high(), 3),
          row.change());
    }
    Section section = new Section("diff", "Timings of B against A").verdict(verdict()).table(times);
    if (!differences.isEmpty()) {
      Table conditions = new Table("What differs besides the code.", "Condition", "A", "B");
      differences.forEach(d -> conditions.row(d.key(), d.a(), d.b()));
      section.table(conditions);
    }
    return section;
  }

  private String verdict() {
    List<String> sentences = new ArrayList<>();
    say("B is slower than A for %s.", withRatios(Change.SLOWER), sentences);
    say("B is faster than A for %s.", withRatios(Change.FASTER), sentences);
    if (oracles.isEmpty()) {
      sentences.add("The reports have no timing that can be compared.");
    } else if (oracles.stream().allMatch(row -> row.change() == Change.NONE)) {
      sentences.add("No timing changed.");
    }
    say(
        "The result is inconclusive for %s: the noise could hide a change. Time them again on an idle machine, with --full.",
        with(Change.INCONCLUSIVE), sentences);
    say(
        "The reports differ in %s, so a change need not come from the code.",
        differences.stream().map(Difference::key).collect(Collectors.joining(", ")), sentences);
    say(
        "The reports define a call differently for %s, so those timings are not compared.",
        String.join(", ", redefined), sentences);
    say("Only A has %s.", String.join(", ", onlyInA), sentences);
    say("Only B has %s.", String.join(", ", onlyInB), sentences);
    if (commitA != null && commitB != null) {
      sentences.add("A is from commit " + commitA + ", and B from " + commitB + ".");
    }
    return String.join(" ", sentences);
  }

  private static void say(String sentence, String subjects, List<String> sentences) {
    if (!subjects.isEmpty()) {
      sentences.add(Format.text(sentence, subjects));
    }
  }
}
