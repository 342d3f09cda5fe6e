package io.github.catanengine.variants.soccer;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.events.Event;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Form;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A spectator staked a card, which now lies in {@link SoccerField#STAKES}. */
public final class BetPlaced implements Event {
  static final Codec<BetPlaced> CODEC =
      Codec.of(
          "bet-placed",
          BetPlaced.class,
          BetPlaced::new,
          Field.of("bet", Form.of(Bet.CODEC), BetPlaced::bet));

  private final Bet bet;

  private BetPlaced(Bet bet) {
    this.bet = requireNonNull(bet);
  }

  /** Returns the event. */
  public static BetPlaced of(Bet bet) {
    return new BetPlaced(bet);
  }

  /** Returns the bet. */
  public Bet bet() {
    return bet;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BetPlaced that && bet.equals(that.bet);
  }

  @Override
  public int hashCode() {
    return Objects.hash("BetPlaced", bet);
  }

  @Override
  public String toString() {
    return bet.player() + " bets 1 " + bet.stake() + " on " + Sides.name(bet.side());
  }
}
