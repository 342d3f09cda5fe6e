package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.model.Player;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An addressee said yes. The trade or the mirrored offer follows. */
public final class OfferAccepted implements Event {
  private final Player player;
  private final Player offerer;

  private OfferAccepted(Player player, Player offerer) {
    this.player = requireNonNull(player);
    this.offerer = requireNonNull(offerer);
  }

  /** Returns the event. */
  public static OfferAccepted of(Player player, Player offerer) {
    return new OfferAccepted(player, offerer);
  }

  /** Returns who answered. */
  public Player player() {
    return player;
  }

  /** Returns whose offer. */
  public Player offerer() {
    return offerer;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof OfferAccepted that
        && player.equals(that.player)
        && offerer.equals(that.offerer);
  }

  @Override
  public int hashCode() {
    return Objects.hash("OfferAccepted", player, offerer);
  }

  @Override
  public String toString() {
    return player + " accepts " + offerer + "'s offer";
  }
}
