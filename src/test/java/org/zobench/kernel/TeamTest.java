package org.zobench.kernel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

class TeamTest {
  private final Team team = new Team(4, 13);
  private final int[] visits = new int[13];

  @Test
  void eachCallVisitsEachPanelOnce() {
    for (int call = 1; call <= 5000; call++) {
      team.run((member, panel) -> visits[panel]++);
      assertEquals(call, Arrays.stream(visits).min().orElseThrow());
      assertEquals(call, Arrays.stream(visits).max().orElseThrow());
    }
  }

  @Test
  void aFailureReachesTheCallerAndSpoilsNoLaterCall() {
    assertThrows(
        ArithmeticException.class,
        () -> team.run((member, panel) -> visits[panel] = 0 / (panel - 12)));
    team.run((member, panel) -> visits[panel] = 1);
    assertEquals(13, Arrays.stream(visits).sum());
  }

  @Test
  void aSmallInputGetsNoHelpers() {
    assertEquals(1, new Team(8, 3).size());
  }
}
