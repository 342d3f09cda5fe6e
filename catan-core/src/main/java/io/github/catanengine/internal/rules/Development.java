package io.github.catanengine.internal.rules;

import io.github.catanengine.actions.Refusal;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Catalogue;
import io.github.catanengine.internal.ruleset.Lanes;
import io.github.catanengine.internal.ruleset.Phases;
import io.github.catanengine.internal.ruleset.Verbs;
import io.github.catanengine.internal.state.BoardChanges;
import io.github.catanengine.internal.state.CardChanges;
import io.github.catanengine.internal.state.Moves;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.internal.state.TurnChanges;
import io.github.catanengine.model.Turn;
import org.jspecify.annotations.Nullable;

/** Buying development cards, and playing one a turn. */
final class Development {
  static final String TWO_RESOURCES = "Year of Plenty takes two resources, or the bank's last one";

  private static final int FREE_ROADS = 2;

  /**
   * The verb that plays each kind of card of the base game, and a bit for each kind that has one.
   */
  private static final int[] VERBS = {
    Verbs.KNIGHT, Catalogue.NONE, Verbs.ROAD_BUILDING, Verbs.YEAR_OF_PLENTY, Verbs.MONOPOLY
  };

  private static final int PLAYABLE =
      1 << Box.KNIGHT | 1 << Box.ROAD_BUILDING | 1 << Box.YEAR_OF_PLENTY | 1 << Box.MONOPOLY;

  private Development() {}

  /** Returns 1 if the deck has a card and the player on turn can pay for it, and 0 if not. */
  static int affordable(State s) {
    return Costs.covered(s, s.current(), Costs.ofDevelopmentCard(s, s.current()))
        & Long.signum(s.deck());
  }

  static @Nullable Refusal checkPurchase(State s, int seat) {
    Refusal refusal = Turns.check(s, seat, Turn.Right.BUILD);
    if (refusal != null) {
      return refusal;
    } else if (s.deck() == 0) {
      return Refusal.of(Refusal.Code.DECK_EMPTY, "the development deck is empty");
    }
    return Costs.check(s, seat, Costs.ofDevelopmentCard(s, seat), "a development card");
  }

  static void buy(State s) {
    Lanes lanes = s.rules().box.deckLanes;
    CardChanges.payCost(s, Costs.due(s, Costs.ofDevelopmentCard(s, s.current())));
    int card = TurnChanges.draw(s, lanes.size(s.deck()));
    CardChanges.drawDevelopmentCard(s, s.current(), lanes.kindAt(s.deck(), card));
  }

  static Odds odds(State s) {
    Box box = s.rules().box;
    Odds.Builder odds = Odds.builder();
    for (int kind = 0; kind < box.deckLanes.kinds(); kind++) {
      odds.add(box.developmentCards.get(kind).outcome(), box.deckLanes.count(s.deck(), kind));
    }
    return odds.build();
  }

  /** Returns the cards of the player on turn that are neither points nor bought this turn. */
  private static long ready(State s) {
    long old = s.development(s.current()) - s.bought();
    return old - s.rules().box.deckLanes.only(old, Box.VICTORY_POINT);
  }

  /** Returns a bit for each kind of action card that the player on turn had before the turn. */
  static int playable(State s) {
    return s.rules().box.deckLanes.kindsIn(s.development(s.current()) - s.bought()) & PLAYABLE;
  }

  static void listPlays(State s, int playable, Moves out) {
    if (playable != 0 && !s.hasPlayedCard() && s.allows(Turn.Right.PLAY_CARD)) {
      for (int kinds = playable; kinds != 0; kinds &= kinds - 1) {
        Verb.list(s, VERBS[Integer.numberOfTrailingZeros(kinds)], out);
      }
    }
  }

  static void listKnight(State s, Moves out) {
    out.add(s.rules().catalogue.first(Verbs.KNIGHT));
  }

  static void listRoadBuilding(State s, Moves out) {
    out.addIf(Placement.hasRoadSite(s), s.rules().catalogue.first(Verbs.ROAD_BUILDING));
  }

  static void listYearOfPlenty(State s, Moves out) {
    Catalogue catalogue = s.rules().catalogue;
    boolean lastCard = isBankAtLastCard(s);
    for (int move = catalogue.first(Verbs.YEAR_OF_PLENTY);
        move < catalogue.first(Verbs.MONOPOLY);
        move++) {
      int second = catalogue.secondArgument(move);
      out.addIf(
          isInBank(s, catalogue.argument(move), second) && (second != Catalogue.NONE || lastCard),
          move);
    }
  }

  static void listMonopoly(State s, Moves out) {
    Catalogue catalogue = s.rules().catalogue;
    for (int move = catalogue.first(Verbs.MONOPOLY);
        move < catalogue.first(Verbs.DISCARD);
        move++) {
      out.add(move);
    }
  }

  static @Nullable Refusal checkPlay(State s, int seat, int kind) {
    Box box = s.rules().box;
    if (seat != s.current() || (s.phase() != Phases.ROLL && s.phase() != Phases.MAIN)) {
      return Turns.waiting(s, seat);
    } else if (!s.allows(Turn.Right.PLAY_CARD)) {
      return Turns.withheld(Turn.Right.PLAY_CARD);
    } else if (s.hasPlayedCard()) {
      return Refusal.of(
          Refusal.Code.CARD_ALREADY_PLAYED, "only one development card may be played in a turn");
    } else if (box.deckLanes.count(ready(s), kind) > 0) {
      return null;
    }
    DevelopmentCard card = box.developmentCards.get(kind);
    return box.deckLanes.count(s.bought(), kind) > 0
        ? Refusal.of(
            Refusal.Code.CARD_TOO_NEW, s.player(seat) + "'s " + card + " card was bought this turn")
        : Refusal.of(Refusal.Code.NO_SUCH_CARD, s.player(seat) + " has no " + card + " card");
  }

  static void play(State s, int kind) {
    CardChanges.playDevelopmentCard(s, kind);
    if (kind == Box.KNIGHT) {
      Awards.review(s, s.rules().largestArmy);
    }
  }

  static void playKnight(State s) {
    play(s, Box.KNIGHT);
    BoardChanges.activateRobber(s);
  }

  static @Nullable Refusal checkRoadBuilding(State s, int seat) {
    Refusal refusal = checkPlay(s, seat, Box.ROAD_BUILDING);
    return refusal != null || Placement.hasRoadSite(s)
        ? refusal
        : Refusal.of(
            Refusal.Code.NO_ROAD_POSSIBLE, s.player(seat) + " cannot place a road anywhere");
  }

  static void playRoadBuilding(State s) {
    play(s, Box.ROAD_BUILDING);
    BoardChanges.setFreeRoads(s, FREE_ROADS);
  }

  static @Nullable Refusal checkYearOfPlenty(State s, int seat, int kind, int secondKind) {
    Refusal refusal = checkPlay(s, seat, Box.YEAR_OF_PLENTY);
    if (refusal != null) {
      return refusal;
    } else if (!isInBank(s, kind, secondKind)) {
      return Refusal.of(
          Refusal.Code.BANK_SHORT,
          "the bank does not hold " + s.rules().box.unpack(plenty(s, kind, secondKind)));
    }
    return secondKind != Catalogue.NONE || isBankAtLastCard(s)
        ? null
        : Refusal.of(Refusal.Code.WRONG_CARDS, TWO_RESOURCES);
  }

  static void playYearOfPlenty(State s, int kind, int secondKind) {
    play(s, Box.YEAR_OF_PLENTY);
    CardChanges.takePlenty(s, s.current(), plenty(s, kind, secondKind));
  }

  private static long plenty(State s, int kind, int secondKind) {
    Lanes lanes = s.rules().box.cardLanes;
    return lanes.one(kind) + (secondKind == Catalogue.NONE ? 0 : lanes.one(secondKind));
  }

  private static boolean isInBank(State s, int kind, int secondKind) {
    return s.rules().box.cardLanes.contains(s.bank(), plenty(s, kind, secondKind));
  }

  private static boolean isBankAtLastCard(State s) {
    Box box = s.rules().box;
    int resources = 0;
    for (int kind = 0; kind < box.resources.size(); kind++) {
      resources += box.resources.get(kind).isCommodity() ? 0 : box.cardLanes.count(s.bank(), kind);
    }
    return resources == 1;
  }

  static void playMonopoly(State s, int kind) {
    play(s, Box.MONOPOLY);
    for (int victim = s.rules().after(s.current());
        victim != s.current();
        victim = s.rules().after(victim)) {
      CardChanges.monopolize(s, s.current(), victim, kind);
    }
  }
}
