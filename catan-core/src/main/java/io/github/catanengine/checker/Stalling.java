package io.github.catanengine.checker;

import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import io.github.catanengine.GameState;
import io.github.catanengine.Playout;
import io.github.catanengine.actions.Action;
import io.github.catanengine.internal.random.SeededRandom;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.Phase;
import io.github.catanengine.spi.PublicGame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;

/**
 * Looks ahead for a turn that does not end, long before the step cap would show it. A variant that
 * throws on the way is left to the other laws.
 */
final class Stalling {
  /** A turn of this many steps is worth a look. */
  static final int LONG_TURN = 200;

  private static final int LOOKAHEAD = 1000;

  /** More than any chain that uses something up, such as the bank's cards one by one. */
  private static final int REPEATS = 500;

  /** An action that takes this share of all steps leaves no room for a game. */
  private static final double CROWDING = 0.8;

  private Stalling() {}

  static boolean isSameTurn(PublicGame one, PublicGame other) {
    return one.turnNumber() == other.turnNumber()
        && one.currentPlayer().equals(other.currentPlayer())
        && other.winner().isEmpty();
  }

  /** Checks that random play from here ends the turn, and is not all one endless action. */
  static void check(Additions additions, GameState from) {
    Violation.attempt(() -> lookAhead(additions, from))
        .flatMap(found -> found)
        .ifPresent(
            violation -> {
              throw violation;
            });
  }

  /** Checks that a turn ends in which every player lets the time run out. */
  static void checkDefaults(Additions additions, GameState from) {
    if (!Violation.attempt(() -> endsByDefault(from)).orElse(true)) {
      check(additions, from);
      throw new Violation(
          Law.TURNS_END,
          "%d default actions do not end %s's turn from the phase %s, so a turn timer could not."
              + " Give the players a listed action that passes",
          LOOKAHEAD,
          from.currentPlayer(),
          from.phase());
    }
  }

  /** A player with no listed action is left to the law that nobody is stuck. */
  private static boolean endsByDefault(GameState from) {
    GameState game = from;
    for (int step = 0; step < LOOKAHEAD && isSameTurn(from, game); step++) {
      Optional<Action> action = game.view(game.awaited().get(0)).defaultAction();
      if (action.isEmpty()) {
        return true;
      }
      game = game.apply(action.get()).state();
      Pulse.current().beat();
    }
    return !isSameTurn(from, game);
  }

  private static Optional<Violation> lookAhead(Additions additions, GameState from) {
    RandomGenerator random = SeededRandom.of(from.version(), "lookahead");
    Playout game = from.playout();
    Map<String, List<Integer>> turnsOfVerbs = new LinkedHashMap<>();
    Multiset<Phase> phases = LinkedHashMultiset.create();
    for (int step = 0; step < LOOKAHEAD; step++) {
      int moves = game.listMoves();
      if (moves == 0) {
        return Optional.empty();
      }
      Action action = game.action(game.move(random.nextInt(moves)));
      Optional<String> verb = additions.verbOf(action);
      if (verb.isPresent()) {
        List<Integer> turns = turnsOfVerbs.computeIfAbsent(verb.get(), key -> new ArrayList<>());
        turns.add(game.turnNumber());
        if (turns.size() == (int) (CROWDING * LOOKAHEAD)
            && turns.get(0) != game.turnNumber()
            && isEndless(game.state(), action)) {
          return Optional.of(crowding(verb.get()));
        }
      }
      phases.add(game.phase());
      game.apply(action);
      Pulse.current().beat();
    }
    return isSameTurn(from, game)
        ? Optional.of(unending(game, turnsOfVerbs.keySet(), phases))
        : Optional.empty();
  }

  private static Violation crowding(String verb) {
    return new Violation(
        Law.TURNS_END,
        "'%s' can be repeated for ever, and random players do little else. Give it a price, or a"
            + " limit for each turn",
        verb);
  }

  private static Violation unending(Playout game, Set<String> verbs, Multiset<Phase> phases) {
    Phase phase = Collections.max(phases.elementSet(), Comparator.comparingInt(phases::count));
    return new Violation(
        Law.TURNS_END,
        "%d random steps do not end %s's turn, which stays in the phase %s%s. %s",
        LOOKAHEAD,
        game.currentPlayer(),
        phase,
        verbs.isEmpty() ? "" : " and repeats " + Words.list(verbs),
        phase.equals(Phase.MAIN)
            ? "Give the actions a price or a limit, and see that the turn may be ended"
            : "If that is an interruption, an action of it must call table.resume");
  }

  /** Returns whether a player can take actions of one kind over and over within a turn. */
  static boolean isEndless(GameState from, Action like) {
    return Violation.attempt(() -> repeats(from, like)).orElse(false);
  }

  private static boolean repeats(GameState from, Action like) {
    GameState game = from;
    for (int i = 0; i < REPEATS && isSameTurn(from, game); i++) {
      List<Action> choices =
          game.check(like).isEmpty() ? List.of(like) : game.legalActions(like.player());
      Optional<Action> next = choices.stream().filter(like.getClass()::isInstance).findFirst();
      if (next.isEmpty()) {
        return false;
      }
      game = game.apply(next.get()).state();
      Pulse.current().beat();
    }
    return isSameTurn(from, game);
  }
}
