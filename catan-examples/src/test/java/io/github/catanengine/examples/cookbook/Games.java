package io.github.catanengine.examples.cookbook;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.record.RecordReader;
import io.github.catanengine.spi.VariantRegistry;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Games for tests, mostly written as records. A false {@code check} line fails the test. */
final class Games {
  static final VariantRegistry VARIANTS = Cookbook.beside(VariantRegistry.installed());

  private static final List<String> NAMES = List.of("red", "blue", "white", "orange", "green");

  private Games() {}

  /** Plays a record that lacks only its first line. */
  static GameState play(String record) {
    return RecordReader.standard().withVariants(VARIANTS).parse("catan 1\n" + record).state();
  }

  static GameState onBeginnerBoard(String record) {
    return play("players red blue white orange\nboard beginner\n" + record);
  }

  static GameState start(int players, String... variants) {
    GameConfig.Builder config = GameConfig.builder().players(NAMES.subList(0, players)).seed(1);
    Stream.of(variants).map(VARIANTS::parse).forEach(config::addVariant);
    return GameState.start(config.build());
  }

  /** Takes the first legal action until a test holds. */
  static GameState playUntil(GameState start, Predicate<GameState> done) {
    GameState game = start;
    while (!done.test(game)) {
      game = game.apply(game.legalActions().get(0)).state();
    }
    return game;
  }
}
