package io.github.catanengine.svg;

import io.github.catanengine.spi.Look;

/** Paints the looks that variants declare. */
final class Brush {
  private Brush() {}

  /** Paints a look around the origin of the open group. */
  static void paint(Markup svg, Look look, int ownerColor) {
    for (Look.Part part : look.parts()) {
      int color = part.color().orElse(ownerColor);
      switch (part.kind()) {
        case SHAPE -> svg.path(part.content()).fill(color).stroke(Palette.INK, part.size()).end();
        case LINE -> svg.path(part.content()).set("fill", "none").stroke(color, part.size()).end();
        case TEXT ->
            svg.text(part.x(), part.y(), part.size())
                .fill(part.color().orElse(Palette.on(ownerColor)))
                .say(part.content());
      }
    }
  }

  /** Paints a look around a point, larger or smaller. */
  static void paint(Markup svg, Look look, int ownerColor, Point at, double scale) {
    svg.tag("g").set("transform", Markup.placement(at, scale)).open();
    paint(svg, look, ownerColor);
    svg.close();
  }
}
