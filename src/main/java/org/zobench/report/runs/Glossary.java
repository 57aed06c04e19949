package org.zobench.report.runs;

import java.util.List;
import java.util.stream.Stream;
import org.zobench.method.Method;
import org.zobench.method.Methods;
import org.zobench.report.Term;

/** The words that reports use, each explained in a line for someone who knows gradient descent. */
public final class Glossary {
  private static final List<Term> RUNS =
      List.of(
          new Term(
              "oracle",
              "A routine that a method calls to learn about f, such as its value or its gradient."),
          new Term(
              "evaluation",
              "One value of f, computed on all the data. A value on part of the data costs its share of one."),
          new Term(
              "budget",
              "The most that one run may spend. The run ends on the last iteration that it can pay for."),
          new Term(
              "black box",
              "An f that gives only values, so that a gradient in d variables takes d + 1 of them."),
          new Term(
              "epoch",
              "One pass over the data: as many single-sample values or gradients as there are samples."),
          new Term(
              "batch",
              "The samples, drawn at random, that one iteration uses in place of all the data."),
          new Term(
              "seed",
              "The number that fixes a run's random draws. Results are medians over fresh seeds, which tuning did not use."),
          new Term(
              "schedule",
              "How the step changes with the iteration k: it stays at a, or decreases as a/sqrt(k+1) or a/(k+1)."),
          new Term(
              "tuning",
              "Trying a range of steps, or of other settings, and keeping the best. No budget includes its cost."),
          new Term("h", "The distance between the two points of a finite difference."),
          new Term("w0", "The starting point."),
          new Term("floor", "A number that f cannot fall below."),
          new Term(
              "plateau",
              "A flat region where the model predicts one class for every sample. Too large a step strands a run there."),
          new Term("stalled", "The run ended no lower than it began."),
          new Term(
              "asked for",
              "The method's access to f: only whole values (values), also values on chosen samples (samples), or gradients."),
          new Term("undecided", "The runs differ by no more than chance explains."),
          new Term(
              "equal to rounding",
              "Apart by under 1e-7 of the decrease from the start, and alike to six significant figures (below 1, to six decimals)."));

  private static final List<Term> SWEEPS =
      List.of(
          new Term(
              "gap",
              "The share of the best decrease in f, by any run, that a method leaves: 1 at the start, 0 at the best value."),
          new Term("tau", "The tolerance: a run has solved a problem once its gap is at most tau."),
          new Term(
              "simplex gradient",
              "d + 1 evaluations, the cost of one finite-difference gradient in d variables."),
          new Term(
              "data profile",
              "The share of the problems that a method solves, plotted against the budget."),
          new Term(
              "performance profile",
              "The share of the problems that a method solves within a factor of the fastest method's cost."));

  private static final List<Term> TIMINGS =
      List.of(
          new Term(
              "JMH",
              "The Java Microbenchmark Harness, which times a call by repeating it many times after a warm-up."),
          new Term("JVM", "The Java virtual machine, which compiles the program while it runs."),
          new Term(
              "fork", "A fresh JVM, started for one timing so that earlier work cannot affect it."),
          new Term("us", "Microseconds."),
          new Term("p50", "The median time of a single call."),
          new Term("p99", "The time that 99% of single calls stay within."),
          new Term(
              "backend",
              "The code that does the arithmetic: vector works on several numbers per CPU instruction, scalar on one."),
          new Term(
              "subnormal",
              "A floating-point number below about 1e-308. The fastest loops use them if the CPU handles them quickly."),
          new Term("C2", "The JVM's optimizing compiler."),
          new Term(
              "Vector API",
              "Java's way to write CPU instructions that work on several numbers at once."),
          new Term("flame graph", "A chart of nested calls in which a wider box took more time."),
          new Term(
              "roofline",
              "The highest speed that the CPU's arithmetic and its memory allow a loop."),
          new Term("GFLOP/s", "Billions of floating-point operations (flops) a second."));

  private Glossary() {}

  /** Returns the terms that any report may use, beginning with the built-in methods. */
  public static List<Term> terms() {
    // This name is also a plain word, so only a report that runs the method explains it.
    List<Method> methods =
        Methods.all().stream().filter(method -> !method.equals(Methods.COORDINATE)).toList();
    return Stream.of(MethodTerms.of(methods), RUNS, SWEEPS, TIMINGS).flatMap(List::stream).toList();
  }
}
