package com.example.plugin;

import org.zobench.experiment.Checkpoint;
import org.zobench.experiment.Lab;
import org.zobench.experiment.Result;
import org.zobench.experiment.Trial;
import org.zobench.method.Methods;
import org.zobench.oracle.Budget;
import org.zobench.problem.Problem;

/** zobench as a library: wrap a function, tune a method on it, and read the trace. */
public final class Demo {
  private Demo() {}

  public static void main(String[] args) {
    Problem bowl = Problem.of("bowl", 2, w -> Math.pow(w[0] - 1, 2) + Math.pow(w[1] + 2, 2));
    Trial trial = Trial.of(bowl, Methods.ZO, Budget.evals(200));
    Result result = Lab.onAllCores().tune(trial).best().run();
    for (Checkpoint at : result.trace()) {
      System.out.println(at.cost() + " " + at.value());
    }
    System.out.println(result.status() + " at " + result.weights()[0] + " " + result.weights()[1]);
  }
}
