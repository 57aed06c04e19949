package org.zobench.kernel;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

class LoopsTest {
  private final Random random = new Random(1);

  @Test
  @EnabledIfSystemProperty(named = "zobench.vectorBits", matches = ".+")
  void theWidthAskedForIsTheOneInUse() {
    int bits = Backend.active().isVector() ? Integer.getInteger("zobench.vectorBits") : 64;
    assertEquals(bits, Backend.active().vectorBits());
  }

  @Test
  void bothHalvesOfTheSigmoidKeepTheirRelativePrecision() {
    double[] z = random.doubles(4003).map(u -> Math.pow(2 * u - 1, 3) * 700).toArray();
    double[] s = new double[z.length];
    double[] rest = new double[z.length];
    Loops.ACTIVE.sigmoid(z, s, rest, z.length);
    for (int i = 0; i < z.length; i++) {
      assertEquals(1, s[i] * (1 + StrictMath.exp(-z[i])), 1e-15);
      assertEquals(1, rest[i] * (1 + StrictMath.exp(z[i])), 1e-15);
    }
  }

  @Test
  void theSigmoidSaturatesExactlyAndPassesNaNOn() {
    double infinity = Double.POSITIVE_INFINITY;
    double[] z = {0, 800, -800, 1e308, -1e308, infinity, -infinity, Double.NaN};
    double[] s = new double[z.length];
    Loops.ACTIVE.sigmoid(z, s, new double[z.length], z.length);
    assertArrayEquals(new double[] {0.5, 1, 0, 1, 0, 1, 0}, Arrays.copyOf(s, 7));
    assertTrue(Double.isNaN(s[7]));
  }

  @Test
  void logIsWithinAFewUlps() {
    double[] x = random.doubles(4003).map(u -> Math.exp(Math.pow(2 * u - 1, 5) * 700)).toArray();
    x[0] = 1;
    double[] logs = x.clone();
    Loops.ACTIVE.log(logs, x.length);
    for (int i = 0; i < x.length; i++) {
      assertEquals(StrictMath.log(x[i]), logs[i], 4 * Math.ulp(StrictMath.log(x[i])));
    }
  }

  // Whole numbers make equality exact in any order of summation.
  @Property(seed = "1")
  void dotAndAddScaledCoverEveryLength(@ForAll @IntRange(max = 50) int count) {
    double[] x = random.ints(60, -99, 99).asDoubleStream().toArray();
    double[] y = random.ints(60, -99, 99).asDoubleStream().toArray();
    double[] expected = y.clone();
    double dot = 0;
    for (int i = 0; i < count; i++) {
      dot += x[3 + i] * y[i];
      expected[i] += 2 * x[3 + i];
    }
    assertEquals(dot, Loops.ACTIVE.dot(x, 3, y, count), 0);
    Loops.ACTIVE.addScaled(2, x, 3, y, y, count);
    assertArrayEquals(expected, y);
  }
}
