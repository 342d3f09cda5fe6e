package io.github.catanengine.events;

import static java.util.Objects.requireNonNull;

import io.github.catanengine.model.OpenOffer;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Worded;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An offer opened, replacing its maker's earlier one. */
public final class OfferMade implements Event, Worded {

  private final OpenOffer offer;

  private OfferMade(OpenOffer offer) {
    this.offer = requireNonNull(offer);
  }

  /** Returns the event. */
  public static OfferMade of(OpenOffer offer) {
    return new OfferMade(offer);
  }

  /** Returns the offer. */
  public OpenOffer offer() {
    return offer;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof OfferMade that && offer.equals(that.offer);
  }

  @Override
  public int hashCode() {
    return Objects.hash("OfferMade", offer);
  }

  @Override
  public Sentence sentence() {
    return offer.sentence();
  }

  @Override
  public String toString() {
    return sentence().toString();
  }
}
