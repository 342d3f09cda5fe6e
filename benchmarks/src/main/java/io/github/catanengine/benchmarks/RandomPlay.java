package io.github.catanengine.benchmarks;

import io.github.catanengine.Events;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Steps a second in the base game. A step lists the legal moves, picks one uniformly and applies
 * it. Dealing each new board and its set-up are part of the time.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.Throughput)
@OutputTimeUnit(TimeUnit.SECONDS)
@Warmup(iterations = 8, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class RandomPlay {
  private final RandomGames games = new RandomGames(Scenario.BASE);

  /** Counts the steps of rollouts, since a call plays a whole game. JMH reports them as a rate. */
  @State(Scope.Thread)
  @AuxCounters
  public static class Rollouts {
    public long steps;
  }

  @Benchmark
  public void rollout(Rollouts count) {
    count.steps += games.rollOutGame();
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
