package org.zobench.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class StacksTest {
  private static final Stacks STACKS =
      new Stacks(
          """
          Main.main_[0];org.zobench.bench.Profiler.repeat_[j];a.Tiles.multiply_[j];jdk.incubator.vector.DoubleVector.fma_[i];java.util.Objects.checkIndex_[i] 5
          Main.main_[0];org.zobench.bench.Profiler.repeat_[j];a.Tiles.multiply_[j] 1
          org.zobench.bench.Profiler.repeat_[j];a.Loss.value_[i];java.lang.Math.exp_[i];libmExp 3
          thread_start;C2Compiler::compile_method(ciEnv*, int) 1
          """);

  @Test
  void timeInTheJdkCountsForItsCaller() {
    List<Profile.HotMethod> hottest = STACKS.hottest();
    assertEquals(new Profile.HotMethod("a.Tiles.multiply", 6, 0.6), hottest.get(0));
    assertEquals(new Profile.HotMethod("a.Loss.value", 3, 0.3), hottest.get(1));
    assertTrue(hottest.get(2).method().contains("JVM"));
  }

  @Test
  void theFlameGraphShowsNeitherHarnessNorInstructionsNorMarkup() throws IOException {
    String page = STACKS.flameGraph("<script>alert(1)</script>");
    assertTrue(page.contains("multiply"));
    for (String absent : List.of("Main.main", "DoubleVector", "<script>alert", "src=\"http")) {
      assertFalse(page.contains(absent), absent);
    }
  }
}
