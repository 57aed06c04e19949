package org.zobench.report.chart;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.jfree.data.Range;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import org.zobench.report.write.Reports;

class FigureTest {
  private static List<String> labels(Axis axis, double from, double to) {
    return Ticks.of(axis, axis.position(from), axis.position(to), 6).stream()
        .map(Ticks.Tick::label)
        .toList();
  }

  @Test
  void logTicksSuitShortAndLongRanges() {
    Axis log = Axis.log("");
    assertEquals(List.of("0.55", "0.60", "0.65", "0.70"), labels(log, 0.54, 0.72));
    assertEquals(List.of("1", "2", "5", "10", "20"), labels(log, 0.9, 30));
    assertEquals(List.of("10⁻²⁰", "10⁻¹⁵", "10⁻¹⁰", "10⁻⁵", "10⁰"), labels(log, 1e-24, 2));
  }

  @Test
  void anyNumbersGiveAWellFormedFigure() throws Exception {
    double[] awkward = {
      0, -1, 1, Double.MIN_VALUE, Double.MAX_VALUE, Double.NaN, Double.NEGATIVE_INFINITY
    };
    for (Axis axis :
        List.of(Axis.linear("a"), Axis.log("a"), Axis.log("a").to(0.5), Axis.linear("a").from(2))) {
      for (double first : awkward) {
        for (double second : awkward) {
          double[] values = {first, second};
          Series series = new Series("s", values, values).band(new double[] {0, 0}, values);
          Plot plot =
              new Plot(axis, axis).add(series).horizontal("h", first).point("p", first, second);
          for (Figure figure :
              List.of(
                  new LineChart("l", "", plot),
                  new DotChart("b", "", axis).add("r", first, second, first))) {
            String svg = figure.svg();
            assertFalse(svg.contains("NaN") || svg.contains("∞"), first + ", " + second);
            assertEquals(1, Reports.elements(svg, "svg").size());
          }
        }
      }
    }
  }

  @Test
  void aLongCurveIsThinnedButKeepsItsSpike() {
    double[] x = IntStream.range(0, 100_000).asDoubleStream().toArray();
    double[] y =
        IntStream.range(0, x.length).mapToDouble(i -> i == 54_321 ? 9 : Math.sin(i)).toArray();
    Series series = new Series("s", x, y);
    Axis axis = Axis.linear("");
    List<Curve.Point> points =
        Curve.thinned(Curve.visible(series, axis, axis), new Range(0, x.length));
    assertTrue(points.stream().anyMatch(point -> point.y() == 9));
    assertTrue(new LineChart("l", "", new Plot(axis, axis).add(series)).svg().length() < 20_000);
  }

  @Test
  void anAxisLabelIsTextAndNotOutlines() {
    Plot plot = new Plot(Axis.linear("across"), Axis.linear("upwards"));
    assertTrue(new LineChart("l", "", plot).svg().contains(">upwards</text>"));
  }

  @Test
  void aHeatMapFramesItsLowestCell() throws Exception {
    HeatMap map = new HeatMap("h", "").rows("", List.of("a", "b")).columns("", List.of("c"));
    String svg = map.set(0, 0, 2).set(1, 0, 1).svg();
    Element frame =
        Reports.elements(svg, "rect").stream()
            .filter(rect -> inherited(rect, "stroke-width").equals("3"))
            .findFirst()
            .orElseThrow();
    Element lowest =
        Reports.elements(svg, "text").stream()
            .filter(text -> text.getTextContent().equals("1.00"))
            .findFirst()
            .orElseThrow();
    double depth =
        Double.parseDouble(lowest.getAttribute("y")) - Double.parseDouble(frame.getAttribute("y"));
    assertTrue(depth > 0 && depth < Double.parseDouble(frame.getAttribute("height")));
  }

  private static String inherited(Element element, String attribute) {
    return !element.hasAttribute(attribute) && element.getParentNode() instanceof Element parent
        ? inherited(parent, attribute)
        : element.getAttribute(attribute);
  }

  @Test
  void figuresWithoutDataAreWellFormed() throws Exception {
    for (Figure figure :
        List.of(
            new LineChart("l", ""),
            new DotChart("b", "", Axis.log("")),
            new HeatMap("h", ""),
            new CategoryMap("c", ""),
            new ImageGrid("i", "", 1, 1).grey("\n\na", new double[1]))) {
      assertEquals(1, Reports.elements(figure.svg(), "svg").size());
    }
  }

  @Test
  void onlyAnExactZeroIsWhite() throws Exception {
    String svg = new ImageGrid("w", "", 3, 1).signed("", new double[] {0, 1e-12, -1}).svg();
    String link = Reports.elements(svg, "image").get(0).getAttribute("href");
    byte[] png = Base64.getDecoder().decode(link.substring(link.indexOf(',') + 1));
    BufferedImage image = ImageIO.read(new ByteArrayInputStream(png));
    assertEquals(0xFFFFFFFF, image.getRGB(0, 0));
    assertNotEquals(0xFFFFFFFF, image.getRGB(1, 0));
  }
}
