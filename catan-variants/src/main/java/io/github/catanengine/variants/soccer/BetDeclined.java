package io.github.catanengine.variants.soccer;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.events.Event;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Form;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A spectator chose not to bet. */
public final class BetDeclined implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("soccer-field/bet-declined", "{player} does not bet");

  static final Codec<BetDeclined> CODEC =
      Codec.of(
          "bet-declined",
          BetDeclined.class,
          BetDeclined::new,
          Field.of("player", Form.PLAYER, BetDeclined::player));

  private final Player player;

  private BetDeclined(Player player) {
    this.player = requireNonNull(player);
  }

  /** Returns the event. */
  public static BetDeclined of(Player player) {
    return new BetDeclined(player);
  }

  /** Returns the spectator. */
  public Player player() {
    return player;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BetDeclined that && player.equals(that.player);
  }

  @Override
  public int hashCode() {
    return Objects.hash("BetDeclined", player);
  }

  @Override
  public Sentence sentence() {
    return WORDING.with(player);
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
