package org.zobench.kernel;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PeakLoopsTest {
  @Test
  void makesAsManyMultiplyAddsAsItClaims() {
    assertEquals(PeakLoops.multiplyAddsPerCall(), PeakLoops.multiplyAdd());
  }

  @Test
  void readsEveryWord() {
    long[] words = new Random(1).longs(3 * PeakLoops.READ_BLOCK).toArray();
    assertEquals(Arrays.stream(words).sum(), PeakLoops.sum(words));
  }
}
