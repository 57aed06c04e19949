package org.zobench.study;

import java.util.List;
import org.zobench.report.Term;

/** The assignment's symbols and numbered equations, for a reader who does not have it open. */
public final class StudyTerms {
  public static final List<Term> ALL =
      List.of(
          new Term(
              "beta",
              "A bound on the curvature of f. Theory guarantees that gradient descent with the step 1/beta lowers f."),
          new Term("margin", "The product x·w for one sample x. Its sign is the predicted class."),
          new Term(
              "reverse mode",
              "Automatic differentiation that applies the chain rule backwards through the operations of a program."),
          new Term("formula (2)", "The assignment's closed form of one sample's gradient."),
          new Term(
              "lambda",
              "The weight of the l1 penalty in problem (3). The objective there is f plus lambda times the sum of |w_j|."),
          new Term(
              "proximal",
              "After each step, every weight is moved towards 0 in proportion to lambda, and stops at 0 (soft thresholding)."),
          new Term(
              "dual averaging",
              "A variant that thresholds the sum of all gradients so far, in which their noise averages out."),
          new Term(
              "reference solution",
              "What accelerated proximal gradient descent reaches with no budget. Since f is not convex, lower points may exist."),
          new Term(
              "iteration (4)",
              "The method zo: it steps along a Gaussian direction u, by the slope (f(w + hu) − f(w)) / h."),
          new Term(
              "iteration (6)",
              "The method zo-sgd: iteration (4) with both values taken on one random batch."),
          new Term(
              "iteration (7)",
              "The method zo-sgd-independent: iteration (4) with a new random batch for each of the two values."),
          new Term("f*", "The least value of f."),
          new Term(
              "PL inequality",
              "The Polyak-Łojasiewicz inequality: on a strongly convex f, a small gradient means that f is near f*."));

  private StudyTerms() {}
}
