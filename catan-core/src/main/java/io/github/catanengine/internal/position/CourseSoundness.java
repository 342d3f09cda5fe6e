package io.github.catanengine.internal.position;

import io.github.catanengine.internal.position.Flaw.Part;
import io.github.catanengine.internal.rules.SetUp;
import io.github.catanengine.internal.rules.Turns;
import io.github.catanengine.internal.ruleset.Box;
import io.github.catanengine.internal.ruleset.Hooks;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.ruleset.Sequence;
import io.github.catanengine.internal.state.Dice;
import io.github.catanengine.internal.state.Pending;
import io.github.catanengine.internal.state.SeatChanges;
import io.github.catanengine.internal.state.Seats;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.internal.state.TurnChanges;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.Options;
import io.github.catanengine.model.Turn;

/** The part of {@link Soundness} that judges how far the game has come, and what is owed. */
final class CourseSoundness {
  private final State s;
  private final Ruleset rules;
  private final boolean strict;
  private final Flaws flaws;

  CourseSoundness(State s, Flaws flaws) {
    this.s = s;
    this.rules = s.rules();
    this.strict = !Soundness.variantsMayOverride(rules);
    this.flaws = flaws;
  }

  void resignations() {
    for (int left = s.resigned(); left != 0; left = Seats.rest(left)) {
      int seat = Seats.first(left);
      flaws.require(
          !Seats.has(s.awaited() | s.offerers() | s.winners() | s.contenders(), seat)
              && (!strict || s.hand(seat) == 0),
          Part.PLAYER,
          seat,
          s.player(seat) + " has resigned, and so has no cards, offer, decision or win");
    }
    flaws.require(
        s.resigned() == 0 || s.isOver() || !Seats.isOne(SeatChanges.remaining(s)),
        Part.WINNER,
        "the last player who has not resigned has won");
  }

  void stage() {
    int stages =
        (s.contenders() != 0 ? 1 : 0) + (s.draftNumber() != 0 ? 1 : 0) + (s.isSettingUp() ? 0 : 1);
    flaws.require(
        stages == 1 || (stages == 0 && s.isBetweenSteps()),
        Part.TURN,
        "a game is either rolling for who starts, in the draft, or in a turn from 1 up");
    if (s.contenders() != 0) {
      flaws.require(
          s.roller() == 0, Part.TURN, "the roller is the first seat until the starter is chosen");
      boolean inOrder = Seats.has(s.contenders(), s.current()) && !Seats.isOne(s.contenders());
      for (int seat = 0; seat < rules.seats; seat++) {
        inOrder &=
            (s.openingRoll(seat) != 0) == (Seats.has(s.contenders(), seat) && seat < s.current());
      }
      flaws.require(
          inOrder || (s.resigned() != 0 && Turns.isHeldUp(s)),
          Part.CONTENDERS,
          "two or more players roll in seating order, and those before the player on turn have a total");
      flaws.require(
          rules.options.firstPlayer() == Options.FirstPlayer.ROLL || s.isBetweenSteps(),
          Part.CONTENDERS,
          "nobody rolls for who starts in this game");
    } else if (s.draftNumber() != 0) {
      flaws.require(
          rules.options.setup() == Options.Setup.DRAFT, Part.DRAFT, "this game has no draft");
      int due = SetUp.drafter(s, s.draftNumber());
      flaws.require(due == s.current(), Part.DRAFT, "that placement is " + s.player(due) + "'s");
    }
  }

  void sequence() {
    int next = Pending.next(s);
    int turn = rules.hooks.sequence.positionOf(Sequence.TURN);
    flaws.require(
        !s.isBetweenSteps() || (Turns.isAnythingOwed(s) && !s.isOver()),
        Part.SEQUENCE,
        "nothing holds the sequence up, so it would have gone on");
    flaws.require(
        next == Pending.NONE || (s.isSettingUp() ? next <= turn : next >= turn),
        Part.SEQUENCE,
        "that step cannot come next " + (s.isSettingUp() ? "during" : "after") + " the set-up");
  }

  void setUp() {
    if (!s.isSettingUp()) {
      return;
    }
    // Throws if the board is too small to finish on.
    SetUp.checkRoom(rules);
    flaws.require(
        !s.hasRolled() && !s.hasTurnEnded() && s.lastRoll() == State.NONE && isRegular(),
        Part.TURN,
        "no turn is taken during the set-up");
    flaws.require(
        !s.isOver() || Seats.isOne(SeatChanges.remaining(s)),
        Part.WINNER,
        "nobody wins during the set-up");
    if (!strict || !rules.hooks.rounds.equals(Hooks.THERE_AND_BACK)) {
      return;
    }
    boolean settled = s.draftCorner() != State.NONE;
    flaws.require(
        settled
            ? s.freeRoads() == 1 && s.pieces().has(s.current(), Box.SETTLEMENT, s.draftCorner())
            : s.freeRoads() == 0,
        Part.DRAFT,
        "a starting settlement of the player on turn, and nothing else, brings one free road");
    int[] placed = new int[rules.seats];
    for (int placement = 1; placement < s.draftNumber() + (settled ? 1 : 0); placement++) {
      placed[SetUp.drafter(s, placement)]++;
    }
    for (int seat = 0; seat < rules.seats; seat++) {
      flaws.require(
          (s.hasResigned(seat)
                  ? built(seat, Box.SETTLEMENT) <= placed[seat]
                  : built(seat, Box.SETTLEMENT) == placed[seat])
              && built(seat, Box.ROAD) <= placed[seat]
              && built(seat, Box.CITY) == 0,
          Part.PIECES,
          s.player(seat)
              + " has so far placed "
              + Words.count(placed[seat], "settlement")
              + ", with a road each");
      flaws.require(
          s.development(seat) == 0
              && s.played(seat) == 0
              && s.handSize(seat) <= (placed[seat] == 2 ? 3 : 0),
          Part.PLAYER,
          seat,
          "the set-up gives no cards but those of the second settlement");
    }
  }

  private int built(int seat, int piece) {
    return rules.box.supply(piece) - s.pieces().left(seat, piece);
  }

  private boolean isRegular() {
    return TurnChanges.turn(s).equals(Turn.regular(s.player(s.current())));
  }

  void turn() {
    flaws.require(
        isRegular() || rules.hooks.nextTurns.length > 0,
        Part.TURN,
        "this game has only regular turns");
    flaws.require(
        s.isSettingUp() || s.isExtraTurn() || s.roller() == s.current(),
        Part.TURN,
        "in a regular turn the roller is the player on turn");
    flaws.require(s.hasRolled() || !s.isExtraTurn(), Part.TURN, "an extra turn counts as rolled");
    flaws.require(
        !s.hasPurchased() || rules.options.phases() == Options.Phases.SEPARATE,
        Part.TURN,
        "trading ends early only with separate phases");
    flaws.require(
        !s.hasPlayedCard() || s.played(s.current()) != 0,
        Part.TURN,
        "the player on turn has played no card");
    flaws.require(
        Turns.isHeldUp(s) || (!s.hasTurnEnded() && s.draftCorner() == State.NONE),
        Part.TURN,
        "the turn is done and nothing is owed in it, so the next would have begun");
    if (strict) {
      flaws.require(
          !s.hasTurnEnded() || (s.isOver() && rules.hooks.winners.length > 0),
          Part.TURN,
          "a turn cannot end while something is owed in it");
      flaws.require(
          s.hasRolled() || (!s.hasPurchased() && s.bought() == 0),
          Part.TURN,
          "nothing is bought before the roll");
      flaws.require(
          !s.isRobberDue() || rolledSeven() || justPlayed(Box.KNIGHT),
          Part.TURN,
          "the robber moves only after a 7 or a knight");
      flaws.require(
          s.freeRoads() == 0
              || s.isSettingUp()
              || (s.freeRoads() <= 2 && justPlayed(Box.ROAD_BUILDING) && !s.isRobberDue()),
          Part.TURN,
          "only Road Building gives free roads, two at most");
    }
  }

  private boolean rolledSeven() {
    return s.hasRolled() && s.lastRoll() != State.NONE && Dice.total(s.lastRoll()) == 7;
  }

  private boolean justPlayed(int kind) {
    return s.hasPlayedCard() && rules.box.deckLanes.count(s.played(s.current()), kind) > 0;
  }

  void cards() {
    for (int seat = 0; seat < rules.seats; seat++) {
      int owed = s.discardsOwed(seat);
      flaws.require(
          owed <= s.handSize(seat) / (strict ? 2 : 1),
          Part.DISCARDS,
          seat,
          s.player(seat) + " cannot owe " + owed + " of " + Words.count(s.handSize(seat), "card"));
      if (strict) {
        flaws.require(
            owed == 0 || (rolledSeven() && s.isRobberDue()),
            Part.DISCARDS,
            seat,
            "discards are owed only between a 7 and the robber's move");
        flaws.require(
            rules.box.deckLanes.count(s.played(seat), Box.VICTORY_POINT) == 0,
            Part.PLAYED,
            seat,
            "victory point cards are never played");
      }
    }
  }
}
