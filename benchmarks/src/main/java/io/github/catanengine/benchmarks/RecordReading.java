package io.github.catanengine.benchmarks;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.record.GameRecord;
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

/**
 * Reads and replays a record. One has the usual length of a random game, and one ten times that.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class RecordReading {
  @Param({"2000", "20000"})
  public int actions;

  @Param({"BASE", "SEAFARERS", "CITIES_AND_KNIGHTS"})
  public Scenario scenario = Scenario.BASE;

  private String text = "";

  @Setup
  public void setUp() {
    RandomGames games = new RandomGames(scenario);
    // Hardly anybody reaches 99 points, and a game in which somebody does is dealt again.
    GameConfig endless = scenario.config().toBuilder().option("victory-points", "99").build();
    History history = History.of(GameState.start(endless));
    for (long seed = 1; history.size() < actions; ) {
      history =
          history.state().winner().isEmpty()
              ? history.then(games.step(history.state()))
              : History.of(GameState.start(endless.withSeed(seed++)));
    }
    text = GameRecord.write(history);
  }

  @Benchmark
  public History read() {
    return GameRecord.parse(text);
  }
}
