package io.github.catanengine.variants.knights.rules;

import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Piece;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.PublicGame;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Table;
import io.github.catanengine.variants.knights.actions.BuildWall;
import io.github.catanengine.variants.knights.events.WallBuilt;
import io.github.catanengine.variants.knights.model.Markers;
import io.github.catanengine.variants.knights.model.Refusals;
import java.util.Map;

/** City walls, each of which lets its owner keep 2 more cards on a 7. */
public final class Walls {
  /** How many each player has. */
  public static final int SUPPLY = 3;

  private Walls() {}

  /** Adds the purchase and its effect. */
  public static void define(Rules rules) {
    rules.marker(Markers.WALL);
    rules.event(WallBuilt.class);
    rules.discardLimit((game, player, usual) -> usual + 2 * of(game, player).size());
    rules.holdings((game, player) -> Map.of("walls", of(game, player).size()));
    Declare.action(rules, "wall", BuildWall.class)
        .during(Phase.MAIN)
        .buys(Cards.of(2, Resource.BRICK))
        .when(
            Requirement.of(
                Refusal.Code.NO_PIECE_LEFT,
                (game, player) -> of(game, player).size() < SUPPLY,
                Wording.of("cities-and-knights/no-wall-left", "{player} has no wall left"),
                player -> player))
        .require(
            Requirement.of(
                Refusals.NO_CITY,
                (game, wall) -> sites(game, wall.player()).contains(wall.corner()),
                Wording.of(
                    "cities-and-knights/no-city-for-wall",
                    "{player} has no city without a wall on {corner}"),
                BuildWall::player,
                BuildWall::corner))
        .generates(Declare.onEach(Walls::sites))
        .does(Walls::build);
  }

  /** Returns a player's cities that have a wall. */
  public static Places<Corner> of(PublicGame game, Player player) {
    return game.survey().corners(Markers.WALL).and(game.survey().corners(player));
  }

  /** Returns a player's cities that have no wall. */
  public static Places<Corner> sites(PublicGame game, Player player) {
    return game.survey().corners(player, Piece.CITY).minus(game.survey().corners(Markers.WALL));
  }

  private static void build(Table table, BuildWall wall) {
    table.emit(WallBuilt.of(wall.player(), wall.corner()));
    table.mark(Markers.WALL, wall.corner());
  }
}
