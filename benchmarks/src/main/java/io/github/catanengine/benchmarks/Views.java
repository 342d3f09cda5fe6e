package io.github.catanengine.benchmarks;

import io.github.catanengine.GameState;
import io.github.catanengine.PlayerView;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Makes a player's view of varied mid-game states, and deals whole games from such views. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class Views {
  private final GameState[] states = Stage.MID_GAME.collect(Scenario.BASE);
  private final PlayerView[] views =
      Arrays.stream(states).map(Views::viewOf).toArray(PlayerView[]::new);
  private final SplittableRandom random = new SplittableRandom(1);
  private int next;

  private static PlayerView viewOf(GameState game) {
    return game.view(game.currentPlayer());
  }

  @Benchmark
  public PlayerView view() {
    return viewOf(states[next++ & (Stage.STATES - 1)]);
  }

  @Benchmark
  public GameState sample() {
    return views[next++ & (Stage.STATES - 1)].sample(random);
  }
}
