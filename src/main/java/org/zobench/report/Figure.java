package org.zobench.report;

/** A picture with a caption. It is drawn once, when a report that holds it is first written. */
public abstract sealed class Figure implements Block
    permits LineChart, BarChart, HeatMap, CategoryMap, ImageGrid {
  final String file;
  final String caption;

  Figure(String name, String caption) {
    this.file = FileNames.FIGURES + FileNames.safe(name) + ".svg";
    this.caption = caption;
  }

  abstract String svg();
}
