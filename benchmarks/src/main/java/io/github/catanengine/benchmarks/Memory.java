package io.github.catanengine.benchmarks;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.PlayerView;
import io.github.catanengine.model.Player;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Prints the bytes that a live game retains: its state after 400 random steps, of which a player
 * has had a view. It is the growth of the heap from 200 such games to 400, so that what all games
 * share does not count. JMH measures no such thing, so this is a program of its own:
 *
 * <pre>
 * java -XX:+UseSerialGC -XX:MarkSweepDeadRatio=0 -cp benchmarks/target/benchmarks.jar \
 *   io.github.catanengine.benchmarks.Memory
 * </pre>
 */
public final class Memory {
  private static final int FIRST_GAMES = 200;
  private static final int MORE_GAMES = 200;
  private static final int STEPS = 400;

  private Memory() {}

  /** Measures the scenarios that are named, or all. */
  public static void main(String[] names) {
    List<Scenario> scenarios =
        names.length == 0
            ? List.of(Scenario.values())
            : Arrays.stream(names).map(Scenario::valueOf).toList();
    // The first collections also free what starting the JVM left behind.
    long unused = bytesEach(Scenario.BASE, Scenario.BASE.config()::withSeed);
    System.out.printf("%-20s%16s%16s%16s%n", "", "withSeed", "built anew", "own names");
    for (Scenario scenario : scenarios) {
      GameConfig shared = scenario.config();
      System.out.printf(
          "%-20s%,16d%,16d%,16d%n",
          scenario,
          bytesEach(scenario, shared::withSeed),
          bytesEach(scenario, game -> scenario.config().withSeed(game)),
          bytesEach(scenario, game -> withOwnNames(scenario.config(), game)));
    }
  }

  private static GameConfig withOwnNames(GameConfig config, int game) {
    List<String> names = config.players().stream().map(Player::name).map(n -> n + game).toList();
    return config.toBuilder().players(names).seed(game).build();
  }

  private static long bytesEach(Scenario scenario, IntFunction<GameConfig> configs) {
    RandomGames players = new RandomGames(scenario);
    GameState[] live = new GameState[FIRST_GAMES + MORE_GAMES];
    long before = 0;
    for (int game = 0; game < live.length; game++) {
      if (game == FIRST_GAMES) {
        before = heapInUse();
      }
      live[game] = GameState.start(configs.apply(game));
      for (int step = 0; step < STEPS && live[game].winner().isEmpty(); step++) {
        live[game] = players.step(live[game]).state();
      }
      PlayerView unused = live[game].view(live[game].currentPlayer());
    }
    try {
      return (heapInUse() - before) / MORE_GAMES;
    } finally {
      Reference.reachabilityFence(live);
    }
  }

  private static long heapInUse() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
