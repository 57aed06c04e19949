package org.zobench.report.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.zobench.report.Csv;
import org.zobench.report.Report;
import org.zobench.report.Section;
import org.zobench.report.Table;
import org.zobench.report.chart.Axis;
import org.zobench.report.chart.CategoryMap;
import org.zobench.report.chart.DotChart;
import org.zobench.report.chart.HeatMap;
import org.zobench.report.chart.ImageGrid;
import org.zobench.report.chart.LineChart;
import org.zobench.report.chart.Plot;
import org.zobench.report.chart.Series;

/** Reports for the tests. */
public final class Reports {
  private Reports() {}

  /** Has every kind of block and figure, with this text wherever text can go. */
  public static Report saying(String text) {
    double[] x = {1, 10, 100};
    double[] y = {1234.5, 0.5, 0.25};
    Plot plot =
        new Plot(Axis.log(text), Axis.linear(text))
            .title(text)
            .add(new Series(text, x, y).band(x, y).markers())
            .horizontal(text, 1)
            .vertical(text, 10)
            .point(text, 2, 2);
    List<String> labels = List.of(text);
    Section section =
        new Section("q1", text)
            .asks(text)
            .verdict(text + "!")
            .paragraph(text)
            .table(new Table(text, text, "f").row(text, 1234.5))
            .figure(new LineChart("lines", text, plot))
            .figure(new DotChart("bars", text, Axis.log(text)).add(text, text, 2.5, 2, 3))
            .figure(
                new HeatMap("heat", text).rows(text, labels).columns(text, labels).set(0, 0, 1.5))
            .figure(
                new CategoryMap("wins", text)
                    .rows(text, labels)
                    .columns(text, labels)
                    .set(0, 0, text))
            .figure(new ImageGrid("images", text, 3, 1).grey(text, x))
            .link(text, "extra.txt")
            .csv(new Csv("q1.csv", "label", "f").row(text, 1234.5))
            .result(Map.of("state", Thread.State.WAITING));
    return new Report(text, "zobench").answer(text).fact(text, text).add(section);
  }

  public static Report plain() {
    return new Report("Plain", "zobench")
        .add(new Section("q2", "Only").csv(new Csv("q2.csv", "f")));
  }

  /** The text of each file, and each PDF in Base64. */
  public static Map<String, String> files(Report report) {
    Map<String, String> files = new HashMap<>();
    ReportFiles.of(report, "run", new HashMap<>())
        .forEach((name, bytes) ->
            files.put(
                name,
                name.endsWith(".pdf")
                    ? Base64.getEncoder().encodeToString(bytes)
                    : new String(bytes, UTF_8)));
    return files;
  }

  public static List<Element> elements(String svg, String tag) throws Exception {
    NodeList nodes =
        DocumentBuilderFactory.newDefaultInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(svg.getBytes(UTF_8)))
            .getElementsByTagName(tag);
    return IntStream.range(0, nodes.getLength()).mapToObj(i -> (Element) nodes.item(i)).toList();
  }
}
