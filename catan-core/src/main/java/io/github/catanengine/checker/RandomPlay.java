package io.github.catanengine.checker;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import io.github.catanengine.Events;
import io.github.catanengine.GameState;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Discard;
import io.github.catanengine.internal.random.SeededRandom;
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
  /** In one game, the costly laws follow this many actions of each of the variants' verbs. */
  private static final int INSPECTIONS_OF_A_VERB = 20;

  /** In one game, this many steps of each kind are taken again with other hands. */
  private static final int REDEALS_OF_A_KIND = 2;

  private final Plan plan;
  private final Trial trial;
  private final Tally tally;
  private final RandomGenerator random;
  private final RandomGenerator sampling;
  private final ArbitraryActions arbitrary;
  private final Additions additions;
  private final Inspection inspection;
  private final Set<String> eventsSeen = new HashSet<>();
  private final Multiset<String> verbsSeen = HashMultiset.create();
  private final Multiset<Object> kindsSeen = HashMultiset.create();
  private int stepsInTurn;

  RandomPlay(Plan plan, Trial trial, Tally tally) {
    this.plan = plan;
    this.trial = trial;
    this.tally = tally;
    this.random = SeededRandom.of(trial.seed(), "play");
    this.sampling = SeededRandom.of(trial.seed(), "costly laws");
    this.arbitrary = new ArbitraryActions(trial.rules(), random);
    this.additions = trial.additions();
    this.inspection = new Inspection(plan.seating(), trial, law -> true);
  }

  /** Plays until somebody wins or the cap is reached. */
  void play() {
    tally.seats.add(trial.game().players().size());
    tally.declare(additions);
    trial.begin();
    inspection.checkSeeds();
    while (!trial.legal().isEmpty() && trial.moves().size() < plan.stepCap()) {
      Events step = trial.step(new Move(pick()));
      tally.steps++;
      tally.count(additions, step);
      Optional<String> verb = additions.verbOf(step.action());
      boolean fresh = verb.filter(own -> verbsSeen.add(own, 1) < INSPECTIONS_OF_A_VERB).isPresent();
      inspect(step, fresh);
      checkTurn(step, verb.filter(own -> fresh));
    }
    if (plan.includes(trial.seed(), "records")) {
      tally.records++;
      Records.checkRoundTrip(plan.seating(), trial.history());
    }
  }

  private void inspect(Events step, boolean ownAction) {
    List<String> events = additions.eventsIn(step);
    boolean notable = eventsSeen.addAll(events) || ownAction || trial.legal().isEmpty();
    if (sampling.nextDouble() < plan.costlyShare() || (notable && plan.thorough())) {
      tally.costlySteps++;
      inspection.checkOnce();
    } else if (plan.thorough()) {
      inspection.checkGiveaways(kindsSeen.add(kindOf(step, events), 1) < REDEALS_OF_A_KIND);
    }
  }

  /** Tells steps apart by what follows them, so that a rare turn of events is a kind of its own. */
  private static Object kindOf(Events step, List<String> events) {
    GameState game = step.state();
    List<Player> clockwise = game.playersFrom(step.action().player());
    return List.of(
        step.action().getClass(),
        game.phase(),
        game.awaited().stream().limit(1).map(clockwise::indexOf).toList(),
        Set.copyOf(events));
  }

  /** Looks ahead if the turn has grown long, or an action of a verb can be repeated for ever. */
  private void checkTurn(Events step, Optional<String> verb) {
    stepsInTurn = Stalling.isSameTurn(step.before(), step.state()) ? stepsInTurn + 1 : 0;
    boolean endless =
        verb.isPresent()
            && !tally.endless.contains(verb.get())
            && Stalling.isEndless(step.state(), step.action());
    if (endless) {
      tally.endless.add(verb.get());
    }
    if (endless || (stepsInTurn + 1) % Stalling.LONG_TURN == 0) {
      Stalling.check(additions, step.state());
    }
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
