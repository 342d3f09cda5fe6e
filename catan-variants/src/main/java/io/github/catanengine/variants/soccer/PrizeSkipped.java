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

/** A team got no prize, because the bank held no resource. */
public final class PrizeSkipped implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("soccer-field/prize-skipped", "the bank has no prize left for {player}");

  static final Codec<PrizeSkipped> CODEC =
      Codec.of(
          "prize-skipped",
          PrizeSkipped.class,
          PrizeSkipped::new,
          Field.of("player", Form.PLAYER, PrizeSkipped::player));

  private final Player player;

  private PrizeSkipped(Player player) {
    this.player = requireNonNull(player);
  }

  /** Returns the event. */
  public static PrizeSkipped of(Player player) {
    return new PrizeSkipped(player);
  }

  /** Returns the team. */
  public Player player() {
    return player;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PrizeSkipped that && player.equals(that.player);
  }

  @Override
  public int hashCode() {
    return Objects.hash("PrizeSkipped", player);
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
