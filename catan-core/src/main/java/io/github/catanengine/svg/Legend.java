package io.github.catanengine.svg;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import io.github.catanengine.Artwork;
import io.github.catanengine.PlayerView;
import io.github.catanengine.model.Player;
import java.util.List;
import java.util.Map;

/** Draws what is below the board: the table's gauges, then a plate for each player. */
final class Legend {
  private static final double GAP = 10;
  private static final double PLATE_WIDTH = 180;
  private static final double PLATE_HEIGHT = 46;

  private final PlayerView view;
  private final BoardGeometry geometry;
  private final int columns;
  private final int rows;
  private final double width;
  private final Gauges shared;
  private final Map<Player, Gauges> plates;

  Legend(PlayerView view, Artwork art, BoardGeometry geometry, boolean withPlates) {
    this.view = view;
    this.geometry = geometry;
    int players = view.players().size();
    int fitting = Math.max(1, (int) ((geometry.width() - GAP) / (PLATE_WIDTH + GAP)));
    this.rows = (players + fitting - 1) / fitting;
    this.columns = (players + rows - 1) / rows;
    this.width = (geometry.width() - GAP) / columns - GAP;
    this.shared = new Gauges(art.tableGauges(), geometry.width() - 4 * GAP, 1.5);
    this.plates =
        Maps.toMap(
            withPlates ? view.players() : List.of(),
            player -> new Gauges(art.gaugesOf(player), width - 2 * GAP, 1.1));
  }

  double height() {
    return sharedHeight() + (plates.isEmpty() ? 0 : rows * (plateHeight() + GAP));
  }

  private double sharedHeight() {
    return shared.height() == 0 ? 0 : shared.height() + 2 * GAP;
  }

  private double plateHeight() {
    return PLATE_HEIGHT + plates.values().stream().mapToDouble(Gauges::height).max().orElse(0);
  }

  void draw(Markup svg, Map<Player, Integer> colors) {
    if (shared.height() > 0) {
      svg.group(Point.of(GAP, geometry.height())).open();
      box(svg, geometry.width() - 2 * GAP, shared.height() + GAP).fill(Palette.PAPER).end();
      shared.draw(svg, Point.of(GAP, GAP / 2), Palette.PAPER);
      svg.close();
    }
    double top = geometry.height() + sharedHeight();
    for (Player player : plates.keySet()) {
      int row = player.seat() / columns;
      int column = player.seat() % columns;
      svg.group(Point.of(GAP + column * (width + GAP), top + row * (plateHeight() + GAP)))
          .set("data-seat", player.seat())
          .fill(Palette.INK)
          .open();
      plate(svg, player, requireNonNull(colors.get(player)));
      svg.close();
    }
  }

  private static Markup.Tag box(Markup svg, double width, double height) {
    return svg.tag("rect").set("width", width).set("height", height).set("rx", 9);
  }

  private void plate(Markup svg, Player player, int color) {
    List<String> awards = Labels.awards(view, player);
    String cards = Labels.cards(view, player);
    String details = awards.isEmpty() ? cards : cards + ", " + String.join(", ", awards);
    svg.title(Labels.name(view, player) + ": " + details);
    Markup.Tag plate = box(svg, width, plateHeight());
    if (view.winner().isPresent()
        ? view.winners().contains(player)
        : player.equals(view.currentPlayer())) {
      plate.stroke(0xF5B82E, 3);
    }
    plate.fill(Palette.PAPER).end();
    svg.path(Figures.SETTLEMENT)
        .set("transform", "translate(22 24)")
        .fill(color)
        .stroke(Palette.INK, 2)
        .end();
    double room = width - 76;
    svg.text(42, 15, 14)
        .set("text-anchor", "start")
        .say(fitted(Labels.printable(Labels.name(view, player)), room, 14));
    // Where room is short, awards matter more than counts of cards.
    if (!awards.isEmpty() && !fitted(details, room, 9).equals(details)) {
      details = String.join(", ", awards);
    }
    svg.text(42, 33, 10)
        .set("text-anchor", "start")
        .set("font-weight", "normal")
        .say(fitted(details, room + 12, 9));
    svg.text(width - 10, 21, 22).set("text-anchor", "end").say(view.visiblePoints(player));
    requireNonNull(plates.get(player)).draw(svg, Point.of(GAP, PLATE_HEIGHT - 4), color);
  }

  private static String fitted(String text, double room, double size) {
    return Labels.shortened(text, (int) (room / (size * 0.6)));
  }
}
