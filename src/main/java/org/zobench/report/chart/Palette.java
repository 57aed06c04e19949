package org.zobench.report.chart;

import java.awt.Color;
import java.util.Arrays;
import java.util.List;

/** The colours of figures, but for those of methods, which are in {@link Looks}. */
final class Palette {
  static final Color INK = new Color(0x222222);
  static final Color MUTED = new Color(0x555555);
  static final Color BOUND = new Color(0x808080);
  static final Color GRID = new Color(0xE6E6E6);
  static final Color BLANK = new Color(0xF5F5F5);
  static final Color FRAME = new Color(0xE69F00);

  // From Paul Tol's muted scheme.
  private static final List<Color> SPARE =
      colors(0xCC6677, 0x117733, 0x332288, 0x999933, 0xDDCC77, 0x88CCEE);
  // Viridis without its yellow end, which is faint on white.
  private static final List<Color> FAMILY =
      colors(0xA0DA39, 0x4AC16D, 0x1FA187, 0x277F8E, 0x365C8D, 0x46327E, 0x440154);
  private static final List<Color> HEAT = colors(0xF7FBF2, 0xCCEBC5, 0x7BCCC4, 0x2B8CBE, 0x084081);
  private static final List<Color> NEGATIVE = colors(0xE6EFF6, 0x67A9CF, 0x134B87);
  private static final List<Color> POSITIVE = colors(0xFCEAE0, 0xEF8A62, 0x9A1027);

  private Palette() {}

  static Color family(int index, int size) {
    return along(FAMILY, (index + 0.5) / size);
  }

  static Color heat(double share) {
    return along(HEAT, share);
  }

  /** For a share in [-1, 1]. The ramps start off white, so that only a zero looks like one. */
  static Color diverging(double share) {
    return share == 0 ? Color.WHITE : along(share < 0 ? NEGATIVE : POSITIVE, Math.abs(share));
  }

  static Color grey(double share) {
    return along(List.of(Color.WHITE, Color.BLACK), share);
  }

  /** A pale form of a colour, on which that colour can be seen. */
  static Color tint(Color color) {
    return along(List.of(Color.WHITE, color), 0.35);
  }

  static Color textOn(Color ground) {
    double luma = 0.299 * ground.getRed() + 0.587 * ground.getGreen() + 0.114 * ground.getBlue();
    return luma < 135 ? Color.WHITE : INK;
  }

  static Color spare(int index) {
    // Steps of the golden angle keep any number of hues apart.
    return index < SPARE.size() ? SPARE.get(index) : Color.getHSBColor(index * 0.382f, 0.7f, 0.6f);
  }

  private static Color along(List<Color> ramp, double share) {
    double position = Math.max(0, Math.min(1, share)) * (ramp.size() - 1);
    int stop = Math.min((int) position, ramp.size() - 2);
    float[] from = ramp.get(stop).getRGBColorComponents(null);
    float[] to = ramp.get(stop + 1).getRGBColorComponents(null);
    int rgb = 0;
    for (int i = 0; i < 3; i++) {
      rgb = (rgb << 8) | (int) Math.round(255 * (from[i] + (position - stop) * (to[i] - from[i])));
    }
    return new Color(rgb);
  }

  private static List<Color> colors(int... rgb) {
    return Arrays.stream(rgb).mapToObj(Color::new).toList();
  }
}
