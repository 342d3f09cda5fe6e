package io.github.catanengine.benchmarks;

import io.github.catanengine.GameState;
import io.github.catanengine.Playout;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** What a search pays to branch from a mid-game state. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class Copying {
  private final GameState game = Stage.MID_GAME.collect(Scenario.BASE)[0];
  private final Playout root = game.playout();
  private final Playout cursor = game.playout();

  /** Random games, in which a search would ask for the key after each step. */
  @State(Scope.Thread)
  @SuppressWarnings("NullAway.Init") // JMH sets the parameter and calls the set-up.
  public static class Games {
    @Param public Scenario scenario;
    private RandomGames games;

    @Setup
    public void setUp() {
      games = new RandomGames(scenario);
    }
  }

  /** A step without the key, to be taken from {@link #stepAndKey}. */
  @Benchmark
  public int step(Games random) {
    return random.games.stepPlayout();
  }

  @Benchmark
  public long stepAndKey(Games random) {
    return random.games.stepPlayout() + random.games.playout().positionKey();
  }

  @Benchmark
  public Playout copy() {
    return root.copy();
  }

  @Benchmark
  public Playout reset() {
    cursor.reset(root);
    return cursor;
  }

  @Benchmark
  public GameState freeze() {
    return root.state();
  }
}
