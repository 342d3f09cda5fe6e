package io.github.catanengine.variants.soccer;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Field;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Throws two dice as a team. A lone team kicks twice: for the visitors, then for itself. */
public final class Kick implements Action {
  static final Codec<Kick> CODEC = Codec.of("kick", Kick.class, Kick::new, Field.player());

  private final Player player;

  private Kick(Player player) {
    this.player = requireNonNull(player);
  }

  /** Returns the action. */
  public static Kick of(Player player) {
    return new Kick(player);
  }

  @Override
  public Player player() {
    return player;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Kick that && player.equals(that.player);
  }

  @Override
  public int hashCode() {
    return Objects.hash("Kick", player);
  }

  @Override
  public String toString() {
    return player + " kick";
  }
}
