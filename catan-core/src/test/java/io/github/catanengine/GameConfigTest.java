package io.github.catanengine;

import static io.github.catanengine.fixtures.Scene.BLUE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.model.Options;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameConfigTest {
  @Test
  void itIsAValueThatKeepsItsSeedOutOfPrint() {
    GameConfig config = Scene.config().option("steal", "optional").seed(987654321).build();
    assertThat(config.toBuilder().build()).isEqualTo(config).hasSameHashCodeAs(config);
    assertThat(
            List.of(
                config.withSeed(2),
                config.toBuilder().players("red", "blue").build(),
                config.toBuilder().board(NamedBoard.RANDOM).build(),
                config.toBuilder().options(Options.standard()).build()))
        .doesNotContain(config);
    assertThat(config.toString() + GameState.start(config)).doesNotContain("987654321");
    assertThat(config.player("BLUE")).isEqualTo(BLUE);
  }

  @Test
  void byDefaultTheBoardIsVariableAndEachSeedIsFresh() {
    GameConfig.Builder builder = GameConfig.builder().players("red", "blue");
    assertThat(builder.build().namedBoard()).contains(NamedBoard.VARIABLE);
    assertThat(builder.build().seed()).isPresent().isNotEqualTo(builder.build().seed());
  }

  @Test
  void aGamesOwnConfigurationSpellsOutTheBoard() {
    GameState game = GameState.start(Scene.config().board(NamedBoard.RANDOM).build());
    assertThat(game.config().customBoard()).contains(game.board());
    assertThat(GameState.start(game.config())).isEqualTo(game);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "two words",
        "a#",
        "a,b",
        "a=b",
        "a>b",
        "RED",
        "Roll",
        "ore",
        "wood",
        "none",
        "knight",
        "cities",
        "longest-road",
        "check"
      })
  void aNameThatARecordCannotCarryIsRefused(String name) {
    assertThatIllegalArgumentException()
        .isThrownBy(Scene.config().players("red", name)::build)
        .withMessageContaining("'" + name + "'");
  }

  @Test
  void settingsThatDoNotGoTogetherAreNamed() {
    assertThatIllegalArgumentException()
        .isThrownBy(Scene.config().players("red")::build)
        .withMessageContaining("2 to 4 players, not 1");
    assertThatIllegalArgumentException()
        .isThrownBy(Scene.config().players("a", "b", "c", "d", "e")::build)
        .withMessageContaining("not 5");
    assertThatIllegalArgumentException()
        .isThrownBy(Scene.config().board(NamedBoard.VARIABLE).option("setup", "beginner")::build)
        .withMessageContaining("setup=beginner needs the beginner board");
    assertThatIllegalArgumentException()
        .isThrownBy(Scene.config().board(NamedBoard.VARIABLE).withoutSeed()::build)
        .withMessageContaining("the board is left to the seed");
  }
}
