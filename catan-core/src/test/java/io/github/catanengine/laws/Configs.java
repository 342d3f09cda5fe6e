package io.github.catanengine.laws;

import io.github.catanengine.GameConfig;
import io.github.catanengine.NamedBoard;
import io.github.catanengine.spi.Variant;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** Arbitrary configurations, over every option, named board and number of players. */
public final class Configs {
  private static final List<String> NAMES =
      List.of("red", "blue", "white", "orange", "green", "brown");

  private Configs() {}

  /** Returns base games of 2 to 4 players. */
  public static Arbitrary<GameConfig> base() {
    return of(2, 4);
  }

  /** Returns games with some variants. Only those of up to 4 players may get the beginner board. */
  public static Arbitrary<GameConfig> of(int leastPlayers, int mostPlayers, Variant... variants) {
    return Arbitraries.randomValue(random -> pick(random, leastPlayers, mostPlayers, variants));
  }

  private static GameConfig pick(Random random, int least, int most, Variant... variants) {
    int players = least + random.nextInt(most - least + 1);
    NamedBoard board =
        players <= 4 && random.nextInt(3) == 0
            ? NamedBoard.BEGINNER
            : random.nextBoolean() ? NamedBoard.VARIABLE : NamedBoard.RANDOM;
    boolean fixed = board == NamedBoard.BEGINNER && random.nextBoolean();
    GameConfig.Builder config =
        GameConfig.builder()
            .players(NAMES.subList(0, players))
            .board(board)
            .seed(random.nextLong())
            .option("victory-points", random.nextBoolean() ? "10" : "" + (3 + random.nextInt(10)))
            .option("discard-limit", random.nextBoolean() ? "7" : "" + (1 + random.nextInt(12)))
            .option("first-player", random.nextBoolean() ? "roll" : "listed")
            .option("setup", fixed ? "beginner" : "draft")
            .option("phases", random.nextBoolean() ? "combined" : "separate")
            .option("steal", random.nextBoolean() ? "required" : "optional")
            .option("player-trades", random.nextInt(4) > 0 ? "on" : "off");
    Arrays.stream(variants).forEach(config::addVariant);
    return config.build();
  }
}
