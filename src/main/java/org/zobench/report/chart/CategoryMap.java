package org.zobench.report.chart;

import java.util.Collections;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jfree.chart.ui.Size2D;

/**
 * The colour and marker of a key in each cell, such as the method that wins it. Cells never set
 * stay blank.
 */
public final class CategoryMap extends Figure {
  private final Grid<String> grid = new Grid<>();
  private List<String> colourOrder = List.of();

  public CategoryMap(String name, String caption) {
    super(name, caption);
  }

  /** Names the rows from the top down; labels are strings or numbers. */
  public CategoryMap rows(String title, List<?> labels) {
    grid.rows(title, labels);
    return this;
  }

  public CategoryMap columns(String title, List<?> labels) {
    grid.columns(title, labels);
    return this;
  }

  /** Gives these keys the looks that they have as the series of a line chart, in this order. */
  public CategoryMap colourOrder(List<String> keys) {
    colourOrder = keys;
    return this;
  }

  /** Fills a cell; the key {@code tie} is grey. */
  public CategoryMap set(int row, int column, String key) {
    grid.set(row, column, key);
    return this;
  }

  @Override
  Size2D draw(Canvas canvas) {
    List<String> keys = grid.values();
    SortedSet<String> distinct = new TreeSet<>(keys);
    Looks looks = new Looks(Stream.concat(colourOrder.stream(), distinct.stream()).toList());
    for (String key : distinct) {
      canvas.addToLegend(
          key + " (" + Collections.frequency(keys, key) + ")", looks.of(key)::legendItem);
    }
    return grid.draw(canvas, key -> cell(looks.of(key)));
  }

  private static Grid.CellStyle cell(Look look) {
    return new Grid.CellStyle(
        look.marker() == null ? look.color() : Palette.tint(look.color()), "", false, look);
  }
}
