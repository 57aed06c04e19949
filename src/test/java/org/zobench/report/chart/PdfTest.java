package org.zobench.report.chart;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;
import org.zobench.report.write.Reports;

class PdfTest {
  private static Figure chart(String label) {
    Series series = new Series(label, new double[] {1, 2}, new double[] {1, 1e-12});
    return new LineChart("l", "", new Plot(Axis.linear("f − 0.5"), Axis.log("")).add(series));
  }

  private static String text(Figure figure) throws IOException {
    try (PDDocument document = Loader.loadPDF(figure.pdf())) {
      return new PDFTextStripper().getText(document);
    }
  }

  private static BufferedImage picture(Figure figure) throws IOException {
    try (PDDocument document = Loader.loadPDF(figure.pdf())) {
      return new PDFRenderer(document).renderImage(0);
    }
  }

  @Test
  void theOnePageHasTheSizeOfTheSvg() throws Exception {
    Element svg = Reports.elements(chart("gd").svg(), "svg").getFirst();
    try (PDDocument document = Loader.loadPDF(chart("gd").pdf())) {
      PDRectangle page = document.getPage(0).getMediaBox();
      assertEquals(1, document.getNumberOfPages());
      assertEquals(Float.parseFloat(svg.getAttribute("width")), page.getWidth());
      assertEquals(Float.parseFloat(svg.getAttribute("height")), page.getHeight());
      assertTrue(document.getVersion() <= 1.5, "the newest that pdflatex takes without a warning");
    }
  }

  @Test
  void textReadsBackWithItsMinusSignsAndExponents() throws IOException {
    String text = text(chart("спуск λ"));
    assertTrue(text.contains("f − 0.5") && text.contains("спуск λ"), text);
    assertTrue(text.replaceAll("\\s", "").contains("10−10"), text);
  }

  @ParameterizedTest
  @ValueSource(strings = {"最急降下法", "שלום", "😀", "∇"})
  void otherScriptsAreDrawnAsOutlines(String label) throws IOException {
    assertFalse(text(chart(label)).contains(label));
    BufferedImage page = picture(chart(label));
    // The legend's line is coloured, so grey ink in its row is the label's.
    int[] legend = page.getRGB(0, 380, page.getWidth(), 20, null, 0, page.getWidth());
    assertTrue(IntStream.of(legend).anyMatch(rgb -> (rgb >> 16 & 0xFF) < 0xB0));
  }

  @Test
  void aFigureIsSmallAndAlwaysHasTheSameBytes() {
    assertArrayEquals(chart("gd").pdf(), chart("gd").pdf());
    assertTrue(chart("gd").pdf().length < 20_000);
  }

  @Test
  void anImageKeepsItsSharpPixels() throws IOException {
    BufferedImage page = picture(new ImageGrid("i", "", 2, 2).grey("", new double[] {0, 1, 1, 0}));
    long greys =
        IntStream.range(20, 120)
            .map(x -> page.getRGB(x, 30) & 0xFF)
            .filter(v -> v > 5 && v < 250)
            .count();
    assertTrue(greys <= 2, greys + " blurred pixels");
    assertEquals(0xFFFFFFFF, page.getRGB(40, 30));
    assertEquals(0xFF000000, page.getRGB(100, 30));
  }
}
