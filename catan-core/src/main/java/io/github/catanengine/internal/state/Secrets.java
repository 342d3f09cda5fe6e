package io.github.catanengine.internal.state;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.board.Board;
import io.github.catanengine.internal.ruleset.Layout;
import io.github.catanengine.internal.ruleset.Ruleset;

/**
 * Rewrites what is secret in a state that no game is using yet: for positions, views and samples.
 * No event records it. Callers keep the total of each kind of card as it was.
 */
public final class Secrets {
  private Secrets() {}

  public static void setHand(State s, int seat, long cards) {
    s.piles[State.handSlot(seat)] = cards;
  }

  /** Gives a seat other unplayed development cards, exchanging the difference with the deck. */
  public static void setDevelopment(State s, int seat, long cards) {
    s.noteScored(Seats.of(seat));
    DevelopmentChanges.transfer(
        s, State.DECK, State.row(seat) + State.DEVELOPMENT, cards - s.development(seat));
  }

  /** Gives a seat played development cards from the deck. */
  public static void addPlayed(State s, int seat, long cards) {
    DevelopmentChanges.transfer(s, State.DECK, State.row(seat) + State.PLAYED, cards);
  }

  /** Says which development cards of the player on turn were bought in it. */
  public static void setBought(State s, long cards) {
    s.talliesToChange()[State.BOUGHT] = cards;
  }

  public static void setVariantStates(State s, Object[] states) {
    s.variantStates = states;
  }

  public static void forgetSeed(State s) {
    s.seed = 0;
    s.seeded = false;
  }

  /** Puts the turn past its roll, with nothing rolled. */
  public static void skipRoll(State s) {
    s.rolled = true;
  }

  /** Goes on by rules that differ in their first board alone. Then {@link #setBoard}. */
  public static void setRules(State s, Ruleset rules) {
    checkArgument(rules.hasSizesOf(s.rules), "the rules depend on what lies face down");
    s.rules = rules;
  }

  /** Lays out another board of the same shape under the pieces. */
  public static void setBoard(State s, Board board) {
    Ruleset rules = s.rules;
    checkArgument(board.hexes().equals(rules.board.hexes()), "the board has another shape");
    Layout layout = new Layout(board, rules.places, rules.box, rules.hooks);
    s.piecesToChange().lay(rules, layout);
  }
}
