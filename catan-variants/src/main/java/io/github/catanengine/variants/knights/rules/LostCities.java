package io.github.catanengine.variants.knights.rules;

import io.github.catanengine.actions.BuildCity;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Piece;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.PublicGame;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Table;
import io.github.catanengine.variants.knights.actions.LoseCity;
import io.github.catanengine.variants.knights.events.CityLost;
import io.github.catanengine.variants.knights.model.Markers;
import io.github.catanengine.variants.knights.model.Refusals;
import io.github.catanengine.variants.knights.model.Steps;

/**
 * A city that the barbarians take becomes a settlement. If its owner has none left it is reduced:
 * one of their city pieces counts as a sixth settlement until it is upgraded again.
 */
public final class LostCities {
  private LostCities() {}

  /** Adds the loss, and the rules for upgrading a reduced city. */
  public static void define(Rules rules) {
    rules.marker(Markers.REDUCED);
    rules.event(CityLost.class);
    rules.step(Steps.LOSE_CITY).holdsAwards();
    Declare.action(rules, "lose-city", LoseCity.class)
        .answers(Steps.LOSE_CITY)
        .require(Metropolises.plainCity(LoseCity::corner))
        .generates(Declare.onEach(Metropolises::plainCities))
        .does(LostCities::lose);
    rules.require(
        BuildCity.class,
        Requirement.of(
            Refusals.REDUCED_FIRST,
            (game, city) -> isReduced(game, city) || reduced(game, city.player()).isEmpty(),
            Wording.of(
                "cities-and-knights/reduced-first", "{player} must first upgrade a reduced city"),
            BuildCity::player));
    rules.waive(Refusal.Code.NO_PIECE_LEFT, BuildCity.class, LostCities::isReduced);
    rules.replace(BuildCity.class, LostCities::upgrade);
  }

  /** Returns a player's reduced cities. */
  public static Places<Corner> reduced(PublicGame game, Player player) {
    return game.survey().corners(Markers.REDUCED).and(game.survey().corners(player));
  }

  private static boolean isReduced(Game game, BuildCity city) {
    return game.isMarked(Markers.REDUCED, city.corner());
  }

  private static void lose(Table table, LoseCity loss) {
    Player player = loss.player();
    Corner corner = loss.corner();
    table.emit(CityLost.of(player, corner));
    table.unmark(Markers.WALL, corner);
    if (table.piecesLeft(player, Piece.SETTLEMENT) > 0) {
      table.swapPiece(corner, Piece.SETTLEMENT);
    } else {
      reduce(table, player, corner, () -> table.swapPiece(corner, Piece.SETTLEMENT));
    }
  }

  /** Makes the settlement that some code puts on a corner out of a city piece. */
  public static void reduce(Table table, Player player, Corner corner, Runnable settling) {
    table.addToSupply(player, Piece.SETTLEMENT, 1);
    settling.run();
    table.addToSupply(player, Piece.CITY, -1);
    table.mark(Markers.REDUCED, corner);
  }

  private static void upgrade(Table table, BuildCity city, Runnable usual) {
    if (!isReduced(table, city)) {
      usual.run();
      return;
    }
    table.addToSupply(city.player(), Piece.CITY, 1);
    usual.run();
    if (table.survey().corners(city.player(), Piece.CITY).contains(city.corner())) {
      table.addToSupply(city.player(), Piece.SETTLEMENT, -1);
      table.unmark(Markers.REDUCED, city.corner());
    }
  }
}
