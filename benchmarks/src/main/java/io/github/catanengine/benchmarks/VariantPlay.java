package io.github.catanengine.benchmarks;

import io.github.catanengine.Events;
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

/** Steps a second with a variant, on the workload of {@link RandomPlay}. */
@State(Scope.Thread)
@BenchmarkMode(Mode.Throughput)
@OutputTimeUnit(TimeUnit.SECONDS)
@Warmup(iterations = 10, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
@SuppressWarnings("NullAway.Init") // JMH sets the parameter and calls the set-up.
public class VariantPlay {
  @Param({"SOCCER_FIELD", "SIX_PLAYERS", "SEAFARERS", "CITIES_AND_KNIGHTS"})
  public Scenario scenario;

  private RandomGames games;

  @Setup
  public void setUp() {
    games = new RandomGames(scenario);
  }

  @Benchmark
  public Events immutable() {
    return games.stepImmutable();
  }

  @Benchmark
  public int playout() {
    return games.stepPlayout();
  }
}
