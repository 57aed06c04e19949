package org.zobench.report.chart;

import java.awt.Color;
import org.jfree.chart.LegendItem;
import org.jspecify.annotations.Nullable;

/** A series' colour and marker. Dashes are not part of it: they tell variants of a method apart. */
record Look(Color color, @Nullable Marker marker) {
  /** The inside of the marker. */
  Color fill() {
    return marker != null && marker.isOpen() ? Color.WHITE : color;
  }

  /** An entry that shows the marker, or a patch of the colour if there is none. */
  LegendItem legendItem(String label) {
    return new LegendItem(
        label,
        null,
        null,
        null,
        marker == null ? Style.SWATCH : marker.shape(),
        fill(),
        Style.MARKER_OUTLINE,
        color);
  }
}
