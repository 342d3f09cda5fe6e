package io.github.catanengine.checker;

import static com.google.common.base.Preconditions.checkState;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.github.catanengine.Events;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.Playout;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.RefusedException;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.events.Event;
import io.github.catanengine.internal.access.Internals;
import io.github.catanengine.internal.position.Soundness;
import io.github.catanengine.internal.rules.Chance;
import io.github.catanengine.internal.ruleset.Declaration;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.ruleset.Verb;
import io.github.catanengine.internal.state.State;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * One game under scrutiny. Every step must keep the cheap laws, and a caller says which steps face
 * the costly ones too. Each method throws a {@link Violation}, or whatever a variant threw.
 */
final class Trial {
  /** How often a step is repeated to tell chance in a variant from a disagreement. */
  private static final int REPEATS = 40;

  private final Plan plan;
  private final Supplier<GameState> start;
  private final Ruleset rules;
  private final Conservation conservation;
  private final Values values;
  private final Playout playout;
  private final List<Move> moves = new ArrayList<>();
  private final Pulse pulse = Pulse.current();
  private Shadow shadow = Shadow.NONE;
  private History history;
  private State packed;
  private List<Action> legal = List.of();
  private Optional<Move> pending = Optional.empty();

  /**
   * Starts a game. The supplier makes its first state anew, sharing nothing with an earlier one.
   */
  Trial(Plan plan, Supplier<GameState> start) {
    this.plan = plan;
    this.start = start;
    this.history = History.of(start.get());
    this.packed = Internals.stateOf(game());
    this.rules = packed.rules();
    this.conservation = new Conservation(rules, game());
    this.values = new Values(rules.hooks);
    this.playout = game().playout();
    pulse.follow(this::script);
  }

  /** Lets a shadow, which is at the same start, go ahead of this game. */
  void cast(Shadow ahead) {
    shadow = ahead;
  }

  Additions additions() {
    return new Additions(rules);
  }

  Ruleset rules() {
    return rules;
  }

  GameState game() {
    return history.state();
  }

  History history() {
    return history;
  }

  long seed() {
    return packed.seed().orElse(0);
  }

  /** Returns the first awaited player, or the winner. */
  Player actor() {
    return playout.actor();
  }

  /** Returns the actor's legal actions. */
  List<Action> legal() {
    return legal;
  }

  List<Move> moves() {
    return moves;
  }

  /** Returns how the game got here, and what it was trying when it stopped. */
  Script script() {
    return new Script(seed(), start, List.copyOf(moves), pending);
  }

  /** Checks the first state. */
  void begin() {
    values.watch(packed.variantStates());
    checkState();
  }

  /** Holds any action against the legal list, and returns whether it is legal. */
  @CanIgnoreReturnValue
  boolean probe(Action action) {
    Player player = action.player();
    pending = Optional.of(new Move(action));
    shadow.probe(action);
    return probe(action, player.equals(actor()) ? legal : game().legalActions(player));
  }

  /** Does the same, given the list of the action's player. */
  boolean probe(Action action, List<Action> list) {
    pending = Optional.of(new Move(action));
    pulse.beat();
    boolean allowed = LegalLists.check(rules, game(), list, action);
    pending = Optional.empty();
    return allowed;
  }

  /** Tries each of the actor's listed actions that a variant added, none of which may throw. */
  void tryAddedActions() {
    for (Action action : legal) {
      if (rules.added(action) != null && probe(action, legal)) {
        pending = Optional.of(new Move(action));
        game().apply(action);
      }
    }
    pending = Optional.empty();
  }

  /** Takes a legal step. An outcome that is missing or cannot come up is left to the seed. */
  @CanIgnoreReturnValue
  Events step(Move wanted) {
    Action action = wanted.action();
    GameState before = game();
    pending = Optional.of(wanted);
    pulse.beat();
    shadow.step(wanted);
    Odds odds = oddsOf(action);
    Move move = new Move(action);
    Move sent = move;
    if (!odds.isEmpty()) {
      Probabilities.check(rules, before, action, odds);
      Optional<Outcome> seeded = Chance.outcome(packed, action, State.NONE);
      move = new Move(action, wanted.outcome().filter(o -> odds.weight(o) > 0).or(() -> seeded));
      sent = move.outcome().equals(seeded) ? sent : move;
      pending = Optional.of(move);
    }
    Events step = sent.applyTo(before);
    values.checkUnchanged();
    checkOwnValues(step);
    checkFolding(step, sent);
    follow(step, sent);
    pending = Optional.empty();
    moves.add(move);
    history = history.then(step);
    conservation.note(step);
    packed = Internals.stateOf(step.state());
    checkState();
    for (Plan.Invariant<Events> invariant : plan.stepInvariants()) {
      invariant.check(step);
    }
    return step;
  }

  /** Returns what chance can decide for a listed action. */
  List<Outcome> outcomes(Action action) {
    pending = Optional.of(new Move(action));
    List<Outcome> outcomes = oddsOf(action).outcomes();
    pending = Optional.empty();
    return outcomes;
  }

  /** Asking for the odds checks the action, so this holds each played one against its list. */
  private Odds oddsOf(Action action) {
    try {
      return game().outcomes(action);
    } catch (RefusedException refused) {
      throw LegalLists.listedButRefused(game(), action, refused.refusal());
    }
  }

  private void checkOwnValues(Events step) {
    values.watch(Internals.stateOf(step.state()).variantStates());
    Verb<?> action = rules.added(step.action());
    if (action != null) {
      Values.checkValue(Form.of(action.codec()), step.action());
    }
    if (rules.hasVariants) {
      for (Event event : step) {
        Declaration<? extends Event> added = rules.added(event);
        if (added != null) {
          Values.checkValue(Form.of(added.codec()), event);
        }
      }
    }
  }

  private void checkFolding(Events step, Move move) {
    Violation.under(
        Law.FOLDING,
        () -> {
          if (!step.before().fold(step).equals(step.state())) {
            checkRepeats(step, move, REPEATS);
            throw new Violation(Law.FOLDING, "these events fold to another state: %s", step);
          }
        });
  }

  /** Makes the move on the playout, by its number if it has one, as a search would. */
  private void follow(Events step, Move move) {
    int index = legal.indexOf(move.action());
    Violation.under(
        Law.PLAYOUT,
        () -> {
          if (move.outcome().isPresent()) {
            playout.apply(move.action(), move.outcome().get());
          } else if (index >= 0) {
            playout.apply(playout.move(index));
          } else {
            playout.apply(move.action());
          }
        });
    if (!playout.state().equals(step.state())) {
      checkRepeats(step, move, REPEATS);
      throw new Violation(
          Law.PLAYOUT,
          "'%s' leads a playout to another state",
          step.before().describe(move.action()));
    }
  }

  static void checkRepeats(Events step, Move move, int times) {
    for (int i = 0; i < times; i++) {
      Events again = move.applyTo(step.before());
      if (!again.equals(step)) {
        throw new Violation(
            Law.DETERMINISM,
            "'%s' gave %s, and from the same state %s",
            step.before().describe(move.action()),
            step,
            again.list().equals(step.list()) ? "another state" : again);
      }
    }
  }

  private void checkState() {
    GameState game = game();
    conservation.check(game, packed);
    legal = game.legalActions();
    if (!playoutLists(legal)) {
      for (int i = 0; i < REPEATS; i++) {
        if (!game.legalActions().equals(legal)) {
          throw new Violation(Law.DETERMINISM, "one state gives different legal lists");
        }
      }
      throw new Violation(Law.PLAYOUT, "a playout lists other moves than %s", legal);
    }
    LegalLists.checkNobodyIsStuck(game, legal);
    Violation.of(Law.INVARIANT, () -> Soundness.brokenInvariant(packed))
        .ifPresent(
            fact -> {
              throw new Violation(Law.INVARIANT, "it is not so that %s", fact);
            });
    for (Plan.Invariant<GameState> invariant : plan.invariants()) {
      invariant.check(game);
    }
  }

  private boolean playoutLists(List<Action> actions) {
    boolean same = playout.listMoves() == actions.size();
    for (int i = 0; same && i < actions.size(); i++) {
      same = playout.action(playout.move(i)).equals(actions.get(i));
    }
    return same;
  }

  /** Checks that the costly laws, which call the variants a lot, changed nothing. */
  void checkUnchanged() {
    values.checkUnchanged();
  }
}
