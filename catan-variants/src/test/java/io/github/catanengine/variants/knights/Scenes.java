package io.github.catanengine.variants.knights;

import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.Games;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Games of Cities &amp; Knights on the beginner board. A semicolon ends a line of their records.
 */
final class Scenes {
  static final Player RED = Player.of(0, "red");
  static final Player BLUE = Player.of(1, "blue");
  static final Player WHITE = Player.of(2, "white");

  private Scenes() {}

  static History play(String lines) {
    return Games.onBeginnerBoard("variant cities-and-knights\n" + lines.replace(';', '\n'));
  }

  static GameState after(String lines) {
    return play(lines).state();
  }

  /** Returns the short records that state the rules, with Seafarers and without. */
  static List<Path> rulings() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("src/test/resources/games/rulings"))) {
      return files
          .filter(file -> file.getParent().getFileName().toString().contains("knights"))
          .sorted()
          .toList();
    }
  }
}
