package io.github.catanengine.internal.state;

import static com.google.common.base.Preconditions.checkArgument;
import static io.github.catanengine.internal.state.Guards.onTurn;

import io.github.catanengine.events.ActionApplied;
import io.github.catanengine.events.DiceChosen;
import io.github.catanengine.events.DiceRolled;
import io.github.catanengine.events.GameWon;
import io.github.catanengine.events.OpeningRolled;
import io.github.catanengine.events.OpeningTied;
import io.github.catanengine.events.OutcomeDrawn;
import io.github.catanengine.events.PhaseChanged;
import io.github.catanengine.events.RollChanged;
import io.github.catanengine.events.SetupTurnStarted;
import io.github.catanengine.events.StarterChosen;
import io.github.catanengine.events.TurnEnded;
import io.github.catanengine.events.TurnStarted;
import io.github.catanengine.internal.random.SeededRandom;
import io.github.catanengine.internal.ruleset.Phases;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Turn;
import java.util.List;

/** The operations that move the game along: actions, chance, turns, phases and the end. */
public final class TurnChanges {
  private static final List<Turn.Right> RIGHTS = List.of(Turn.Right.values());

  static final EventType.Family EVENTS = new EventType.Family();

  private static final EventType<ActionApplied> APPLIED =
      EVENTS.add(
          ActionApplied.class,
          (s, e) -> {
            checkArgument(e.version() == s.version + 1, "the game is at version %s", s.version);
            countAction(s, s.rules.seatOf(e.player()));
          });
  private static final EventType<OutcomeDrawn> DRAWN =
      EVENTS.add(
          OutcomeDrawn.class,
          (s, e) -> {
            checkArgument(e.count() == s.outcomes + 1, "the game has had %s outcomes", s.outcomes);
            countOutcome(s);
          });
  private static final EventType<PhaseChanged> PHASE_CHANGED =
      EVENTS.add(PhaseChanged.class, (s, e) -> await(s, e.phase(), e.awaited()));
  private static final EventType<OpeningRolled> OPENING_ROLLED =
      EVENTS.add(
          OpeningRolled.class,
          (s, e) -> rollForStart(onTurn(s, e.player()), Dice.pairOf(e.dice())));
  private static final EventType<OpeningTied> OPENING_TIED =
      EVENTS.add(
          OpeningTied.class,
          (s, e) -> {
            checkArgument(!e.players().isEmpty(), "nobody is tied");
            tieForStart(s, Seats.of(s.rules, e.players()));
          });
  private static final EventType<StarterChosen> STARTER_CHOSEN =
      EVENTS.add(StarterChosen.class, (s, e) -> chooseStarter(s, s.rules.seatOf(e.player())));
  private static final EventType<SetupTurnStarted> SETUP_TURN_STARTED =
      EVENTS.add(
          SetupTurnStarted.class,
          (s, e) -> {
            checkArgument(
                e.number() == s.draftNumber + 1
                    && e.number() <= s.rules.hooks.rounds.size() * s.rules.seats,
                "the draft is at placement %s",
                s.draftNumber);
            startSetupTurn(s, s.rules.seatOf(e.player()), e.number());
          });
  private static final EventType<TurnStarted> STARTED =
      EVENTS.add(TurnStarted.class, (s, e) -> startTurn(s, e.turn()));
  private static final EventType<DiceRolled> ROLLED =
      EVENTS.add(DiceRolled.class, (s, e) -> roll(onTurn(s, e.player()), Dice.pairOf(e.dice())));
  private static final EventType<DiceChosen> CHOSEN =
      EVENTS.add(
          DiceChosen.class, (s, e) -> chooseDice(onTurn(s, e.player()), Dice.pairOf(e.dice())));
  private static final EventType<RollChanged> ROLL_CHANGED =
      EVENTS.add(RollChanged.class, (s, e) -> setRollDue(onTurn(s, e.player()), e.due()));
  private static final EventType<TurnEnded> ENDED =
      EVENTS.add(TurnEnded.class, (s, e) -> endTurn(onTurn(s, e.player())));
  private static final EventType<GameWon> WON =
      EVENTS.add(
          GameWon.class,
          (s, e) -> {
            if (s.rules.hooks.winners.length == 0 && s.resigned == 0) {
              onTurn(s, e.player());
            }
            win(s, s.rules.seatOf(e.player()), e.points());
          });

  private TurnChanges() {}

  public static void countAction(State s, int seat) {
    s.version++;
    if (s.hears(APPLIED)) {
      s.log(APPLIED, ActionApplied.of(s.player(seat), s.version));
    }
  }

  /** Returns the action's one outcome as a ticket: the one supplied, or else the seed's next. */
  public static int draw(State s, int totalWeight) {
    countOutcome(s);
    return s.ticket != State.NONE ? s.ticket : SeededRandom.draw(s.seed, s.outcomes, totalWeight);
  }

  /** Returns the ticket that {@link #draw} is going to give. */
  public static int foresee(State s, int totalWeight) {
    return s.ticket != State.NONE
        ? s.ticket
        : SeededRandom.draw(s.seed, s.outcomes + 1L, totalWeight);
  }

  public static void countOutcome(State s) {
    s.outcomes++;
    if (s.hears(DRAWN)) {
      s.log(DRAWN, OutcomeDrawn.of(s.outcomes));
    }
  }

  /** Says what the game waits for, and from whom: a set of seats, clockwise from the actor's. */
  public static void await(State s, int phase, int awaited, int actor) {
    if (s.hears(PHASE_CHANGED) && (phase != s.phase || awaited != s.awaited || actor != s.actor)) {
      s.log(PHASE_CHANGED, phaseChanged(s.rules, phase, awaited, actor));
    }
    s.phase = (byte) phase;
    s.awaited = (short) awaited;
    s.actor = (byte) actor;
  }

  private static void await(State s, Phase phase, List<Player> awaited) {
    int nobody = s.isOver() ? s.winner() : s.current;
    int actor = awaited.isEmpty() ? nobody : s.rules.seatOf(awaited.get(0));
    await(s, s.rules.hooks.phases.indexOf(phase), Seats.of(s.rules, awaited), actor);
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
    if (s.hears(OPENING_ROLLED)) {
      s.log(OPENING_ROLLED, OpeningRolled.of(s.player(seat), Dice.outcome(pair)));
    }
  }

  public static void tieForStart(State s, int tied) {
    setContenders(s, tied);
    s.current = (byte) Seats.first(tied);
    if (s.hears(OPENING_TIED)) {
      s.log(OPENING_TIED, OpeningTied.of(Seats.players(s.rules, tied, 0)));
    }
  }

  public static void chooseStarter(State s, int seat) {
    setContenders(s, 0);
    s.current = (byte) seat;
    s.roller = (byte) seat;
    if (s.hears(STARTER_CHOSEN)) {
      s.log(STARTER_CHOSEN, StarterChosen.of(s.player(seat)));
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
    if (s.hears(SETUP_TURN_STARTED)) {
      s.log(SETUP_TURN_STARTED, SetupTurnStarted.of(s.player(seat), number));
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
    if (s.hears(STARTED)) {
      s.log(
          STARTED,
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
    if (s.rules.hasVariants) {
      VariantChanges.beginTurn(s);
    }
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
    if (s.hears(ROLLED)) {
      s.log(ROLLED, s.rules.commonEvents.diceRolled(s.current, pair));
    }
  }

  public static void chooseDice(State s, int pair) {
    s.rolled = true;
    s.lastRoll = (byte) pair;
    if (s.hears(CHOSEN)) {
      s.log(CHOSEN, DiceChosen.of(s.player(s.current), Dice.outcome(pair)));
    }
  }

  /** Puts a regular turn before its roll or past it. */
  public static void setRollDue(State s, boolean due) {
    checkArgument(!s.isSettingUp() && !s.extraTurn, "only a regular turn has a roll");
    s.rolled = !due;
    if (s.hears(ROLL_CHANGED)) {
      s.log(ROLL_CHANGED, RollChanged.of(s.player(s.current), due));
    }
  }

  public static void endTurn(State s) {
    s.turnEnded = true;
    if (s.hears(ENDED)) {
      s.log(ENDED, s.rules.commonEvents.turnEnded(s.current));
    }
  }

  public static void win(State s, int seat, int points) {
    s.winners = (short) (s.winners | Seats.of(seat));
    if (s.hears(WON)) {
      s.log(WON, GameWon.of(s.player(seat), points));
    }
  }
}
