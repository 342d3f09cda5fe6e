package io.github.catanengine.internal.expert;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Discard;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Game;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** Chooses the cards to give up on a 7. */
final class Discards {
  /** Of a larger discard, the first cards are simply those of the most plentiful kind. */
  private static final int LARGEST_SEARCHED = 6;

  private Discards() {}

  /** Returns the discard that leaves the best hand, unless a variant forbids it. */
  static Optional<Action> best(Game game, Player player, Situation now, Judge judge) {
    int[] hand = now.hand(player.seat());
    int owed = game.discardsOwed(player);
    ToDoubleFunction<int[]> worth;
    if (owed > LARGEST_SEARCHED) {
      owed = 1;
      worth = rest -> -Arrays.stream(rest).max().orElseThrow();
    } else if (game.currentPlayer().equals(player)) {
      Planner planner = new Planner(game, now, judge);
      worth = rest -> planner.bestWith(rest).lead();
    } else {
      worth = rest -> judge.score(now, player.seat(), rest);
    }
    int[] cards = Best.of(Hand.picks(hand, owed), it -> worth.applyAsDouble(Hand.minus(hand, it)));
    Action discard = Discard.of(player, Hand.toCards(cards, game.resources()));
    return game.check(discard).isEmpty() ? Optional.of(discard) : Optional.empty();
  }
}
