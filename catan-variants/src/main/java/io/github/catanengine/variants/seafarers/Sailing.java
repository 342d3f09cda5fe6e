package io.github.catanengine.variants.seafarers;

import static io.github.catanengine.variants.seafarers.Seafarers.NEW_SHIP;
import static io.github.catanengine.variants.seafarers.Seafarers.SHIP;
import static io.github.catanengine.variants.seafarers.Seafarers.SHIPS_MOVED;

import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Side;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.events.PiecePlaced;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Turn;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.ActionRule;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Listing;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Survey;
import io.github.catanengine.spi.Table;
import io.github.catanengine.variants.internal.OpenRoutes;
import java.util.function.BiPredicate;

/** Moving a ship. */
final class Sailing {
  static final Codec<MoveShip> SAIL =
      Codec.of(MoveShip.class).named("sail").withKeyword("to", "to");

  private Sailing() {}

  static void define(Rules rules, Chart chart) {
    rules.marker(NEW_SHIP);
    rules.counter(SHIPS_MOVED);
    rules.on(PiecePlaced.class, (table, placed) -> markIfNew(table, placed.piece()));
    ActionRule<MoveShip> sail =
        rules
            .action(SAIL)
            .during(Phase.MAIN)
            .buys(Cards.none())
            .when(
                Requirement.of(
                    Seafarers.SHIP_ALREADY_MOVED,
                    (game, player) -> game.count(SHIPS_MOVED) == 0,
                    Wording.of(
                        "seafarers/ship-already-moved", "a ship has been moved in this turn")))
            .when(
                outsideSpecialBuild(
                    Wording.of(
                        "seafarers/special-build.move",
                        "nobody may move a ship in a special build")))
            .require(
                Requirement.of(
                    Seafarers.SHIP_HELD,
                    (game, move) -> Ships.of(game, move.player()).contains(move.from()),
                    Wording.of("seafarers/no-ship-there", "no ship of {player}'s lies on {side}"),
                    MoveShip::player,
                    MoveShip::from))
            .require(
                held(
                    (game, move) -> !game.isMarked(NEW_SHIP, move.from()),
                    Wording.of(
                        "seafarers/ship-held.new", "the ship on {side} was built in this turn")))
            .require(
                held(
                    (game, move) -> open(game.survey(), move.player()).contains(move.from()),
                    Wording.of("seafarers/ship-held.closed", "the ship on {side} is not open")))
            .require(Ships.clearOfPirate(MoveShip::from));
    Ships.requireBerth(sail, chart, MoveShip::to)
        .require(
            Requirement.of(
                Refusal.Code.NOT_CONNECTED,
                (game, move) ->
                    reachedWithout(game.survey(), move.player(), move.from()).contains(move.to()),
                Wording.of(
                    "seafarers/not-connected.once-lifted",
                    "no building or ship of {player}'s leads to {side} once the ship is lifted"),
                MoveShip::player,
                MoveShip::to))
        .listed()
        .generates((game, player, forms) -> list(game, player, chart, forms))
        .does(
            (table, move) -> {
              table.add(SHIPS_MOVED, 1);
              table.movePiece(move.from(), move.to());
            });
  }

  /** A special build is the kind of turn in which nobody can win. */
  static Requirement<Player> outsideSpecialBuild(Wording otherwise) {
    return Requirement.of(
        Refusal.Code.NOT_ALLOWED,
        (game, player) -> !game.turn().isExtra() || game.turn().allows(Turn.Right.WIN),
        otherwise);
  }

  /** Returns the refusal of a ship that must stay where it is. */
  static Requirement<MoveShip> held(BiPredicate<Game, MoveShip> mayMove, Wording otherwise) {
    return Requirement.of(Seafarers.SHIP_HELD, mayMove, otherwise, MoveShip::from);
  }

  private static void markIfNew(Table table, PlacedPiece placed) {
    if (placed.piece().equals(SHIP)
        && table.turnNumber() > 0
        && Ships.of(table, placed.owner()).contains(placed.place())) {
      table.mark(NEW_SHIP, placed.place());
    }
  }

  private static void list(Game game, Player player, Chart chart, Listing<MoveShip> forms) {
    Survey survey = game.survey();
    Places<Side> ships = survey.sides(player, SHIP);
    Places<Side> open =
        ships.isEmpty() ? ships : OpenRoutes.of(survey, ships, survey.corners(player));
    if (!open.isEmpty()) {
      Places<Side> besidePirate = Ships.besidePirate(survey);
      Places<Side> berths = Ships.berths(survey, chart, besidePirate);
      for (Side from : open.minus(survey.sides(NEW_SHIP)).minus(besidePirate)) {
        Places<Side> sites = survey.onward(player, ships.without(from)).and(berths);
        forms.addEach(survey.permitted(player, SHIP, sites), from);
      }
    }
  }

  private static Places<Side> open(Survey survey, Player player) {
    return OpenRoutes.of(survey, survey.sides(player, SHIP), survey.corners(player));
  }

  private static Places<Side> reachedWithout(Survey survey, Player player, Side lifted) {
    return survey.onward(player, survey.sides(player, SHIP).without(lifted));
  }
}
