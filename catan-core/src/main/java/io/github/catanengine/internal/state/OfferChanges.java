package io.github.catanengine.internal.state;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;

import io.github.catanengine.events.OfferAccepted;
import io.github.catanengine.events.OfferClosed;
import io.github.catanengine.events.OfferDeclined;
import io.github.catanengine.events.OfferMade;
import io.github.catanengine.model.OpenOffer;
import io.github.catanengine.model.Player;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** The operations on open offers. */
public final class OfferChanges {
  static final EventType.Family EVENTS = new EventType.Family();

  private static final EventType<OfferMade> MADE =
      EVENTS.add(
          OfferMade.class,
          (s, e) -> {
            OpenOffer offer = e.offer();
            Guards.held(s, offer.player(), offer.gives());
            s.rules.box.pack(offer.wants());
            checkArgument(Seats.of(s.rules, offer.awaited()) != 0, "the offer is made to nobody");
            open(s, offer);
          });
  private static final EventType<OfferAccepted> ACCEPTED =
      EVENTS.add(
          OfferAccepted.class,
          (s, e) -> accept(s, s.rules.seatOf(e.player()), offerer(s, e.offerer())));
  private static final EventType<OfferDeclined> DECLINED =
      EVENTS.add(
          OfferDeclined.class,
          (s, e) -> decline(s, s.rules.seatOf(e.player()), offerer(s, e.offerer())));
  private static final EventType<OfferClosed> CLOSED =
      EVENTS.add(OfferClosed.class, (s, e) -> close(s, offerer(s, e.offerer())));

  private OfferChanges() {}

  public static void open(State s, OpenOffer offer) {
    replace(s, offer.player().seat(), Optional.of(offer));
    if (s.hears(MADE)) {
      s.log(MADE, OfferMade.of(offer));
    }
  }

  public static void accept(State s, int seat, int offerer) {
    answer(s, seat, offerer);
    if (s.hears(ACCEPTED)) {
      s.log(ACCEPTED, OfferAccepted.of(s.player(seat), s.player(offerer)));
    }
  }

  public static void decline(State s, int seat, int offerer) {
    answer(s, seat, offerer);
    if (s.hears(DECLINED)) {
      s.log(DECLINED, OfferDeclined.of(s.player(seat), s.player(offerer)));
    }
  }

  public static void close(State s, int offerer) {
    replace(s, offerer, Optional.empty());
    if (s.hears(CLOSED)) {
      s.log(CLOSED, OfferClosed.of(s.player(offerer)));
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

  private static int offerer(State s, Player player) {
    checkArgument(Seats.has(s.offerers, s.rules.seatOf(player)), "%s has no open offer", player);
    return player.seat();
  }
}
