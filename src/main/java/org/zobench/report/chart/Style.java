package org.zobench.report.chart;

import java.awt.BasicStroke;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.Collection;
import java.util.stream.Collectors;
import org.jfree.chart.axis.SymbolAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.CrosshairState;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.SeriesRenderingOrder;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.ui.RectangleInsets;
import org.zobench.report.PlainText;

/** The look that all figures share: white ground, light grid, no frame. */
final class Style {
  static final Stroke THIN = new BasicStroke(1);
  static final Stroke THICK = new BasicStroke(3);
  static final Stroke MARKER_OUTLINE =
      new BasicStroke(1.2f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND);
  static final Shape SWATCH = new Rectangle2D.Double(-6, -6, 12, 12);

  private Style() {}

  static Stroke dashes(float width, float... pattern) {
    return new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, pattern, 0);
  }

  static Shape dot(double radius) {
    return new Ellipse2D.Double(-radius, -radius, 2 * radius, 2 * radius);
  }

  /** Centred text that wraps, and starts a new line at each line break. */
  static TextTitle title(String text, Font font) {
    TextTitle title =
        new TextTitle(text.lines().map(PlainText::line).collect(Collectors.joining("\n")), font);
    title.setPaint(Palette.INK);
    return title;
  }

  /** An axis with one name at each of 0, 1, 2 and so on. */
  static SymbolAxis namedAxis(String label, Collection<String> names) {
    SymbolAxis axis =
        new SymbolAxis(null, names.stream().map(PlainText::line).toArray(String[]::new));
    axis.setRange(-0.5, Math.max(1, names.size()) - 0.5);
    axis.setGridBandsVisible(false);
    axis.setTickMarksVisible(false);
    apply(axis, label);
    return axis;
  }

  static void apply(ValueAxis axis, String label) {
    axis.setLabel(label.isEmpty() ? null : PlainText.line(label));
    axis.setLabelFont(Fonts.large());
    axis.setLabelInsets(new RectangleInsets(3, 3, 3, 6));
    axis.setLabelPaint(Palette.INK);
    axis.setTickLabelFont(Fonts.small());
    axis.setTickLabelPaint(Palette.INK);
    axis.setTickLabelInsets(new RectangleInsets(6, 4, 2, 6));
    axis.setAxisLinePaint(Palette.MUTED);
    axis.setAxisLineStroke(THIN);
    axis.setTickMarkPaint(Palette.MUTED);
    axis.setTickMarkOutsideLength(3);
  }

  /** An empty plot that cuts off whatever lies beyond its axes. */
  static XYPlot clippedPlot(ValueAxis x, ValueAxis y) {
    return styled(new XYPlot(null, x, y, null));
  }

  /** An empty plot for data within its axes, where a dot on the edge stays whole. */
  static XYPlot unclippedPlot(ValueAxis x, ValueAxis y) {
    return styled(
        new XYPlot(null, x, y, null) {
          @Override
          public boolean render(
              Graphics2D graphics,
              Rectangle2D area,
              int index,
              PlotRenderingInfo info,
              CrosshairState crosshair) {
            graphics.setClip(null);
            return super.render(graphics, area, index, info, crosshair);
          }
        });
  }

  private static XYPlot styled(XYPlot plot) {
    plot.setBackgroundPaint(null);
    plot.setOutlineVisible(false);
    plot.setDomainGridlinePaint(Palette.GRID);
    plot.setDomainGridlineStroke(THIN);
    plot.setRangeGridlinePaint(Palette.GRID);
    plot.setRangeGridlineStroke(THIN);
    plot.setSeriesRenderingOrder(SeriesRenderingOrder.FORWARD);
    return plot;
  }
}
