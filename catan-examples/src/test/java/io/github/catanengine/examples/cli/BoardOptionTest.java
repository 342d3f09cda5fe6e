package io.github.catanengine.examples.cli;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.board.Board;
import io.github.catanengine.record.GameRecord;
import io.github.catanengine.spi.Settings;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantFactory;
import io.github.catanengine.spi.VariantRegistry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class BoardOptionTest {
  private static final VariantRegistry VARIANTS = VariantRegistry.installed();
  private static final String ISLET =
      """
      row a1 hills 6, forest 5, fields 9
      row b1 pasture 8, mountains 4, desert, forest 10
      row c2 fields 3, pasture 11, hills 9
      """;

  @TempDir Path folder;

  private Path map(String lines) throws IOException {
    return Files.writeString(folder.resolve("map.game"), "catan 1\n" + lines, UTF_16);
  }

  private GameConfig config(String lines, String... args) throws IOException {
    GameOptions options = CommandLine.populateCommand(new GameOptions(), args);
    options.board = map(lines).toString();
    return options.config(VARIANTS);
  }

  @Test
  void everyGameIsOnTheBoardOfARecord() throws IOException {
    Path record = map("players a b c\nseed 7\noption victory-points=3\na roll\n");
    Board board = GameRecord.load(record).state().board();

    CatanCall call =
        CatanCall.of("simulate", "--board", record, "--games", 2, "--seed", 1, "--save", folder);

    assertThat(call.status()).isZero();
    for (String name : new String[] {"game-000000.game", "game-000001.game"}) {
      GameState game = GameRecord.load(folder.resolve(name)).state();
      assertThat(game.board()).isEqualTo(board);
      assertThat(game.players()).hasSize(3);
      assertThat(game.options().victoryPoints()).isEqualTo(10);
    }
  }

  @Test
  void aBareHeaderNeedsNeitherPlayersNorASeed() throws IOException {
    assertThat(config(ISLET).customBoard().orElseThrow().hexes()).hasSize(10);
    assertThat(config(ISLET).players()).hasSize(4);
    assertThat(config(ISLET, "--players=2").players()).hasSize(2);
    assertThat(config("variant five-six").players()).hasSize(5);
    assertThat(config("board random", "--seed=3")).isEqualTo(config("board random", "--seed=3"));
  }

  @Test
  void theFilesVariantsComeAlongUnlessLeftOut() throws IOException {
    String lines = "variant dice-deck left=3\nvariant harbormaster\n" + ISLET;

    assertThat(config(lines, "--variant=no-early-sevens").variants())
        .containsExactlyInAnyOrder(
            VARIANTS.parse("dice-deck left=3"),
            VARIANTS.parse("harbormaster"),
            VARIANTS.parse("no-early-sevens"));
    assertThat(config(lines, "--without=harbormaster").variants())
        .containsExactly(VARIANTS.parse("dice-deck left=3"));
    assertThat(CatanCall.of("simulate", "--games=1", "--max-turns=1", "--board", map(lines)).out())
        .contains("variant dice-deck left=3");
  }

  @Test
  void aNamedVariantChangesOnlyTheSettingsThatItMentions() throws IOException {
    String lines = "variant dice-deck left=3\n" + ISLET;

    assertThat(config(lines, "--variant=Dice-Deck").variants())
        .containsExactly(VARIANTS.parse("dice-deck left=3"));
    assertThat(config(lines, "--variant=dice-deck LEFT = 5").variants())
        .containsExactly(VARIANTS.parse("dice-deck left=5"));
  }

  @Test
  void theCheckerPlaysOnIt() throws IOException {
    Path plugin = CatanCall.plugin(folder, IsletsOnly.class);
    Path map = map("variant dice-deck left=3\n" + ISLET);

    CatanCall call =
        CatanCall.of(
            "check-variant",
            "islets-only",
            "--plugin",
            plugin,
            "--board",
            map,
            "--games=1",
            "--quick",
            "--compare=0",
            "--players=2",
            "--option=victory-points=3");

    assertThat(call.out()).contains("dice-deck left=3", "passed");
    assertThat(call.status()).isZero();
  }

  public static final class IsletsOnly extends VariantFactory {
    public IsletsOnly() {
      super("islets-only", "Refuses the usual island.", IsletsOnly::make);
    }

    private static Variant make(Settings settings) {
      return new Variant(settings) {
        @Override
        public Variant resolve(Board board, RandomGenerator random) {
          checkArgument(board.hexes().size() == 10, "too large");
          return this;
        }
      };
    }
  }

  @Test
  void mistakesAreExplained() throws IOException {
    CatanCall.of("play", "--board", folder.resolve("gone.game")).assertWrong("no such file");
    CatanCall.of("play", "--board", folder).assertWrong(folder + ": is a folder");
    CatanCall.of("simulate", "--without", "dice-deck").assertWrong("no such variant");

    Path map = map("row a1 swamp 6\n");
    CatanCall call = CatanCall.of("simulate", "--board", map);
    assertThat(call.err()).startsWith(map + ":2: ").contains("swamp");
    assertThat(call.status()).isEqualTo(1);
  }
}
