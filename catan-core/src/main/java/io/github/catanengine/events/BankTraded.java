package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.cards.Cards;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A player traded with the bank or a harbor. */
public final class BankTraded implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("bank-traded", "{player} trades {gave:cards} for {got:cards} with the bank");

  private final Player player;
  private final Cards gave;
  private final Cards got;

  private BankTraded(Player player, Cards gave, Cards got) {
    this.player = requireNonNull(player);
    this.gave = requireNonNull(gave);
    this.got = requireNonNull(got);
  }

  /** Returns the event. */
  public static BankTraded of(Player player, Cards gave, Cards got) {
    return new BankTraded(player, gave, got);
  }

  /** Returns who traded. */
  public Player player() {
    return player;
  }

  /** Returns the cards paid. */
  public Cards gave() {
    return gave;
  }

  /** Returns the card taken. */
  public Cards got() {
    return got;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BankTraded that
        && player.equals(that.player)
        && gave.equals(that.gave)
        && got.equals(that.got);
  }

  @Override
  public int hashCode() {
    return Objects.hash("BankTraded", player, gave, got);
  }

  @Override
  public Sentence sentence() {
    return WORDING.with(player, gave, got);
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
