package io.github.catanengine.internal.rules;

import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Hooks;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.state.Agenda;
import io.github.catanengine.internal.state.PieceChanges;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.State;

/**
 * Who holds Longest Road, Largest Army and the variants' awards. The holder keeps the card while
 * qualified and not beaten; otherwise a sole qualified leader takes it; otherwise nobody holds it.
 */
public final class Awards {
  private Awards() {}

  /** Reviews an award by its number, which is negative for one that is out of the game. */
  static void review(State s, int award) {
    if (award < 0 || areHeld(s)) {
      return;
    }
    int leaders = leaders(s, award);
    int holder = s.pieces().holder(award);
    if (holder == Seats.NOBODY || !Seats.has(leaders, holder)) {
      int heir = Seats.isOne(leaders) ? Seats.first(leaders) : Seats.NOBODY;
      if (heir != holder) {
        PieceChanges.setHolder(s, award, heir);
      }
    }
  }

  /** Reviews an award after one seat's measure has grown, which can only bring it to that seat. */
  static void reviewFor(State s, int award, int seat) {
    if (award >= 0
        && s.pieces().holder(award) != seat
        && measure(s, award, seat) >= s.rules().hooks.awards.get(award).minimum()) {
      review(s, award);
    }
  }

  /** Awards stay where they are while a variant's change is half made. */
  public static boolean areHeld(State s) {
    Hooks hooks = s.rules().hooks;
    return hooks.holdsAwards
        && Agenda.find(
                s.agenda(),
                due -> !due.isInterruption() && hooks.sequence.plan(due.step()).holdsAwards)
            != null;
  }

  public static void reviewAll(State s) {
    review(s, s.rules().longestRoad);
    reviewPieceAwards(s);
    review(s, s.rules().largestArmy);
    reviewAdded(s);
  }

  /** Reviews the variants' awards that any action can change. */
  static void reviewAdded(State s) {
    reviewContests(s, /* ofPieces= */ false);
  }

  /** Reviews the variants' awards that only a change of pieces can. */
  static void reviewPieceAwards(State s) {
    reviewContests(s, /* ofPieces= */ true);
  }

  private static void reviewContests(State s, boolean ofPieces) {
    for (Hooks.Contest contest : s.rules().hooks.contests) {
      if (contest.ofPieces() == ofPieces) {
        review(s, s.rules().hooks.awards.find(contest.award()));
      }
    }
  }

  /** Returns the seats that qualify and are not beaten. A neutral can have the longest road. */
  public static int leaders(State s, int award) {
    int best = s.rules().hooks.awards.get(award).minimum();
    int leaders = 0;
    int rivals = award == s.rules().longestRoad ? s.rules().owners : s.rules().seats;
    for (int seat = 0; seat < rivals; seat++) {
      int measure = measure(s, award, seat);
      if (measure >= best && !s.hasResigned(seat)) {
        leaders = (measure == best ? leaders : 0) | Seats.of(seat);
        best = measure;
      }
    }
    return leaders;
  }

  private static int measure(State s, int award, int seat) {
    Ruleset rules = s.rules();
    if (award == rules.longestRoad) {
      return s.pieces().roadLength(seat);
    } else if (award == rules.largestArmy) {
      return rules.box.deckLanes.count(s.played(seat), Box.KNIGHT);
    }
    return rules.hooks.measureOf(award).count(code -> code.of(GameReader.of(s), s.player(seat)));
  }
}
