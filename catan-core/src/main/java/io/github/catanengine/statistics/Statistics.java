package io.github.catanengine.statistics;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.History;
import io.github.catanengine.PlayerView;
import io.github.catanengine.board.Hex;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.model.Player;
import java.util.List;
import org.immutables.value.Value;

/**
 * The dice, income, robberies and points of a game so far. They hold only what an onlooker knows,
 * so players may see them before the game is over.
 */
@Value.Immutable
@ValueStyle
public abstract class Statistics {
  Statistics() {}

  /** Counts all that has happened since a history's start. */
  public static Statistics of(History history) {
    return Bookkeeper.read(history);
  }

  /** Returns the game as an onlooker sees it at the end of the history. */
  public abstract PlayerView view();

  /**
   * Returns the turn after which the {@linkplain Ledger#points points} begin: 0 for the set-up, or
   * else the one before the history's first.
   */
  public abstract int firstTurn();

  /** Returns the totals of the production rolls, from 2 to 12. */
  public abstract List<DiceTotal> dice();

  /** Returns each player's figures, in seating order. */
  public abstract List<Ledger> ledgers();

  /**
   * Returns a player's figures.
   *
   * @throws IllegalArgumentException if the player is not in the game
   */
  public final Ledger ledger(Player player) {
    checkArgument(view().players().contains(player), "%s is not in the game", player);
    return ledgers().get(player.seat());
  }

  /** Returns how often the dice were thrown for production. */
  public final int rolls() {
    return dice().stream().mapToInt(DiceTotal::rolled).sum();
  }

  /** Returns what a hex produced for all players together. */
  public final Cards income(Hex hex) {
    return ledgers().stream()
        .map(ledger -> ledger.income().getOrDefault(hex, Cards.none()))
        .reduce(Cards.none(), Cards::plus);
  }

  /** Returns how many cards the robber kept a hex from producing. */
  public final int blocked(Hex hex) {
    return ledgers().stream().mapToInt(ledger -> ledger.blocked().getOrDefault(hex, 0)).sum();
  }
}
