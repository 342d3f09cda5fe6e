package io.github.catanengine.internal.state;

import static com.google.common.base.Preconditions.checkArgument;
import static io.github.catanengine.internal.state.Guards.held;
import static io.github.catanengine.internal.state.Guards.inBank;
import static io.github.catanengine.internal.state.Guards.shown;

import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.events.BankRanShort;
import io.github.catanengine.events.BankTraded;
import io.github.catanengine.events.CardStolen;
import io.github.catanengine.events.CardsDiscarded;
import io.github.catanengine.events.CardsMoved;
import io.github.catanengine.events.CardsPassed;
import io.github.catanengine.events.CostPaid;
import io.github.catanengine.events.DiscardRequired;
import io.github.catanengine.events.LackShown;
import io.github.catanengine.events.PlayersTraded;
import io.github.catanengine.events.PlentyTaken;
import io.github.catanengine.events.ProductionBlocked;
import io.github.catanengine.events.ResourceMonopolized;
import io.github.catanengine.events.ResourcesProduced;
import io.github.catanengine.events.StartingCardsTaken;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.model.Options;
import io.github.catanengine.model.Pile;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Field;
import io.github.catanengine.spi.Form;
import java.util.List;
import java.util.Optional;

/** The operations that move resource cards. Callers have made sure that the cards are there. */
public final class CardChanges {
  static final EventType.Family EVENTS = new EventType.Family();

  private static final EventType<ResourcesProduced> PRODUCED =
      EVENTS.add(
          ResourcesProduced.class,
          (s, e) -> produce(s, s.rules.seatOf(e.player()), inBank(s, e.cards())));
  private static final EventType<ProductionBlocked> BLOCKED =
      EVENTS.remark(ProductionBlocked.class);
  private static final EventType<BankRanShort> SHORT = EVENTS.remark(BankRanShort.class);
  private static final EventType<StartingCardsTaken> STARTING_CARDS =
      EVENTS.add(
          StartingCardsTaken.class,
          (s, e) -> takeStartingCards(s, s.rules.seatOf(e.player()), inBank(s, e.cards())));
  private static final EventType<CostPaid> PAID =
      EVENTS.add(
          CostPaid.class,
          (s, e) -> {
            if (!s.rules.hooks.handsOverTable) {
              Guards.onTurn(s, e.player());
            }
            payCost(s, s.rules.seatOf(e.player()), held(s, e.player(), e.cards()));
          });
  private static final EventType<DiscardRequired> DISCARD_REQUIRED =
      EVENTS.add(
          DiscardRequired.class,
          (s, e) -> {
            int seat = s.rules.seatOf(e.player());
            requireDiscard(s, seat, Guards.discards(s, seat, e.count()));
          });
  private static final EventType<CardsDiscarded> DISCARDED =
      EVENTS.add(
          CardsDiscarded.class,
          (s, e) -> {
            int seat = s.rules.seatOf(e.player());
            checkArgument(e.cards().size() <= s.discardsOwed(seat), "that is more than is owed");
            discard(s, seat, held(s, e.player(), e.cards()), e.cards().size());
          });
  private static final EventType<CardStolen> STOLEN =
      EVENTS.add(
          CardStolen.class,
          () ->
              Codec.of(
                  "card-stolen",
                  CardStolen.class,
                  (thief, victim, card) ->
                      card.map(shown -> CardStolen.of(thief, victim, shown))
                          .orElse(CardStolen.hidden(thief, victim)),
                  Field.of("thief", Form.PLAYER, CardStolen::thief),
                  Field.of("victim", Form.PLAYER, CardStolen::victim),
                  Field.of("card", Form.RESOURCE.optional(), CardStolen::card)),
          (s, e) -> {
            int victim = s.rules.seatOf(e.victim());
            steal(
                s,
                s.rules.seatOf(e.thief()),
                victim,
                Guards.cardInHand(s, victim, shown(e.card())));
          },
          (e, viewer) ->
              Seats.isEither(viewer, e.thief(), e.victim())
                  ? e
                  : CardStolen.hidden(e.thief(), e.victim()));
  private static final EventType<CardsPassed> PASSED =
      EVENTS.add(
          CardsPassed.class,
          () -> Codec.of(CardsPassed.class),
          (s, e) -> {
            checkArgument(shown(e.cards()).size() == e.count(), "those are not that many cards");
            pass(s, e.from(), e.to(), shown(e.cards()), e.among());
          },
          (e, viewer) ->
              Seats.isEither(viewer, e.from(), e.to())
                  ? e
                  : CardsPassed.of(e.from(), e.to(), e.count(), e.among(), Optional.empty()));
  private static final EventType<LackShown> LACK_SHOWN =
      EVENTS.add(LackShown.class, (s, e) -> showLack(s, e.player(), e.kinds()));
  private static final EventType<BankTraded> BANK_TRADED =
      EVENTS.add(
          BankTraded.class,
          (s, e) ->
              tradeWithBank(
                  s,
                  s.rules.seatOf(e.player()),
                  held(s, e.player(), e.gave()),
                  inBank(s, e.got())));
  private static final EventType<PlayersTraded> TRADED =
      EVENTS.add(
          PlayersTraded.class,
          (s, e) ->
              trade(
                  s,
                  s.rules.seatOf(e.player()),
                  s.rules.seatOf(e.partner()),
                  held(s, e.player(), e.gave()),
                  held(s, e.partner(), e.got())));
  private static final EventType<PlentyTaken> PLENTY =
      EVENTS.add(
          PlentyTaken.class,
          (s, e) -> takePlenty(s, s.rules.seatOf(e.player()), inBank(s, e.cards())));
  private static final EventType<ResourceMonopolized> MONOPOLIZED =
      EVENTS.add(
          ResourceMonopolized.class,
          (s, e) -> {
            int victim = s.rules.seatOf(e.victim());
            int kind = s.rules.box.resources.indexOf(e.resource());
            checkArgument(
                s.rules.box.cardLanes.count(s.hand(victim), kind) == e.count(),
                "the victim holds another number");
            monopolize(s, s.rules.seatOf(e.player()), victim, kind);
          });
  private static final EventType<CardsMoved> MOVED =
      EVENTS.add(CardsMoved.class, (s, e) -> move(s, e.from(), e.to(), e.cards()));

  private CardChanges() {}

  private static void transfer(State s, int fromSlot, int toSlot, long cards) {
    s.piles[fromSlot] -= cards;
    s.piles[toSlot] += cards;
  }

  private static Cards cards(State s, long bundle) {
    return s.rules.box.unpack(bundle);
  }

  public static void produce(State s, int seat, long cards) {
    transfer(s, State.BANK, State.handSlot(seat), cards);
    tellProduced(s, seat, cards);
  }

  /** Gives every seat its income from a number, and returns the seats that get a card. */
  public static int produceInFull(State s, int number) {
    Estates estates = s.estates();
    long[] piles = s.piles;
    int paid = 0;
    piles[State.BANK] -= estates.totalIncome(number);
    for (int seat = 0, seats = s.rules.seats; seat < seats; seat++) {
      long cards = estates.income(number, seat);
      piles[State.handSlot(seat)] += cards;
      paid |= Long.signum(cards) << seat;
    }
    for (int left = s.hears(PRODUCED) ? paid : 0; left != 0; left = Seats.rest(left)) {
      tellProduced(s, Seats.first(left), estates.income(number, Seats.first(left)));
    }
    return paid;
  }

  private static void tellProduced(State s, int seat, long cards) {
    if (s.hears(PRODUCED) && cards != 0) {
      s.log(PRODUCED, ResourcesProduced.of(s.player(seat), cards(s, cards)));
    }
  }

  public static void noteBlocked(State s, int hex) {
    if (s.hears(BLOCKED)) {
      s.log(BLOCKED, ProductionBlocked.of(s.rules.places.hex(hex)));
    }
  }

  public static void noteShortage(State s, int kind) {
    if (s.hears(SHORT)) {
      s.log(SHORT, BankRanShort.of(s.rules.box.resources.get(kind)));
    }
  }

  public static void takeStartingCards(State s, int seat, long cards) {
    transfer(s, State.BANK, State.handSlot(seat), cards);
    if (s.hears(STARTING_CARDS)) {
      s.log(STARTING_CARDS, StartingCardsTaken.of(s.player(seat), cards(s, cards)));
    }
  }

  /** With separate phases, a purchase by the player on turn ends the turn's trading. */
  public static void payCost(State s, int seat, long cost) {
    transfer(s, State.handSlot(seat), State.BANK, cost);
    s.purchased |= s.rules.options.phases() == Options.Phases.SEPARATE && seat == s.current;
    if (s.hears(PAID)) {
      s.log(PAID, CostPaid.of(s.player(seat), cards(s, cost)));
    }
  }

  public static void requireDiscard(State s, int seat, int count) {
    s.setCounts(seat, count, s.openingRoll(seat));
    if (s.hears(DISCARD_REQUIRED)) {
      s.log(DISCARD_REQUIRED, DiscardRequired.of(s.player(seat), count));
    }
  }

  public static void discard(State s, int seat, long cards, int count) {
    transfer(s, State.handSlot(seat), State.BANK, cards);
    s.setCounts(seat, s.discardsOwed(seat) - count, s.openingRoll(seat));
    if (s.hears(DISCARDED)) {
      s.log(DISCARDED, CardsDiscarded.of(s.player(seat), cards(s, cards)));
    }
  }

  public static void steal(State s, int thief, int victim, int kind) {
    transfer(s, State.handSlot(victim), State.handSlot(thief), s.rules.box.cardLanes.one(kind));
    if (s.hears(STOLEN)) {
      s.log(
          STOLEN,
          CardStolen.of(s.player(thief), s.player(victim), s.rules.box.resources.get(kind)));
    }
  }

  /** Moves cards between hands by choice, if they are there and of the kinds that all know. */
  public static void pass(State s, Player from, Player to, Cards cards, List<Resource> among) {
    int taker = s.rules.seatOf(to);
    long passed = held(s, from, cards);
    among.forEach(s.rules.box.resources::indexOf);
    checkArgument(!from.equals(to), "%s cannot pass cards to %s", from, to);
    checkArgument(among.containsAll(cards.kinds()), "%s is not among %s", cards, among);
    transfer(s, State.handSlot(from.seat()), State.handSlot(taker), passed);
    if (s.hears(PASSED)) {
      s.log(PASSED, CardsPassed.of(from, to, cards.size(), among, Optional.of(cards)));
    }
  }

  /** Shows that a player holds no card of some kinds, if that is so. */
  public static void showLack(State s, Player player, List<Resource> kinds) {
    Box box = s.rules.box;
    long hand = s.hand(s.rules.seatOf(player));
    for (Resource kind : kinds) {
      checkArgument(
          box.cardLanes.count(hand, box.resources.indexOf(kind)) == 0, "%s holds %s", player, kind);
    }
    if (s.hears(LACK_SHOWN)) {
      s.log(LACK_SHOWN, LackShown.of(player, kinds));
    }
  }

  public static void tradeWithBank(State s, int seat, long given, long taken) {
    transfer(s, State.handSlot(seat), State.BANK, given - taken);
    if (s.hears(BANK_TRADED)) {
      s.log(BANK_TRADED, BankTraded.of(s.player(seat), cards(s, given), cards(s, taken)));
    }
  }

  public static void trade(State s, int seat, int partner, long given, long taken) {
    transfer(s, State.handSlot(seat), State.handSlot(partner), given - taken);
    if (s.hears(TRADED)) {
      s.log(
          TRADED,
          PlayersTraded.of(s.player(seat), s.player(partner), cards(s, given), cards(s, taken)));
    }
  }

  public static void takePlenty(State s, int seat, long cards) {
    transfer(s, State.BANK, State.handSlot(seat), cards);
    if (s.hears(PLENTY)) {
      s.log(PLENTY, PlentyTaken.of(s.player(seat), cards(s, cards)));
    }
  }

  /** Takes all of a victim's cards of one kind. */
  public static void monopolize(State s, int seat, int victim, int kind) {
    Box box = s.rules.box;
    int count = box.cardLanes.count(s.hand(victim), kind);
    transfer(s, State.handSlot(victim), State.handSlot(seat), box.cardLanes.of(count, kind));
    if (s.hears(MONOPOLIZED)) {
      s.log(
          MONOPOLIZED,
          ResourceMonopolized.of(s.player(seat), s.player(victim), box.resources.get(kind), count));
    }
  }

  /** Moves cards between piles, if they are there. */
  public static void move(State s, Pile from, Pile to, Cards cards) {
    int fromSlot = s.slotOf(from);
    transfer(s, fromSlot, s.slotOf(to), Guards.cardsAt(s, fromSlot, cards));
    if (s.hears(MOVED)) {
      s.log(MOVED, CardsMoved.of(from, to, cards));
    }
  }
}
