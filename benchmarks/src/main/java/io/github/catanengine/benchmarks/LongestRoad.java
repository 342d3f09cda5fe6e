package io.github.catanengine.benchmarks;

import io.github.catanengine.Events;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.Position;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.BuildRoad;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Side;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Player;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The costliest road: the fifteenth, which closes the third of three rings that all touch. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class LongestRoad {
  private final GameState game;
  private final Action lastRoad;

  public LongestRoad() {
    GameConfig config = Scenario.BASE.config();
    Player red = config.player("red");
    Side[] sides =
        Stream.of("c3", "b2", "b3")
            .flatMap(hex -> Hex.parse(hex).sides().stream())
            .distinct()
            .toArray(Side[]::new);
    game =
        Position.of(config)
            .place(red, Piece.ROAD, Arrays.copyOf(sides, sides.length - 1))
            .cards(red, Cards.of(Resource.BRICK, Resource.LUMBER))
            .afterRoll(red)
            .build();
    lastRoad = BuildRoad.of(red, sides[sides.length - 1]);
  }

  @Benchmark
  public Events worstCase() {
    return game.apply(lastRoad);
  }
}
