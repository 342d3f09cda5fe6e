package io.github.catanengine.internal.rules;

import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.state.CardChanges;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.internal.state.TurnChanges;
import io.github.catanengine.model.Turn;
import io.github.catanengine.spi.Hook;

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
    return s.pieces().points(seat) + added(s, seat, s.rules().hooks.points);
  }

  public static int victoryCards(State s, int seat) {
    return s.rules().box.deckLanes.count(s.development(seat), Box.VICTORY_POINT);
  }

  private static int added(State s, int seat, Hook.Count[] hooks) {
    int points = 0;
    for (Hook.Count hook : hooks) {
      points += hook.of(GameReader.of(s), s.player(seat));
    }
    return points;
  }

  public static int target(State s, int seat) {
    return GameReader.adjust(
        s, seat, s.rules().options.victoryPoints(), s.rules().hooks.winningScores);
  }

  /** Only the player on turn can win, and nobody during the set-up. */
  public static boolean isWinning(State s) {
    return points(s, s.current()) >= target(s, s.current())
        && !s.isSettingUp()
        && s.allows(Turn.Right.WIN);
  }

  static void checkForWin(State s) {
    if ((s.mayHaveScored() || s.rules().changesScoring) && !s.isOver()) {
      if (points(s, s.current()) < target(s, s.current())) {
        s.noteShortOfWin();
      } else if (isWinning(s)) {
        win(s);
      }
    }
  }

  private static void win(State s) {
    PlayerTrading.closeAll(s);
    for (int seat = 0; seat < s.rules().seats; seat++) {
      if (victoryCards(s, seat) > 0) {
        CardChanges.noteVictoryCards(s, seat, victoryCards(s, seat));
      }
    }
    TurnChanges.win(s, points(s, s.current()));
  }
}
