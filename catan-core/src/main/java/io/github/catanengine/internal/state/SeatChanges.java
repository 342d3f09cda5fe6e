package io.github.catanengine.internal.state;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.events.PlayerResigned;

/** The operation on who is still in the game. */
public final class SeatChanges {
  static final EventType.Family EVENTS = new EventType.Family();

  private static final EventType<PlayerResigned> RESIGNED =
      EVENTS.add(PlayerResigned.class, (s, e) -> resign(s, s.rules.seatOf(e.player())));

  private SeatChanges() {}

  /** Returns the seats that have not resigned. */
  public static int remaining(State s) {
    return Seats.all(s.rules.seats) & ~s.resigned;
  }

  /**
   * Takes a seat out of the game, of production and of the roll for who starts, if another stays.
   */
  public static void resign(State s, int seat) {
    checkArgument(!s.hasResigned(seat), "%s has resigned already", s.player(seat));
    checkArgument(!Seats.isOne(remaining(s)), "%s is the last player", s.player(seat));
    s.resigned = (short) (s.resigned | Seats.of(seat));
    s.noteScored(s.resigned);
    s.piecesToChange().estatesToChange().leaveOut(s.resigned);
    s.pieces.lay(s.rules, s.layout());
    if (Seats.has(s.contenders, seat)) {
      leaveOpeningRoll(s, seat);
    }
    if (s.hears(RESIGNED)) {
      s.log(RESIGNED, PlayerResigned.of(s.player(seat)));
    }
  }

  private static void leaveOpeningRoll(State s, int seat) {
    s.contenders = (short) Seats.without(s.contenders, seat);
    s.setCounts(seat, s.discardsOwed(seat), 0);
    if (s.contenders == 0) {
      s.contenders = (short) remaining(s);
      s.current = (byte) Seats.first(s.contenders);
    } else {
      s.current = (byte) Seats.firstFrom(s.contenders, s.current);
    }
  }
}
