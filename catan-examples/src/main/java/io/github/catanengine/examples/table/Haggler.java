package io.github.catanengine.examples.table;

import io.github.catanengine.PlayerView;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.EndTurn;
import io.github.catanengine.actions.Offer;
import io.github.catanengine.board.Piece;
import io.github.catanengine.bots.Bot;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.Player;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Makes another bot better company: about to end its turn one card short of a building, it offers a
 * spare card for that one. It asks at most every other round, so as not to be a pest.
 */
public final class Haggler implements Bot {
  private final Bot bot;
  private int nextRound;

  /** Adds offers to a bot, which still decides everything else. */
  public Haggler(Bot bot) {
    this.bot = bot;
  }

  @Override
  public Action choose(PlayerView view) {
    Action chosen = bot.choose(view);
    if (!(chosen instanceof EndTurn) || view.round() < nextRound) {
      return chosen;
    }
    Player me = chosen.player();
    Optional<Action> offer =
        Stream.of(Piece.CITY, Piece.SETTLEMENT)
            .filter(
                piece ->
                    view.board().corners().stream().anyMatch(at -> view.canPlace(me, piece, at)))
            .flatMap(piece -> offerToward(view.cost(me, piece), view.hand(), me).stream())
            .filter(action -> view.check(action).isEmpty())
            .findFirst();
    if (offer.isPresent()) {
      nextRound = view.round() + 2;
    }
    return offer.orElse(chosen);
  }

  private static Optional<Action> offerToward(Cards cost, Cards hand, Player me) {
    for (Resource wanted : cost.kinds()) {
      if (!hand.contains(cost) && hand.plus(1, wanted).contains(cost)) {
        Cards spare = hand.plus(1, wanted).minus(cost);
        return spare.kinds().stream()
            .max(Comparator.comparingInt(spare::count))
            .map(given -> Offer.of(me, Cards.of(given), Cards.of(wanted)));
      }
    }
    return Optional.empty();
  }

  @Override
  public void observe(List<Event> events, PlayerView view) {
    bot.observe(events, view);
  }

  @Override
  public void leaveTable() {
    bot.leaveTable();
  }
}
