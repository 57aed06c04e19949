package org.zobench.bench.profile;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.zobench.data.InputException;
import org.zobench.experiment.setup.Catalog;

class StacksTest {
  private static final Stacks STACKS =
      new Stacks(
          """
          Main.main_[0];org.zobench.bench.profile.Profiler.repeat_[j];a.Tiles.multiply_[j];jdk.incubator.vector.DoubleVector.fma_[i];java.util.Objects.checkIndex_[i] 5
          Main.main_[0];org.zobench.bench.profile.Profiler.repeat_[j];a.Tiles.multiply_[j] 1
          org.zobench.bench.profile.Profiler.repeat_[j];a.Loss.value_[i];java.lang.Math.exp_[i];libmExp 3
          thread_start;C2Compiler::compile_method(ciEnv*, int) 1
          """);

  @Test
  void timeInTheJdkCountsForItsCaller() {
    List<OracleProfile.HotMethod> hottest = STACKS.hottest();
    assertEquals(new OracleProfile.HotMethod("a.Tiles.multiply", 6, 0.6), hottest.get(0));
    assertEquals(new OracleProfile.HotMethod("a.Loss.value", 3, 0.3), hottest.get(1));
    assertTrue(hottest.get(2).method().contains("JVM"));
  }

  @Test
  void theFlameGraphShowsNeitherHarnessNorInstructionsNorMarkup() throws IOException {
    String page = STACKS.flameGraph("<script>alert(1)</script>");
    assertTrue(page.contains("multiply"));
    for (String absent :
        List.of("Main.main", "C2Compiler", "DoubleVector", "<script>alert", "src=\"http")) {
      assertFalse(page.contains(absent), absent);
    }
  }

  @Test
  void vectorCodeIsToldFromTheApisJavaFallback() {
    assertEquals(new Compilation(1, 6 / 9.0, 0, List.of()), STACKS.compilation(List.of()));
    Stacks boxed =
        new Stacks(
            """
            a.Loss.exp_[j];jdk.incubator.vector.DoubleVector.blend_[i];jdk.internal.vm.vector.VectorSupport.blend_[i];jdk.incubator.vector.Double128Vector.bOp_[j] 3
            a.Loss.exp_[1] 1
            """);
    assertEquals(
        new Compilation(
            0.75,
            0,
            0.75,
            List.of(
                new Compilation.Miss(
                    "a.Loss.exp", "jdk.incubator.vector.DoubleVector.blend", "not intrinsified"))),
        boxed.compilation(List.of()));
  }

  @Test
  void aMethodIsProfiledByItsIterationOrElseByWholeRuns() {
    Catalog catalog = new Catalog(List.of());
    assertEquals("adagrad-step", Profiler.oracleOrMethod(catalog, "adagrad").name());
    assertEquals("zo-auto", Profiler.oracleOrMethod(catalog, "zo-auto").name());
    assertThrows(InputException.class, () -> Profiler.oracleOrMethod(catalog, "newton"));
  }
}
