package io.github.catanengine.internal.state;

import io.github.catanengine.chance.Odds;
import io.github.catanengine.model.Turn;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The plain numbers of a {@link State}: how far the game has come, and what it waits for. */
public abstract class Course {
  /** No corner, roll or ticket. */
  public static final int NONE = -1;

  long seed;
  boolean seeded;
  int outcomes;
  int version;
  int turnNumber;

  byte phase;
  byte actor;
  short awaited;
  byte current;
  byte roller;
  short winners;
  short resigned;
  byte lastRoll = NONE;
  short robber;
  short contenders;
  byte draftNumber;
  short draftCorner = NONE;
  short debtors;
  short offerers;
  byte freeRoads;
  byte withheldRights;
  boolean extraTurn;
  boolean rolled;
  boolean cardPlayed;
  boolean purchased;
  boolean robberDue;
  boolean turnEnded;
  @Nullable Agenda agenda;

  /** Where the sequence goes on: see {@link Pending}. */
  long pending;

  /** The same as the latest event told it. Between actions the two agree. */
  long held;

  /**
   * The seats whose points may have changed since they were last found short of a win. Those that
   * have resigned stay among them, which keeps their turns from the shortcuts.
   */
  short scorers = -1;

  Course() {}

  void copyCourse(Course other) {
    seed = other.seed;
    seeded = other.seeded;
    outcomes = other.outcomes;
    version = other.version;
    turnNumber = other.turnNumber;
    phase = other.phase;
    actor = other.actor;
    awaited = other.awaited;
    current = other.current;
    roller = other.roller;
    winners = other.winners;
    resigned = other.resigned;
    lastRoll = other.lastRoll;
    robber = other.robber;
    contenders = other.contenders;
    draftNumber = other.draftNumber;
    draftCorner = other.draftCorner;
    debtors = other.debtors;
    offerers = other.offerers;
    freeRoads = other.freeRoads;
    agenda = other.agenda;
    pending = other.pending;
    held = other.held;
    withheldRights = other.withheldRights;
    extraTurn = other.extraTurn;
    rolled = other.rolled;
    cardPlayed = other.cardPlayed;
    purchased = other.purchased;
    robberDue = other.robberDue;
    turnEnded = other.turnEnded;
    scorers = other.scorers;
  }

  /** Returns the seats with an open offer. */
  public int offerers() {
    return offerers;
  }

  public OptionalLong seed() {
    return seeded ? OptionalLong.of(seed) : OptionalLong.empty();
  }

  public boolean isSeeded() {
    return seeded;
  }

  public void reseed(long newSeed) {
    seed = newSeed;
    seeded = true;
  }

  /** Returns how many outcomes of chance the game has had. */
  public int outcomes() {
    return outcomes;
  }

  public int version() {
    return version;
  }

  public int turnNumber() {
    return turnNumber;
  }

  public boolean isSettingUp() {
    return turnNumber == 0;
  }

  public int phase() {
    return phase;
  }

  /** Returns the first of the awaited seats. After a win it is the winner's. */
  public int actor() {
    return actor;
  }

  public int awaited() {
    return awaited;
  }

  /** Returns the seat on turn. */
  public int current() {
    return current;
  }

  public int roller() {
    return roller;
  }

  public int winners() {
    return winners;
  }

  /** Returns the seats that have left the game. */
  public int resigned() {
    return resigned;
  }

  public boolean hasResigned(int seat) {
    return Seats.has(resigned, seat);
  }

  /** Returns the first of the winners clockwise from the seat on turn, or NOBODY. */
  public int winner() {
    return isOver() ? Seats.firstFrom(winners, current) : Seats.NOBODY;
  }

  /** Returns whether the pieces, awards or cards of the player on turn could have brought a win. */
  public boolean mayHaveScored() {
    return Seats.has(scorers, current);
  }

  /** Notes that the player on turn is short of a win. It spares work, and changes no value. */
  public void noteShortOfWin() {
    scorers = (short) (Seats.without(scorers, current) | resigned);
  }

  void noteScored(int seats) {
    scorers = (short) (scorers | seats);
  }

  public boolean isOver() {
    return winners != 0;
  }

  /** Returns the latest production roll as its ticket in {@link Odds#twoDice}, or NONE. */
  public int lastRoll() {
    return lastRoll;
  }

  /** Returns the robber's hex, which is one past the last while it is off the board. */
  public int robber() {
    return robber;
  }

  /** Returns the seats still rolling for who starts. */
  public int contenders() {
    return contenders;
  }

  /** Returns which placement of the draft this is, from 1, or 0 outside the draft. */
  public int draftNumber() {
    return draftNumber;
  }

  /** Returns the corner settled in this placement of the draft, or NONE. */
  public int draftCorner() {
    return draftCorner;
  }

  /** Returns the seats that owe discards. */
  public int debtors() {
    return debtors;
  }

  public int freeRoads() {
    return freeRoads;
  }

  /** Returns the steps and interruptions that hold up the turn, if any. */
  public @Nullable Agenda agenda() {
    return agenda;
  }

  /** The JIT inlines no method that returns a class which the base game never loads. */
  public boolean hasAgenda() {
    return agenda != null;
  }

  /** Returns whether the sequence of steps has yet to reach one in which the game rests. */
  public boolean isBetweenSteps() {
    return pending != 0;
  }

  public boolean isExtraTurn() {
    return extraTurn;
  }

  public boolean allows(Turn.Right right) {
    return withheldRights == 0 || (withheldRights & bit(right)) == 0;
  }

  @SuppressWarnings("EnumOrdinal") // The bits are never saved.
  static int bit(Turn.Right right) {
    return 1 << right.ordinal();
  }

  /** Returns whether the turn is past its roll. An extra turn always is. */
  public boolean hasRolled() {
    return rolled;
  }

  public boolean hasPlayedCard() {
    return cardPlayed;
  }

  /** Returns whether a purchase has ended the turn's trading, as it does with separate phases. */
  public boolean hasPurchased() {
    return purchased;
  }

  public boolean isRobberDue() {
    return robberDue;
  }

  public boolean hasTurnEnded() {
    return turnEnded;
  }
}
