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

/** Reads and replays a record. Each length is ten times the last, to show how the cost grows. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class RecordReading {
  @Param({"1000", "10000", "100000"})
  public int actions;

  private String text = "";

  @Setup
  public void setUp() {
    RandomGames games = new RandomGames(Scenario.BASE);
    // Nobody can reach 99 points, so the game is as long as it is played.
    GameConfig endless = Scenario.BASE.config().toBuilder().option("victory-points", "99").build();
    History history = History.of(GameState.start(endless));
    while (history.size() < actions) {
      history = history.then(games.step(history.state()));
    }
    text = GameRecord.write(history);
  }

  @Benchmark
  public History read() {
    return GameRecord.parse(text);
  }
}
