package io.github.catanengine.variants;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.Hashing;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.actions.Action;
import io.github.catanengine.record.GameRecord;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A seed must give the same game in every release: the same board, field, dice and order of legal
 * actions. Each game is pinned by its length, its winner and the digest of its actions and
 * outcomes.
 */
@Tag("whole-games")
class FrozenGamesTest {
  @ParameterizedTest
  @CsvSource({
    "4, soccer-field, 407 white cb89a67879e5",
    "3, soccer-field goals=NE distance=field-only + harbormaster, 670 blue 1dea99731c80",
    "5, five-six + friendly-robber, 985 orange 629d44fa4940",
    "6, five-six turns=special-build + soccer-field, 1611 blue f76e29410b21",
    "3, seafarers scenario=four-islands, 1449 blue a943e4e71698",
    "4, seafarers scenario=new-shores, 1374 blue dc99824674e4",
    "3, seafarers scenario=fog-islands, 1550 white 3d6ed479f158",
    "4, seafarers scenario=through-the-desert, 1408 blue a476caa81567",
    "3, seafarers scenario=forgotten-tribe, 1877 blue d3ba225eb582",
    "4, seafarers scenario=cloth, 700 white 88f0ae158294",
    "4, seafarers scenario=pirate-islands, 1481 white 359d55591a39",
    "4, seafarers scenario=wonders, 1624 white 7e57b46ffd4f",
    "3, seafarers scenario=new-world, 3853 red ba4a35d1723f",
    "4, cities-and-knights, 1208 orange 031a8e4cd43c",
    "3, cities-and-knights + soccer-field, 770 white 8d86497eb202",
    "3, cities-and-knights + seafarers, 1839 red 222681d68d1e",
    "2, dice-deck + no-early-sevens, 710 blue c77b06786811"
  })
  void seed42PlaysAsItAlwaysHas(int players, String variants, String expected) {
    GameConfig.Builder config =
        GameConfig.builder()
            .players(
                List.of("red", "blue", "white", "orange", "green", "brown").subList(0, players))
            .seed(42);
    Stream.of(variants.split("\\+")).map(Games.VARIANTS::parse).forEach(config::addVariant);
    History game = History.of(GameState.start(config.build()));
    Random random = new Random(42);
    while (game.state().winner().isEmpty() && game.size() < 10_000) {
      List<Action> legal = game.state().legalActions();
      game = game.apply(legal.get(random.nextInt(legal.size())));
    }
    String steps =
        game.steps().stream()
            .map(
                step ->
                    GameRecord.line(step.state().config(), step.action())
                        + step.outcome().map(outcome -> " -> " + outcome).orElse(""))
            .collect(Collectors.joining("\n"));
    String digest = Hashing.sha256().hashString(steps, UTF_8).toString();
    assertThat(
            game.size() + " " + game.state().winner().orElseThrow() + " " + digest.substring(0, 12))
        .isEqualTo(expected);
  }
}
