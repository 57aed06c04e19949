package org.zobench.report.chart;

import java.awt.Shape;
import java.awt.geom.Path2D;

/** The symbol that names a series where there is no colour. An open one is white inside. */
record Marker(Form form, boolean isOpen) {
  enum Form {
    CIRCLE,
    SQUARE,
    UP,
    DIAMOND,
    DOWN,
    STAR,
    CROSS,
    RIGHT,
    PLUS,
    LEFT;

    Marker solid() {
      return new Marker(this, false);
    }

    Marker open() {
      return new Marker(this, true);
    }
  }

  /** The outline around the origin. The radii make all forms look equally large. */
  Shape shape() {
    return switch (form) {
      case CIRCLE -> Style.dot(3.5);
      case SQUARE -> polygon(4, 45, 4.5);
      case UP -> polygon(3, 0, 4.8);
      case DIAMOND -> polygon(4, 0, 4.5);
      case DOWN -> polygon(3, 180, 4.8);
      case STAR -> polygon(10, 0, 5.4, 2.4);
      case CROSS -> polygon(12, 30, 4.8, 4.8, 1.5);
      case RIGHT -> polygon(3, 90, 4.8);
      case PLUS -> polygon(12, -15, 4.8, 4.8, 1.5);
      case LEFT -> polygon(3, 270, 4.8);
    };
  }

  /** Evenly spaced corners, clockwise from the top, that take the radii in turn. */
  private static Shape polygon(int corners, double firstDegrees, double... radii) {
    Path2D path = new Path2D.Double();
    for (int i = 0; i < corners; i++) {
      double angle = Math.toRadians(firstDegrees + 360.0 * i / corners);
      double x = radii[i % radii.length] * Math.sin(angle);
      double y = -radii[i % radii.length] * Math.cos(angle);
      if (i == 0) {
        path.moveTo(x, y);
      } else {
        path.lineTo(x, y);
      }
    }
    path.closePath();
    return path;
  }
}
