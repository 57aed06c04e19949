package org.zobench.experiment;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.zobench.method.Settings.DEFAULTS;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.zobench.method.Method;
import org.zobench.method.Methods;
import org.zobench.method.Schedule;
import org.zobench.method.Settings;
import org.zobench.method.Update;
import org.zobench.oracle.Budget;
import org.zobench.problem.Mnist;

/** The reference runs were made independently, with NumPy. */
@EnabledIfEnvironmentVariable(named = "MNIST_DIR", matches = ".+")
class MnistRunTest {
  @Test
  void gradientDescent() {
    check(Methods.GD, DEFAULTS.withStep(0.08), 100, 0.6999836372981659, 633, 0.8564668769716088);
  }

  @Test
  void decreasingSteps() {
    check(
        Methods.GD,
        DEFAULTS.withStep(0.2).withSchedule(Schedule.SQRT),
        100,
        0.764497057122923,
        633,
        0.7839116719242902);
  }

  @Test
  void proximalGradient() {
    check(
        Methods.GD,
        DEFAULTS.withStep(0.08).withL1(0.005),
        100,
        0.733547677466512,
        254,
        0.8275499474237644);
  }

  @Test
  void fullBatchAdagrad() {
    check(
        Methods.ADAGRAD,
        DEFAULTS.withStep(0.005).withUpdate(Update.ADAGRAD),
        100,
        0.7791413290263167,
        633,
        0.7723449001051524);
  }

  @Test
  void finiteDifferences() {
    check(
        Methods.FD,
        DEFAULTS.withStep(0.08).withH(0.001),
        20,
        0.842065563568415,
        633,
        0.667192429022082);
  }

  @Test
  void aLargeStepStallsOnThePlateauAndLaterEscapes() {
    Trial trial = Trial.of(Mnist.THREE_FIVE, Methods.GD, Budget.iterations(1000)).withStep(2);
    assertEquals(Status.PLATEAU, trial.run().status());
    assertEquals(1, trial.run().last().value(), 1e-3);
    assertEquals(Status.DONE, trial.with(Budget.iterations(2500)).run().status());
  }

  private static void check(
      Method method,
      Settings settings,
      int iterations,
      double value,
      int nonzeros,
      double accuracy) {
    Result result =
        new Trial(Mnist.THREE_FIVE, method, settings, Budget.iterations(iterations)).run();
    assertEquals(value, result.last().value(), 1e-9 * value);
    assertEquals(nonzeros, result.nonzeros());
    assertEquals(accuracy, result.accuracy().orElseThrow(), 1e-15);
  }
}
