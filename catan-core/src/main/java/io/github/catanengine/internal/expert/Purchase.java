package io.github.catanengine.internal.expert;

import io.github.catanengine.board.Piece;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.PublicGame;
import java.util.List;

/** What a plan is made of. A plan buys in the order of their ranks, so as to try each set once. */
enum Purchase {
  /** It comes first because the rest of the turn may hang on what is drawn. */
  CARD(0, 0),
  CITY(1, 0),
  SETTLEMENT(1, 0),
  SETTLEMENT_BY_ONE_ROAD(1, 1),
  SETTLEMENT_BY_TWO_ROADS(1, 2),
  /** A road that lengthens the longest trail. */
  LONGER_TRAIL(2, 1),
  ROAD(3, 1);

  static final List<Purchase> ALL = List.of(values());

  private final int rank;
  final int roads;

  Purchase(int rank, int roads) {
    this.rank = rank;
    this.roads = roads;
  }

  boolean mayFollow(Purchase earlier) {
    return rank >= earlier.rank;
  }

  Cards price(PublicGame game, Player buyer) {
    Cards price =
        switch (this) {
          case CARD -> game.developmentCardCost(buyer);
          case CITY -> game.cost(buyer, Piece.CITY);
          case LONGER_TRAIL, ROAD -> Cards.none();
          default -> game.cost(buyer, Piece.SETTLEMENT);
        };
    for (int road = 0; road < roads; road++) {
      price = price.plus(game.cost(buyer, Piece.ROAD));
    }
    return price;
  }
}
