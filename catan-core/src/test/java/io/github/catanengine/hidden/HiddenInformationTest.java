package io.github.catanengine.hidden;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.CardCounter;
import io.github.catanengine.Events;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.PlayerView;
import io.github.catanengine.actions.Action;
import io.github.catanengine.events.CardStolen;
import io.github.catanengine.events.DevelopmentCardDrawn;
import io.github.catanengine.events.ResourceMonopolized;
import io.github.catanengine.json.GameJson;
import io.github.catanengine.laws.Configs;
import io.github.catanengine.laws.RandomPlay;
import io.github.catanengine.model.Player;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;

/** Secrets, samples and card counts over whole games with trades and every option. */
class HiddenInformationTest {
  private static final GameJson JSON = GameJson.standard();

  @Provide
  Arbitrary<GameConfig> configs() {
    return Configs.base();
  }

  static void assertFits(CardCounter counter, GameState game) {
    for (Player player : game.players()) {
      assertThat(game.hand(player).contains(counter.atLeast(player))).isTrue();
      assertThat(counter.atMost(player).contains(game.hand(player))).isTrue();
    }
  }

  @Property(tries = 5, seed = "1")
  void samplesAreSoundAndGiveBackTheView(@ForAll("configs") GameConfig config) {
    Random random = new Random(1);
    History history = RandomPlay.game(config);
    Player viewer = config.players().get(1);
    CardCounter counter = CardCounter.of(history.start().view(viewer));
    for (Events step : history.steps()) {
      GameState game = step.state();
      counter = counter.after(step.seenBy(viewer), game.view(viewer));
      if (game.version() % 11 == 0 || game.winner().isPresent()) {
        assertFits(counter, game);
        GameState counted = counter.sample(random);
        assertFits(counter, counted);
        assertThat(counted.view(viewer)).isEqualTo(counter.view());
        GameState sample = game.onlookerView().sample(random);
        assertThat(sample.onlookerView()).isEqualTo(game.onlookerView());
        assertThat(sample.config().seed()).isPresent().isNotEqualTo(config.seed());
        sample
            .offers()
            .forEach(o -> assertThat(sample.hand(o.player()).contains(o.gives())).isTrue());
        if (game.version() % 7 == 0 || game.winner().isPresent()) {
          // The reader refuses a snapshot that breaks a rule or loses a card.
          assertThat(JSON.readState(JSON.write(sample))).isEqualTo(sample);
        }
      }
    }
  }

  /** The twin replays the game, but each theft or draw that the viewer misses goes another way. */
  @Property(tries = 6, seed = "2")
  void otherUnseenOutcomesLookTheSame(@ForAll("configs") GameConfig config) {
    Random random = new Random(2);
    Player viewer = config.players().get(0);
    History history = RandomPlay.game(config);
    GameState twin = history.start().withSeed(random.nextLong());
    boolean differed = false;
    for (Events step : history.steps()) {
      Action action = step.action();
      if (step.state().winner().isPresent()) {
        break;
      }
      if (!step.ofType(ResourceMonopolized.class).isEmpty()
          || twin.check(action).isPresent()
          || (!isUnseen(step, viewer) && !canHaveOutcome(twin, step))) {
        twin = step.before().withSeed(random.nextLong());
      }
      Events other =
          isUnseen(step, viewer) || step.outcome().isEmpty()
              ? twin.apply(action)
              : twin.apply(action, step.outcome().get());
      if (other.state().winner().isPresent()) {
        twin = step.state();
        continue;
      }
      twin = other.state();
      assertThat(other.seenBy(viewer)).isEqualTo(step.seenBy(viewer));
      assertThat(twin.view(viewer)).isEqualTo(step.state().view(viewer));
      boolean differs = !twin.withSeed(0).equals(step.state().withSeed(0));
      if (differs && (isUnseen(step, viewer) || twin.version() % 29 == 0)) {
        differed = true;
        assertThat(other.seenBy(viewer)).hasToString(step.seenBy(viewer).toString());
        assertThat(JSON.write(config, other.seenBy(viewer)))
            .isEqualTo(JSON.write(config, step.seenBy(viewer)));
        assertLookTheSame(step.state(), twin, viewer, random);
      }
    }
    Statistics.collect(differed);
    Statistics.coverage(coverage -> coverage.check(true).count(count -> count >= 4));
  }

  private static boolean canHaveOutcome(GameState game, Events step) {
    return step.outcome().map(o -> game.check(step.action(), o).isEmpty()).orElse(true);
  }

  private static boolean isUnseen(Events step, Player viewer) {
    return step.ofType(CardStolen.class).stream()
            .anyMatch(theft -> !List.of(theft.thief(), theft.victim()).contains(viewer))
        || step.ofType(DevelopmentCardDrawn.class).stream()
            .anyMatch(draw -> !draw.player().equals(viewer));
  }

  @Property(tries = 3, seed = "3")
  void aSampleLooksTheSame(@ForAll("configs") GameConfig config) {
    Random random = new Random(3);
    for (Events step : RandomPlay.game(config).steps()) {
      GameState game = step.state();
      if (game.version() % 53 == 0 || game.winner().isPresent()) {
        Player viewer = game.players().get(random.nextInt(game.players().size()));
        assertLookTheSame(game, game.view(viewer).sample(random), viewer, random);
      }
    }
  }

  private static void assertLookTheSame(
      GameState one, GameState other, Player viewer, Random random) {
    PlayerView view = one.view(viewer);
    PlayerView twin = other.view(viewer);
    assertThat(twin).isEqualTo(view).hasSameHashCodeAs(view).hasToString(view.toString());
    assertThat(other).hasToString(one.toString());
    assertThat(other.onlookerView()).isEqualTo(one.onlookerView());
    assertThat(JSON.write(twin)).isEqualTo(JSON.write(view));
    assertThat(twin.config()).isEqualTo(view.config());
    assertThat(twin.sample(new Random(4))).isEqualTo(view.sample(new Random(4)));
    assertThat(other.legalActions(viewer))
        .isEqualTo(one.legalActions(viewer))
        .isEqualTo(view.legalActions());
    for (int i = 0; i < 20; i++) {
      Action action = RandomPlay.wildAction(one, random);
      assertThat(twin.check(action)).isEqualTo(view.check(action));
      if (action.player().equals(viewer)) {
        assertThat(other.check(action)).isEqualTo(one.check(action)).isEqualTo(view.check(action));
      }
    }
  }
}
