package io.github.catanengine.internal.rules;

import io.github.catanengine.actions.Offer;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.internal.ruleset.Catalogue;
import io.github.catanengine.internal.ruleset.Phases;
import io.github.catanengine.internal.ruleset.Verbs;
import io.github.catanengine.internal.state.CardChanges;
import io.github.catanengine.internal.state.Moves;
import io.github.catanengine.internal.state.OfferChanges;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.OpenOffer;
import io.github.catanengine.model.Turn;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/** Offers between the player on turn and the others. They never hold up the game. */
final class PlayerTrading {
  private PlayerTrading() {}

  /** Returns the seats that owe an answer. */
  static int awaited(State s) {
    int awaited = 0;
    for (OpenOffer offer : s.offers()) {
      awaited |= Seats.of(s.rules(), offer.awaited());
    }
    return awaited;
  }

  /** Lists the answers to open offers. New offers are too many to list. */
  static void list(State s, int seat, Moves out) {
    Catalogue catalogue = s.rules().catalogue;
    for (int offerer = 0; offerer < s.rules().seats; offerer++) {
      out.addIf(
          isAsked(s, seat, offerer) && Costs.holds(s, seat, wanted(s, offerer)),
          catalogue.first(Verbs.ACCEPT) + offerer);
    }
    for (int offerer = 0; offerer < s.rules().seats; offerer++) {
      out.addIf(isAsked(s, seat, offerer), catalogue.first(Verbs.DECLINE) + offerer);
    }
    out.addIf(Seats.has(s.offerers(), seat), catalogue.first(Verbs.WITHDRAW));
  }

  private static boolean isAsked(State s, int seat, int offerer) {
    return Seats.has(s.offerers(), offerer)
        && s.offerOf(offerer).awaited().contains(s.player(seat));
  }

  private static long offered(State s, int offerer) {
    return s.rules().box.pack(s.offerOf(offerer).gives());
  }

  private static long wanted(State s, int offerer) {
    return s.rules().box.pack(s.offerOf(offerer).wants());
  }

  static @Nullable Refusal checkOffer(State s, int seat, Offer offer) {
    if (!s.rules().options.playerTrades()) {
      return Refusal.of(Refusal.Code.NOT_ALLOWED, "trading between players is off in this game");
    } else if (s.phase() != Phases.MAIN) {
      return Turns.waiting(s, seat);
    } else if (!s.allows(Turn.Right.PLAYER_TRADE)) {
      return Turns.withheld(Turn.Right.PLAYER_TRADE);
    } else if (s.hasPurchased()) {
      return BankTrading.tradingIsOver();
    } else if (addressees(s, seat, offer) == 0) {
      return Refusal.of(
          Refusal.Code.WRONG_PARTNER,
          "a trade is between " + s.player(s.current()) + ", who is on turn, and one opponent");
    } else if (offer.gives().isEmpty() || offer.wants().isEmpty()) {
      return Refusal.of(Refusal.Code.WRONG_CARDS, "both sides of a trade must give something");
    } else if (!Collections.disjoint(offer.gives().kinds(), offer.wants().kinds())) {
      return Refusal.of(Refusal.Code.WRONG_CARDS, "no resource may be on both sides of a trade");
    }
    return Costs.check(s, seat, s.rules().box.pack(offer.gives()), "that offer");
  }

  /** The player on turn addresses one opponent or all; anyone else, the player on turn. */
  private static int addressees(State s, int seat, Offer offer) {
    int partners =
        seat == s.current()
            ? Seats.without(Seats.all(s.rules().seats), seat)
            : Seats.of(s.current());
    return offer.to().map(named -> partners & Seats.of(named.seat())).orElse(partners);
  }

  /** An offer to the player on turn also declines theirs. */
  static void offer(State s, int seat, Offer offer) {
    if (isAsked(s, seat, s.current())) {
      decline(s, seat, s.current());
    }
    open(s, seat, offer.gives(), offer.wants(), addressees(s, seat, offer));
  }

  private static void open(State s, int seat, Cards gives, Cards wants, int addressees) {
    OfferChanges.open(
        s, OpenOffer.of(s.player(seat), gives, wants, Seats.players(s.rules(), addressees, seat)));
  }

  static @Nullable Refusal checkAnswer(State s, int seat, int offerer) {
    return isAsked(s, seat, offerer)
        ? null
        : noOffer(
            s,
            seat,
            s.player(offerer) + " has no offer that awaits an answer from " + s.player(seat));
  }

  static @Nullable Refusal checkAccept(State s, int seat, int offerer) {
    Refusal refusal = checkAnswer(s, seat, offerer);
    return refusal != null ? refusal : Costs.check(s, seat, wanted(s, offerer), "that trade");
  }

  static @Nullable Refusal checkWithdraw(State s, int seat) {
    return Seats.has(s.offerers(), seat)
        ? null
        : noOffer(s, seat, s.player(seat) + " has no open offer");
  }

  private static Refusal noOffer(State s, int seat, String reason) {
    return s.isOver() ? Turns.waiting(s, seat) : Refusal.of(Refusal.Code.NO_SUCH_OFFER, reason);
  }

  /**
   * An offer to one player is carried out. One to several is mirrored back for its maker to pick.
   */
  static void accept(State s, int seat, int offerer) {
    OpenOffer offer = s.offerOf(offerer);
    OfferChanges.accept(s, seat, offerer);
    if (offer.isToSeveral()) {
      closeIfAnswered(s, offerer);
      open(s, seat, /* gives= */ offer.wants(), /* wants= */ offer.gives(), Seats.of(offerer));
    } else {
      CardChanges.trade(s, offerer, seat, offered(s, offerer), wanted(s, offerer));
      closeAll(s);
    }
  }

  static void decline(State s, int seat, int offerer) {
    OfferChanges.decline(s, seat, offerer);
    closeIfAnswered(s, offerer);
  }

  private static void closeIfAnswered(State s, int offerer) {
    if (s.offerOf(offerer).awaited().isEmpty()) {
      OfferChanges.close(s, offerer);
    }
  }

  /** All offers close when the player on turn does anything but offer, answer or withdraw. */
  static void stopHaggling(State s, int seat) {
    if (seat == s.current()) {
      closeAll(s);
    }
  }

  static void closeAll(State s) {
    while (s.offerers() != 0) {
      OfferChanges.close(s, Seats.first(s.offerers()));
    }
  }

  /** Closes offers that a variant has overtaken, by taking their cards or by ending the trading. */
  static void closeStale(State s) {
    for (int left = s.offerers(); left != 0; left = Seats.rest(left)) {
      int offerer = Seats.first(left);
      if (!Turns.isAtLeisure(s)
          || s.hasPurchased()
          || !Costs.holds(s, offerer, offered(s, offerer))) {
        OfferChanges.close(s, offerer);
      }
    }
  }
}
