package io.github.catanengine.internal.state;

import static com.google.common.collect.ImmutableList.toImmutableList;

import io.github.catanengine.events.OfferAccepted;
import io.github.catanengine.events.OfferClosed;
import io.github.catanengine.events.OfferDeclined;
import io.github.catanengine.events.OfferMade;
import io.github.catanengine.internal.ruleset.Topics;
import io.github.catanengine.model.OpenOffer;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** The operations on open offers. */
public final class OfferChanges {
  private OfferChanges() {}

  public static void open(State s, OpenOffer offer) {
    replace(s, offer.player().seat(), Optional.of(offer));
    if (s.hears(Topics.OFFER_MADE)) {
      s.log(Topics.OFFER_MADE, OfferMade.of(offer));
    }
  }

  public static void accept(State s, int seat, int offerer) {
    answer(s, seat, offerer);
    if (s.hears(Topics.OFFER_ACCEPTED)) {
      s.log(Topics.OFFER_ACCEPTED, OfferAccepted.of(s.player(seat), s.player(offerer)));
    }
  }

  public static void decline(State s, int seat, int offerer) {
    answer(s, seat, offerer);
    if (s.hears(Topics.OFFER_DECLINED)) {
      s.log(Topics.OFFER_DECLINED, OfferDeclined.of(s.player(seat), s.player(offerer)));
    }
  }

  public static void close(State s, int offerer) {
    replace(s, offerer, Optional.empty());
    if (s.hears(Topics.OFFER_CLOSED)) {
      s.log(Topics.OFFER_CLOSED, OfferClosed.of(s.player(offerer)));
    }
  }

  private static void answer(State s, int seat, int offerer) {
    replace(s, offerer, Optional.of(s.offerOf(offerer).answeredBy(s.player(seat))));
  }

  private static void replace(State s, int offerer, Optional<OpenOffer> offer) {
    s.offers =
        Stream.concat(
                s.offers.stream().filter(open -> open.player().seat() != offerer), offer.stream())
            .sorted(Comparator.comparingInt(open -> open.player().seat()))
            .collect(toImmutableList());
    s.offerers =
        (short) (Seats.without(s.offerers, offerer) | (offer.isPresent() ? Seats.of(offerer) : 0));
  }
}
