package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.model.Player;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An offer was withdrawn, was answered by everybody, or lapsed. */
public final class OfferClosed implements Event {
  private final Player offerer;

  private OfferClosed(Player offerer) {
    this.offerer = requireNonNull(offerer);
  }

  /** Returns the event. */
  public static OfferClosed of(Player offerer) {
    return new OfferClosed(offerer);
  }

  /** Returns whose offer. */
  public Player offerer() {
    return offerer;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof OfferClosed that && offerer.equals(that.offerer);
  }

  @Override
  public int hashCode() {
    return Objects.hash("OfferClosed", offerer);
  }

  @Override
  public String toString() {
    return offerer + "'s offer closes";
  }
}
