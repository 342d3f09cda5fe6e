package io.github.catanengine.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.catanengine.GameConfig;
import io.github.catanengine.NamedBoard;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.VariantRegistry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class GameOptionsTest {
  private static final VariantRegistry VARIANTS = VariantRegistry.installed();

  private static GameConfig config(String... args) {
    return CommandLine.populateCommand(new GameOptions(), args).config(VARIANTS);
  }

  @Test
  void seatsFourOrTheFewestThatTheVariantsAllow() {
    assertThat(config().players())
        .map(Player::name)
        .containsExactly("red", "blue", "white", "orange");
    assertThat(config("--variant=five-six").players()).hasSize(5);
  }

  @Test
  void takesEveryPartOfAConfiguration() {
    assertThat(
            config(
                "--players=2",
                "--option=victory-points=12",
                "--option=Steal = Optional",
                "--variant=no-early-sevens rounds=3",
                "--board=Random",
                "--seed=-1"))
        .isEqualTo(
            GameConfig.builder()
                .players("red", "blue")
                .option("victory-points", "12")
                .option("steal", "optional")
                .addVariant(VARIANTS.parse("no-early-sevens rounds=3"))
                .board(NamedBoard.RANDOM)
                .seed(-1)
                .build());
  }

  @Test
  void picksASeedOnce() {
    GameOptions options = new GameOptions();

    assertThat(options.config(VARIANTS).seed()).hasValue(options.seed());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --players=5                          | 2 to 4 players, not 5
          --players=-1                         | players, not -1
          --option=steal                       | KEY=VALUE
          --option=setup=beginner              | needs the beginner board
          --board=round                        | valid: variable, random, beginner
          --variant=harbourmaster              | did you mean
          --variant=five-six --players=4       | 5 to 6 players, not 4
          --variant=five-six --board=beginner  | cannot be played on the beginner board
          """)
  void saysWhatIsWrong(String args, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> config(args.split(" ")))
        .withMessageContaining(message);
  }
}
