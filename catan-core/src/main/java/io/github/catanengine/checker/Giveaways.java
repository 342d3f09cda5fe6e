package io.github.catanengine.checker;

import com.google.common.collect.Lists;
import io.github.catanengine.Events;
import io.github.catanengine.GameState;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.events.CardsMoved;
import io.github.catanengine.events.Event;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.model.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * Takes one step again with its other outcomes and with other hands. Where the results look the
 * same to a viewer, neither the variants' events nor who is awaited may tell them apart.
 */
final class Giveaways {
  private static final int MOST_OUTCOMES = 64;

  /** Other hands often cannot pay for the action, so some more are dealt than are needed. */
  private static final int DEALS = 12;

  private static final int TWINS = 4;

  private final Ruleset rules;
  private final Events step;
  private final Move move;
  private final RandomGenerator random;

  Giveaways(Ruleset rules, Events step, Move move, RandomGenerator random) {
    this.rules = rules;
    this.step = step;
    this.move = move;
    this.random = random;
  }

  /** Dice fall in plain sight, so only an outcome that is drawn can be a secret. */
  void checkOutcomes() {
    if (move.outcome().flatMap(Outcome::name).isEmpty()) {
      return;
    }
    List<Events> others = new ArrayList<>();
    for (Outcome outcome : step.before().outcomes(move.action()).outcomes()) {
      if (others.size() < MOST_OUTCOMES) {
        Violation.attempt(() -> step.before().apply(move.action(), outcome)).ifPresent(others::add);
      }
    }
    others.forEach(this::checkAwaited);
    checkOutcomes(new Secrecy(rules, Optional.empty(), random), others);
    for (Player viewer : step.state().players()) {
      checkOutcomes(new Secrecy(rules, Optional.of(viewer), random), others);
    }
  }

  /** Events tell nothing about a secret that also comes with the events that were really seen. */
  private void checkOutcomes(Secrecy secrecy, List<Events> others) {
    List<Event> seen = secrecy.seen(step);
    List<Object> possible = new ArrayList<>(List.of(secretOf(secrecy, step)));
    List<Events> telling = new ArrayList<>();
    for (Events other : others) {
      if (secrecy.seen(other).equals(seen)) {
        possible.add(secretOf(secrecy, other));
      } else {
        telling.add(other);
      }
    }
    for (Events other : telling) {
      if (!possible.contains(secretOf(secrecy, other))) {
        secrecy.compare(step, other);
      }
    }
  }

  /** Returns the state after a step, and those of its events that a viewer does not see in full. */
  private static Object secretOf(Secrecy secrecy, Events step) {
    List<Event> hidden = new ArrayList<>(step.list());
    hidden.removeAll(secrecy.seen(step));
    return List.of(step.state(), hidden);
  }

  /** A variant's own secret may come to light by holding up the game, so those stay as they are. */
  void checkHands() {
    Secrecy onlooker = new Secrecy(rules, Optional.empty(), random);
    for (int deal = 0, twins = 0; deal < DEALS && twins < TWINS; deal++) {
      GameState twin = Additions.withVariantStates(onlooker.twin(step.before()), step.before());
      Optional<Events> other = Violation.attempt(() -> move.applyTo(twin));
      if (other.isPresent()) {
        twins++;
        checkAwaited(other.get());
      }
    }
  }

  private void checkAwaited(Events other) {
    GameState game = step.state();
    GameState twin = other.state();
    if ((!game.awaited().equals(twin.awaited()) || !game.phase().equals(twin.phase()))
        && !hands(game).equals(hands(twin))
        && onTheTable(step).equals(onTheTable(other))) {
      throw new Violation(
          Law.VIEWS,
          "a hidden hand decides who is awaited: after '%s' it is %s in the phase %s, but with other"
              + " cards %s in the phase %s. Await players whatever they hold, and let them pass",
          game.describe(move.action()),
          Words.list(game.awaited()),
          game.phase(),
          Words.list(twin.awaited()),
          twin.phase());
    }
  }

  private static List<Object> hands(GameState game) {
    return List.of(
        Lists.transform(game.players(), game::hand),
        Lists.transform(game.players(), game::developmentCards));
  }

  /** Returns what a step does in plain sight. Where that differs, it has shown the cards anyway. */
  private static List<Object> onTheTable(Events step) {
    GameState game = step.state();
    return List.of(
        game.winners(),
        game.bank(),
        game.offers(),
        game.board(),
        game.pieces(),
        Lists.transform(game.players(), game::handSize),
        Lists.transform(game.players(), game::developmentCardCount),
        step.ofType(CardsMoved.class));
  }
}
