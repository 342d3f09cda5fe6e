package io.github.catanengine.variants;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.Events;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.actions.Action;
import io.github.catanengine.json.GameJson;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Games that share their rules go alike whatever the players are called, and name only theirs. */
@Tag("whole-games")
class OtherNamesTest {
  private static final Pattern FIRST_NAMES = Pattern.compile("first([0-9])");

  private static GameState start(GameConfig config, String name) {
    List<String> names = config.players().stream().map(player -> name + player.seat()).toList();
    return GameState.start(config.toBuilder().players(names).build());
  }

  private static String renamed(Object text) {
    return FIRST_NAMES.matcher(text.toString()).replaceAll("second$1");
  }

  @ParameterizedTest
  @CsvSource({
    "4, soccer-field + harbormaster + friendly-robber",
    "6, five-six + dice-deck + no-early-sevens + supply bank=8",
    "4, seafarers scenario=new-shores",
    "3, seafarers scenario=forgotten-tribe",
    "4, seafarers scenario=cloth",
    "4, seafarers scenario=pirate-islands",
    "4, seafarers scenario=wonders",
    "4, cities-and-knights + soccer-field",
    "3, cities-and-knights + seafarers scenario=fog-islands"
  })
  void goAlike(int players, String variants) {
    GameState first = start(Games.config(players, variants, 11), "first");
    GameState second = start(Games.config(players, variants, 11), "second");
    Random random = new Random(11);
    for (int step = 0; step < 1200 && first.winner().isEmpty(); step++) {
      if (step == 600) {
        crowdOutWhatIsKept();
      }
      List<Action> one = first.legalActions();
      List<Action> other = second.legalActions();
      assertThat(other).hasSameSizeAs(one);
      int choice = random.nextInt(one.size());
      assertThat(second.check(other.get(choice))).isEmpty();
      Events before = first.apply(one.get(choice));
      Events after = second.apply(other.get(choice));
      assertThat(second.describe(after.action()))
          .isEqualTo(renamed(first.describe(before.action())));
      assertThat(after.toString()).isEqualTo(renamed(before));
      first = before.state();
      second = after.state();
    }
    assertThat(GameJson.standard().write(second))
        .isEqualTo(renamed(GameJson.standard().write(first)));
  }

  /** Enough other games make the engine drop the actions and events that it keeps for these. */
  private static void crowdOutWhatIsKept() {
    List<GameState> live = new ArrayList<>();
    for (int table = 0; table < 150; table++) {
      GameState game =
          GameState.start(GameConfig.builder().players("a" + table, "b", "c", "d").seed(1).build());
      live.add(game.apply(game.legalActions().get(0)).state());
    }
    assertThat(live).doesNotHaveDuplicates();
  }
}
