package io.github.catanengine.variants.knights;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.Events;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.actions.Action;
import io.github.catanengine.events.Event;
import io.github.catanengine.json.GameJson;
import io.github.catanengine.record.GameRecord;
import io.github.catanengine.variants.knights.events.CityLost;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Actions and events in words, and both in JSON, over all the records of rulings. */
class NarrationTest {
  private static final GameJson JSON = GameJson.standard();

  @ParameterizedTest
  @MethodSource("io.github.catanengine.variants.knights.Scenes#rulings")
  void actionsPrintAsTheirLinesAndEverythingSurvivesJson(Path file) throws IOException {
    History game = GameRecord.load(file);
    GameConfig config = game.state().config();
    for (Events step : game.steps()) {
      Action action = step.action();
      GameState state = step.state();
      assertThat(GameRecord.action(config, action.toString())).isEqualTo(action);
      assertThat(JSON.readAction(config, JSON.write(config, action))).isEqualTo(action);
      assertThat(JSON.readEvents(config, JSON.write(config, step))).isEqualTo(step.list());
      assertThat(JSON.readState(JSON.write(state))).isEqualTo(state);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          turn red; red roll -> 1 1; red event -> trade | red throws trade
          has red cities c3.N; barbarians 6; turn red; red roll -> 1 1; red event -> ship; red lose-city c3.N | red throws the ship; the barbarians attack with 1 against 0, and win; red loses the city on c3.N
          has red cities c3.N; has blue basic-knights a1.N; has blue active a1.N; barbarians 6; turn red; red roll -> 1 1; red event -> ship | red throws the ship; the barbarians attack with 1 against 1, and are beaten; blue is the Defender of Catan
          has red cities c3.N; has red improvements 3 trade; has red cards 4 cloth; turn red rolled; red improve trade; red metropolis c3.N | red reaches level 4 in trade; red has the metropolis of trade on c3.N
          has red cities c3.N; has red basic-knights a1.N; has red cards 2 brick 1 grain; turn red rolled; red wall c3.N; red activate a1.N | red builds a wall on c3.N; red activates the knight on a1.N
          has red roads c3.NE; has blue basic-knights c3.N; has red progress intrigue; turn red rolled; red intrigue c3.N | blue's knight is driven from c3.N
          has red basic-knights c3.N; has red active c3.N; barbarians 0 attacked; turn red rolled; red chase c3.N | red's knight on c3.N gives chase
          has red cities c3.N; has red progress merchant; turn red rolled; red merchant b3 | red puts the merchant on b3
          has red progress commercial-harbor; has red cards 1 ore; has blue cards 1 ore; turn red rolled; red commercial-harbor; red barter blue ore; blue pass | red offers blue ore for a commodity; the barter with blue is over
          """)
  void eventsNarrate(String lines, String story) {
    assertThat(
            Scenes.play(lines).steps().stream()
                .flatMap(step -> step.list().stream())
                .filter(event -> event.getClass().getPackage() == CityLost.class.getPackage())
                .map(Event::toString)
                .collect(joining("; ")))
        .isEqualTo(story);
  }
}
