package io.github.catanengine.internal.rules;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Place;
import io.github.catanengine.board.Side;
import io.github.catanengine.internal.ruleset.Authored;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Lanes;
import io.github.catanengine.internal.ruleset.PlaceSet;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.ruleset.Sequence;
import io.github.catanengine.internal.state.BoardChanges;
import io.github.catanengine.internal.state.CardChanges;
import io.github.catanengine.internal.state.Guards;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.internal.state.TurnChanges;
import io.github.catanengine.model.Options;
import io.github.catanengine.model.Round;
import java.util.Iterator;
import java.util.List;

/** The roll for who starts, and the starting pieces. */
public final class SetUp {
  /** A settlement takes its own corner and up to three neighbours out of play. */
  private static final int CORNERS_TAKEN = 4;

  /** Seat by seat: first settlement, road, second settlement, road. */
  private static final List<List<String>> FOR_BEGINNERS =
      List.of(
          List.of("e5.N", "d4.E", "e3.N", "e3.NE"),
          List.of("d5.N", "c4.E", "c2.N", "c2.NW"),
          List.of("a3.S", "a3.SW", "e4.N", "e4.NE"),
          List.of("b2.N", "b2.NE", "d2.N", "d2.NE"));

  private SetUp() {}

  /** Throws unless the board is large enough for any draft to finish. */
  public static void checkRoom(Ruleset rules) {
    int needed = CORNERS_TAKEN * (placements(rules) - 1) + 1;
    int corners = 0;
    for (int corner = 0; corner < rules.places.corners; corner++) {
      corners += hasRoom(rules, corner) ? 1 : 0;
    }
    checkArgument(
        corners >= needed,
        "the board has %s corners %s; %s players need %s to be sure of finishing the set-up",
        corners,
        rules.hooks.closedToSetUp.length == 0 ? "on land" : "open to a starting settlement",
        rules.seats,
        needed);
  }

  private static boolean hasRoom(Ruleset rules, int corner) {
    for (Authored<PlaceSet<Corner>> closed : rules.hooks.closedToSetUp) {
      if (closed.hook().has(corner)) {
        return false;
      }
    }
    return rules.firstLayout.touchesLand(corner);
  }

  public static int placements(Ruleset rules) {
    return rules.hooks.rounds.size() * rules.seats;
  }

  /** Returns whether the players roll for who starts. Otherwise the first seat does. */
  static boolean awaitsOpeningRoll(State s) {
    if (s.rules().options.firstPlayer() == Options.FirstPlayer.ROLL) {
      return true;
    }
    TurnChanges.chooseStarter(s, 0);
    return false;
  }

  static void roll(State s, int pair) {
    TurnChanges.rollForStart(s, pair);
    decideStart(s);
  }

  /** The highest roll starts, and those tied for it roll again. Returns false if a roll is due. */
  @CanIgnoreReturnValue
  static boolean decideStart(State s) {
    int highest = 0;
    int leaders = 0;
    for (int left = s.contenders(); left != 0; left = Seats.rest(left)) {
      int seat = Seats.first(left);
      int roll = s.openingRoll(seat);
      if (roll == 0 && !Seats.isOne(s.contenders())) {
        return false;
      } else if (roll >= highest) {
        leaders = (roll == highest ? leaders : 0) | Seats.of(seat);
        highest = roll;
      }
    }
    if (Seats.isOne(leaders)) {
      TurnChanges.chooseStarter(s, Seats.first(leaders));
      Steps.goOnAfter(s, Sequence.OPENING_ROLL);
    } else {
      TurnChanges.tieForStart(s, leaders);
    }
    return true;
  }

  /** Begins the draft and returns true, or places the beginners' pieces. */
  static boolean awaitsDraft(State s) {
    if (s.rules().options.setup() == Options.Setup.DRAFT) {
      passOn(s);
      return true;
    }
    placeForBeginners(s);
    return false;
  }

  static void passOn(State s) {
    int done = s.draftNumber();
    if (done == placements(s.rules())) {
      Steps.goOnAfter(s, Sequence.DRAFT);
    } else {
      TurnChanges.startSetupTurn(s, drafter(s, done + 1), done + 1);
    }
  }

  /** Returns the round of a placement of the draft, counting from 1. */
  public static Round round(State s, int placement) {
    return s.rules().hooks.rounds.get((placement - 1) / s.rules().seats);
  }

  /** Returns whose a placement is. A round goes clockwise from the starter, or back to them. */
  public static int drafter(State s, int placement) {
    int seats = s.rules().seats;
    int index = (placement - 1) % seats;
    return (s.roller() + (round(s, placement).isCounterClockwise() ? seats - 1 - index : index))
        % seats;
  }

  /** A starting settlement brings a road, and whatever else its round does. */
  static void afterSettling(State s, int corner) {
    complete(s, s.current(), corner, round(s, s.draftNumber()));
    BoardChanges.setFreeRoads(s, 1);
  }

  private static void complete(State s, int seat, int corner, Round round) {
    if (round.building().equals(Piece.CITY)) {
      place(s, seat, Box.CITY, s.rules().places.corner(corner));
    } else if (!round.building().equals(Piece.SETTLEMENT)) {
      Building.swap(s, corner, Guards.pieceToSwapIn(s, corner, round.building()));
    }
    if (round.startingCards()) {
      takeStartingCards(s, seat, corner);
    }
  }

  private static void takeStartingCards(State s, int seat, int corner) {
    Lanes lanes = s.rules().box.cardLanes;
    long cards = 0;
    for (int hex : s.rules().places.hexesAt(corner)) {
      int kind = s.layout().resource(hex);
      if (kind >= 0 && lanes.count(s.bank() - cards, kind) > 0) {
        cards += lanes.one(kind);
      }
    }
    if (cards != 0) {
      CardChanges.takeStartingCards(s, seat, cards);
    }
  }

  private static void placeForBeginners(State s) {
    for (int seat = 0; seat < s.rules().seats; seat++) {
      Iterator<String> places = FOR_BEGINNERS.get(seat).iterator();
      for (Round round : s.rules().hooks.rounds) {
        Corner corner = Corner.parse(places.next());
        place(s, seat, Box.SETTLEMENT, corner);
        complete(s, seat, s.rules().places.numberOf(corner), round);
        place(s, seat, Box.ROAD, Side.parse(places.next()));
      }
    }
  }

  private static void place(State s, int seat, int piece, Place place) {
    Building.place(s, seat, piece, Guards.placeFor(s, seat, piece, place));
  }
}
