package io.github.catanengine.variants.seafarers;

import static io.github.catanengine.variants.seafarers.SeaArt.BLACK;
import static io.github.catanengine.variants.seafarers.SeaArt.GOLD;
import static io.github.catanengine.variants.seafarers.SeaArt.PAPER;

import io.github.catanengine.board.Hex;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Canvas;
import io.github.catanengine.spi.Figure;
import io.github.catanengine.spi.Look;
import io.github.catanengine.spi.PublicGame;
import java.util.List;

/** How The Pirate Islands look: fortresses, beachheads, warships and the fleet's round. */
final class PirateArt {
  private static final int LONGEST_VOYAGE = 6;

  private static final Look BEACHHEAD =
      Look.of("@?").beneath().shape(Look.circle(0, 0, 10)).shape(Look.circle(0, 0, 5), PAPER);
  private static final Look WARSHIP =
      Look.of("!")
          .shape(SeaArt.HULL)
          .shape("M-10-15h20q-2 7 0 15h-20q2-8 0-15z", BLACK)
          .line("M-4-12l8 9M4-12l-8 9", 2.2, GOLD)
          .line("M-6 6v0.1M0 6v0.1M6 6v0.1", 3, BLACK);

  private PirateArt() {}

  static void bases(PublicGame game, Canvas canvas, List<Base> bases) {
    for (Player player : game.players()) {
      Base base = bases.get(player.seat());
      if (game.pieceAt(base.beachhead()).isEmpty()) {
        canvas.figure(Figure.of("beachhead", base.beachhead(), BEACHHEAD).withOwner(player));
      }
      int lairs = game.count(PirateIslands.LAIRS, player);
      if (lairs > 0) {
        canvas.figure(
            Figure.of("fortress and its lairs", base.fortress(), fortress(lairs))
                .withOwner(player));
      }
      PirateIslands.route(game, player).stream()
          .limit(game.count(PirateIslands.WARSHIPS, player))
          .forEach(side -> canvas.figure(Figure.of("warship", side, WARSHIP).withOwner(player)));
      canvas.gauge(SeaArt.gauge(game, player, PirateIslands.WARSHIPS, WARSHIP));
      canvas.gauge(SeaArt.gauge(game, player, PirateIslands.LAIRS, fortress(lairs)));
    }
  }

  static void fleet(PublicGame game, Canvas canvas, List<Hex> round) {
    Seafarers.pirate(game).ifPresent(fleet -> stops(canvas, round, fleet));
  }

  /** The stops within one roll have the die that takes the fleet there, and the others a dot. */
  private static void stops(Canvas canvas, List<Hex> round, Hex fleet) {
    Look later = Look.of("+").patch(Look.circle(0, 0, 6), BLACK);
    for (int ahead = 1; ahead < round.size(); ahead++) {
      Hex stop = round.get((round.indexOf(fleet) + ahead) % round.size());
      canvas.figure(
          ahead <= LONGEST_VOYAGE
              ? Figure.of("where that lower die takes the fleet", stop, stop(ahead))
              : Figure.of("later stop", stop, later));
    }
  }

  private static Look stop(int ahead) {
    return Look.of("+" + ahead)
        .patch(Look.circle(0, 0, 11), BLACK)
        .text(0, 0, 14, String.valueOf(ahead), PAPER);
  }

  private static Look fortress(int lairs) {
    return Look.of("F@" + lairs)
        .shape("M-17 15v-31h7v5h6v-5h8v5h6v-5h7v31z")
        .patch("M-9 15v-13a9 9 0 0 1 18 0v13z", BLACK)
        .text(0, 5, 15, String.valueOf(lairs), PAPER);
  }
}
