package io.github.catanengine.variants;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.Events;
import io.github.catanengine.GameState;
import io.github.catanengine.Guide;
import io.github.catanengine.record.GameRecord;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Both expansions explain all that they ask of a player. */
class HelpTest {
  static List<Path> rulings() throws IOException {
    return RecordsTest.rulings().stream()
        .filter(file -> file.getParent().getFileName().toString().matches(".*(knights|sea).*"))
        .toList();
  }

  private static Guide guide(String variant, String lines) {
    GameState game =
        Games.play("players red blue\nseed 1\nvariant " + variant + "\n" + lines.replace(';', '\n'))
            .state();
    return Guide.of(game.view(game.player("red")));
  }

  @ParameterizedTest
  @MethodSource("rulings")
  void eachPhaseThatARulingPassesHasAText(Path file) throws IOException {
    for (Events step : GameRecord.load(file).steps()) {
      assertThat(Guide.of(step.state().onlookerView()).phase().text())
          .as("the text for %s", step.state().phase())
          .isNotEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "cities-and-knights, The barbarians attack",
    "seafarers scenario=fog-islands, Gold pays any resource. This is The Fog Islands.",
    "seafarers scenario=forgotten-tribe, This is The Forgotten Tribe.",
    "seafarers scenario=pirate-islands, This is The Pirate Islands.",
    "seafarers scenario=wonders, This is The Wonders of Catan.",
    "seafarers scenario=new-world, This is New World."
  })
  void theGameAndEachOfItsActionsHaveAText(String variant, String about) {
    Guide guide = guide(variant, "");

    assertThat(guide.variants().get(0).text()).contains(about);
    assertThat(guide.actions()).noneMatch(action -> action.help().text().isEmpty());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          cities-and-knights | option first-player=listed | second building is a city
          seafarers scenario=pirate-islands | option first-player=listed;red settle d8.SE | may be a ship
          seafarers | has red settlements c4.N;has red development road-building;turn red;red road-building | may be a ship
          seafarers | turn red;red roll -> 3 4 | move the pirate
          seafarers scenario=pirate-islands | turn red;red roll -> 3 4 | There is no robber
          """)
  void aPhaseOfTheBaseGameSaysWhatHasChanged(String variant, String lines, String change) {
    assertThat(guide(variant, lines).phase().text()).contains(change);
  }

  @Test
  void areasWondersAndTheCardsThatScoreHaveAText() {
    assertThat(guide("cities-and-knights", "").words())
        .containsKeys("science", "trade", "politics", "printer", "constitution");
    assertThat(guide("seafarers scenario=wonders", "").words())
        .containsEntry("theater", "Needs two cities. A level costs 1 brick 1 lumber 3 wool.");
  }
}
