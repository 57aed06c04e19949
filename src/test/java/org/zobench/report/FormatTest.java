package org.zobench.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class FormatTest {
  @Test
  void numbers() {
    assertEquals("0.0120", Format.significant(0.012, 3));
    assertEquals("1,230", Format.significant(1234.5, 3));
    assertEquals("10.0", Format.significant(9.999, 3));
    assertEquals("-1.20e-7", Format.significant(-1.2e-7, 3));
    assertEquals("1e-6", Format.compact(1e-6));
    assertEquals("100", Format.compact(100));
    assertEquals("11,552", Format.count(11552));
    assertEquals("-inf", Format.fixed(Double.NEGATIVE_INFINITY, 2));
  }

  @Test
  void unitsChangeWhereRoundingReachesAThousand() {
    assertEquals("999 ns", Format.duration(999.4));
    assertEquals("1.00 us", Format.duration(999.6));
    assertEquals("2.50 min", Format.duration(150e9));
    assertEquals("6.27 kB", Format.bytes(6272));
    assertEquals("95.3%", Format.percent(0.9531));
    assertEquals("2.41x", Format.ratio(2.409));
    assertEquals("-", Format.duration(Double.NaN));
    assertEquals("-", Format.bytes(Double.NaN));
  }

  @Test
  void aShellSplitsACommandIntoItsArguments() throws IOException {
    List<String> arguments =
        List.of("3,5", "", "a b", "it's", "$HOME", "`echo x`", "*", "~", "a;b");
    Process shell =
        new ProcessBuilder("sh", "-c", "printf '%s\\n' " + Format.command(arguments)).start();
    assertEquals(
        arguments, new String(shell.getInputStream().readAllBytes(), UTF_8).lines().toList());
  }
}
