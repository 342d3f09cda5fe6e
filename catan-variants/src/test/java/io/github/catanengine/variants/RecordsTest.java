package io.github.catanengine.variants;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import io.github.catanengine.History;
import io.github.catanengine.record.GameRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Replays the records among the test resources, whose {@code check} lines state the rules. */
class RecordsTest {
  static List<Path> rulings() throws IOException {
    return in("rulings");
  }

  static List<Path> wholeGames() throws IOException {
    return in("whole");
  }

  private static List<Path> in(String folder) throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("src/test/resources/games", folder))) {
      return files.filter(Files::isRegularFile).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("rulings")
  void eachRulingHoldsAndSurvivesSaving(Path file) throws IOException {
    History game = GameRecord.load(file);
    assertThat(GameRecord.parse(GameRecord.write(game)).state()).isEqualTo(game.state());
    assertThat(game.start().fold(Iterables.concat(game.steps()))).isEqualTo(game.state());
  }

  @Tag("whole-games")
  @ParameterizedTest
  @MethodSource("wholeGames")
  void gamesOfASeparateImplementationReplay(Path file) throws IOException {
    assertThat(GameRecord.load(file).size()).isGreaterThan(100);
  }
}
