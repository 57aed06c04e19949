package org.zobench.report.chart;

import de.rototor.pdfbox.graphics2d.PdfBoxGraphics2D;
import java.awt.Image;
import java.awt.geom.AffineTransform;
import java.awt.image.AffineTransformOp;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;
import org.apache.pdfbox.pdmodel.graphics.image.LosslessFactory;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.apache.pdfbox.util.Matrix;
import org.jfree.chart.ui.Size2D;

/** Draws a figure with PDFBox, as one page of vector graphics that is the size of the figure. */
final class Pdf {
  private static final int LEAST_IMAGE_SIDE = 336;

  private Pdf() {}

  static byte[] of(Figure figure) {
    try (PDDocument document = new PDDocument()) {
      // The size is known only afterwards. At a height of 0, the figure hangs below the origin.
      PdfBoxGraphics2D graphics = new PdfBoxGraphics2D(document, 0, 0);
      graphics.setFontTextDrawer(new PdfText(document));
      graphics.setImageEncoder((_, _, image, _) -> enlarged(document, image));
      Size2D size = figure.draw(new Canvas(graphics));
      graphics.dispose();
      addPage(document, graphics.getXFormObject(), size);

      // Otherwise the identifier comes from the clock, and a figure's bytes change at each run.
      document.setDocumentId(0L);
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      // Drawings are compressed anyway. Object streams would make it PDF 1.6, which pdflatex warns
      // of.
      document.save(bytes, CompressParameters.NO_COMPRESSION);
      return bytes.toByteArray();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void addPage(PDDocument document, PDFormXObject drawing, Size2D size)
      throws IOException {
    float width = (float) Math.ceil(size.width);
    float height = (float) Math.ceil(size.height);
    drawing.setBBox(new PDRectangle(0, -height, width, height));
    PDPage page = new PDPage(new PDRectangle(width, height));
    document.addPage(page);
    try (PDPageContentStream content = new PDPageContentStream(document, page)) {
      content.transform(Matrix.getTranslateInstance(0, height));
      content.drawForm(drawing);
    }
  }

  /** Repeats each pixel, since some viewers blur a small image whatever the file asks for. */
  private static PDImageXObject enlarged(PDDocument document, Image image) {
    BufferedImage small = (BufferedImage) image;
    int scale = Math.ceilDiv(LEAST_IMAGE_SIDE, Math.max(small.getWidth(), small.getHeight()));
    AffineTransformOp repeat =
        new AffineTransformOp(
            AffineTransform.getScaleInstance(scale, scale),
            AffineTransformOp.TYPE_NEAREST_NEIGHBOR);
    try {
      return LosslessFactory.createFromImage(document, repeat.filter(small, null));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
