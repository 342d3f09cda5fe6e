package io.github.catanengine.examples.bots;

import io.github.catanengine.board.Hex;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Game;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How good a position is for one player, in victory points. It serves a single decision. */
final class Appraisal {
  private static final double WIN = 10;
  private static final double INCOME = 0.7;
  private static final double PROSPECT = 0.14;
  private static final double HARBOR = 0.03;
  private static final double CARD = 0.04;
  private static final double HAND = 0.3;
  private static final double CARD_OVER_LIMIT = 0.2;
  private static final double UNPLAYED_CARD = 0.3;
  private static final double KNIGHT = 0.4;
  private static final double ROAD = 0.25;
  private static final double ROBBER = 0.008;
  private static final double RIVAL = 0.2;

  private record Layout(List<PlacedPiece> pieces, Hex robber) {}

  private record Standing(double worth, Plan plan) {}

  private final Player me;

  /** Most moves leave the board as it is, and the board is the dear part to appraise. */
  private final Map<Layout, Standing> standings = new HashMap<>();

  Appraisal(Player me) {
    this.me = me;
  }

  double of(Game game) {
    Standing standing =
        standings.computeIfAbsent(new Layout(game.pieces(), game.robber()), unused -> survey(game));
    Cards hand = game.hand(me);
    double worth = game.points(me) + standing.worth() + HAND * standing.plan().worth(hand);
    worth +=
        CARD * hand.size() - CARD_OVER_LIMIT * Math.max(0, hand.size() - game.discardLimit(me));
    worth += KNIGHT * game.played(me, DevelopmentCard.KNIGHT) + ROAD * game.roadLength(me);
    for (DevelopmentCard card : game.developmentCards(me)) {
      worth += card.equals(DevelopmentCard.VICTORY_POINT) ? 0 : UNPLAYED_CARD;
    }
    // Whole numbers are summed first, or rounding would tell equal rivals apart by their seats.
    int points = 0;
    int cards = 0;
    for (Player rival : game.players()) {
      if (!rival.equals(me)) {
        points += game.visiblePoints(rival);
        cards += game.handSize(rival);
      }
    }
    worth -= RIVAL * (points + 0.05 * cards);
    return worth
        + game.winner().map(winner -> game.winners().contains(me) ? WIN : -WIN).orElse(0.0);
  }

  private Standing survey(Game game) {
    Land land = new Land(game, me);
    double worth = PROSPECT * land.prospect() + ROBBER * land.harm(game.robber());
    for (Resource kind : game.resources()) {
      // The first pips of a resource count most.
      worth += INCOME * (Math.sqrt(land.income(kind) + 1) + land.income(kind) / 8.0);
      worth += HARBOR * land.income(kind) * (4.0 / game.tradeRate(me, kind) - 1);
    }
    return new Standing(worth, new Plan(game, me));
  }
}
