package io.github.catanengine.laws;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.CardCounter;
import io.github.catanengine.Events;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.PlayerView;
import io.github.catanengine.Playout;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Resign;
import io.github.catanengine.json.GameJson;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.record.GameRecord;
import io.github.catanengine.record.RecordReader;
import io.github.catanengine.spi.VariantRegistry;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** What holds when players resign or time out at any moment, whatever the variants. */
public final class Resignations {
  private static final int STEPS_AFTERWARDS = 30;

  private final VariantRegistry variants;
  private final GameJson json;
  private final Random random;

  private Resignations(VariantRegistry variants, Random random) {
    this.variants = variants;
    this.json = GameJson.standard().withVariants(variants);
    this.random = random;
  }

  /**
   * Plays a game, and branches off where it first comes to each phase and now and then. In each
   * branch the turn is left to the default actions, and then players resign.
   *
   * @return the phases in which it branched
   */
  public static Set<Phase> assertSound(GameConfig config, VariantRegistry variants, int steps) {
    Random random = new Random(config.seed().orElseThrow());
    Set<Phase> phases = new HashSet<>();
    History game = History.of(GameState.start(config));
    while (game.size() < steps && game.state().winner().isEmpty()) {
      if (phases.add(game.state().phase()) || random.nextInt(300) == 0) {
        assertDefaultsEndTheTurn(game.state());
        new Resignations(variants, random).playOn(game);
      }
      game = game.apply(RandomPlay.legalAction(game.state(), random));
    }
    return phases;
  }

  private static void assertDefaultsEndTheTurn(GameState from) {
    GameState game = from;
    while (game.winner().isEmpty() && game.turnNumber() == from.turnNumber()) {
      assertThat(game.version()).as("defaults from %s", from).isLessThan(from.version() + 100);
      game = game.apply(game.view(game.awaited().get(0)).defaultAction().orElseThrow()).state();
    }
  }

  private void playOn(History from) {
    History game = from;
    Player viewer = game.state().players().get(random.nextInt(game.state().players().size()));
    CardCounter counter = CardCounter.of(game.state().view(viewer));
    Playout playout = game.state().playout();
    for (int i = 0; i < STEPS_AFTERWARDS && game.state().winner().isEmpty(); i++) {
      boolean resigns = i == 0 || random.nextInt(i < 3 ? 4 : 30) == 0;
      GameState before = game.state();
      Action action = resigns ? Resign.of(leaver(before)) : RandomPlay.legalAction(before, random);
      Events step = before.apply(action);
      game = game.then(step);
      playout.apply(action);
      counter = counter.after(step.seenBy(viewer), step.state().view(viewer));
      assertThat(before.fold(step)).as("%s", step).isEqualTo(step.state());
      assertThat(playout.state()).as("%s", step).isEqualTo(step.state());
      assertSeatsAreEmpty(step);
      if (resigns) {
        assertCanBeRestored(step, counter);
      }
    }
    assertThat(RecordReader.standard().withVariants(variants).parse(GameRecord.write(game)))
        .isEqualTo(game);
  }

  /** Picks one who is awaited, the player on turn, or anybody. */
  private Player leaver(GameState game) {
    List<Player> choices =
        List.of(game.awaited(), List.of(game.currentPlayer()), game.players())
            .get(random.nextInt(3))
            .stream()
            .filter(player -> !game.hasResigned(player))
            .toList();
    return choices.isEmpty() ? game.awaited().get(0) : choices.get(random.nextInt(choices.size()));
  }

  private static void assertSeatsAreEmpty(Events step) {
    GameState game = step.state();
    List<Player> gone = game.players().stream().filter(game::hasResigned).toList();
    assertThat(game.version()).isEqualTo(step.before().version() + 1);
    assertThat(game.awaited()).as("%s", step).doesNotContainAnyElementsOf(gone);
    assertThat(game.winners()).doesNotContainAnyElementsOf(gone);
    assertThat(game.winners().isEmpty()).isEqualTo(!game.legalActions().isEmpty());
    for (Player player : gone) {
      assertThat(game.legalActions(player)).isEmpty();
      if (List.of(Phase.ROLL, Phase.MAIN, Phase.ROBBER).contains(game.phase())) {
        assertThat(game.handSize(player)).as("%s", step).isZero();
      }
    }
  }

  private void assertCanBeRestored(Events step, CardCounter counter) {
    GameState game = step.state();
    PlayerView view = counter.view();
    assertThat(json.readState(json.write(game))).isEqualTo(game);
    assertThat(json.readView(json.write(view))).isEqualTo(view);
    assertThat(json.readEvents(game.config(), json.write(game.config(), step)))
        .isEqualTo(step.list());
    assertThat(counter.sample(random).view(view.viewer().orElseThrow())).isEqualTo(view);
    assertThat(game.players())
        .allMatch(player -> game.hand(player).contains(counter.atLeast(player)));
  }
}
