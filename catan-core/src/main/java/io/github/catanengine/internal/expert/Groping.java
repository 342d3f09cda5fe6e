package io.github.catanengine.internal.expert;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.BankTrade;
import io.github.catanengine.actions.BuildCity;
import io.github.catanengine.actions.BuildSettlement;
import io.github.catanengine.actions.BuyCard;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Turn;
import io.github.catanengine.spi.Game;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;

/**
 * Play for a player who has the winning score and has not won. A variant asks for something more,
 * which no feature shows, so the best hope is to acquire and to try everything.
 */
final class Groping {
  private Groping() {}

  static boolean isCalledFor(Game game, Player player) {
    return game.points(player) >= game.winningScore(player) && game.allows(Turn.Right.WIN);
  }

  /** Returns one of some actions that may lead on, if there is any. */
  static Optional<Action> among(List<Action> actions, Game game, RandomGenerator random) {
    List<Predicate<Action>> preferences =
        List.of(
            it -> it instanceof BuildCity || it instanceof BuildSettlement,
            it -> it instanceof BuyCard || Actions.isCardPlay(it),
            Actions::isNovel,
            it -> it instanceof BankTrade trade && evensOut(trade, game));
    return preferences.stream()
        .map(preference -> Actions.those(actions, preference))
        .filter(preferred -> !preferred.isEmpty())
        .findFirst()
        .map(preferred -> preferred.get(random.nextInt(preferred.size())));
  }

  private static boolean evensOut(BankTrade trade, Game game) {
    Player player = trade.player();
    int kept = game.count(player, trade.gives()) - game.tradeRate(player, trade.gives());
    return game.count(player, trade.wants()) < kept;
  }
}
