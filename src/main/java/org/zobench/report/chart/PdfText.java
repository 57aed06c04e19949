package org.zobench.report.chart;

import de.rototor.pdfbox.graphics2d.IPdfBoxGraphics2DFontTextDrawer;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.io.IOException;
import java.text.AttributedCharacterIterator;
import java.text.Bidi;
import java.util.Optional;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.util.Matrix;

/**
 * Writes a PDF's text in the Liberation Sans that PDFBox ships, which has the widths of {@link
 * Fonts}. Any other font would make PDFBox scan the system's, and cache them in the user's home.
 * Text that is bold, runs from right to left or needs other glyphs is left to be drawn as outlines.
 */
final class PdfText implements IPdfBoxGraphics2DFontTextDrawer {
  private static final String FONT = "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";

  private final PDType0Font font;
  private final CmapLookup glyphs;

  PdfText(PDDocument document) throws IOException {
    TrueTypeFont file =
        new TTFParser()
            .parse(
                RandomAccessReadBuffer.createBufferFromStream(
                    PDDocument.class.getResourceAsStream(FONT)));
    // Java measured the text without ligatures, and looking for them is slow.
    file.setEnableGsub(false);
    this.font = PDType0Font.load(document, file, true);
    this.glyphs = file.getUnicodeCmapLookup();
  }

  @Override
  public boolean canDrawText(AttributedCharacterIterator characters, IFontTextDrawerEnv page) {
    String text = text(characters);
    String shown = Power.in(text).map(power -> power.base() + power.exponent()).orElse(text);
    return page.getFont().isPlain()
        && new Bidi(shown, Bidi.DIRECTION_LEFT_TO_RIGHT).isLeftToRight()
        && shown.codePoints().allMatch(character -> glyphs.getGlyphId(character) != 0);
  }

  @Override
  public void drawText(AttributedCharacterIterator characters, IFontTextDrawerEnv page)
      throws IOException {
    String text = text(characters);
    Optional<Power> power = Power.in(text);
    PDPageContentStream content = page.getContentStream();
    page.applyPaint(page.getPaint(), null);
    content.beginText();
    // Java's y axis points down, and a font's points up.
    content.setTextMatrix(Matrix.getScaleInstance(1, -1));
    content.setFont(font, page.getFont().getSize2D());
    content.showText(power.map(Power::base).orElse(text));
    if (power.isPresent()) {
      content.setFont(font, Power.EXPONENT_SIZE);
      content.setTextRise(Power.EXPONENT_RISE);
      content.showText(power.get().exponent());
    }
    content.endText();
  }

  @Override
  public FontMetrics getFontMetrics(Font measured, IFontTextDrawerEnv page) {
    Graphics2D ruler = page.getCalculationGraphics();
    ruler.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    return ruler.getFontMetrics(measured);
  }

  private static String text(AttributedCharacterIterator characters) {
    StringBuilder text = new StringBuilder();
    for (int i = characters.getBeginIndex(); i < characters.getEndIndex(); i++) {
      text.append(characters.setIndex(i));
    }
    characters.first();
    return text.toString();
  }
}
