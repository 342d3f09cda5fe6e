package io.github.catanengine.svg;

import io.github.catanengine.spi.Gauge;
import java.util.ArrayList;
import java.util.List;

/** Some gauges, laid out like words in as many rows as a width needs. */
final class Gauges {
  private static final double ROW = 20;
  private static final double SYMBOL = 20;
  private static final double STEP = 9;
  private static final double LETTER = 5.4;
  private static final double GAP = 6;
  private static final int MOST_LETTERS = 60;

  private final List<Gauge> gauges;
  private final double scale;
  private final List<Point> starts = new ArrayList<>();

  /** Lays out gauges whose text is ten units high, times a scale. */
  Gauges(List<Gauge> gauges, double width, double scale) {
    this.gauges = gauges;
    this.scale = scale;
    double x = 0;
    double y = ROW / 2;
    for (Gauge gauge : gauges) {
      if (x > 0 && (x + width(gauge)) * scale > width) {
        x = 0;
        y += ROW;
      }
      starts.add(Point.of(x * scale, y * scale));
      x += width(gauge) + GAP;
    }
  }

  double height() {
    return starts.isEmpty() ? 0 : starts.get(starts.size() - 1).y() + ROW / 2 * scale;
  }

  private static String label(Gauge gauge) {
    String words =
        gauge.name().replace('-', ' ')
            + (gauge.steps().isPresent() ? "" : " " + gauge.value())
            + (gauge.note().isEmpty() ? "" : ": " + gauge.note());
    return Labels.shortened(Labels.printable(words), MOST_LETTERS);
  }

  private static double labelStart(Gauge gauge) {
    return SYMBOL + (gauge.steps().isPresent() ? gauge.steps().getAsInt() * STEP + 3 : 0);
  }

  private static double width(Gauge gauge) {
    return labelStart(gauge) + label(gauge).length() * LETTER;
  }

  void draw(Markup svg, Point origin, int ownerColor) {
    for (int i = 0; i < gauges.size(); i++) {
      Gauge gauge = gauges.get(i);
      Point start = origin.plus(starts.get(i).x(), starts.get(i).y());
      svg.tag("g")
          .set("data-gauge", gauge.name())
          .set("transform", Markup.placement(start, scale))
          .fill(Palette.INK)
          .open();
      svg.title(gauge);
      Brush.paint(svg, gauge.look(), ownerColor, Point.of(SYMBOL / 2 - 2, 0), 0.62);
      track(svg, gauge);
      svg.text(labelStart(gauge), 0, 10)
          .set("text-anchor", "start")
          .set("font-weight", "normal")
          .say(label(gauge));
      svg.close();
    }
  }

  private static void track(Markup svg, Gauge gauge) {
    for (int step = 0; step < gauge.steps().orElse(0); step++) {
      svg.circle(SYMBOL + (step + 0.5) * STEP, 0, 3.6)
          .fill(step < gauge.value() ? gauge.look().color().orElse(Palette.INK) : Palette.WHITE)
          .stroke(Palette.INK, 0.8)
          .end();
    }
  }
}
