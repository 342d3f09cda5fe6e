package io.github.catanengine.variants.soccer;

import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Place;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;

/** Building on the field, and what it produces. */
final class FieldRules {
  private FieldRules() {}

  static void defineBuilding(Rules rules, Pitch pitch, SoccerField.Distance distance) {
    List<Corner> corners = pitch.hex().corners();
    BiPredicate<Game, PlacedPiece> ignoresNeighbors =
        switch (distance) {
          case FREE -> (game, wanted) -> true;
          case FIELD_ONLY -> clearOutside(rules.board(), corners);
        };
    Requirement<PlacedPiece> oneTeamSpot =
        Requirement.of(
            SoccerField.SECOND_TEAM_SPOT,
            (game, wanted) -> pitch.clubhouse(game, wanted.owner()) == null,
            Wording.of(
                "soccer-field/second-team-spot", "{player} already holds the other team spot"),
            wanted -> wanted.owner());
    for (Piece piece : rules.pieceKinds()) {
      // A city only replaces a settlement, which has passed these rules.
      if (piece.isBuilding() && !piece.equals(Piece.CITY)) {
        rules.waive(Refusal.Code.DISTANCE_RULE, piece, corners, ignoresNeighbors);
        rules.require(piece, pitch.teamSpots(), oneTeamSpot);
      }
    }
  }

  /**
   * Returns the test that a field corner's one neighbour off the field, if it has one, has no
   * building.
   */
  private static BiPredicate<Game, PlacedPiece> clearOutside(Board board, List<Corner> corners) {
    Map<Place, Corner> outside = new HashMap<>();
    for (Corner corner : corners) {
      for (Corner neighbor : board.neighbors(corner)) {
        if (!corners.contains(neighbor)) {
          outside.put(corner, neighbor);
        }
      }
    }
    return (game, wanted) -> {
      Corner neighbor = outside.get(wanted.place());
      return neighbor == null || Pitch.buildingOn(game, neighbor) == null;
    };
  }

  static void defineProduction(Rules rules, Pitch pitch, int spectatorCity) {
    rules.production(
        List.of(pitch.hex()),
        (game, building, hex, usual) -> {
          if (pitch.isTeamSpot(building.place())) {
            return commoditiesAmong(usual, game.resources());
          }
          return spectatorCity == 1 && building.piece().equals(Piece.CITY)
              ? usual.with(Math.min(1, usual.count(Resource.WOOL)), Resource.WOOL)
              : usual;
        });
  }

  private static Cards commoditiesAmong(Cards cards, List<Resource> kinds) {
    Cards commodities = Cards.none();
    for (int i = 0; i < kinds.size(); i++) {
      Resource kind = kinds.get(i);
      if (kind.isCommodity()) {
        commodities = commodities.with(cards.count(kind), kind);
      }
    }
    return commodities;
  }
}
