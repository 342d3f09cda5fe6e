package io.github.catanengine.checker;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.EndTurn;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.internal.random.SeededRandom;
import io.github.catanengine.model.Phase;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Plays short games from {@linkplain Extreme extreme positions}. Random players soon refill an
 * empty bank, so most games last a few steps, and in a longer one they spend nothing. Each kind of
 * action and each outcome is as likely as another, which favours the rare ones.
 */
final class ExtremePlay {
  private static final int SHORT_GAMES = 3;
  private static final int SHORT_STEPS = 10;
  private static final int THRIFTY_STEPS = 40;

  /** How many ordinary positions are tried before a failure is put down to an extreme one. */
  private static final int CONTROLS = 10;

  private final Plan plan;
  private final Tally tally;
  private final Optional<Wiretap> tap;
  private final long seed;
  private final Random random;

  /** The author's invariants may count on a game's past, which a position does not have. */
  ExtremePlay(Plan plan, Tally tally, Optional<Wiretap> tap, long seed) {
    this.plan = plan.withoutInvariants();
    this.tally = tally;
    this.tap = tap;
    this.seed = seed;
    this.random = new Random(SeededRandom.of(seed, "extremes").nextLong());
  }

  /** Plays from positions that are made of a game's first turn, until a law is broken. */
  void play(GameState opened) {
    GameConfig config = plan.seating().withRoomForPoints(opened.config());
    for (Extreme.Hands hands : Extreme.Hands.values()) {
      Optional<Finding> finding =
          Extreme.of(config, opened, hands, random).flatMap(extreme -> play(config, extreme));
      if (finding.isPresent()) {
        finding.filter(found -> !failsAnyway(config, opened, found.law())).ifPresent(tally::add);
        return;
      }
    }
  }

  /** A variant that needs its set-up breaks a law from any position, which no game begins with. */
  private boolean failsAnyway(GameConfig config, GameState opened, Law law) {
    return Stream.generate(() -> Extreme.ordinary(config, opened, random))
        .limit(CONTROLS)
        .flatMap(ordinary -> ordinary.flatMap(position -> play(config, position)).stream())
        .anyMatch(finding -> finding.law() == law);
  }

  private Optional<Finding> play(GameConfig config, Extreme extreme) {
    Shadow shadow = tap.map(wire -> Shadow.of(wire, config, extreme::in)).orElse(Shadow.NONE);
    Script script = new Script(seed, extreme::game);
    Optional<Finding> finding = Optional.empty();
    for (int game = 0; game <= SHORT_GAMES && finding.isEmpty(); game++) {
      boolean thrifty = game == SHORT_GAMES;
      tally.extremeGames++;
      finding = script.run(plan, trial -> play(trial, shadow.copy(), thrifty));
    }
    return finding;
  }

  /** Whatever is owed when the steps are up is still played out, as it may be a dead end. */
  private void play(Trial trial, Shadow shadow, boolean thrifty) {
    trial.cast(shadow);
    trial.begin();
    int steps = thrifty ? THRIFTY_STEPS : SHORT_STEPS;
    while (!trial.legal().isEmpty() && (trial.moves().size() < steps || !isAtRest(trial.game()))) {
      if (trial.moves().size() == Stalling.LONG_TURN) {
        Stalling.check(trial.additions(), trial.game());
        return;
      }
      trial.tryAddedActions();
      Action action = pickAction(trial, thrifty);
      List<Outcome> outcomes = trial.outcomes(action);
      if (thrifty && action instanceof Roll && !outcomes.stream().allMatch(ExtremePlay::isSeven)) {
        outcomes = outcomes.stream().filter(dice -> !isSeven(dice)).toList();
      }
      Optional<Outcome> outcome =
          outcomes.isEmpty() ? Optional.empty() : Optional.of(pick(outcomes));
      tally.count(trial.additions(), trial.step(new Move(action, outcome)));
    }
  }

  /** Returns whether nobody owes anything, so that a position could describe the game. */
  static boolean isAtRest(GameState game) {
    return game.phase().equals(Phase.ROLL) || game.phase().equals(Phase.MAIN);
  }

  private static boolean isSeven(Outcome dice) {
    return dice.total() == 7;
  }

  private Action pickAction(Trial trial, boolean thrifty) {
    List<Action> free =
        trial.legal().stream()
            .filter(
                action ->
                    action instanceof Roll
                        || action instanceof EndTurn
                        || trial.additions().verbOf(action).isPresent())
            .toList();
    Map<Class<?>, List<Action>> kinds =
        (thrifty && !free.isEmpty() ? free : trial.legal())
            .stream().collect(groupingBy(Action::getClass, LinkedHashMap::new, toList()));
    return pick(pick(List.copyOf(kinds.values())));
  }

  private <T> T pick(List<T> all) {
    return all.get(random.nextInt(all.size()));
  }
}
