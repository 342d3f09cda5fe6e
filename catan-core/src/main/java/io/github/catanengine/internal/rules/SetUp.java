package io.github.catanengine.internal.rules;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Place;
import io.github.catanengine.board.Side;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Lanes;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.state.BoardChanges;
import io.github.catanengine.internal.state.CardChanges;
import io.github.catanengine.internal.state.Guards;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.internal.state.TurnChanges;
import io.github.catanengine.model.Options;
import java.util.List;

/** The roll for who starts, and the starting pieces. */
final class SetUp {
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

  static void begin(State s) {
    Ruleset rules = s.rules();
    int needed = CORNERS_TAKEN * (2 * rules.seats - 1) + 1;
    int corners = 0;
    for (int corner = 0; corner < rules.places.corners; corner++) {
      corners += rules.layout.touchesLand(corner) ? 1 : 0;
    }
    checkArgument(
        corners >= needed,
        "the board has %s corners on land; %s players need %s to be sure of finishing the set-up",
        corners,
        rules.seats,
        needed);
    if (rules.options.firstPlayer() == Options.FirstPlayer.LISTED) {
      startWith(s, 0);
    }
  }

  /** The highest roll starts. Those tied for it roll again. */
  static void roll(State s, int pair) {
    TurnChanges.rollForStart(s, pair);
    int highest = 0;
    int leaders = 0;
    for (int left = s.contenders(); left != 0; left = Seats.rest(left)) {
      int seat = Seats.first(left);
      int roll = s.openingRoll(seat);
      if (roll == 0) {
        return;
      } else if (roll >= highest) {
        leaders = (roll == highest ? leaders : 0) | Seats.of(seat);
        highest = roll;
      }
    }
    if (Seats.isOne(leaders)) {
      startWith(s, Seats.first(leaders));
    } else {
      TurnChanges.tieForStart(s, leaders);
    }
  }

  private static void startWith(State s, int starter) {
    TurnChanges.chooseStarter(s, starter);
    if (s.rules().options.setup() == Options.Setup.BEGINNER) {
      placeForBeginners(s);
      TurnChanges.startRegularTurn(s, starter);
    } else {
      passOn(s);
    }
  }

  /** The draft goes clockwise from the starter and back again. Then the starter takes a turn. */
  static void passOn(State s) {
    int done = s.draftNumber();
    if (done == 2 * s.rules().seats) {
      TurnChanges.startRegularTurn(s, s.roller());
    } else {
      TurnChanges.startSetupTurn(s, drafter(s, done + 1), done + 1);
    }
  }

  /** Returns whose a placement of the draft is, counting from 1. */
  static int drafter(State s, int placement) {
    int seats = s.rules().seats;
    return (s.roller() + Math.min(placement - 1, 2 * seats - placement)) % seats;
  }

  /** A starting settlement brings a road, and the second one also cards. */
  static void afterSettling(State s, int corner) {
    if (s.draftNumber() > s.rules().seats) {
      takeStartingCards(s, s.current(), corner);
    }
    BoardChanges.setFreeRoads(s, 1);
  }

  private static void takeStartingCards(State s, int seat, int corner) {
    Lanes lanes = s.rules().box.cardLanes;
    long cards = 0;
    for (int hex : s.rules().places.hexesAt(corner)) {
      int kind = s.rules().layout.resource(hex);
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
      List<String> places = FOR_BEGINNERS.get(seat);
      place(s, seat, Box.SETTLEMENT, Corner.parse(places.get(0)));
      place(s, seat, Box.ROAD, Side.parse(places.get(1)));
      Corner second = Corner.parse(places.get(2));
      place(s, seat, Box.SETTLEMENT, second);
      takeStartingCards(s, seat, s.rules().places.numberOf(second));
      place(s, seat, Box.ROAD, Side.parse(places.get(3)));
    }
  }

  private static void place(State s, int seat, int piece, Place place) {
    Building.place(s, seat, piece, Guards.placeFor(s, seat, piece, place));
  }
}
