package org.zobench.report.chart;

import org.jfree.chart.ui.Size2D;
import org.zobench.report.Block;
import org.zobench.report.FileNames;

/** A picture with a caption. It is drawn once, when a report that holds it is first written. */
public abstract sealed class Figure implements Block
    permits LineChart, DotChart, HeatMap, CategoryMap, ImageGrid {
  private final String stem;
  private final String caption;

  Figure(String name, String caption) {
    this.stem = FileNames.FIGURES + FileNames.safe(name);
    this.caption = caption;
  }

  /** The path of the figure's SVG file in the report's folder. */
  public String file() {
    return stem + ".svg";
  }

  public String pdfFile() {
    return stem + ".pdf";
  }

  public String caption() {
    return caption;
  }

  /** Draws the figure. Call it only if {@link Fonts#available}. */
  public final String svg() {
    return Svg.of(this);
  }

  /** Draws the figure for print. Call it only if {@link Fonts#available}. */
  public final byte[] pdf() {
    return Pdf.of(this);
  }

  /** Draws the figure from the canvas's top left corner, and returns the size that it took. */
  abstract Size2D draw(Canvas canvas);
}
