package io.github.catanengine.svg;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.PlayerView;
import io.github.catanengine.model.Player;
import java.util.List;
import java.util.Map;

/** Draws a plate for each player below the board, with what everybody knows of them. */
final class Legend {
  private static final double GAP = 10;
  private static final double PLATE_WIDTH = 180;
  private static final double PLATE_HEIGHT = 46;

  private final PlayerView view;
  private final BoardGeometry geometry;
  private final int columns;
  private final int rows;

  Legend(PlayerView view, BoardGeometry geometry) {
    this.view = view;
    this.geometry = geometry;
    int players = view.players().size();
    int fitting = Math.max(1, (int) ((geometry.width() - GAP) / (PLATE_WIDTH + GAP)));
    this.rows = (players + fitting - 1) / fitting;
    this.columns = (players + rows - 1) / rows;
  }

  double height() {
    return rows * (PLATE_HEIGHT + GAP);
  }

  void draw(Markup svg, Map<Player, Integer> colors) {
    double width = (geometry.width() - GAP) / columns - GAP;
    for (Player player : view.players()) {
      int row = player.seat() / columns;
      int column = player.seat() % columns;
      svg.group(
              Point.of(
                  GAP + column * (width + GAP), geometry.height() + row * (PLATE_HEIGHT + GAP)))
          .set("data-seat", player.seat())
          .fill(Palette.INK)
          .open();
      plate(svg, player, requireNonNull(colors.get(player)), width);
      svg.close();
    }
  }

  private void plate(Markup svg, Player player, int color, double width) {
    List<String> awards = Labels.awards(view, player);
    String cards = Labels.cards(view, player);
    String details = awards.isEmpty() ? cards : cards + ", " + String.join(", ", awards);
    svg.title(player + ": " + details);
    Markup.Tag plate = svg.tag("rect").set("width", width).set("height", PLATE_HEIGHT).set("rx", 9);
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
        .say(fitted(Labels.printable(player.name()), room, 14));
    // Where room is short, awards matter more than counts of cards.
    if (!awards.isEmpty() && !fitted(details, room, 9).equals(details)) {
      details = String.join(", ", awards);
    }
    svg.text(42, 33, 10)
        .set("text-anchor", "start")
        .set("font-weight", "normal")
        .say(fitted(details, room + 12, 9));
    svg.text(width - 10, 21, 22).set("text-anchor", "end").say(view.visiblePoints(player));
  }

  private static String fitted(String text, double room, double size) {
    return Labels.shortened(text, (int) (room / (size * 0.6)));
  }
}
