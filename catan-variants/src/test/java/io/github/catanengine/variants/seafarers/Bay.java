package io.github.catanengine.variants.seafarers;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import io.github.catanengine.GameConfig;
import io.github.catanengine.History;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.events.Event;
import io.github.catanengine.record.GameRecord;
import io.github.catanengine.variants.Games;
import java.util.List;

/**
 * Games of red and blue on a small board, with a home island in the west and two more in the east.
 */
final class Bay {
  static final String BOARD =
      """
      row a1 forest 5, sea, sea
      row b1 hills 6, sea, sea, gold 9
      row c1 fields 8, pasture 4, sea, sea, mountains 10
      row d2 desert, sea, sea, sea
      row e3 sea, sea, forest 3
      """;

  private Bay() {}

  /** Plays a record, given the variant's settings and what follows the board. */
  static History play(String settings, String record) {
    return play(BOARD, settings, record);
  }

  static History play(String board, String settings, String record) {
    History game =
        Games.play("players red blue\nvariant seafarers " + settings + "\n" + board + record);
    assertThat(GameRecord.parse(GameRecord.write(game)).state()).isEqualTo(game.state());
    return game;
  }

  static void assertRefused(History game, String action, String code, String words) {
    Refusal refusal = Games.refusal(game.state(), action);
    assertThat(refusal.code()).as("%s: %s", action, refusal).hasToString(code);
    assertThat(refusal.message()).contains(words);
  }

  /** Returns the sentences of the variant's own events. */
  static List<String> story(History game) {
    return Lists.transform(Games.eventsOf(Seafarers.class, game), Event::toString);
  }

  /** Returns a game on a scenario's own map. */
  static GameConfig onOwnMap(Scenario scenario, int players, long seed) {
    return GameConfig.builder()
        .players(List.of("red", "blue", "white", "orange").subList(0, players))
        .addVariant(Seafarers.of(scenario))
        .seed(seed)
        .build();
  }
}
