package org.zobench.report.chart;

import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jfree.chart.annotations.XYBoxAnnotation;
import org.jfree.chart.axis.AxisSpace;
import org.jfree.chart.axis.SymbolAxis;
import org.jfree.chart.labels.ItemLabelAnchor;
import org.jfree.chart.labels.ItemLabelPosition;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.LookupPaintScale;
import org.jfree.chart.renderer.xy.XYBlockRenderer;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.Size2D;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.data.xy.DefaultXYZDataset;
import org.jspecify.annotations.Nullable;
import org.zobench.report.Format;
import org.zobench.report.PlainText;

/** The labelled rows and columns of a {@link HeatMap} or a {@link CategoryMap}, and their cells. */
final class Grid<T> {
  record CellStyle(Color color, String text, boolean framed, @Nullable Look symbol) {
    CellStyle(Color color, String text, boolean framed) {
      this(color, text, framed, null);
    }
  }

  private record Cell(int row, int column) {}

  private static final int CELL_HEIGHT = 32;
  private static final int LEAST_WIDTH = 440;
  private static final int TOP = 8;
  private static final int AXIS_HEIGHT = 48;

  private final Map<Cell, T> values = new LinkedHashMap<>();
  private String rowTitle = "";
  private String columnTitle = "";
  private List<String> rows = List.of();
  private List<String> columns = List.of();

  void rows(String title, List<?> labels) {
    rowTitle = title;
    rows = texts(labels);
  }

  void columns(String title, List<?> labels) {
    columnTitle = title;
    columns = texts(labels);
  }

  void set(int row, int column, T value) {
    Objects.checkIndex(row, rows.size());
    Objects.checkIndex(column, columns.size());
    values.put(new Cell(row, column), value);
  }

  List<T> values() {
    return List.copyOf(values.values());
  }

  Size2D draw(Canvas canvas, Function<T, CellStyle> style) {
    List<String> texts = values.values().stream().map(style).map(CellStyle::text).toList();
    double cellWidth =
        Math.ceil(Math.max(CELL_HEIGHT, 16 + Math.max(Fonts.widest(texts), Fonts.widest(columns))));
    SymbolAxis x = Style.namedAxis(columnTitle, columns);
    SymbolAxis y = Style.namedAxis(rowTitle, rows);
    y.setInverted(true);
    x.setAxisLineVisible(false);
    y.setAxisLineVisible(false);
    XYPlot plot = Style.unclippedPlot(x, y);
    plot.setDomainGridlinesVisible(false);
    plot.setRangeGridlinesVisible(false);
    addCells(plot, style, cellWidth);

    // Fixed space for the axes leaves each cell a whole number of pixels.
    AxisSpace left = new AxisSpace();
    left.setLeft(Math.ceil(Fonts.widest(rows)) + 43);
    plot.setFixedRangeAxisSpace(left);
    AxisSpace bottom = new AxisSpace();
    bottom.setBottom(AXIS_HEIGHT);
    plot.setFixedDomainAxisSpace(bottom);
    double used = left.getLeft() + cellWidth * columns.size();
    double margin = Math.ceil(Math.max(6, (LEAST_WIDTH - used) / 2));
    plot.setInsets(new RectangleInsets(TOP, margin, 0, margin));
    double width = used + 2 * margin;
    double height = TOP + rows.size() * CELL_HEIGHT + AXIS_HEIGHT;
    Rectangle2D area = canvas.plot(plot, new Rectangle2D.Double(0, 0, width, height));
    values.forEach((cell, value) -> {
      Look symbol = style.apply(value).symbol();
      if (symbol != null) {
        canvas.marker(
            symbol,
            area.getX() + (cell.column + 0.5) * cellWidth,
            area.getY() + (cell.row + 0.5) * CELL_HEIGHT);
      }
    });
    return canvas.legendBelow(width, height);
  }

  /** Makes each cell a series whose z is its own index, so that it has its own two colours. */
  private void addCells(XYPlot plot, Function<T, CellStyle> style, double cellWidth) {
    DefaultXYZDataset data = new DefaultXYZDataset();
    LookupPaintScale colors = new LookupPaintScale(0, Integer.MAX_VALUE, Palette.BLANK);
    XYBlockRenderer blocks = new XYBlockRenderer();
    blocks.setPaintScale(colors);
    // The renderer outlines each block, so two pixels less leave a gap of one.
    blocks.setBlockWidth(1 - 2 / cellWidth);
    blocks.setBlockHeight(1 - 2.0 / CELL_HEIGHT);
    blocks.setDefaultItemLabelsVisible(true);
    blocks.setDefaultItemLabelFont(Fonts.small());
    blocks.setDefaultPositiveItemLabelPosition(
        new ItemLabelPosition(ItemLabelAnchor.CENTER, TextAnchor.CENTER));
    for (int row = 0; row < rows.size(); row++) {
      for (int column = 0; column < columns.size(); column++) {
        T value = values.get(new Cell(row, column));
        CellStyle cell =
            value == null ? new CellStyle(Palette.BLANK, "", false) : style.apply(value);
        int index = data.getSeriesCount();
        // Half a pixel puts the edges between pixels, where they are sharp.
        double x = column + 0.5 / cellWidth;
        double y = row + 0.5 / CELL_HEIGHT;
        data.addSeries(index, new double[][] {{x}, {y}, {index}});
        colors.add(index, cell.color);
        blocks.setSeriesItemLabelPaint(index, Palette.textOn(cell.color));
        blocks.setSeriesItemLabelGenerator(
            index, (dataset, series, item) -> PlainText.line(cell.text));
        if (cell.framed) {
          double dx = 0.5 - 1.5 / cellWidth;
          double dy = 0.5 - 1.5 / CELL_HEIGHT;
          // The corners go from bottom left to top right on the page, or nothing is drawn.
          plot.addAnnotation(
              new XYBoxAnnotation(x - dx, y + dy, x + dx, y - dy, Style.THICK, Palette.FRAME));
        }
      }
    }
    plot.setDataset(data);
    plot.setRenderer(blocks);
  }

  private static List<String> texts(List<?> labels) {
    return labels.stream()
        .map(label -> label instanceof Double value ? Format.compact(value) : label.toString())
        .toList();
  }
}
