package io.github.catanengine.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.bots.BotFactory;
import io.github.catanengine.examples.docs.BuilderBot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class PluginBotsTest {
  @TempDir Path folder;

  public static final class Broken extends BotFactory {
    public Broken() {
      super("broken", "Throws.", settings -> random -> view -> view.legalActions().get(-1));
    }
  }

  static CatanCall simulate(String bots, Object... more) {
    Stream<Object> usual =
        Stream.of("simulate", "--seed=1", "--threads=1", "--max-turns=4", "--bots", bots);
    return CatanCall.of(Stream.concat(usual, Stream.of(more)).toArray());
  }

  @Test
  void aPluginsBotPlaysWithItsSettingsAndIsNamedInTheRecords() throws IOException {
    Path plugin = CatanCall.plugin(folder, BuilderBot.class);
    String bots = "builder eagerness=50,mcts iterations=2";
    CatanCall call =
        simulate(bots, "--plugin", plugin, "--games=2", "--think-time=3600", "--save", folder);

    assertThat(call.status()).isZero();
    assertThat(call.out()).containsPattern("builder eagerness=50 +0 +0.0%");
    assertThat(folder.resolve("game-000001.game"))
        .content()
        .contains("# red is played by mcts iterations=2\n# blue is played by builder eagerness=50");
    assertThat(CatanCall.of("bots", "--plugin", plugin).out())
        .contains("eagerness=0..100 (default 100)");
    simulate("builder eagerness=101,random", "--plugin", plugin).assertWrong("from 0 to 100");
    simulate(bots).assertWrong("unknown bot 'builder'");
  }

  @Test
  void aBotThatAlwaysFailsIsShownAFewTimesAndThenCounted() throws IOException {
    Path plugin = CatanCall.plugin(folder, Broken.class);
    CatanCall call =
        simulate("random,broken", "--plugin", plugin, "--games=9", "--think-time=none");

    assertThat(call.status()).isEqualTo(1);
    assertThat(call.out())
        .contains("9 games with seed 1, 0 unfinished")
        .containsPattern("random +9 +100.0%")
        .containsPattern("Faults by bot +games\\R +broken +9\\R");
    assertThat(call.err())
        .startsWith("catan: with seed 1, game 0: broken, playing blue at step 1, threw ")
        .containsOnlyOnce("at " + Broken.class.getName())
        .contains("game 4", "further faults of broken are only counted")
        .doesNotContain("game 5");
  }
}
