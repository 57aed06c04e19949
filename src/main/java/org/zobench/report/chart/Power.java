package org.zobench.report.chart;

import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A label that ends in a power of ten, with its exponent in ordinary digits. Few fonts have all of
 * Unicode's raised digits, and those that do draw them too small.
 */
record Power(String base, String exponent) {
  static final int EXPONENT_SIZE = 9;
  static final int EXPONENT_RISE = 5;

  private static final Pattern FORM = Pattern.compile("(.*10)([⁻⁰¹²³⁴-⁹]+)");

  static Optional<Power> in(String label) {
    Matcher power = FORM.matcher(label);
    return power.matches()
        ? Optional.of(
            new Power(power.group(1), Normalizer.normalize(power.group(2), Normalizer.Form.NFKC)))
        : Optional.empty();
  }
}
