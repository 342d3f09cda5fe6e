package io.github.catanengine.examples.learning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.catanengine.GameConfig;
import io.github.catanengine.PlayerView;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Offer;
import io.github.catanengine.bots.Bot;
import io.github.catanengine.bots.Entrant;
import io.github.catanengine.bots.Referee;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.examples.cli.EnvironmentOptions;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What Python cannot see. Its own tests are in catan-examples/python. */
class EnvironmentTest {
  private final SplittableRandom random = new SplittableRandom(1);

  private static Environment against(Entrant bot, int games) {
    GameConfig config = GameConfig.builder().players("red", "blue").seed(1).build();
    return new Environment(
        new Terms(config, List.of(Optional.of(bot)), Referee.standard(), 100), games);
  }

  private static int[] masked(Environment environment, int game) {
    int size = environment.actionIndex().size();
    return IntStream.range(0, size)
        .filter(number -> environment.buffers().masks().get(game * size + number) == 1)
        .toArray();
  }

  private void step(Environment environment, int games) {
    for (int game = 0; game < games; game++) {
      int[] legal = masked(environment, game);
      environment.buffers().actions().put(game, legal[random.nextInt(legal.length)]);
    }
    environment.step(/* strict= */ true);
  }

  @Test
  void eachRowIsTheLearnersView() {
    Terms terms =
        EnvironmentOptions.parse(
            new String[] {"--variant=soccer-field"}, new String[] {"self", "random"}, 1000);
    Environment environment = new Environment(terms, 2);
    float[] expected = new float[environment.observationIndex().size()];
    float[] row = new float[expected.length];
    environment.reset(1);
    for (int steps = 0; steps < 200; steps++) {
      step(environment, 2);
      PlayerView view = environment.view(1);
      environment.observationIndex().write(view, expected);
      environment.buffers().observations().get(row.length, row);

      assertThat(row).isEqualTo(expected);
      assertThat(environment.buffers().seats().get(1))
          .isEqualTo(view.viewer().orElseThrow().seat());
      assertThat(masked(environment, 1))
          .containsExactlyInAnyOrder(
              view.legalActions().stream()
                  .mapToInt(action -> environment.actionIndex().indexOf(action).orElseThrow())
                  .toArray());
    }
  }

  @Test
  void theLearnerAnswersABotsOffer() {
    Bot beggar =
        view -> {
          for (Resource kind : view.hand().with(0, Resource.ORE).kinds()) {
            Action offer =
                Offer.of(view.viewer().orElseThrow(), Cards.of(kind), Cards.of(Resource.ORE));
            if (view.check(offer).isEmpty()) {
              return offer;
            }
          }
          return view.defaultAction().orElseThrow();
        };
    Environment environment = against(Entrant.of("beggar", seed -> beggar), 1);
    environment.reset(1);
    for (int steps = 0; steps < 50 && environment.view(0).offers().isEmpty(); steps++) {
      step(environment, 1);
    }

    assertThat(IntStream.of(masked(environment, 0)))
        .map(
            number ->
                environment
                    .actionIndex()
                    .action(environment.view(0).players().get(0), number)
                    .toString())
        .contains("red decline blue");
  }

  @Test
  void everyBotLeavesTheTableOnce() {
    AtomicInteger seated = new AtomicInteger();
    class Guest implements Bot {
      Guest() {
        seated.incrementAndGet();
      }

      @Override
      public Action choose(PlayerView view) {
        return view.defaultAction().orElseThrow();
      }

      @Override
      public void leaveTable() {
        seated.decrementAndGet();
      }
    }
    Environment environment = against(Entrant.of("guest", seed -> new Guest()), 3);

    environment.reset(1);
    environment.reset(2);
    assertThat(seated).hasValue(3);
    environment.close();
    environment.close();
    assertThat(seated).hasValue(0);
    assertThatIllegalStateException().isThrownBy(() -> environment.step(false));
  }
}
