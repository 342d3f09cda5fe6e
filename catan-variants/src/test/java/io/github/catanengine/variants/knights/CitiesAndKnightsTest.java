package io.github.catanengine.variants.knights;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.PlayerView;
import io.github.catanengine.Position;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.board.Piece;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.json.GameJson;
import io.github.catanengine.json.GameJsonException;
import io.github.catanengine.model.Player;
import io.github.catanengine.record.GameRecord;
import io.github.catanengine.spi.ConfigException;
import io.github.catanengine.variants.Games;
import io.github.catanengine.variants.knights.actions.DrawProgress;
import io.github.catanengine.variants.knights.actions.ThrowEventDie;
import io.github.catanengine.variants.knights.model.Area;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the variant tells an app, and what it refuses to be played with. */
class CitiesAndKnightsTest {
  private static final String POSITION =
      """
      has red cities c3.N a1.N; has red walls c3.N; has blue cities e3.S; has red merchant b3
      has red strong-knights c3.S; has red basic-knights a3.N e5.S; has red active c3.S a3.N
      has red improvements 2 trade; has red progress spy crane crane printer; turn red rolled
      """;

  @Test
  void anAppLearnsHowAnAttackWouldGo() {
    PlayerView view = Scenes.after(POSITION).onlookerView();

    assertThat(CitiesAndKnights.barbarianStrength(view)).isEqualTo(3);
    assertThat(CitiesAndKnights.defence(view, Scenes.RED)).isEqualTo(3);
    assertThat(CitiesAndKnights.defence(view, Scenes.BLUE)).isZero();
  }

  @Test
  void aViewNamesImprovementsAndTheCardsThatItsViewerKnows() {
    GameState game = Scenes.after(POSITION);
    Map<String, Integer> open =
        Map.of("trade", 2, "walls", 1, "science-cards", 2, "politics-cards", 1, "printer", 1);

    assertThat(game.view(Scenes.RED).holdings(Scenes.RED))
        .containsAllEntriesOf(open)
        .containsEntry("crane", 2);
    assertThat(game.view(Scenes.BLUE).holdings(Scenes.RED))
        .containsAllEntriesOf(open)
        .doesNotContainKeys("crane", "spy");
  }

  @Test
  void theOddsOfTheEventDieAndOfADrawAreExact() {
    String roll =
        "has red improvements 1 trade; has blue progress merchant; turn red; red roll -> 1 1;";
    Odds die = Scenes.after(roll).outcomes(ThrowEventDie.of(Scenes.RED));
    Odds draw =
        Scenes.after(roll + "red event -> trade").outcomes(DrawProgress.of(Scenes.RED, Area.TRADE));

    assertThat(die).hasToString("{ship=3, science=1, trade=1, politics=1} of 6");
    assertThat(draw.weight(Outcome.named("merchant"))).isEqualTo(5);
    assertThat(draw.totalWeight()).isEqualTo(17);
  }

  @Test
  void aReducedCityKeepsItsPieceOutOfTheSupply() {
    String reduced = "has red reduced c3.N; has red cards 3 ore 2 grain; turn red rolled;";

    for (GameState game : List.of(Scenes.after(reduced), Scenes.after(reduced + "red city c3.N"))) {
      assertThat(game.piecesLeft(Scenes.RED, Piece.CITY)).isEqualTo(3);
      assertThat(game.piecesLeft(Scenes.RED, Piece.SETTLEMENT)).isEqualTo(5);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"forgotten-tribe", "cloth", "pirate-islands"})
  void threeScenariosAreRefused(String scenario) {
    GameConfig.Builder config =
        GameConfig.builder()
            .players("red", "blue", "white")
            .seed(1)
            .addVariant(CitiesAndKnights.standard())
            .addVariant(Games.VARIANTS.parse("seafarers scenario=" + scenario));

    assertThatThrownBy(config::build)
        .isInstanceOf(ConfigException.class)
        .hasMessageContaining("cannot be combined with the scenario " + scenario);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "barbarians":2 | "barbarians":7 | the barbarians' step is from 0 to 6
          "trade":2 | "trade":6 | the levels of trade go from 0 to 5
          "metropolises":0 | "metropolises":1 | a player scores the metropolises that they hold
          "victory-cards":1 | "victory-cards":2 | a player scores the Printer
          "merchant-held":1 | "merchant-held":0 | the merchant is on one hex
          "wall":[{"corner":"c3.N"}] | "wall":[{"corner":"c3.S"}] | walls stand on cities
          "active":[ | "active":[{"corner":"a1.N"}, | only knights are active
          "reduced":[] | "reduced":[{"corner":"a1.N"}] | a reduced city counts as a settlement
          """)
  void jsonThatCannotBeIsRefused(String truth, String lie, String fact) {
    GameJson json = GameJson.standard();
    String forged = json.write(Scenes.after("barbarians 2;" + POSITION)).replace(truth, lie);

    assertThatThrownBy(() -> json.readState(forged)).hasMessageContaining(fact);
  }

  @Test
  void anEventDieWithNoRollBehindItLetsNobodyDraw() {
    GameConfig config = Games.config(2, "cities-and-knights", 1);
    Player red = config.player("red");
    GameState rolled =
        Position.of(config)
            .arrange(table -> table.add(Area.TRADE.level(), red, 3))
            .beforeRoll(red)
            .build()
            .apply(Roll.of(red), Outcome.dice(1, 2))
            .state();
    GameJson json = GameJson.standard();
    GameState game =
        json.readState(
            json.write(rolled).replaceFirst("\"lastRoll\":(\\[.*?]|\".*?\")", "\"lastRoll\":null"));
    assertThat(game.lastRoll()).isEmpty();

    Action event = game.legalActions().get(0);
    assertThat(rolled.apply(event, Outcome.named("trade")).state().agenda()).isNotEmpty();
    assertThat(game.apply(event, Outcome.named("trade")).state().agenda()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          red intrigue c3.SE | "number":11 | "number":14
          red intrigue c3.SE | "place":{"corner":"d4.N"} | "place":{"hex":"d4"}
          red deserter blue; blue dismiss c3.SE | "number":11 | "number":10
          red spy blue | "number":1} | "number":4}
          red spy blue | "number":1} | "number":-1}
          red diplomat c3.E | "place":{"side":"c3.E"} | "place":{"hex":"c3"}
          red discard-progress spy; red end; blue roll -> 1 1; blue event -> trade | "number":1} | "number":3}
          red discard-progress spy; red end; blue roll -> 1 1; blue event -> trade | "number":1} | "number":-1}
          red inventor b3 | "place":{"hex":"b3"} | "place":{"side":"c3.E"}
          """)
  void jsonWithAStepAboutNothingIsRefused(String actions, String truth, String lie) {
    String position =
        """
        has red cities c3.N; has red roads c3.NE c3.E
        has red improvements 3 trade; has red progress intrigue deserter spy diplomat inventor
        has blue roads c3.SE; has blue basic-knights c3.SE; has blue active c3.SE
        has blue progress crane; turn red rolled
        """;
    GameJson json = GameJson.standard();
    String forged = json.write(Scenes.after(position + actions)).replace(truth, lie);

    assertThatThrownBy(() -> json.readState(forged))
        .isInstanceOf(GameJsonException.class)
        .hasMessageContaining("a step is about");
  }

  @Test
  void jsonWithABarterForACardThatIsNotHeldIsRefused() {
    GameState game =
        Scenes.after(
            """
            has red progress commercial-harbor; has red cards 1 ore; has blue cards 1 coin
            turn red rolled; red commercial-harbor; red barter blue ore
            """);
    GameJson json = GameJson.standard();
    String forged = json.write(game).replace("\"resource\":\"ore\"", "\"resource\":\"wool\"");

    assertThatThrownBy(() -> json.readState(forged)).hasMessageContaining("is on offer");
  }

  /** It plays most cards many times over, and so is among the quick tests too. */
  @Test
  void aWholeGameOfASeparateImplementationReplays() throws IOException {
    History game =
        GameRecord.load(Path.of("src/test/resources/games/whole/knights/knights-1405.game"));

    assertThat(game.size()).isGreaterThan(100);
  }
}
