package io.github.catanengine.variants.soccer;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import io.github.catanengine.Events;
import io.github.catanengine.GameState;
import io.github.catanengine.actions.Action;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.Games;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Derives the odds of a match from the outcomes that the engine enumerates. */
class MatchOddsTest {
  @ParameterizedTest
  @CsvSource({
    "settlements, has blue settlements b3.S, 575, 146, 575",
    "cities, has blue cities b3.S, 575, 146, 575",
    "cities, has blue settlements b3.S, 721, 140, 435",
    "settlements, has blue cities b3.S, 435, 140, 721",
    "settlements, '', 575, 146, 575",
    "cities, '', 721, 140, 435"
  })
  void redWinsDrawsAndLosesOutOf1296(
      String building, String opponent, int wins, int draws, int losses) {
    GameState game =
        Games.onBeginnerBoard(
                "variant soccer-field hex=b3\nhas red "
                    + building
                    + " b3.N\n"
                    + opponent
                    + "\nturn red\nred roll -> 2 2")
            .state();
    Map<String, Integer> tally = new HashMap<>();
    enumerate(game, 1, tally);
    assertThat(tally).isEqualTo(Map.of("win", wins, "draw", draws, "loss", losses));
  }

  private static void enumerate(GameState game, int weight, Map<String, Integer> tally) {
    Action kick = Iterables.getOnlyElement(game.legalActions());
    Odds odds = game.outcomes(kick);
    for (Outcome dice : odds.outcomes()) {
      Events events = game.apply(kick, dice);
      int joint = weight * odds.weight(dice);
      if (events.state().phase().equals(SoccerField.KICKS)) {
        enumerate(events.state(), joint, tally);
      }
      Optional<Player> red = Optional.of(game.player("red"));
      events.ofType(MatchDrawn.class).forEach(drawn -> tally.merge("draw", joint, Integer::sum));
      events
          .ofType(MatchWon.class)
          .forEach(
              won -> tally.merge(won.winner().equals(red) ? "win" : "loss", joint, Integer::sum));
    }
  }
}
