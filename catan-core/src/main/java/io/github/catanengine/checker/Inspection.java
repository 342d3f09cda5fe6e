package io.github.catanengine.checker;

import com.google.common.collect.Iterables;
import io.github.catanengine.Events;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.actions.Action;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.internal.access.Internals;
import io.github.catanengine.internal.random.SeededRandom;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.model.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;

/**
 * The costly laws. What they pick at random depends only on the game's seed and version, so a
 * record of the game meets the same picks again.
 */
final class Inspection {
  private static final int ARBITRARY_ACTIONS = 12;
  private static final int MOST_OUTCOMES = 36;

  /** Of a larger action index, each check takes another part of this size. */
  private static final int MOST_INDEXED = 2000;

  private final Trial trial;
  private final Ruleset rules;
  private final Seating seating;
  private final Predicate<Law> wanted;
  private final Optional<JsonForms> json;

  /** Inspects a trial for some laws. Others that come at no cost are checked all the same. */
  Inspection(Seating seating, Trial trial, Predicate<Law> wanted) {
    this.seating = seating;
    this.trial = trial;
    this.rules = trial.rules();
    this.wanted = wanted;
    this.json =
        JsonForms.AVAILABLE && wanted.test(Law.JSON)
            ? Optional.of(new JsonForms(seating))
            : Optional.empty();
  }

  /** Checks that a seed decides the start of a game, and not its action index. */
  void checkSeeds() {
    if (!wanted.test(Law.DETERMINISM) && !wanted.test(Law.ACTION_INDEX)) {
      return;
    }
    GameConfig config;
    GameState other;
    try {
      config = seating.reopen(trial.game()).withSeed(SeededRandom.derive(trial.seed(), 1));
      other = GameState.start(config);
    } catch (IllegalArgumentException refused) {
      return; // A variant may refuse the board that another seed deals.
    }
    if (!GameState.start(Seating.anew(config)).equals(other)) {
      throw new Violation(Law.DETERMINISM, "one seed starts two different games");
    }
    LegalLists.checkSameIndex(rules, Internals.stateOf(other).rules());
  }

  /** Checks the latest step and state, through the eyes of one viewer. */
  void checkOnce() {
    check(1);
  }

  /** Checks all that {@link #checkOnce} does, and then the same for every viewer, twice. */
  void checkFully() {
    check(1 + 2 * (rules.seats + 1));
  }

  /** Checks that the latest step tells no outcome that it should keep, and perhaps no hand. */
  void checkGiveaways(boolean hands) {
    Optional<Events> step = trial.history().lastStep();
    if (step.isPresent() && wanted.test(Law.VIEWS)) {
      Giveaways giveaways =
          new Giveaways(rules, step.get(), Iterables.getLast(trial.moves()), random("giveaways"));
      giveaways.checkOutcomes();
      new SecretFields(rules, step.get(), Iterables.getLast(trial.moves()), random("fields"))
          .check();
      if (hands) {
        giveaways.checkHands();
      }
    }
  }

  private RandomGenerator random(String purpose) {
    return SeededRandom.of(SeededRandom.derive(trial.seed(), trial.game().version()), purpose);
  }

  private void check(int rounds) {
    GameState game = trial.game();
    RandomGenerator random = random("inspection");
    trial.history().lastStep().ifPresent(step -> checkChance(step, random));
    if (wanted.test(Law.NO_EXCEPTION)) {
      trial.tryAddedActions();
    }
    if (wanted.test(Law.RECORDS)) {
      Records.checkLines(rules, game, trial.legal());
    }
    for (int round = 0; round < rounds; round++) {
      int seat = round > 0 ? round % (rules.seats + 1) : pickSeat(random);
      checkFor(
          seat < rules.seats ? Optional.of(rules.player(seat)) : Optional.empty(),
          SeededRandom.of(random.nextLong(), "viewer"));
    }
    checkGiveaways(/* hands= */ true);
    if (wanted.test(Law.TURNS_END) && rules.hasVariants) {
      Stalling.checkDefaults(trial.additions(), game);
    }
    json.ifPresent(forms -> forms.checkHost(trial.history()));
    trial.checkUnchanged();
  }

  private int pickSeat(RandomGenerator random) {
    return random.nextBoolean() ? trial.actor().seat() : random.nextInt(rules.seats + 1);
  }

  /** Takes the step again, and with its other outcomes, none of which may throw. */
  private void checkChance(Events step, RandomGenerator random) {
    Trial.checkRepeats(step, Iterables.getLast(trial.moves()), 1);
    List<Outcome> outcomes = step.before().outcomes(step.action()).outcomes();
    int offset = random.nextInt(outcomes.size() + 1);
    for (int i = 0; i < Math.min(outcomes.size(), MOST_OUTCOMES); i++) {
      Outcome outcome = outcomes.get((offset + i) % outcomes.size());
      Optional<Violation> thrown = Violation.in(() -> step.before().apply(step.action(), outcome));
      if (thrown.isPresent()) {
        throw thrown.get().within("had the last action's outcome been " + outcome);
      }
    }
  }

  private void checkFor(Optional<Player> viewer, RandomGenerator random) {
    GameState game = trial.game();
    List<Action> probes = viewer.isPresent() ? probes(viewer.get(), random) : List.of();
    if (viewer.isPresent() && wanted.test(Law.LEGAL_LIST)) {
      checkList(viewer.get(), probes);
    }
    if (!wanted.test(Law.VIEWS) && !wanted.test(Law.SAMPLING) && !wanted.test(Law.JSON)) {
      return;
    }
    Secrecy secrecy = new Secrecy(rules, viewer, random);
    GameState twin = secrecy.twin(game);
    secrecy.checkState(game, twin, probes);
    Optional<Events> last = trial.history().lastStep();
    if (last.isPresent()) {
      Events step = last.get();
      secrecy.checkStep(
          step, Iterables.getLast(trial.moves()), step.before().outcomes(step.action()));
    }
    json.ifPresent(forms -> forms.checkViewer(secrecy, trial.history(), twin));
  }

  /** Returns some arbitrary actions, and then a player's in the index. */
  private List<Action> probes(Player player, RandomGenerator random) {
    List<Action> probes = new ArrayList<>();
    ArbitraryActions arbitrary = new ArbitraryActions(rules, random);
    for (int i = 0; i < ARBITRARY_ACTIONS; i++) {
      arbitrary
          .next(trial.game(), player)
          .filter(a -> a.player().equals(player))
          .ifPresent(probes::add);
    }
    int moves = rules.catalogue.size();
    int stride = 1 + moves / MOST_INDEXED;
    for (int move = stride > 1 ? random.nextInt(stride) : 0; move < moves; move += stride) {
      probes.add(rules.catalogue.action(player.seat(), move));
    }
    return probes;
  }

  private void checkList(Player player, List<Action> probes) {
    GameState game = trial.game();
    List<Action> legal = List.copyOf(game.legalActions(player));
    for (int i = 0; i < probes.size(); i++) {
      if (!trial.probe(probes.get(i), legal) && i < ARBITRARY_ACTIONS / 4) {
        LegalLists.checkRefused(game, probes.get(i));
      }
    }
  }
}
