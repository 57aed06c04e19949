package org.zobench.report.chart;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.LongStream;
import org.jfree.chart.axis.NumberTickUnitSource;
import org.zobench.report.Format;

/**
 * Round values along an axis, and their labels. JFreeChart's own are worse: LogAxis spaces ticks
 * evenly in the exponent, which gives 10^-0.25 on a short range, and NumberAxis follows the default
 * locale and labels both 1.0000001 and 1.0000002 as 1E0.
 */
final class Ticks {
  record Tick(double position, String label) {}

  private static final String RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

  private Ticks() {}

  /** About {@code most} ticks or fewer between two positions, which on a log axis are exponents. */
  static List<Tick> of(Axis axis, double from, double to, int most) {
    List<Double> values = axis.log ? logValues(from, to, most) : multiples(from, to, most);
    DoubleFunction<String> format = axis.format != null ? axis.format : formatFor(values, axis.log);
    // Round values of different sizes need no decimals: 1 ms and 10 ms, not 1.00 ms and 10.0 ms.
    return values.stream()
        .map(v ->
            new Tick(
                axis.position(v),
                axis.log ? format.apply(v).replaceAll("\\.0+\\b", "") : format.apply(v)))
        .toList();
  }

  private static List<Double> logValues(double from, double to, int most) {
    if (to - from < 1 && Math.abs(to) < 300) {
      return multiples(Math.pow(10, from), Math.pow(10, to), most);
    }
    List<Double> dense = powers(from, to, 1, 1, 2, 5);
    if (dense.size() <= most && to - from < 2.7) {
      return dense;
    }
    int stride = (int) roundStep(Math.max(1, (to - from) / (most + 1)));
    List<Double> decades = powers(from, to, stride, 1);
    return decades.size() > 1 ? decades : dense;
  }

  private static List<Double> powers(double from, double to, int stride, int... mantissas) {
    List<Double> values = new ArrayList<>();
    for (int exponent = stride * (int) Math.floor(from / stride);
        exponent <= to;
        exponent += stride) {
      for (int mantissa : mantissas) {
        double value = Double.parseDouble(mantissa + "e" + exponent);
        if (Math.log10(value) >= from && Math.log10(value) <= to) {
          values.add(value);
        }
      }
    }
    return values;
  }

  private static List<Double> multiples(double from, double to, int most) {
    double step = roundStep((to - from) / most);
    long first = (long) Math.ceil(from / step - 1e-9);
    long last = (long) Math.floor(to / step + 1e-9);
    return LongStream.rangeClosed(first, last).limit(most + 1L).mapToObj(i -> i * step).toList();
  }

  /** The least of 1, 2 and 5 times a power of ten that is no smaller than this. */
  private static double roundStep(double least) {
    // The slack keeps a rounding error from skipping a step.
    return new NumberTickUnitSource().getCeilingTickUnit(least * (1 - 1e-9)).getSize();
  }

  private static DoubleFunction<String> formatFor(List<Double> values, boolean log) {
    double largest = values.stream().mapToDouble(Math::abs).max().orElse(1);
    if (largest >= (log ? 1e5 : 1e7)
        || (log ? values.stream().anyMatch(v -> v < 1e-3) : largest < 1e-3)) {
      return value -> scientific(value).replace('-', '−');
    }
    if (values.size() < 2 || (log && largest > 3 * values.get(0))) {
      return value -> Format.compact(value, 12);
    }
    int decimals = (int) Math.max(0, Math.ceil(-Math.log10(values.get(1) - values.get(0)) - 1e-3));
    return value -> Format.fixed(value, decimals).replace('-', '−');
  }

  private static String scientific(double value) {
    if (value == 0) {
      return "0";
    }
    BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(12));
    int exponent = rounded.precision() - rounded.scale() - 1;
    String mantissa = rounded.scaleByPowerOfTen(-exponent).stripTrailingZeros().toPlainString();
    StringBuilder label = new StringBuilder(mantissa.equals("1") ? "10" : mantissa + "×10");
    Integer.toString(exponent)
        .chars()
        .forEach(c -> label.append(c == '-' ? '⁻' : RAISED_DIGITS.charAt(c - '0')));
    return label.toString();
  }
}
