package io.github.catanengine.variants.soccer;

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

/** A spectator staked a card, which now lies in {@link SoccerField#STAKES}. */
public final class BetPlaced implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("soccer-field/bet-placed", "{player} bets 1 {stake:resource} on {team:player}");
  private static final Wording VISITORS =
      Wording.of(
          "soccer-field/bet-placed.visitors", "{player} bets 1 {stake:resource} on the visitors");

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
  public Sentence sentence() {
    return bet.side()
        .map(team -> WORDING.with(bet.player(), bet.stake(), team))
        .orElseGet(() -> VISITORS.with(bet.player(), bet.stake()));
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
