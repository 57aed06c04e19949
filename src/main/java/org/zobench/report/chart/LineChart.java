package org.zobench.report.chart;

import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.Stream;
import org.jfree.chart.ui.Size2D;

/**
 * One or more plots, side by side above one legend; more than three wrap into rows. Plots that are
 * given the same {@link Axis} object for y share its range.
 */
public final class LineChart extends Figure {
  private static final double PAGE_WIDTH = 840;

  private final List<Plot> plots;
  private List<String> colourOrder = List.of();

  public LineChart(String name, String caption, Plot... plots) {
    this(name, caption, List.of(plots));
  }

  public LineChart(String name, String caption, List<Plot> plots) {
    super(name, caption);
    this.plots = List.copyOf(plots);
  }

  /**
   * Hands out looks to these keys first, so that figures given one list agree on users' methods.
   */
  public LineChart colourOrder(List<String> keys) {
    colourOrder = List.copyOf(keys);
    return this;
  }

  @Override
  Size2D draw(Canvas canvas) {
    int columns = plots.size() == 4 ? 2 : Math.max(1, Math.min(3, plots.size()));
    double width = columns == 1 ? 680 : PAGE_WIDTH / columns;
    double height = columns == 1 ? 380 : columns == 2 ? 330 : 280;
    Stream<String> keys =
        plots.stream()
            .flatMap(plot -> plot.series.stream())
            .flatMap(series -> Stream.ofNullable(series.key));
    Looks looks = new Looks(Stream.concat(colourOrder.stream(), keys).toList());
    PlotPainter painter = new PlotPainter(canvas, plots, looks);
    double bottom = 0;
    for (int i = 0; i < plots.size(); i++) {
      int row = i / columns;
      Rectangle2D bounds = new Rectangle2D.Double(i % columns * width, row * height, width, height);
      painter.draw(plots.get(i), bounds);
      bottom = bounds.getMaxY();
    }
    return canvas.legendBelow(columns * width, bottom);
  }
}
