package io.github.catanengine.examples.bots;

import io.github.catanengine.board.Piece;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.PublicGame;
import java.util.ArrayList;
import java.util.List;

/** What a player is saving for, and so what a hand is worth to them. */
final class Plan {
  /** What any card is worth, needed or not. Four spare cards are worth less than a needed one. */
  private static final double SPARE_CARD = 0.02;

  private record Goal(Cards cost, double worth) {}

  private final List<Goal> goals = new ArrayList<>();
  private final boolean needsRoad;

  Plan(PublicGame game, Player player) {
    boolean hasSite = canPlace(game, player, Piece.SETTLEMENT);
    needsRoad = !hasSite && game.piecesLeft(player, Piece.SETTLEMENT) > 0;
    if (canPlace(game, player, Piece.CITY)) {
      goals.add(new Goal(game.cost(player, Piece.CITY), 3));
    }
    if (hasSite) {
      goals.add(new Goal(game.cost(player, Piece.SETTLEMENT), 3));
    }
    if (!hasSite && game.piecesLeft(player, Piece.ROAD) > 0) {
      goals.add(new Goal(game.cost(player, Piece.ROAD), needsRoad ? 1 : 0.5));
    }
    if (game.deckSize() > 0) {
      goals.add(new Goal(game.developmentCardCost(player), 1));
    }
  }

  private static boolean canPlace(PublicGame game, Player player, Piece piece) {
    return game.piecesLeft(player, piece) > 0
        && game.board().corners().stream().anyMatch(site -> game.canPlace(player, piece, site));
  }

  /** Returns whether the player has a settlement to build, but nowhere to build it. */
  boolean needsRoad() {
    return needsRoad;
  }

  /** Values a hand by the best goal, whose worth halves with each card that is missing. */
  double worth(Cards hand) {
    double best = 0;
    for (Goal goal : goals) {
      int missing = 0;
      for (Resource kind : goal.cost().kinds()) {
        missing += Math.max(0, goal.cost().count(kind) - hand.count(kind));
      }
      best = Math.max(best, Math.scalb(goal.worth(), -missing));
    }
    return best + SPARE_CARD * hand.size();
  }

  /** Returns how much better a hand is after an exchange that it can pay for. */
  double gain(Cards hand, Cards gives, Cards gets) {
    return worth(hand.minus(gives).plus(gets)) - worth(hand);
  }
}
