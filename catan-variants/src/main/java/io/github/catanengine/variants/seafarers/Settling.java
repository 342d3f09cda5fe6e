package io.github.catanengine.variants.seafarers;

import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Piece;
import io.github.catanengine.events.SettlementBuilt;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import java.util.function.Predicate;

/** Where settlements may go, and the bonus for reaching a new island. */
final class Settling {
  private Settling() {}

  static void define(Rules rules, Chart chart, int bonus) {
    keepStartsOff(
        rules,
        chart.hexes().corners().minus(chart.startingIslands().corners()),
        Wording.of(
            "seafarers/no-start.abroad",
            "{corner} is not on a starting island, and takes no starting settlement"));
    rules.counter(Seafarers.CHITS);
    rules.notation().counter(Seafarers.CHITS);
    if (bonus > 0) {
      rules.event(IslandSettled.class);
      rules.on(
          SettlementBuilt.class,
          (table, built) -> {
            if (table.turnNumber() > 0
                && table.players().contains(built.player())
                && isFirstOnIsland(table, chart, built)) {
              table.emit(IslandSettled.of(built.player(), built.corner()));
              table.add(Seafarers.CHITS, built.player(), bonus);
            }
          });
    }
  }

  private static boolean isFirstOnIsland(Game game, Chart chart, SettlementBuilt built) {
    Places<Corner> others = game.survey().buildings(built.player()).without(built.corner());
    return chart.islands().stream()
        .map(Places::corners)
        .anyMatch(island -> island.contains(built.corner()) && !island.meets(others));
  }

  /** Keeps starting settlements off some corners, with a wording that takes the corner. */
  static void keepStartsOff(Rules rules, Places<Corner> corners, Wording why) {
    rules.noRoomOn(corners);
    rules.require(
        Piece.SETTLEMENT,
        corners,
        Requirement.of(
            Seafarers.CLOSED_LAND,
            (game, placed) -> game.turnNumber() > 0,
            why,
            PlacedPiece::place));
  }

  /** Allows a building on some corners only where a test holds. The wording takes the corner. */
  static void restrict(
      Rules rules, Places<Corner> corners, Predicate<PlacedPiece> allowed, Wording why) {
    rules.noRoomOn(corners);
    for (Piece piece : rules.pieceKinds()) {
      if (piece.isBuilding()) {
        rules.require(
            piece,
            corners,
            Requirement.of(
                Seafarers.CLOSED_LAND,
                (game, placed) -> allowed.test(placed),
                why,
                PlacedPiece::place));
      }
    }
  }
}
