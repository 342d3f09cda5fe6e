package io.github.catanengine.variants;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.PlayerView;
import io.github.catanengine.json.GameJson;
import io.github.catanengine.record.GameRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Records and JSON of the expansions, as release 1.1.0 wrote them, open and mean what they meant.
 * The samples must never be edited. Each snapshot and view is of the end of its record, and between
 * them the files hold every action and event that the expansions can give.
 */
class FormatOneTest {
  private static final Path FOLDER = Path.of("src/test/resources/format-1");
  private static final GameJson JSON = GameJson.standard();

  static List<String> games() throws IOException {
    return having("records", ".game");
  }

  static List<String> withEvents() throws IOException {
    return having("json", ".events.json");
  }

  static List<String> withActions() throws IOException {
    return having("json", ".actions.jsonl");
  }

  private static List<String> having(String folder, String ending) throws IOException {
    try (Stream<Path> files = Files.list(FOLDER.resolve(folder))) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.endsWith(ending))
          .map(name -> name.replace(ending, ""))
          .sorted()
          .toList();
    }
  }

  private static String json(String name) throws IOException {
    return Files.readString(FOLDER.resolve("json").resolve(name)).strip();
  }

  private static GameState snapshot(String game) throws IOException {
    return JSON.readState(json(game + ".snapshot.json"));
  }

  @ParameterizedTest
  @MethodSource("games")
  void aRecordReplaysToItsSnapshotAndView(String name) throws IOException {
    String record = Files.readString(FOLDER.resolve("records").resolve(name + ".game"));
    History history = GameRecord.parse(record);
    GameState game = history.state();
    PlayerView view = game.view(game.playout().actor());

    assertThat(snapshot(name)).isEqualTo(game);
    assertThat(JSON.readView(json(name + ".view.json"))).isEqualTo(view);
    assertThat(GameRecord.write(history)).isEqualTo(record);
    assertThat(JSON.write(game)).isEqualTo(json(name + ".snapshot.json"));
    assertThat(JSON.write(view)).isEqualTo(json(name + ".view.json"));
  }

  @ParameterizedTest
  @MethodSource("withEvents")
  void eventsAreWrittenAgainAsTheyWere(String name) throws IOException {
    GameConfig config = snapshot(name).config();
    String events = json(name + ".events.json");
    assertThat(JSON.write(config, JSON.readEvents(config, events))).isEqualTo(events);
  }

  @ParameterizedTest
  @MethodSource("withActions")
  void actionsAreWrittenAgainAsTheyWere(String name) throws IOException {
    GameConfig config = snapshot(name).config();
    assertThat(json(name + ".actions.jsonl").lines())
        .allSatisfy(
            action ->
                assertThat(JSON.write(config, JSON.readAction(config, action))).isEqualTo(action));
  }
}
