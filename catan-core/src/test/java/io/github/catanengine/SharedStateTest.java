package io.github.catanengine;

import static io.github.catanengine.fixtures.Scene.RED;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.events.RoadBuilt;
import io.github.catanengine.fixtures.HouseRule;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.laws.RandomPlay;
import io.github.catanengine.spi.Variant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

class SharedStateTest {
  private static final int THREADS = 8;

  /** Applies every legal action to each state, which also searches trails and makes views. */
  private static List<Object> explore(List<Events> steps) {
    List<Object> found = new ArrayList<>();
    for (Events step : steps) {
      GameState game = step.state();
      game.legalActions().forEach(action -> found.add(game.apply(action)));
      found.add(game.view(RED));
      found.add(game.playout().positionKey());
    }
    return found;
  }

  @Test
  void manyThreadsApplyActionsToTheSameStates() throws Exception {
    Variant reacting =
        HouseRule.of(
            rules -> {
              rules.routeJoin((game, corner, one, other) -> game.pieceAt(corner).isEmpty());
              rules.on(
                  RoadBuilt.class, (table, built) -> table.moveRobber(table.board().robberStart()));
            });
    ExecutorService pool = Executors.newFixedThreadPool(THREADS);
    try {
      for (GameConfig config : List.of(Scene.config().build(), Scene.config(reacting).build())) {
        List<Events> shared = RandomPlay.game(config).steps();
        CyclicBarrier together = new CyclicBarrier(THREADS);
        Callable<List<Object>> task =
            () -> {
              together.await();
              return explore(shared);
            };
        List<Future<List<Object>>> results = pool.invokeAll(Collections.nCopies(THREADS, task));
        List<Events> unshared = RandomPlay.game(config).steps();
        List<Object> expected = explore(unshared);
        for (Future<List<Object>> result : results) {
          assertThat(result.get()).isEqualTo(expected);
        }
        assertThat(shared).isEqualTo(unshared);
      }
    } finally {
      pool.shutdownNow();
    }
  }
}
