package io.github.catanengine.internal.rules;

import static com.google.common.base.Preconditions.checkState;

import io.github.catanengine.actions.Accept;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Decline;
import io.github.catanengine.actions.Offer;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.actions.Withdraw;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.internal.ruleset.Numbering;
import io.github.catanengine.internal.ruleset.Parts;
import io.github.catanengine.internal.ruleset.Phases;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.state.CardChanges;
import io.github.catanengine.internal.state.Moves;
import io.github.catanengine.internal.state.OfferChanges;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.OpenOffer;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Turn;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Form;
import java.util.Collections;
import java.util.function.Supplier;

/** Offers between the player on turn and the others. They never hold up the game. */
public final class PlayerTrading {
  /** An action that leaves the open offers open. */
  private abstract static class Haggling<A extends Action> extends Rule<A> {
    Haggling(Codec<A> codec) {
      super(codec);
    }

    @Override
    final boolean isHaggling() {
      return true;
    }

    @Override
    final boolean canBeRun() {
      return false;
    }
  }

  /** New offers are too many to list. One to the player on turn also declines theirs. */
  static final Rule<Offer> OFFER =
      new Haggling<>(
          Codec.of(
              "offer",
              Offer.class,
              (player, gives, wants, to) ->
                  to.map(one -> Offer.of(player, gives, wants, one))
                      .orElse(Offer.of(player, gives, wants)),
              Field.<Offer>player(),
              Field.of("gives", Form.CARDS, Offer::gives),
              Field.of("wants", Form.CARDS, Offer::wants).after("for"),
              Field.of("to", Form.PLAYER.optional(), Offer::to).after("to"))) {
        @Override
        protected Numbering<Offer> numbering(Parts parts) {
          return Numbering.none();
        }

        @Override
        boolean check(Case c, Offer offer) {
          State s = c.s;
          int addressees = addressees(s, c.seat, offer);
          Supplier<Sentence> partners = () -> Reasons.WRONG_PARTNER.with(s.player(s.current()));
          return c.require(
                  s.rules().options.playerTrades(),
                  Refusal.Code.NOT_ALLOWED,
                  () -> Reasons.TRADES_OFF.with())
              && (s.phase() == Phases.MAIN || Turns.excuse(c, false, true))
              && Turns.require(c, Turn.Right.PLAYER_TRADE)
              && c.demand(addressees != 0, Refusal.Code.WRONG_PARTNER, partners)
              && c.require(
                  c.seat == s.current() || addressees == Seats.of(s.current()),
                  Refusal.Code.WRONG_PARTNER,
                  partners)
              && c.require(
                  !offer.gives().isEmpty() && !offer.wants().isEmpty(),
                  Refusal.Code.WRONG_CARDS,
                  () -> Reasons.ONE_SIDED_TRADE.with())
              && c.require(
                  Collections.disjoint(offer.gives().kinds(), offer.wants().kinds()),
                  Refusal.Code.WRONG_CARDS,
                  () -> Reasons.TRADE_SAME_KIND.with())
              && Costs.demand(
                  c, s.rules().box.pack(offer.gives()), Reasons.LACKS_CARDS_OFFER::with);
        }

        @Override
        void perform(State s, int seat, Offer offer) {
          if (isAsked(s, seat, s.current())) {
            decline(s, seat, s.current());
          }
          open(s, seat, offer.gives(), offer.wants(), addressees(s, seat, offer));
        }
      };

  /** An offer to one player is carried out. One to several is mirrored for its maker to pick. */
  static final Rule<Accept> ACCEPT =
      new Haggling<>(Codec.of(Accept.class)) {
        @Override
        boolean check(Case c, Accept accept) {
          return demandAsked(c, accept.offerer())
              && Costs.demand(
                  c, wanted(c.s, accept.offerer().seat()), Reasons.LACKS_CARDS_TRADE::with);
        }

        @Override
        void list(State s, int seat, Moves out) {
          for (int offerer = 0; offerer < s.rules().seats; offerer++) {
            out.addIf(
                isAsked(s, seat, offerer) && Costs.holds(s, seat, wanted(s, offerer)),
                first(s) + offerer);
          }
        }

        @Override
        void perform(State s, int seat, int offerer) {
          OpenOffer offer = s.offerOf(offerer);
          checkState(Costs.holds(s, offerer, offered(s, offerer)), "the offered cards are gone");
          OfferChanges.accept(s, seat, offerer);
          if (offer.isToSeveral()) {
            closeIfAnswered(s, offerer);
            open(
                s, seat, /* gives= */ offer.wants(), /* wants= */ offer.gives(), Seats.of(offerer));
          } else {
            CardChanges.trade(s, offerer, seat, offered(s, offerer), wanted(s, offerer));
            closeAll(s);
          }
        }
      };

  static final Rule<Decline> DECLINE =
      new Haggling<>(Codec.of(Decline.class)) {
        @Override
        boolean check(Case c, Decline decline) {
          return demandAsked(c, decline.offerer());
        }

        @Override
        void list(State s, int seat, Moves out) {
          for (int offerer = 0; offerer < s.rules().seats; offerer++) {
            out.addIf(isAsked(s, seat, offerer), first(s) + offerer);
          }
        }

        @Override
        void perform(State s, int seat, int offerer) {
          decline(s, seat, offerer);
        }
      };

  static final Rule<Withdraw> WITHDRAW =
      new Haggling<>(Codec.of(Withdraw.class)) {
        @Override
        boolean check(Case c, Withdraw withdraw) {
          return c.demand(
              Seats.has(c.s.offerers(), c.seat),
              Refusal.Code.NO_SUCH_OFFER,
              () -> Reasons.NO_OFFER_TO_WITHDRAW.with(c.player()));
        }

        @Override
        void list(State s, int seat, Moves out) {
          out.addIf(Seats.has(s.offerers(), seat), first(s));
        }

        @Override
        void perform(State s, int seat, int form) {
          OfferChanges.close(s, seat);
        }
      };

  private PlayerTrading() {}

  /** Returns the seats that owe an answer. */
  static int awaited(State s) {
    int awaited = 0;
    for (OpenOffer offer : s.offers()) {
      awaited |= Seats.of(s.rules(), offer.awaited());
    }
    return awaited;
  }

  static void listAnswers(State s, int seat, Moves out) {
    ACCEPT.list(s, seat, out);
    DECLINE.list(s, seat, out);
    WITHDRAW.list(s, seat, out);
  }

  private static boolean isAsked(State s, int seat, int offerer) {
    return Seats.has(s.offerers(), offerer)
        && s.offerOf(offerer).awaited().contains(s.player(seat));
  }

  private static boolean demandAsked(Case c, Player offerer) {
    return c.demand(
        isAsked(c.s, c.seat, offerer.seat()),
        Refusal.Code.NO_SUCH_OFFER,
        () -> Reasons.NO_OFFER_TO_ANSWER.with(offerer, c.player()));
  }

  private static long offered(State s, int offerer) {
    return s.rules().box.pack(s.offerOf(offerer).gives());
  }

  private static long wanted(State s, int offerer) {
    return s.rules().box.pack(s.offerOf(offerer).wants());
  }

  /** Without a name, the player on turn addresses all opponents, and they the player on turn. */
  private static int addressees(State s, int seat, Offer offer) {
    int unnamed = seat == s.current() ? Seats.all(s.rules().seats) : Seats.of(s.current());
    int addressed = offer.to().map(named -> Seats.of(named.seat())).orElse(unnamed);
    return Seats.without(addressed, seat) & ~s.resigned();
  }

  private static void open(State s, int seat, Cards gives, Cards wants, int addressees) {
    OfferChanges.open(
        s, OpenOffer.of(s.player(seat), gives, wants, Seats.players(s.rules(), addressees, seat)));
  }

  private static void decline(State s, int seat, int offerer) {
    OfferChanges.decline(s, seat, offerer);
    closeIfAnswered(s, offerer);
  }

  private static void closeIfAnswered(State s, int offerer) {
    if (s.offerOf(offerer).awaited().isEmpty()) {
      OfferChanges.close(s, offerer);
    }
  }

  /** All offers close when the player on turn does anything but offer, answer or withdraw. */
  static void stopHaggling(State s, int seat, Rule<?> taken) {
    if (seat == s.current() && !taken.isHaggling()) {
      closeAll(s);
    }
  }

  /** Withdraws a seat's offer, and declines those that await it. */
  static void leave(State s, int seat) {
    for (int left = s.offerers(); left != 0; left = Seats.rest(left)) {
      if (Seats.first(left) == seat) {
        OfferChanges.close(s, seat);
      } else if (isAsked(s, seat, Seats.first(left))) {
        decline(s, seat, Seats.first(left));
      }
    }
  }

  static void closeAll(State s) {
    while (s.offerers() != 0) {
      OfferChanges.close(s, Seats.first(s.offerers()));
    }
  }

  /** Returns whether a variant lifts some condition from offers. */
  public static boolean isLoosened(Ruleset rules) {
    return !rules.hooks.amendments(OFFER).waivers().isEmpty();
  }

  /** Returns whether offers can stay open: nothing is owed, and trading is not over. */
  public static boolean isOpen(State s) {
    return !Turns.isHeldUp(s)
        && !s.hasTurnEnded()
        && (isLoosened(s.rules()) || (s.hasRolled() && !s.hasPurchased()));
  }

  /** Closes offers that a variant has overtaken, by taking their cards or by ending the trading. */
  static void closeStale(State s) {
    for (int left = s.offerers(); left != 0; left = Seats.rest(left)) {
      int offerer = Seats.first(left);
      if (!isOpen(s) || !Costs.holds(s, offerer, offered(s, offerer))) {
        OfferChanges.close(s, offerer);
      }
    }
  }
}
