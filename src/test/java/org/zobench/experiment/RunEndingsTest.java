package org.zobench.experiment;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.zobench.data.Corpus;
import org.zobench.data.InputException;
import org.zobench.experiment.setup.Catalog;
import org.zobench.method.IterativeMethod;
import org.zobench.method.Method;
import org.zobench.method.Methods;
import org.zobench.method.Settings;
import org.zobench.oracle.Access;
import org.zobench.oracle.Budget;
import org.zobench.oracle.RunOver;
import org.zobench.problem.Classification;
import org.zobench.problem.Labels;
import org.zobench.problem.Objective;
import org.zobench.problem.Problem;
import org.zobench.problem.functions.LeastSquares;
import org.zobench.report.runs.Words;

/** How runs end when the method, the objective or the settings are awkward. */
class RunEndingsTest {
  private static final Problem REGRESSION = new LeastSquares(1);

  private static double bowl(double[] w) {
    return Arrays.stream(w).map(x -> (x - 1) * (x - 1)).sum();
  }

  private static Method repeating(BiConsumer<Objective, double[]> iteration) {
    return new IterativeMethod() {
      @Override
      public String name() {
        return "mine";
      }

      @Override
      public Runnable start(Objective f, double[] w, Settings settings) {
        return () -> iteration.accept(f, w);
      }
    };
  }

  @Test
  void differencesLostInPrintedDigitsStallTheRun() {
    Problem printed =
        Problem.of(
            "printed", 3, w -> new BigDecimal(bowl(w) + 1).round(new MathContext(6)).doubleValue());
    for (Method method : List.of(Methods.FD, Methods.LBFGS)) {
      Trial trial = Trial.of(printed, method, Budget.evals(100));
      assertEquals(Status.STALLED, trial.run().status());
      assertTrue(Words.onLostDifferences(trial.run()).orElseThrow().contains("h = 1e-6"));
      assertEquals(Status.DONE, trial.with(trial.settings().withH(1e-2)).run().status());
    }
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "0.5, 0", "0, 7", "0.5, 7"})
  void aTinyHIsAsRuinousAsInThePlainForm(double l2, int batch) {
    Problem digits =
        Classification.sigmoid(Corpus.generated(30).selectDefault(), Labels.PLUS_MINUS_ONE)
            .withL2(l2);
    for (double h : new double[] {1e-16, 1e-13, 1e-10}) {
      Settings settings = Settings.DEFAULTS.withStep(0.1).withH(h).withBatch(batch);
      assertArrayEquals(
          new Trial(digits.plain(), Methods.FD, settings, Budget.iterations(2)).run().weights(),
          new Trial(digits, Methods.FD, settings, Budget.iterations(2)).run().weights());
    }
  }

  @Test
  void aBudgetInSecondsEndsWithinOneCallAndShowsTheTimeUsed() {
    AtomicInteger calls = new AtomicInteger();
    Problem costly =
        Problem.of(
            "costly",
            500,
            w -> {
              calls.incrementAndGet();
              for (long until = System.nanoTime() + 10_000_000; System.nanoTime() < until; ) {
                Thread.onSpinWait();
              }
              return bowl(w);
            });
    Result result = Trial.of(costly, Methods.FD, Budget.seconds(0.035)).run();
    // One call is the checkpoint at the start. A slower machine only makes fewer.
    assertTrue(calls.get() <= 1 + 4, calls + " calls");
    assertEquals(0, result.last().iteration());
    assertTrue(result.last().cost() > 0.035);
  }

  @Test
  void aMethodThatNeverAsksIsStopped() {
    Method idle = repeating((f, w) -> {});
    Result result = Trial.of(REGRESSION, idle, Budget.evals(10)).run();
    assertEquals(Status.THREW, result.status());
    assertTrue(result.showsDefect());
    assertEquals(Status.STALLED, Trial.of(REGRESSION, idle, Budget.seconds(0.01)).run().status());
  }

  @Test
  void aMethodThatSwallowsTheRefusalStillEnds() {
    Method stubborn =
        repeating((f, w) -> {
          try {
            w[0] += 1e-3 * f.value(w);
          } catch (RunOver ignored) {
            w[0] = 1e9;
          }
        });
    Result result = Trial.of(REGRESSION, stubborn, Budget.evals(3)).run();
    assertEquals(3, result.last().iteration());
    assertEquals(Status.DONE, result.status());
  }

  @Test
  void anErrorEndsOnlyItsOwnRun() {
    Method broken =
        repeating((f, w) -> {
          throw new InternalError("broken");
        });
    List<Result> results =
        new Lab(2, Progress.SILENT)
            .runAll(
                Stream.of(broken, Methods.LBFGS)
                    .map(method -> Trial.of(REGRESSION, method, Budget.evals(200)))
                    .toList(),
                Monitor.ENDS);
    assertEquals(List.of(Status.THREW, Status.DONE), results.stream().map(Result::status).toList());
  }

  @ParameterizedTest
  @CsvSource({
    "zo-auto, VALUES, VALUES",
    "zo-auto, GRADIENTS, SAMPLES",
    "zo, GRADIENTS, VALUES",
    "zo-sgd, SAMPLES, SAMPLES",
    "sgd, GRADIENTS, GRADIENTS"
  })
  void aResultNamesWhatTheMethodAskedFor(String name, Access allowed, Access asked) {
    Trial trial = Trial.of(REGRESSION, new Catalog(List.of()).method(name), Budget.evals(40));
    assertEquals(asked, trial.withStep(1e-4).with(allowed).run().access());
  }

  @Test
  void aMethodCannotGetPastItsAccess() {
    assertThrows(
        InputException.class,
        Trial.of(REGRESSION, Methods.ZO_SGD, Budget.evals(9)).with(Access.VALUES)::run);
    assertThrows(
        InputException.class,
        Trial.of(REGRESSION, Methods.GD, Budget.evals(9)).with(Access.SAMPLES)::run);
    Method sampling = repeating((f, w) -> f.batch(new int[1]).value(w));
    Method descending = repeating((f, w) -> f.batch(new int[1]).addGradient(w, -1e-3, w));
    assertEquals(
        Status.THREW,
        Trial.of(REGRESSION, sampling, Budget.evals(1)).with(Access.VALUES).run().status());
    assertEquals(
        Status.THREW,
        Trial.of(REGRESSION, descending, Budget.evals(1)).with(Access.SAMPLES).run().status());
    assertEquals(
        Access.GRADIENTS, Trial.of(REGRESSION, descending, Budget.evals(1)).run().access());
  }

  @Test
  void aCompactResultGivesItsWeightsAgain() {
    Result full =
        Trial.of(Problem.of("wide", 5000, RunEndingsTest::bowl), Methods.ZO, Budget.evals(9))
            .withStep(1e-4)
            .run();
    Result compact = full.compact();
    assertNotSame(compact.weights(), compact.weights());
    assertArrayEquals(full.weights(), compact.weights());
    assertEquals(5000, compact.nonzeros());
  }
}
