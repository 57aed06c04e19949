package org.zobench.report.runs;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;

class BaselineTest {
  private static Optional<String> level(OptionalDouble floor, double... ends) {
    return Baseline.underBest(floor, ends, ends).map(BigDecimal::toPlainString);
  }

  @Test
  void aFarFloorGivesWayToARoundLevelUnderTheBest() {
    assertEquals(Optional.of("0.5994"), level(OptionalDouble.of(0), 0.6001, 0.6025, 0.9));
  }

  @Test
  void theFloorStaysIfItShowsTheEndsApart() {
    assertEquals(Optional.empty(), level(OptionalDouble.of(0.5), 0.501, 0.51));
    assertEquals(Optional.empty(), level(OptionalDouble.of(0.5), 0.5, 0.51));
  }

  @Test
  void tiesAndBrokenRunsAreNoReasonToLeaveTheFloor() {
    assertEquals(
        Optional.empty(), level(OptionalDouble.of(0), 0.6, 0.6 + 1e-9, Double.POSITIVE_INFINITY));
    assertEquals(Optional.empty(), level(OptionalDouble.empty(), Double.NaN));
  }

  @Test
  void anObjectiveWithNoFloorMayBeNegative() {
    assertEquals(Optional.of("-12"), level(OptionalDouble.empty(), -10, -4));
  }

  @Test
  void theLevelIsUnderALuckySeedToo() {
    assertEquals(
        Optional.of(new BigDecimal("7.7")),
        Baseline.underBest(OptionalDouble.of(0), new double[] {10, 11}, new double[] {8}));
  }
}
