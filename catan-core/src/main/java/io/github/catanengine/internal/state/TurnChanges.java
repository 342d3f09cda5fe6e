package io.github.catanengine.internal.state;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.catanengine.events.ActionApplied;
import io.github.catanengine.events.Event;
import io.github.catanengine.events.GameWon;
import io.github.catanengine.events.OpeningRolled;
import io.github.catanengine.events.OpeningTied;
import io.github.catanengine.events.OutcomeDrawn;
import io.github.catanengine.events.PhaseChanged;
import io.github.catanengine.events.SetupTurnStarted;
import io.github.catanengine.events.StarterChosen;
import io.github.catanengine.events.TurnInterrupted;
import io.github.catanengine.events.TurnResumed;
import io.github.catanengine.events.TurnStarted;
import io.github.catanengine.internal.random.SeededRandom;
import io.github.catanengine.internal.ruleset.AddedEvent;
import io.github.catanengine.internal.ruleset.Phases;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.ruleset.Topics;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Turn;
import java.util.Collection;
import java.util.List;

/** The operations that move the game along: actions, chance, turns, phases and the end. */
public final class TurnChanges {
  private static final List<Turn.Right> RIGHTS = List.of(Turn.Right.values());

  private TurnChanges() {}

  public static void countAction(State s, int seat) {
    s.version++;
    if (s.hears(Topics.ACTION_APPLIED)) {
      s.log(Topics.ACTION_APPLIED, ActionApplied.of(s.player(seat), s.version));
    }
  }

  /** Returns the action's one outcome as a ticket: the one supplied, or else the seed's next. */
  public static int draw(State s, int totalWeight) {
    s.outcomes++;
    if (s.hears(Topics.OUTCOME_DRAWN)) {
      s.log(Topics.OUTCOME_DRAWN, OutcomeDrawn.of(s.outcomes));
    }
    return s.ticket != State.NONE ? s.ticket : SeededRandom.draw(s.seed, s.outcomes, totalWeight);
  }

  /** Returns the ticket that the seed gives the next outcome. */
  public static int foresee(State s, int totalWeight) {
    return SeededRandom.draw(s.seed, s.outcomes + 1L, totalWeight);
  }

  /** Says what the game waits for, and from whom: a set of seats, clockwise from the actor's. */
  public static void await(State s, int phase, int awaited, int actor) {
    if (s.hears(Topics.PHASE_CHANGED)
        && (phase != s.phase || awaited != s.awaited || actor != s.actor)) {
      s.log(Topics.PHASE_CHANGED, phaseChanged(s.rules, phase, awaited, actor));
    }
    s.phase = (byte) phase;
    s.awaited = (short) awaited;
    s.actor = (byte) actor;
  }

  private static PhaseChanged phaseChanged(Ruleset rules, int phase, int awaited, int actor) {
    return awaited == Seats.of(actor) && phase < Phases.FIRST_ADDED
        ? rules.commonEvents.phaseChanged(actor, phase)
        : PhaseChanged.of(rules.hooks.phases.get(phase), Seats.players(rules, awaited, actor));
  }

  /** Notes the roll of the player on turn, and passes the dice to the next contender if any. */
  public static void rollForStart(State s, int pair) {
    int seat = s.current;
    s.setCounts(seat, s.discardsOwed(seat), Dice.total(pair));
    int later = s.contenders & ~Seats.all(seat + 1);
    s.current = (byte) (later == 0 ? seat : Seats.first(later));
    if (s.hears(Topics.OPENING_ROLLED)) {
      s.log(Topics.OPENING_ROLLED, OpeningRolled.of(s.player(seat), Dice.outcome(pair)));
    }
  }

  public static void tieForStart(State s, int tied) {
    setContenders(s, tied);
    s.current = (byte) Seats.first(tied);
    if (s.hears(Topics.OPENING_TIED)) {
      s.log(Topics.OPENING_TIED, OpeningTied.of(Seats.players(s.rules, tied, 0)));
    }
  }

  public static void chooseStarter(State s, int seat) {
    setContenders(s, 0);
    s.current = (byte) seat;
    s.roller = (byte) seat;
    if (s.hears(Topics.STARTER_CHOSEN)) {
      s.log(Topics.STARTER_CHOSEN, StarterChosen.of(s.player(seat)));
    }
  }

  private static void setContenders(State s, int contenders) {
    s.contenders = (short) contenders;
    for (int seat = 0; seat < s.rules.seats; seat++) {
      s.setCounts(seat, s.discardsOwed(seat), 0);
    }
  }

  public static void startSetupTurn(State s, int seat, int number) {
    passTo(s, seat);
    s.draftNumber = (byte) number;
    if (s.hears(Topics.SETUP_TURN_STARTED)) {
      s.log(Topics.SETUP_TURN_STARTED, SetupTurnStarted.of(s.player(seat), number));
    }
  }

  public static void startRegularTurn(State s, int seat) {
    startTurn(s, seat, /* extra= */ false, 0);
  }

  public static void startTurn(State s, Turn turn) {
    int withheld = 0;
    for (Turn.Right right : RIGHTS) {
      withheld |= turn.allows(right) ? 0 : State.bit(right);
    }
    startTurn(s, s.rules.seatOf(turn.player()), turn.isExtra(), withheld);
  }

  private static void startTurn(State s, int seat, boolean extra, int withheldRights) {
    passTo(s, seat);
    s.draftNumber = 0;
    s.extraTurn = extra;
    s.rolled = extra;
    s.withheldRights = (byte) withheldRights;
    if (!extra) {
      s.roller = (byte) seat;
      s.turnNumber++;
    }
    if (s.hears(Topics.TURN_STARTED)) {
      s.log(
          Topics.TURN_STARTED,
          extra || withheldRights != 0
              ? TurnStarted.of(turn(s))
              : s.rules.commonEvents.regularTurnStarted(seat));
    }
  }

  private static void passTo(State s, int seat) {
    s.current = (byte) seat;
    s.draftCorner = State.NONE;
    if (s.bought() != 0) {
      s.talliesToChange()[State.BOUGHT] = 0;
    }
    s.cardPlayed = false;
    s.purchased = false;
    s.turnEnded = false;
  }

  /** Returns the turn in progress. */
  public static Turn turn(State s) {
    Turn turn = s.extraTurn ? Turn.extra(s.player(s.current)) : Turn.regular(s.player(s.current));
    for (int i = 0; s.withheldRights != 0 && i < RIGHTS.size(); i++) {
      turn = s.allows(RIGHTS.get(i)) ? turn : turn.without(RIGHTS.get(i));
    }
    return turn;
  }

  public static void roll(State s, int pair) {
    s.rolled = true;
    s.lastRoll = (byte) pair;
    long topics = Topics.DICE_ROLLED | Topics.ofNumbers(1 << Dice.total(pair));
    if (s.hears(topics)) {
      s.log(topics, s.rules.commonEvents.diceRolled(s.current, pair));
    }
  }

  public static void endTurn(State s) {
    s.turnEnded = true;
    if (s.hears(Topics.TURN_ENDED)) {
      s.log(Topics.TURN_ENDED, s.rules.commonEvents.turnEnded(s.current));
    }
  }

  /** Stacks an interruption, or changes whom one awaits. */
  public static void interrupt(State s, Phase phase, Collection<Player> awaited) {
    int number = s.rules.hooks.phases.indexOf(phase);
    int seats = Seats.of(s.rules, awaited);
    checkArgument(
        number >= Phases.FIRST_ADDED, "only a variant's own phase can interrupt, not %s", phase);
    checkArgument(seats != 0, "%s must await somebody", phase);
    int depth = depthOf(s, number);
    s.talliesToChange()[s.firstInterruption() + depth] = (long) number << Integer.SIZE | seats;
    s.interruptions = (byte) Math.max(s.interruptions, depth + 1);
    if (s.hears(Topics.TURN_INTERRUPTED)) {
      s.log(
          Topics.TURN_INTERRUPTED,
          TurnInterrupted.of(phase, Seats.players(s.rules, seats, s.current)));
    }
  }

  public static void resume(State s, Phase phase) {
    int depth = depthOf(s, s.rules.hooks.phases.indexOf(phase));
    checkArgument(depth < s.interruptions, "%s is not interrupting the game", phase);
    int first = s.firstInterruption();
    s.interruptions--;
    for (; depth < s.interruptions; depth++) {
      s.talliesToChange()[first + depth] = s.tallies[first + depth + 1];
    }
    s.talliesToChange()[first + depth] = 0;
    if (s.hears(Topics.TURN_RESUMED)) {
      s.log(Topics.TURN_RESUMED, TurnResumed.of(phase));
    }
  }

  /** Returns where a phase is in the stack, or just above the stack if it is not. */
  private static int depthOf(State s, int phase) {
    int depth = 0;
    while (depth < s.interruptions && s.interruptionPhase(depth) != phase) {
      depth++;
    }
    return depth;
  }

  public static void win(State s, int points) {
    s.winner = s.current;
    if (s.hears(Topics.GAME_WON)) {
      s.log(Topics.GAME_WON, GameWon.of(s.player(s.current), points));
    }
  }

  /** Folds a variant's event into the variant's state. */
  public static void emit(State s, Event event) {
    AddedEvent<?> rule = s.rules.hooks.ruleOf(event);
    if (rule == null) {
      throw new IllegalArgumentException(
          "no variant in this game declares the event " + event.getClass().getName());
    }
    s.variantStates = rule.fold(s.variantStates, event);
    s.logAdded(event, rule.isReactedTo());
  }
}
