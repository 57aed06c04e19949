package org.zobench.data;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Names of classes. */
final class Labels {
  private static final int MOST_DIGITS = 40;

  private Labels() {}

  /** Spells a number in one way, so that {@code +1}, {@code 1.0} and {@code 1} are one class. */
  static String canonical(String label) {
    BigDecimal number = number(label.strip());
    return number == null ? label.strip() : number.stripTrailingZeros().toPlainString();
  }

  /** Returns the distinct labels: numbers in numerical order, then text. */
  static List<String> classes(List<String> labels) {
    return new HashSet<>(labels)
        .stream()
            .sorted(
                Comparator.comparing(
                        Labels::number, Comparator.nullsLast(Comparator.<BigDecimal>naturalOrder()))
                    .thenComparing(Comparator.naturalOrder()))
            .toList();
  }

  private static @Nullable BigDecimal number(String label) {
    try {
      BigDecimal number = new BigDecimal(label);
      return Math.abs((long) number.scale()) <= MOST_DIGITS ? number : null;
    } catch (NumberFormatException e) {
      return null;
    }
  }
}
