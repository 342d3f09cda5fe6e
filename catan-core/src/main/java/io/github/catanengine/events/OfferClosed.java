package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import io.github.catanengine.model.Wording;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An offer was withdrawn, was answered by everybody, or lapsed. */
public final class OfferClosed implements Event, Worded {
  private static final Wording WORDING =
      Wording.of("offer-closed", "{offerer:player}'s offer closes");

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
  public Sentence sentence() {
    return WORDING.with(offerer);
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
