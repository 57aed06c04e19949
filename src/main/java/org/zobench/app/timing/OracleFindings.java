package org.zobench.app.timing;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.zobench.bench.runner.Oracles;
import org.zobench.bench.runner.Timing;
import org.zobench.bench.runner.Timings;
import org.zobench.problem.Problem;
import org.zobench.report.Format;
import org.zobench.report.Report;
import org.zobench.report.Section;
import org.zobench.report.runs.Words;

/** What the timings of the oracles come to, in sentences. */
public final class OracleFindings {
  /** How many other oracles the verdict names when the gradient was not timed. */
  private static final int MOST_NAMED = 3;

  private OracleFindings() {}

  public static String whatWasRun(Timings timings, Problem problem) {
    return Format.text(
        "zobench timed %s with JMH, on %s.",
        Format.count(timings.ofFirstVariant().size(), "oracle"), Words.problem(problem));
  }

  /** Adds the findings and the warnings to the opening of the section's report. */
  public static Report open(Report report, Timings timings, Section section) {
    List<String> warnings = warnings(timings);
    if (!warnings.isEmpty()) {
      report.notice(String.join(" ", warnings));
    }
    return report.finding(section, "Cost of a call");
  }

  /** Gives the section its verdict and its answers. */
  static Section answer(Section section, Timings timings) {
    section.verdict(verdict(timings));
    String onDifferences = onDifferences(timings);
    if (!onDifferences.isEmpty()) {
      section.answer("", "What does a finite-difference gradient cost?", onDifferences);
    }
    timings
        .find(Oracles.BASELINE)
        .ifPresent(plain ->
            section.answer("", "How fast is a value of f?", againstThePlainLoop(timings, plain)));
    List<String> warnings = warnings(timings);
    if (!warnings.isEmpty()) {
      section.answer("", "What disturbed the timings?", String.join(" ", warnings));
    }
    return section;
  }

  /** Returns a time in units of one value of f. */
  static String inValues(Timings timings, Timing timing) {
    return Format.significant(timings.evals(timing), 3);
  }

  private static String verdict(Timings timings) {
    Stream<String> prices =
        timings
            .find(Oracles.GRADIENT)
            .map(gradient -> Stream.of(price("A gradient", timings, gradient) + "."))
            .orElseGet(() ->
                timings.ofFirstVariant().stream()
                    .skip(1)
                    .limit(MOST_NAMED)
                    .map(timing -> price("A call of " + timing.oracle(), timings, timing) + "."));
    return Words.sentences(
        Stream.of(
            "One value of f takes " + Format.duration(timings.value().meanNs()) + ".",
            Words.sentences(prices),
            timings.programCalls() == 0
                ? ""
                : "The timing called the program "
                    + Format.count(timings.programCalls(), "time")
                    + "."));
  }

  private static String onDifferences(Timings timings) {
    Stream<String> plain =
        timings.find(Oracles.BLACK_BOX_DIFFERENCES).stream()
            .map(timing -> price("By d + 1 separate calls of f, it", timings, timing) + ".");
    Stream<String> together =
        timings.find(Oracles.DIFFERENCES).stream()
            .map(timing ->
                price("With any shortcuts that the problem offers, it", timings, timing)
                    + ". A budget in evaluations still charges it d + 1, because a black box offers none.");
    return Words.sentences(Stream.concat(plain, together));
  }

  private static String price(String subject, Timings timings, Timing timing) {
    return subject + " takes as long as " + inValues(timings, timing) + " values of f";
  }

  private static String againstThePlainLoop(Timings timings, Timing plain) {
    Timing value = timings.value();
    String causes =
        timings
            .find(Oracles.UNVECTORIZED)
            .filter(scalar ->
                value.backend().equals("vector") && value.threads() == 1 && scalar.threads() == 1)
            .map(scalar ->
                Format.text(
                    " Skipping the zeros in the data gives a factor of %s, and vector instructions on packed data a further %s.",
                    Format.significant(plain.meanNs() / scalar.meanNs(), 3),
                    inValues(timings, scalar)))
            .orElse("");
    return Format.text(
        "It runs at %s times the speed of a plain loop%s.%s",
        inValues(timings, plain),
        value.threads() == 1 ? "" : ", with " + value.threads() + " threads against the loop's one",
        causes);
  }

  private static List<String> warnings(Timings timings) {
    List<String> sentences = new ArrayList<>(TimingWarnings.of(timings.timings()));
    if (timings.value().allocBytes() > 0
        && timings
            .find(Oracles.UNVECTORIZED)
            .filter(scalar -> scalar.allocBytes() == 0)
            .isPresent()) {
      sentences.add(
          "The vector code allocates memory, so this JVM has not compiled it in full; the profile command shows where.");
    }
    return sentences;
  }
}
