package io.github.catanengine.variants.seafarers;

import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Canvas;
import io.github.catanengine.spi.Gauge;
import io.github.catanengine.spi.Look;
import io.github.catanengine.spi.PublicGame;

/** How the things of every scenario look. */
final class SeaArt {
  static final int INK = 0x26221F;
  static final int PAPER = 0xFCF6E6;
  static final int GOLD = 0xFFD23F;
  static final int BLACK = 0x1B1A20;
  static final int WOOD = 0x8A6238;

  static final String HULL = "M-14 2h28q-2 7-7 9h-14q-5-2-7-9z";
  static final Look CHIT =
      Look.of("+1").shape(Look.circle(0, 0, 13), GOLD).text(0, 0, 13, "+1", INK);

  private static final Look SHIP =
      Look.of("<@>").shape(HULL).shape("M1-15q9 6 9 15h-9zM-1.5-11v11h-8z", PAPER);
  private static final Look SEA =
      Look.of("~ ~ ~")
          .withColor(0x4A97BF)
          .line("M-18-5q5-6 10 0t10 0t10 0m-24 11q5-6 10 0t10 0t10 0", 2, 0x7DB8D6);
  private static final Look GOLD_FIELD =
      Look.of("GOLD")
          .withColor(0x7A5C3A)
          .shape("M-14 10l3-9h8l3 9zM0 10l3-9h8l3 9zM-7 1l3-9h8l3 9z", GOLD)
          .patch("M10-15l1.5 4l4 1.5l-4 1.5l-1.5 4l-1.5-4l-4-1.5l4-1.5z", 0xFFFFFF);
  private static final Look FOG =
      Look.of("? fog ?")
          .withColor(0xC5CED6)
          .patch(
              "M-22 18a13 13 0 0 1-2-26a17 17 0 0 1 31-8a13 13 0 0 1 19 11a12 12 0 0 1-3 23z",
              0xF1F4F7)
          .text(0, 1, 26, "?", 0x6B7785);
  private static final String PIRATE_SHIP =
      "M-25 6h10l2 4h26l3-6h10q-3 13-11 18h-29q-8-5-11-16zM-16-23h32q-4 14 0 29h-32q4-15 0-29z";
  private static final Look PIRATE =
      Look.of("PIRATE")
          .line(PIRATE_SHIP, 5, PAPER)
          .shape(PIRATE_SHIP, BLACK)
          .line("M-8-6l16 8M8-6l-16 8", 2, PAPER)
          .patch(Look.circle(0, -14, 6), PAPER)
          .patch("M-3.5-10h7v4h-7z", PAPER)
          .line("M-2.5-14v0.1M2.5-14v0.1", 3, BLACK);

  private SeaArt() {}

  static void draw(PublicGame game, Canvas canvas) {
    canvas.terrain(Seafarers.SEA, SEA);
    canvas.terrain(Seafarers.GOLD, GOLD_FIELD);
    canvas.terrain(Seafarers.FOG, FOG);
    canvas.piece(Seafarers.SHIP, SHIP);
    canvas.marker(Seafarers.PIRATE, PIRATE);
    for (Player player : game.players()) {
      if (game.count(Seafarers.CHITS, player) > 0) {
        canvas.gauge(gauge(game, player, Seafarers.CHITS, CHIT));
      }
    }
  }

  static Gauge gauge(PublicGame game, Player player, Counter counter, Look look) {
    return Gauge.of(counter.name(), game.count(counter, player), look).withOwner(player);
  }
}
