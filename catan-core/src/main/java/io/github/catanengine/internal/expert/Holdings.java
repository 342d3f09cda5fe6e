package io.github.catanengine.internal.expert;

import io.github.catanengine.board.Piece;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Game;
import java.util.Arrays;
import java.util.List;

/** What one player has off the board, as far as the viewer knows. A copy is changed, then kept. */
final class Holdings {
  static final int KNIGHT = kindOf(DevelopmentCard.KNIGHT);
  static final int VICTORY_POINT = kindOf(DevelopmentCard.VICTORY_POINT);
  static final int ROAD_BUILDING = kindOf(DevelopmentCard.ROAD_BUILDING);
  static final int YEAR_OF_PLENTY = kindOf(DevelopmentCard.YEAR_OF_PLENTY);
  static final int MONOPOLY = kindOf(DevelopmentCard.MONOPOLY);

  final int[] hand;
  int handLimit;
  int points;
  int target;
  int army;
  int roadsLeft;
  int settlementsLeft;
  int citiesLeft;

  /** Development cards that the viewer cannot see. */
  int unseenCards;

  /** Development cards by base kind. One that is only planned counts as a share of each kind. */
  final float[] cards;

  /** The victory points that planned cards can be expected to bring. */
  float hopedPoints;

  Holdings(Game game, Player player, boolean seen) {
    hand = new int[game.resources().size()];
    Arrays.setAll(hand, kind -> game.count(player, game.resources().get(kind)));
    handLimit = game.discardLimit(player);
    points = seen ? game.points(player) : game.visiblePoints(player);
    target = game.winningScore(player);
    roadsLeft = game.piecesLeft(player, Piece.ROAD);
    settlementsLeft = game.piecesLeft(player, Piece.SETTLEMENT);
    citiesLeft = game.piecesLeft(player, Piece.CITY);
    if (game.developmentCardKinds().contains(DevelopmentCard.KNIGHT)) {
      army = game.played(player, DevelopmentCard.KNIGHT);
    }
    int held = game.developmentCardCount(player);
    cards = countByKind(seen && held > 0 ? game.developmentCards(player) : List.of());
    unseenCards = seen ? 0 : held;
  }

  Holdings(Holdings old) {
    hand = old.hand;
    handLimit = old.handLimit;
    points = old.points;
    target = old.target;
    army = old.army;
    roadsLeft = old.roadsLeft;
    settlementsLeft = old.settlementsLeft;
    citiesLeft = old.citiesLeft;
    unseenCards = old.unseenCards;
    cards = old.cards.clone();
    hopedPoints = old.hopedPoints;
  }

  /** Counts development cards by base kind. A variant's card passes for a Year of Plenty. */
  static float[] countByKind(List<DevelopmentCard> cards) {
    float[] counts = new float[DevelopmentCard.BASE.size()];
    for (DevelopmentCard card : cards) {
      int kind = kindOf(card);
      counts[kind < 0 ? YEAR_OF_PLENTY : kind]++;
    }
    return counts;
  }

  private static int kindOf(DevelopmentCard card) {
    return DevelopmentCard.BASE.indexOf(card);
  }

  /** Adds a card that is of each base kind with some probability. */
  void draw(float[] odds) {
    for (int kind = 0; kind < odds.length; kind++) {
      cards[kind] += odds[kind];
    }
    hopedPoints += odds[VICTORY_POINT];
  }

  /** Returns the points still needed, which are at least one for as long as the game goes on. */
  float pointsToGo() {
    return Math.max(1, target - points - hopedPoints);
  }
}
