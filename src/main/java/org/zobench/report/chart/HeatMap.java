package org.zobench.report.chart;

import java.awt.Color;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleFunction;
import org.jfree.chart.LegendItem;
import org.jfree.chart.ui.Size2D;
import org.zobench.report.Format;

/**
 * A number in each cell, the best one framed. Colour follows rank, so that a few wild values do not
 * wash out the differences among the good ones. Cells never set, or set to NaN, stay blank.
 */
public final class HeatMap extends Figure {
  private final Grid<Double> grid = new Grid<>();
  private DoubleFunction<String> format = value -> Format.significant(value, 3);

  public HeatMap(String name, String caption) {
    super(name, caption);
  }

  /** Names the rows from the top down; labels are strings or numbers. */
  public HeatMap rows(String title, List<?> labels) {
    grid.rows(title, labels);
    return this;
  }

  public HeatMap columns(String title, List<?> labels) {
    grid.columns(title, labels);
    return this;
  }

  public HeatMap set(int row, int column, double value) {
    if (!Double.isNaN(value)) {
      grid.set(row, column, value);
    }
    return this;
  }

  /** Formats the cells, by default with three significant digits. */
  public HeatMap format(DoubleFunction<String> format) {
    this.format = format;
    return this;
  }

  @Override
  Size2D draw(Canvas canvas) {
    canvas.addToLegend("darker is lower", new Look(Palette.heat(0.75), null)::legendItem);
    canvas.addToLegend(
        "lowest",
        text ->
            new LegendItem(
                text, null, null, null, Style.SWATCH, Color.WHITE, Style.THICK, Palette.FRAME));
    Comparator<Double> worstFirst = Comparator.reverseOrder();
    List<Double> ranked = grid.values().stream().distinct().sorted(worstFirst).toList();
    return grid.draw(
        canvas,
        value -> {
          int rank = ranked.indexOf(value);
          return new Grid.CellStyle(
              Palette.heat(rank / Math.max(1.0, ranked.size() - 1)),
              format.apply(value),
              rank == ranked.size() - 1 && Double.isFinite(value));
        });
  }
}
