package org.zobench.report.runs;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.zobench.experiment.setup.ConfiguredMethod;
import org.zobench.method.Method;
import org.zobench.method.Methods;
import org.zobench.report.Term;

/** What a method's name stands for, in a line. */
public final class MethodTerms {
  private static final Map<Method, String> BUILT_IN =
      Map.ofEntries(
          Map.entry(Methods.GD, "Gradient descent, with the exact gradient."),
          Map.entry(
              Methods.SGD,
              "Stochastic gradient descent: each step follows the gradient on a random batch of samples."),
          Map.entry(
              Methods.ADAGRAD,
              "Stochastic gradient descent with a step for each weight, which shrinks as that weight's gradients add up."),
          Map.entry(
              Methods.ZO,
              "Zeroth-order descent: each step uses two values of f to estimate the slope along one random direction."),
          Map.entry(
              Methods.FD,
              "Gradient descent with finite differences: each gradient in d variables is estimated from d + 1 values of f."),
          Map.entry(
              Methods.ZO_SGD,
              "Zeroth-order descent on a random batch of samples, the same batch for both values of a difference."),
          Map.entry(
              Methods.ZO_SGD_INDEPENDENT,
              "Zeroth-order descent with a separate random batch for each of the two values of a difference."),
          Map.entry(
              Methods.FD_CENTRAL,
              "Gradient descent with central differences: 2d values of f for a gradient in d variables."),
          Map.entry(
              Methods.ZO_ORTHOGONAL,
              "Zeroth-order descent along several random, mutually orthogonal directions in each step."),
          Map.entry(
              Methods.LBFGS,
              "The quasi-Newton method L-BFGS, with finite-difference gradients and a line search."),
          Map.entry(
              Methods.CMA_ES,
              "An evolution strategy: it draws points from a Gaussian, and moves and reshapes it towards the best ones."),
          Map.entry(
              Methods.COORDINATE,
              "Changes one variable at a time, moving to the minimum of a parabola fitted to values of f."),
          Map.entry(
              Methods.SPSA,
              "Spall's method: each step uses two values of f, with all variables perturbed at once by random signs."),
          Map.entry(
              Methods.ZO_SVRG,
              "Zeroth-order descent on batches, with their noise reduced by an occasional estimate on all the data."),
          Map.entry(
              Methods.ZO_SIGNSGD,
              "Zeroth-order descent on batches that follows only the signs of its gradient estimate."),
          Map.entry(
              Methods.BOBYQA,
              "Powell's method: it fits a quadratic model to values of f, and minimizes it near the best point."),
          Map.entry(
              Methods.ZO_AUTO,
              "zobench's own method, which uses only values of f and needs no step size."));

  private MethodTerms() {}

  /** Returns a term for each method, under its name without any settings. */
  public static List<Term> of(List<Method> methods) {
    return methods.stream()
        .map(ConfiguredMethod::plainOf)
        .map(method -> new Term(method.name(), meaning(method)))
        .toList();
  }

  private static String meaning(Method method) {
    String own = Objects.requireNonNullElse(method.description(), "");
    return own.isBlank() ? BUILT_IN.getOrDefault(method, "The user's own method.") : own;
  }
}
