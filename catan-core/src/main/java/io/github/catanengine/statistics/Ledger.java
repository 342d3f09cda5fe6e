package io.github.catanengine.statistics;

import io.github.catanengine.board.Hex;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.internal.text.ValueStyle;
import io.github.catanengine.model.Player;
import java.util.List;
import java.util.Map;
import org.immutables.value.Value;

/** One player's part of the {@link Statistics}. Its maps have no entry for nothing. */
@Value.Immutable
@ValueStyle
public abstract class Ledger {
  Ledger() {}

  /** Returns whose it is. */
  public abstract Player player();

  /** Returns what each hex produced for the player. Starting cards are no production. */
  public abstract Map<Hex, Cards> income();

  /** Returns what variants paid as production though no hex owed it. */
  public abstract Cards otherIncome();

  /** Returns how many cards the robber kept each hex from producing for the player. */
  public abstract Map<Hex, Integer> blocked();

  /** Returns how many cards the player stole from each other one, with the robber or otherwise. */
  public abstract Map<Player, Integer> stolenFrom();

  /** Returns how many cards the others stole from the player. */
  public abstract int lost();

  /** Returns how many cards the player had to discard. */
  public abstract int discarded();

  /**
   * Returns the player's visible points after each turn from the {@linkplain Statistics#firstTurn
   * first} on. The last entry is the score now.
   */
  public abstract List<Integer> points();

  /** Returns all that was produced for the player. */
  public final Cards totalIncome() {
    return income().values().stream().reduce(otherIncome(), Cards::plus);
  }

  /** Returns how many cards the robber kept from the player. */
  public final int totalBlocked() {
    return blocked().values().stream().reduce(0, Integer::sum);
  }

  /** Returns how many cards the player stole. */
  public final int totalStolen() {
    return stolenFrom().values().stream().reduce(0, Integer::sum);
  }
}
