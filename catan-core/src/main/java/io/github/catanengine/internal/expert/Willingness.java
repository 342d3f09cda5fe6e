package io.github.catanengine.internal.expert;

import io.github.catanengine.model.Player;
import io.github.catanengine.spi.PublicGame;

/**
 * How likely each opponent is to take an offer: a logistic model that starts from what a sensible
 * player does, and learns from the answers in one game. So whoever declines all is soon left alone.
 */
final class Willingness {
  /** The weights of the {@link #signs} before any answer. */
  private static final double[] SENSIBLE = {-0.6, 1.2, 0.4, -2, -0.3, -1};

  private static final double LEARNING_RATE = 0.15;

  /** What all opponents seem to have in common, and how each differs. */
  private final double[] shared = SENSIBLE.clone();

  private final double[][] own;

  Willingness(int seats) {
    own = new double[seats][SENSIBLE.length];
  }

  /**
   * Returns what an answer may hang on.
   *
   * @param refusals how often the partner has declined to give these cards in this turn
   */
  static double[] signs(PublicGame game, Market.Swap swap, Market.Terms terms, long refusals) {
    Player trader = game.currentPlayer();
    int points = game.visiblePoints(trader);
    return new double[] {
      1,
      Math.max(-2.5, Math.min(2.5, terms.partnersGain() / 0.08)),
      swap.gives().size() - swap.wants().size(),
      points >= game.winningScore(trader) - 2 ? 1 : 0,
      Math.max(0, points - game.visiblePoints(terms.partner())) / 3.0,
      (double) refusals
    };
  }

  double chance(Player partner, double[] signs) {
    double odds = 0;
    for (int i = 0; i < signs.length; i++) {
      odds += (shared[i] + own[partner.seat()][i]) * signs[i];
    }
    return Outlook.chanceOf(odds);
  }

  void learn(Player partner, double[] signs, boolean accepted) {
    double surprise = (accepted ? 1 : 0) - chance(partner, signs);
    for (int i = 0; i < signs.length; i++) {
      shared[i] += LEARNING_RATE * surprise * signs[i];
      own[partner.seat()][i] += LEARNING_RATE * surprise * signs[i];
    }
  }
}
