package org.zobench.report.chart;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.jfree.chart.ChartRenderingInfo;
import org.jfree.chart.LegendItem;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.block.FlowArrangement;
import org.jfree.chart.block.RectangleConstraint;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.text.TextUtils;
import org.jfree.chart.title.LegendTitle;
import org.jfree.chart.title.Title;
import org.jfree.chart.ui.HorizontalAlignment;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.Size2D;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.chart.ui.VerticalAlignment;
import org.jfree.chart.util.ShapeUtils;
import org.jfree.data.Range;
import org.zobench.report.PlainText;

/** What a figure is drawn on, in pixels from its top left corner. It also collects the legend. */
final class Canvas {
  static {
    // Otherwise the label of a y axis becomes outlines: large, and boxes for glyphs the font lacks.
    TextUtils.setUseDrawRotatedStringWorkaround(false);
    // Measures text in fractions of a pixel, as a browser lays it out.
    TextUtils.setUseFontMetricsGetStringBounds(true);
  }

  private final Graphics2D graphics;
  private final Map<String, Function<String, LegendItem>> legendItems = new LinkedHashMap<>();

  Canvas(Graphics2D graphics) {
    this.graphics = graphics;
    // JFreeChart saves and restores this hint, and neither Batik nor PDFBox takes an absent one.
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    graphics.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
  }

  /** Draws a plot with its axes into the bounds, and returns the area between the axes. */
  Rectangle2D plot(XYPlot plot, Rectangle2D bounds) {
    PlotRenderingInfo info = new ChartRenderingInfo(null).getPlotInfo();
    plot.draw(graphics, bounds, null, null, info);
    return info.getDataArea();
  }

  /** Draws a label that starts at {@code x} and is centred on {@code y}. */
  void label(String text, double x, double y) {
    graphics.setFont(Fonts.small());
    graphics.setPaint(Palette.MUTED);
    TextUtils.drawRotatedString(
        PlainText.line(text),
        graphics,
        (float) x,
        (float) y,
        TextAnchor.CENTER_LEFT,
        0,
        TextAnchor.CENTER_LEFT);
  }

  /** Draws the look's marker, if it has one, centred on a point. */
  void marker(Look look, double x, double y) {
    Marker marker = look.marker();
    if (marker != null) {
      Shape shape = ShapeUtils.createTranslatedShape(marker.shape(), x, y);
      graphics.setPaint(look.fill());
      graphics.fill(shape);
      graphics.setPaint(look.color());
      graphics.setStroke(Style.MARKER_OUTLINE);
      graphics.draw(shape);
    }
  }

  void framedImage(BufferedImage image, Rectangle area) {
    graphics.drawImage(image, area.x, area.y, area.width, area.height, null);
    graphics.setPaint(Color.LIGHT_GRAY);
    graphics.setStroke(Style.THIN);
    graphics.draw(area);
  }

  /** The size of a title or a legend once it is wrapped to at most this width. */
  Size2D measure(Title title, double width) {
    return title.arrange(
        graphics, new RectangleConstraint(new Range(0, width), new Range(0, Integer.MAX_VALUE)));
  }

  /** Draws a title or a legend, wrapped to the width and centred, and returns its bottom. */
  double title(Title title, double centerX, double top, double width) {
    Size2D size = measure(title, width);
    title.draw(
        graphics, new Rectangle2D.Double(centerX - size.width / 2, top, size.width, size.height));
    return top + size.height;
  }

  /** Adds a legend entry, made from the wrapped label, unless that is empty or already has one. */
  void addToLegend(String label, Function<String, LegendItem> item) {
    if (!label.isEmpty()) {
      legendItems.putIfAbsent(label, item);
    }
  }

  /** Draws the legend under a figure of this size, and returns the size of the two together. */
  Size2D legendBelow(double width, double height) {
    LegendItemCollection items = new LegendItemCollection();
    // LegendTitle wraps between its entries, but not within a long one.
    int characters = (int) (width / 8);
    legendItems.forEach((label, item) ->
        items.add(item.apply(String.join("\n", PlainText.wrap(label, characters)))));
    FlowArrangement rows =
        new FlowArrangement(HorizontalAlignment.CENTER, VerticalAlignment.CENTER, 16, 1);
    LegendTitle legend = new LegendTitle(() -> items, rows, rows);
    legend.setItemFont(Fonts.large());
    legend.setItemPaint(Palette.INK);
    legend.setItemLabelPadding(new RectangleInsets(2, 4, 2, 0));
    return new Size2D(width, title(legend, width / 2, height, width - 40) + 6);
  }
}
