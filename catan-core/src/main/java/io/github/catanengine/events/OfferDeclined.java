package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An addressee said no, or countered. */
public final class OfferDeclined implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("offer-declined", "{player} declines {offerer:player}'s offer");

  private final Player player;
  private final Player offerer;

  private OfferDeclined(Player player, Player offerer) {
    this.player = requireNonNull(player);
    this.offerer = requireNonNull(offerer);
  }

  /** Returns the event. */
  public static OfferDeclined of(Player player, Player offerer) {
    return new OfferDeclined(player, offerer);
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
    return other instanceof OfferDeclined that
        && player.equals(that.player)
        && offerer.equals(that.offerer);
  }

  @Override
  public int hashCode() {
    return Objects.hash("OfferDeclined", player, offerer);
  }

  @Override
  public Sentence sentence() {
    return WORDING.with(player, offerer);
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
