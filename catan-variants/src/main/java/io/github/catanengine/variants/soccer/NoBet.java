package io.github.catanengine.variants.soccer;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Field;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Watches the match without a bet, as a spectator. */
public final class NoBet implements Action {
  static final Codec<NoBet> CODEC = Codec.of("no-bet", NoBet.class, NoBet::new, Field.player());

  private final Player player;

  private NoBet(Player player) {
    this.player = requireNonNull(player);
  }

  /** Returns the action. */
  public static NoBet of(Player player) {
    return new NoBet(player);
  }

  @Override
  public Player player() {
    return player;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof NoBet that && player.equals(that.player);
  }

  @Override
  public int hashCode() {
    return Objects.hash("NoBet", player);
  }

  @Override
  public String toString() {
    return player + " no-bet";
  }
}
