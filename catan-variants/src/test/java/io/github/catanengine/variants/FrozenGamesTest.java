package io.github.catanengine.variants;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import io.github.catanengine.ActionIndex;
import io.github.catanengine.Events;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.Playout;
import io.github.catanengine.actions.Action;
import io.github.catanengine.model.Player;
import io.github.catanengine.record.GameRecord;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A seed must give the same game in every release. Each game is pinned by its length, its winner
 * and the digest of its actions and outcomes; then by digests of the deal, of the action index and
 * of every legal list on the way.
 */
@Tag("whole-games")
class FrozenGamesTest {
  @ParameterizedTest
  @CsvSource({
    "4, soccer-field, 407 white cb89a67879e5, d8874cc7 e7606b3c 3e6b6056",
    "3, soccer-field goals=NE distance=field-only + harbormaster, 670 blue 1dea99731c80, 9fd97456 4704cffb 6c767799",
    "5, five-six + friendly-robber, 985 orange 629d44fa4940, 0fd0ce3d 01d9069d fe7bee96",
    "6, five-six turns=special-build + soccer-field, 1611 blue f76e29410b21, cdf9b111 2428888b 4b5041c3",
    "3, seafarers scenario=four-islands, 1449 blue a943e4e71698, 8ba527e2 8ac2f10a f6f867e4",
    "4, seafarers scenario=new-shores, 1374 blue dc99824674e4, ec7d17cb 1a1fec77 c426800e",
    "3, seafarers scenario=fog-islands, 1550 white 3d6ed479f158, 13602b72 e1b4f1de 03d7c331",
    "4, seafarers scenario=through-the-desert, 1408 blue a476caa81567, e701ac2a 1a1fec77 4d77964b",
    "3, seafarers scenario=forgotten-tribe, 1877 blue d3ba225eb582, 7896905c 894c2a80 e523afc0",
    "4, seafarers scenario=cloth, 700 white 88f0ae158294, 9b541843 1a1fec77 c52ca3ca",
    "4, seafarers scenario=pirate-islands, 1481 white 359d55591a39, 4f7f2e7d 96e83ec4 9fb41b07",
    "4, seafarers scenario=wonders, 1624 white 7e57b46ffd4f, f9bfefb8 d57a37cc 0bfc2ff0",
    "3, seafarers scenario=new-world, 3853 red ba4a35d1723f, 0bd9db1d 53583c5f 8a1236c7",
    "4, cities-and-knights, 1208 orange 031a8e4cd43c, 8c505e0b ad51ca74 eb598bf2",
    "3, cities-and-knights + soccer-field, 770 white 8d86497eb202, cbefc412 3f74d491 1bb27708",
    "3, cities-and-knights + seafarers, 1839 red 222681d68d1e, 1c44a9cb 12cf53df 75ee94bf",
    "4, cities-and-knights + seafarers scenario=fog-islands, 1278 red 886902293bf3, 70f8da5e c0fcfb3f 5d4be828",
    "4, cities-and-knights + seafarers scenario=wonders, 7957 white db833e7590c2, 235fad5f 5d7e657a 7d9c7ef1",
    "5, cities-and-knights + five-six, 2367 orange 92e24110650e, b27dbbef fec3eadf 43749c01",
    "2, dice-deck + no-early-sevens, 710 blue c77b06786811, 0bfbfcad 529240e2 0b1f830d"
  })
  void seed42PlaysAsItAlwaysHas(int players, String variants, String course, String digests) {
    History game = History.of(GameState.start(Games.config(players, variants, 42)));
    GameConfig config = game.state().config();
    ActionIndex index = ActionIndex.of(config);
    Playout playout = game.state().playout();
    Hasher lists = Hashing.sha256().newHasher();
    Random random = new Random(42);
    while (game.state().winner().isEmpty() && game.size() < 10_000) {
      for (Player player : config.players()) {
        game.state()
            .legalActions(player)
            .forEach(action -> lists.putInt(index.indexOf(action).orElseThrow()));
        lists.putInt(-1);
      }
      List<Action> legal = game.state().legalActions();
      assertThat(Games.listed(playout)).isEqualTo(legal);
      int choice = random.nextInt(legal.size());
      playout.apply(playout.move(choice));
      game = game.apply(legal.get(choice));
    }

    String steps =
        game.steps().stream().map(FrozenGamesTest::line).collect(Collectors.joining("\n"));
    assertThat(game.size() + " " + game.state().winner().orElseThrow() + " " + digest(steps, 12))
        .isEqualTo(course);
    assertThat(playout.state()).isEqualTo(game.state());
    assertThat(
            String.join(
                " ",
                digest(deal(game), 8),
                digest(
                    lines(game.start(), index) + lines(game.start(), ActionIndex.relative(config)),
                    8),
                shortened(lists.hash(), 8)))
        .as("deal, index and lists")
        .isEqualTo(digests);
  }

  private static String line(Events step) {
    return step.before().describe(step.action())
        + step.outcome().map(outcome -> " -> " + outcome).orElse("");
  }

  /** The header of the record, which spells out the board and every setting. */
  private static String deal(History game) {
    return GameRecord.write(game.upTo(0))
        .lines()
        .filter(line -> !line.startsWith("#"))
        .collect(Collectors.joining("\n"));
  }

  private static String lines(GameState game, ActionIndex index) {
    Player player = game.players().get(1);
    return IntStream.range(0, index.size())
        .mapToObj(number -> game.describe(index.action(player, number)))
        .collect(Collectors.joining("\n"));
  }

  private static String digest(String text, int digits) {
    return shortened(Hashing.sha256().hashString(text, UTF_8), digits);
  }

  private static String shortened(HashCode hash, int digits) {
    return hash.toString().substring(0, digits);
  }
}
