package io.github.catanengine.internal.state;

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
    CardChanges.transferDevelopment(
        s, State.DECK, State.row(seat) + State.DEVELOPMENT, cards - s.development(seat));
  }

  /** Gives a seat played development cards from the deck. */
  public static void addPlayed(State s, int seat, long cards) {
    CardChanges.transferDevelopment(s, State.DECK, State.row(seat) + State.PLAYED, cards);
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
}
