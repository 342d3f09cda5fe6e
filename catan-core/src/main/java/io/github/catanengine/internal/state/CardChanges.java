package io.github.catanengine.internal.state;

import io.github.catanengine.cards.Cards;
import io.github.catanengine.events.BankRanShort;
import io.github.catanengine.events.BankTraded;
import io.github.catanengine.events.CardStolen;
import io.github.catanengine.events.CardsDiscarded;
import io.github.catanengine.events.CardsMoved;
import io.github.catanengine.events.CostPaid;
import io.github.catanengine.events.DevelopmentCardDrawn;
import io.github.catanengine.events.DevelopmentCardPlayed;
import io.github.catanengine.events.DiscardRequired;
import io.github.catanengine.events.PlayersTraded;
import io.github.catanengine.events.PlentyTaken;
import io.github.catanengine.events.ProductionBlocked;
import io.github.catanengine.events.ResourceMonopolized;
import io.github.catanengine.events.ResourcesProduced;
import io.github.catanengine.events.StartingCardsTaken;
import io.github.catanengine.events.VictoryCardsRevealed;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Topics;
import io.github.catanengine.model.Options;
import io.github.catanengine.model.Pile;

/** The operations that move cards. Callers have made sure that the cards are there. */
public final class CardChanges {
  private CardChanges() {}

  private static void transfer(State s, int fromSlot, int toSlot, long cards) {
    s.piles[fromSlot] -= cards;
    s.piles[toSlot] += cards;
  }

  static void transferDevelopment(State s, int fromTally, int toTally, long cards) {
    long[] tallies = s.talliesToChange();
    tallies[fromTally] -= cards;
    tallies[toTally] += cards;
  }

  private static Cards cards(State s, long bundle) {
    return s.rules.box.unpack(bundle);
  }

  public static void produce(State s, int seat, long cards) {
    transfer(s, State.BANK, State.handSlot(seat), cards);
    if (s.hears(Topics.RESOURCES_PRODUCED) && cards != 0) {
      s.log(Topics.RESOURCES_PRODUCED, ResourcesProduced.of(s.player(seat), cards(s, cards)));
    }
  }

  public static void noteBlocked(State s, int hex) {
    if (s.hears(Topics.PRODUCTION_BLOCKED)) {
      s.log(Topics.PRODUCTION_BLOCKED, ProductionBlocked.of(s.rules.places.hex(hex)));
    }
  }

  public static void noteShortage(State s, int kind) {
    if (s.hears(Topics.BANK_RAN_SHORT)) {
      s.log(Topics.BANK_RAN_SHORT, BankRanShort.of(s.rules.box.resources.get(kind)));
    }
  }

  public static void takeStartingCards(State s, int seat, long cards) {
    transfer(s, State.BANK, State.handSlot(seat), cards);
    if (s.hears(Topics.STARTING_CARDS_TAKEN)) {
      s.log(Topics.STARTING_CARDS_TAKEN, StartingCardsTaken.of(s.player(seat), cards(s, cards)));
    }
  }

  public static void payCost(State s, long cost) {
    transfer(s, State.handSlot(s.current), State.BANK, cost);
    s.purchased |= s.rules.options.phases() == Options.Phases.SEPARATE;
    if (s.hears(Topics.COST_PAID)) {
      s.log(Topics.COST_PAID, CostPaid.of(s.player(s.current), cards(s, cost)));
    }
  }

  public static void requireDiscard(State s, int seat, int count) {
    s.setCounts(seat, count, s.openingRoll(seat));
    if (s.hears(Topics.DISCARD_REQUIRED)) {
      s.log(Topics.DISCARD_REQUIRED, DiscardRequired.of(s.player(seat), count));
    }
  }

  public static void discard(State s, int seat, long cards, int count) {
    transfer(s, State.handSlot(seat), State.BANK, cards);
    s.setCounts(seat, s.discardsOwed(seat) - count, s.openingRoll(seat));
    if (s.hears(Topics.CARDS_DISCARDED)) {
      s.log(Topics.CARDS_DISCARDED, CardsDiscarded.of(s.player(seat), cards(s, cards)));
    }
  }

  public static void steal(State s, int thief, int victim, int kind) {
    transfer(s, State.handSlot(victim), State.handSlot(thief), s.rules.box.cardLanes.one(kind));
    if (s.hears(Topics.CARD_STOLEN)) {
      s.log(
          Topics.CARD_STOLEN,
          CardStolen.of(s.player(thief), s.player(victim), s.rules.box.resources.get(kind)));
    }
  }

  public static void tradeWithBank(State s, int seat, long given, long taken) {
    transfer(s, State.handSlot(seat), State.BANK, given - taken);
    if (s.hears(Topics.BANK_TRADED)) {
      s.log(Topics.BANK_TRADED, BankTraded.of(s.player(seat), cards(s, given), cards(s, taken)));
    }
  }

  public static void trade(State s, int seat, int partner, long given, long taken) {
    transfer(s, State.handSlot(seat), State.handSlot(partner), given - taken);
    if (s.hears(Topics.PLAYERS_TRADED)) {
      s.log(
          Topics.PLAYERS_TRADED,
          PlayersTraded.of(s.player(seat), s.player(partner), cards(s, given), cards(s, taken)));
    }
  }

  public static void takePlenty(State s, int seat, long cards) {
    transfer(s, State.BANK, State.handSlot(seat), cards);
    if (s.hears(Topics.PLENTY_TAKEN)) {
      s.log(Topics.PLENTY_TAKEN, PlentyTaken.of(s.player(seat), cards(s, cards)));
    }
  }

  /** Takes all of a victim's cards of one kind. */
  public static void monopolize(State s, int seat, int victim, int kind) {
    Box box = s.rules.box;
    int count = box.cardLanes.count(s.hand(victim), kind);
    transfer(s, State.handSlot(victim), State.handSlot(seat), box.cardLanes.of(count, kind));
    if (s.hears(Topics.RESOURCE_MONOPOLIZED)) {
      s.log(
          Topics.RESOURCE_MONOPOLIZED,
          ResourceMonopolized.of(s.player(seat), s.player(victim), box.resources.get(kind), count));
    }
  }

  /** Moves cards between piles, if they are there. */
  public static void move(State s, Pile from, Pile to, Cards cards) {
    int fromSlot = s.slotOf(from);
    transfer(s, fromSlot, s.slotOf(to), Guards.cardsAt(s, fromSlot, cards));
    if (s.hears(Topics.CARDS_MOVED)) {
      s.log(Topics.CARDS_MOVED, CardsMoved.of(from, to, cards));
    }
  }

  public static void drawDevelopmentCard(State s, int seat, int kind) {
    long card = s.rules.box.deckLanes.one(kind);
    transferDevelopment(s, State.DECK, State.row(seat) + State.DEVELOPMENT, card);
    s.noteScored(Seats.of(seat));
    s.talliesToChange()[State.BOUGHT] += seat == s.current ? card : 0;
    if (s.hears(Topics.DEVELOPMENT_CARD_DRAWN)) {
      s.log(
          Topics.DEVELOPMENT_CARD_DRAWN,
          DevelopmentCardDrawn.of(s.player(seat), s.rules.box.developmentCards.get(kind)));
    }
  }

  public static void playDevelopmentCard(State s, int kind) {
    int row = State.row(s.current);
    transferDevelopment(
        s, row + State.DEVELOPMENT, row + State.PLAYED, s.rules.box.deckLanes.one(kind));
    s.cardPlayed = true;
    if (s.hears(Topics.DEVELOPMENT_CARD_PLAYED)) {
      s.log(
          Topics.DEVELOPMENT_CARD_PLAYED,
          DevelopmentCardPlayed.of(s.player(s.current), s.rules.box.developmentCards.get(kind)));
    }
  }

  public static void noteVictoryCards(State s, int seat, int count) {
    if (s.hears(Topics.VICTORY_CARDS_REVEALED)) {
      s.log(Topics.VICTORY_CARDS_REVEALED, VictoryCardsRevealed.of(s.player(seat), count));
    }
  }
}
