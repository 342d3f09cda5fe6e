package io.github.catanengine.variants.soccer;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import io.github.catanengine.events.Event;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Form;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A stake left {@link SoccerField#STAKES}, for the bank or for its owner. */
public final class BetSettled implements Event, Worded {
  private static final Wording LOST =
      Wording.of("soccer-field/bet-settled.lost", "{player} loses the staked {stake:resource}");
  private static final Wording RETURNED =
      Wording.of(
          "soccer-field/bet-settled.returned", "{player} takes back the staked {stake:resource}");
  private static final Wording WON =
      Wording.of(
          "soccer-field/bet-settled.won", "{player} wins the bet and takes 2 {stake:resource}");

  static final Codec<BetSettled> CODEC =
      Codec.of(
          "bet-settled",
          BetSettled.class,
          BetSettled::new,
          Field.of("bet", Form.of(Bet.CODEC), BetSettled::bet),
          Field.of("payout", Form.NUMBER, BetSettled::payout));

  private final Bet bet;
  private final int payout;

  private BetSettled(Bet bet, int payout) {
    checkArgument(payout >= 0 && payout <= 2, "a bet pays 0 to 2 cards, not %s", payout);
    this.bet = requireNonNull(bet);
    this.payout = payout;
  }

  /** Returns the event. */
  public static BetSettled of(Bet bet, int payout) {
    return new BetSettled(bet, payout);
  }

  /** Returns the bet. */
  public Bet bet() {
    return bet;
  }

  /**
   * Returns how many cards of the stake's kind the spectator received: 0 for a lost bet, 2 for a
   * won one, and 1 after a draw or if the bank had none to add.
   */
  public int payout() {
    return payout;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BetSettled that && bet.equals(that.bet) && payout == that.payout;
  }

  @Override
  public int hashCode() {
    return Objects.hash("BetSettled", bet, payout);
  }

  @Override
  public Sentence sentence() {
    Wording result =
        switch (payout) {
          case 0 -> LOST;
          case 1 -> RETURNED;
          default -> WON;
        };
    return result.with(bet.player(), bet.stake());
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
