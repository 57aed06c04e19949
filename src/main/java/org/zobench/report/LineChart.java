package org.zobench.report;

import java.util.List;

/** One or more plots, side by side above one legend. More than three wrap into rows. */
public final class LineChart extends Figure {
  final List<Plot> plots;

  public LineChart(String name, String caption, Plot... plots) {
    this(name, caption, List.of(plots));
  }

  public LineChart(String name, String caption, List<Plot> plots) {
    super(name, caption);
    this.plots = List.copyOf(plots);
  }

  @Override
  String svg() {
    return LinePainter.svg(this);
  }
}
