package org.zobench.report.chart;

import java.awt.Image;
import java.awt.image.RenderedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.apache.batik.svggen.DefaultImageHandler;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.jfree.chart.ui.Size2D;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.zobench.report.PlainText;

/** Draws a figure with Batik, as a small, self-contained SVG file whose text stays text. */
final class Svg {
  private static final String NAMESPACE = "http://www.w3.org/2000/svg";

  private static final List<String> NEEDLESS =
      List.of("font-family", "text-rendering", "shape-rendering", "stroke-miterlimit", "xml:space");

  private Svg() {}

  static String of(Figure figure) {
    SVGGeneratorContext context = SVGGeneratorContext.createDefault(newDocument());
    context.setPrecision(1);
    context.setComment(null);
    context.setImageHandler(new EmbeddedPng());
    SVGGraphics2D graphics = new SVGGraphics2D(context, false);
    Size2D size = figure.draw(new Canvas(graphics));
    return finish(graphics.getRoot(), size, figure.caption());
  }

  private static Document newDocument() {
    try {
      return DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().newDocument();
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
  }

  private static String finish(Element svg, Size2D size, String title) {
    Document document = svg.getOwnerDocument();
    NodeList all = svg.getElementsByTagName("*");
    for (Element element :
        IntStream.range(0, all.getLength()).mapToObj(i -> (Element) all.item(i)).toList()) {
      NEEDLESS.forEach(element::removeAttribute);
      if (element.getTagName().equals("text")) {
        Power.in(element.getTextContent()).ifPresent(power -> raiseExponent(element, power));
      }
    }
    Element ground = document.createElementNS(NAMESPACE, "rect");
    setSize(ground, size);
    ground.setAttribute("fill", "white");
    ground.setAttribute("stroke", "none");
    svg.insertBefore(ground, svg.getFirstChild());
    Element name = document.createElementNS(NAMESPACE, "title");
    name.setTextContent(PlainText.line(title));
    svg.insertBefore(name, ground);
    setSize(svg, size);
    svg.setAttribute(
        "viewBox", "0 0 " + svg.getAttribute("width") + " " + svg.getAttribute("height"));
    svg.setAttribute("font-family", Fonts.CSS_FAMILY);
    return serialize(svg);
  }

  private static void setSize(Element element, Size2D size) {
    element.setAttribute("width", Integer.toString((int) Math.ceil(size.width)));
    element.setAttribute("height", Integer.toString((int) Math.ceil(size.height)));
  }

  private static void raiseExponent(Element text, Power power) {
    Element exponent = text.getOwnerDocument().createElementNS(NAMESPACE, "tspan");
    exponent.setAttribute("dy", Integer.toString(-Power.EXPONENT_RISE));
    exponent.setAttribute("font-size", Power.EXPONENT_SIZE + "px");
    exponent.setTextContent(power.exponent());
    text.setTextContent(power.base());
    text.appendChild(exponent);
  }

  private static String serialize(Element svg) {
    try {
      Transformer transformer = TransformerFactory.newDefaultInstance().newTransformer();
      transformer.setOutputProperty(OutputKeys.OMIT_XML_DECLARATION, "yes");
      StringWriter text = new StringWriter();
      transformer.transform(new DOMSource(svg), new StreamResult(text));
      return text + "\n";
    } catch (TransformerException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Batik's own handler needs its codec module, and lets browsers blur an enlarged image. */
  private static final class EmbeddedPng extends DefaultImageHandler {
    @Override
    protected void handleHREF(Image image, Element element, SVGGeneratorContext context) {
      ByteArrayOutputStream png = new ByteArrayOutputStream();
      try (ImageOutputStream out = new MemoryCacheImageOutputStream(png)) {
        ImageIO.write((RenderedImage) image, "png", out);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      element.setAttribute("style", "image-rendering:pixelated");
      element.setAttribute(
          "href", "data:image/png;base64," + Base64.getEncoder().encodeToString(png.toByteArray()));
    }
  }
}
