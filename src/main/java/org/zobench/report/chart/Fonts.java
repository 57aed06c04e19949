package org.zobench.report.chart;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.util.Collection;
import java.util.stream.Stream;
import javax.swing.text.StyleContext;
import org.zobench.report.PlainText;

/** The typeface of figures. Java measures the text that a browser later draws. */
public final class Fonts {
  public static final String MISSING_NOTICE =
      "Figures are left out because Java cannot load a font. Install fontconfig, a font and a full"
          + " JDK (Debian, Ubuntu: apt install fontconfig fonts-liberation default-jdk).";

  static final String CSS_FAMILY = "Helvetica, Arial, 'Liberation Sans', sans-serif";

  private static final String FAMILY = findFamily();

  private Fonts() {}

  public static boolean available() {
    return !FAMILY.isEmpty();
  }

  /** For ticks and for labels among the data. */
  static Font small() {
    return font(Font.PLAIN, 12);
  }

  /** For the labels of axes, and for legends. */
  static Font large() {
    return font(Font.PLAIN, 13);
  }

  static Font bold() {
    return font(Font.BOLD, 13);
  }

  /** Unlike Font's constructor, this takes glyphs that the family lacks from the system's fonts. */
  private static Font font(int style, int size) {
    return StyleContext.getDefaultStyleContext().getFont(FAMILY, style, size);
  }

  /** The width of the widest of these texts in the small font. */
  static double widest(Collection<String> texts) {
    return texts.stream().mapToDouble(text -> width(PlainText.line(text), small())).max().orElse(0);
  }

  private static double width(String text, Font font) {
    return font.getStringBounds(text, new FontRenderContext(null, true, true)).getWidth();
  }

  private static String findFamily() {
    // Otherwise macOS shows an icon in the dock, and a stale DISPLAY is an error.
    System.getProperties().putIfAbsent("java.awt.headless", "true");
    try {
      // These three have the same widths, so the layout holds whichever the reader has.
      String family =
          Stream.of("Helvetica", "Arial", "Liberation Sans")
              .filter(name -> new Font(name, Font.PLAIN, 12).getFamily().equals(name))
              .findFirst()
              .orElse(Font.SANS_SERIF);
      if (width("0", new Font(family, Font.PLAIN, 12)) > 0) {
        return family;
      }
    } catch (LinkageError | InternalError | RuntimeException noFonts) {
      // Which of these is thrown depends on the JDK and on the library that is missing.
    }
    System.err.println(MISSING_NOTICE);
    return "";
  }
}
