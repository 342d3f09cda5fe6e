package io.github.catanengine.checker;

import io.github.catanengine.Events;
import io.github.catanengine.GameState;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Discard;
import io.github.catanengine.events.Event;
import io.github.catanengine.internal.random.SeededRandom;
import io.github.catanengine.internal.ruleset.Hooks;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;

/**
 * Plays a trial to its end as no sensible player would: uniformly among the listed actions, with
 * offers, actions off turn and arbitrary ones mixed in. The game's seed decides every pick.
 */
final class RandomPlay {
  private final Plan plan;
  private final Trial trial;
  private final Tally tally;
  private final RandomGenerator random;
  private final RandomGenerator sampling;
  private final ArbitraryActions arbitrary;
  private final Set<Class<?>> eventsSeen = new HashSet<>();

  RandomPlay(Plan plan, Trial trial, Tally tally) {
    this.plan = plan;
    this.trial = trial;
    this.tally = tally;
    this.random = SeededRandom.of(trial.seed(), "play");
    this.sampling = SeededRandom.of(trial.seed(), "costly laws");
    this.arbitrary = new ArbitraryActions(trial.rules(), random);
  }

  /** Plays until somebody wins or the cap is reached. */
  void play() {
    Inspection inspection = new Inspection(plan.seating(), trial, law -> true);
    tally.declare(trial.rules());
    trial.begin();
    inspection.checkSeeds();
    while (!trial.legal().isEmpty() && trial.moves().size() < plan.stepCap()) {
      Events step = trial.step(new Move(pick()));
      tally.steps++;
      boolean own = note(step) || trial.legal().isEmpty();
      if (sampling.nextDouble() < plan.costlyShare() || (own && plan.thorough())) {
        tally.costlySteps++;
        inspection.checkOnce();
      }
    }
    if (plan.thorough() || sampling.nextDouble() < 100 * plan.costlyShare()) {
      tally.records++;
      Records.checkRoundTrip(plan.seating(), trial.history());
    }
  }

  /** Counts a step, and returns whether it has a variant's action, or event for the first time. */
  private boolean note(Events step) {
    Hooks hooks = trial.rules().hooks;
    boolean own = hooks.ruleOf(step.action()) != null;
    if (own) {
      tally.count(step.action());
    }
    if (hooks.events.length > 0) {
      for (Event event : step) {
        if (hooks.ruleOf(event) != null) {
          tally.count(event);
          own |= eventsSeen.add(event.getClass());
        }
      }
    }
    return own;
  }

  private Action pick() {
    Optional<Action> unusual = unusual(trial.game());
    if (unusual.isPresent() && trial.probe(unusual.get())) {
      return unusual.get();
    }
    return trial.legal().get(random.nextInt(trial.legal().size()));
  }

  /** Returns now and then an action that the actor's list does not hold. */
  private Optional<Action> unusual(GameState game) {
    int lot = random.nextInt(32);
    if (lot < 16) {
      return arbitrary.next(game, trial.actor()).filter(this::isLegalAndUnlisted);
    } else if (lot < 19) {
      List<Action> theirs =
          game.legalActions(game.players().get(random.nextInt(trial.rules().seats)));
      return theirs.isEmpty()
          ? Optional.empty()
          : Optional.of(theirs.get(random.nextInt(theirs.size())));
    } else if (lot < 21 && game.phase().equals(Phase.MAIN)) {
      return arbitrary.offer(game, trial.actor());
    } else if (lot < 23 && game.phase().equals(Phase.DISCARD)) {
      Player player = trial.actor();
      return Optional.of(
          Discard.of(player, arbitrary.someOf(game.hand(player), game.discardsOwed(player))));
    }
    return Optional.empty();
  }

  /** To play the listed ones too would favour the actions without fields, such as ending a turn. */
  private boolean isLegalAndUnlisted(Action action) {
    return trial.probe(action) && !LegalLists.isListable(trial.rules(), action);
  }
}
