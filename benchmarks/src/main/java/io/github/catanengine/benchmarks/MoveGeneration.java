package io.github.catanengine.benchmarks;

import io.github.catanengine.GameState;
import io.github.catanengine.Playout;
import io.github.catanengine.actions.Action;
import java.util.Arrays;
import java.util.List;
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

/** Lists the legal moves of varied states in turn. Neither face keeps a list between calls. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class MoveGeneration {
  @Param public Scenario scenario;
  @Param public Stage stage;

  private GameState[] states;
  private Playout[] playouts;
  private int next;

  @Setup
  public void setUp() {
    states = stage.collect(scenario);
    // Otherwise each state lies amid the garbage of its game, and this measures the page table.
    System.gc();
    playouts = Arrays.stream(states).map(GameState::playout).toArray(Playout[]::new);
  }

  @Benchmark
  public List<Action> immutable() {
    return states[next++ & (Stage.STATES - 1)].legalActions();
  }

  @Benchmark
  public int playout() {
    return playouts[next++ & (Stage.STATES - 1)].listMoves();
  }
}
