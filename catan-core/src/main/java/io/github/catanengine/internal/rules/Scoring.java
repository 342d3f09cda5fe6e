package io.github.catanengine.internal.rules;

import com.google.common.collect.ImmutableSet;
import io.github.catanengine.internal.ruleset.Authored;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Hooks;
import io.github.catanengine.internal.ruleset.Shelf;
import io.github.catanengine.internal.state.DevelopmentChanges;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.internal.state.TurnChanges;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Turn;
import io.github.catanengine.spi.Hook;
import java.util.Set;

/** Points and winning. */
public final class Scoring {
  private Scoring() {}

  /** Returns a seat's score, hidden points included. */
  public static int points(State s, int seat) {
    return openPoints(s, seat)
        + victoryCards(s, seat)
        + added(s, seat, s.rules().hooks.hiddenPoints);
  }

  public static int visiblePoints(State s, int seat) {
    return s.isOver() ? points(s, seat) : openPoints(s, seat);
  }

  private static int openPoints(State s, int seat) {
    Shelf shelf = s.rules().hooks.shelf;
    int points = s.pieces().points(seat) + added(s, seat, s.rules().hooks.points);
    for (int counter : shelf.scoring) {
      points += s.counter(counter, seat) * shelf.counters.get(counter).points();
    }
    return points;
  }

  public static int victoryCards(State s, int seat) {
    return s.rules().box.deckLanes.count(s.development(seat), Box.VICTORY_POINT);
  }

  private static int added(State s, int seat, Authored<Hook.Count>[] hooks) {
    int points = 0;
    for (Authored<Hook.Count> hook : hooks) {
      points += hook.count(code -> code.of(GameReader.of(s), s.player(seat)));
    }
    return points;
  }

  public static int target(State s, int seat) {
    Hooks hooks = s.rules().hooks;
    int usual = s.rules().options.victoryPoints() + hooks.addedToWinningScore;
    return GameReader.adjust(s, seat, usual, hooks.winningScores);
  }

  private static boolean hasScore(State s) {
    return points(s, s.current()) >= target(s, s.current());
  }

  /**
   * Returns the seats that win as the game stands. Resignations aside, nobody does during the
   * set-up, and unless variants say otherwise, only the player on turn can.
   */
  public static int winners(State s) {
    int named = s.isSettingUp() ? 0 : amended(s, winsByScore(s) ? Seats.of(s.current()) : 0);
    return s.resigned() == 0 ? named : Resigning.winners(s, named);
  }

  private static boolean winsByScore(State s) {
    return s.allows(Turn.Right.WIN) && hasScore(s) && !s.hasResigned(s.current());
  }

  /** Returns who wins by the variants' word, if some seats would without them. */
  static int amended(State s, int seats) {
    int winners = seats;
    for (Authored<Hook.Winners> hook : s.rules().hooks.winners) {
      Set<Player> usual = ImmutableSet.copyOf(Seats.players(s.rules(), winners, s.current()));
      winners = hook.count(code -> Seats.of(s.rules(), code.of(GameReader.of(s), usual)));
    }
    return winners;
  }

  public static boolean isWinning(State s) {
    return winners(s) != 0;
  }

  static void checkForWin(State s) {
    if ((s.mayHaveScored() || s.rules().changesScoring) && !s.isOver()) {
      if (s.rules().hooks.winners.length == 0 && !hasScore(s)) {
        s.noteShortOfWin();
      } else {
        win(s, winners(s));
      }
    }
  }

  static void win(State s, int winners) {
    if (winners == 0) {
      return;
    }
    PlayerTrading.closeAll(s);
    for (int seat = 0; seat < s.rules().seats; seat++) {
      if (victoryCards(s, seat) > 0) {
        DevelopmentChanges.noteVictoryCards(s, seat, victoryCards(s, seat));
      }
    }
    for (int left = winners; left != 0; ) {
      int seat = Seats.firstFrom(left, s.current());
      TurnChanges.win(s, seat, points(s, seat));
      left = Seats.without(left, seat);
    }
  }
}
