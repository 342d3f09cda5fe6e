package io.github.catanengine.internal.rules;

import com.google.common.collect.Lists;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.actions.Resign;
import io.github.catanengine.internal.ruleset.Numbering;
import io.github.catanengine.internal.ruleset.Parts;
import io.github.catanengine.internal.ruleset.Verb;
import io.github.catanengine.internal.state.SeatChanges;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.Player;
import java.util.List;

/** Leaving the game, and who wins among those who stay. {@link EmptySeats} goes on from there. */
public final class Resigning extends Rule<Resign> {
  static final Rule<Resign> RESIGN = new Resigning("resign");

  private Resigning(String verb) {
    super(verb, Resign.class);
  }

  /** Returns the rule under a verb that no variant has. Theirs came first, and keep their names. */
  public static Rule<Resign> beside(List<? extends Verb<?>> added) {
    List<String> taken = Lists.transform(added, verb -> verb.codec().name());
    String verb = RESIGN.codec().name();
    while (taken.contains(verb)) {
      verb += "-game";
    }
    return taken.contains(RESIGN.codec().name())
        ? Verb.numbered(RESIGN.number(), List.of(new Resigning(verb))).get(0)
        : RESIGN;
  }

  @Override
  protected Numbering<Resign> numbering(Parts parts) {
    return Numbering.none();
  }

  @Override
  boolean check(Case c, Resign resign) {
    return true;
  }

  @Override
  boolean canBeRun() {
    return false;
  }

  @Override
  void perform(State s, int seat, Resign resign) {
    SeatChanges.resign(s, seat);
    PlayerTrading.leave(s, seat);
    EmptySeats.returnCards(s);
    Awards.reviewAll(s);
    Scoring.win(s, Scoring.winners(s));
  }

  /** Returns whether a seat has resigned, unless the game is just now acting for it. */
  static boolean isOut(State s, int seat) {
    return s.hasResigned(seat) && !Seats.has(s.awaited(), seat);
  }

  static Refusal refusal(Player player) {
    return Refusal.of(Refusal.Code.RESIGNED, Reasons.RESIGNED.with(player));
  }

  /** Returns who wins once somebody has resigned, given whom the other rules name. */
  static int winners(State s, int named) {
    int remaining = SeatChanges.remaining(s);
    if ((named & remaining) != 0) {
      return named & remaining;
    } else if (named != 0) {
      return leaders(s, remaining);
    }
    return Seats.isOne(remaining) || areOneTeam(s, remaining) ? remaining : 0;
  }

  private static int leaders(State s, int seats) {
    int best = Integer.MIN_VALUE;
    int leaders = 0;
    for (int left = seats; left != 0; left = Seats.rest(left)) {
      int points = Scoring.points(s, Seats.first(left));
      if (points >= best) {
        leaders = (points == best ? leaders : 0) | Seats.of(Seats.first(left));
        best = points;
      }
    }
    return leaders;
  }

  /** Returns whether each seat's win would be a win for all of them. */
  private static boolean areOneTeam(State s, int seats) {
    boolean shared = !s.isSettingUp();
    for (int left = seats; shared && left != 0; left = Seats.rest(left)) {
      shared = (seats & ~Scoring.amended(s, Seats.of(Seats.first(left)))) == 0;
    }
    return shared;
  }
}
