package io.github.catanengine.internal.state;

/**
 * Where the game's sequence of steps goes on, packed in a long. It is 0 whenever the game rests in
 * a step of the base game's. Numbers and seats are sets of bits.
 */
public final class Pending {
  public static final int NONE = -1;

  private static final int NEXT = 0;
  private static final int FOLLOWING = 8;
  private static final int DUE = 16;
  private static final int PRODUCED = 32;
  private static final int PAID = 48;

  private Pending() {}

  /** Returns the position in the main sequence that comes next, or NONE. */
  public static int next(State s) {
    return (int) (s.pending >>> NEXT & 0xFF) - 1;
  }

  /** Returns which of the steps that follow production comes next, or NONE. */
  public static int following(State s) {
    return (int) (s.pending >>> FOLLOWING & 0xFF) - 1;
  }

  /** Returns the numbers that have yet to produce. */
  public static int due(State s) {
    return (char) (s.pending >>> DUE);
  }

  /** Returns the numbers of the production in progress. */
  public static int produced(State s) {
    return (char) (s.pending >>> PRODUCED);
  }

  /** Returns the seats that have had a card from the production in progress. */
  public static int paid(State s) {
    return (char) (s.pending >>> PAID);
  }

  // The rules move these freely within an action. One event at its end says where they stopped.

  public static void setNext(State s, int position) {
    s.pending = (s.pending & ~(0xFFL << NEXT)) | ((position + 1L) << NEXT);
  }

  public static void setFollowing(State s, int position) {
    s.pending = (s.pending & ~(0xFFL << FOLLOWING)) | ((position + 1L) << FOLLOWING);
  }

  public static void addDue(State s, int numbers) {
    s.pending |= (long) numbers << DUE;
  }

  /** Counts the numbers that were due as produced, and some seats as paid. */
  public static void noteProduced(State s, int paid) {
    s.pending = (s.pending & ~(0xFFFFL << DUE)) | ((long) due(s) << PRODUCED);
    notePaid(s, paid);
  }

  public static void notePaid(State s, int seats) {
    s.pending |= produced(s) == 0 ? 0 : (long) seats << PAID;
  }

  /** Ends the production in progress. */
  public static void endProduction(State s) {
    s.pending &= 0xFFL << NEXT | 0xFFFFL << DUE;
  }

  public static void clear(State s) {
    s.pending = 0;
  }
}
