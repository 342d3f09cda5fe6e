package io.github.catanengine;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Harbor;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.model.Player;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/**
 * Games that a seed gave when this test was written. Saved games go on from their seeds, so the
 * generator, the way of dealing boards and the order of moves must never change them.
 */
class FrozenGamesTest {
  private static String summary(long seed, NamedBoard name, int players) {
    GameState game =
        GameState.start(
            GameConfig.builder()
                .players(List.of("red", "blue", "white", "orange").subList(0, players))
                .board(name)
                .seed(seed)
                .build());
    Board board = game.board();
    List<String> lines = new ArrayList<>();
    lines.add(
        words(
            board.hexes(),
            hex -> board.terrain(hex).name().substring(0, 2) + board.token(hex).orElse(0)));
    lines.add(words(board.harbors().values(), Harbor::toString));
    Random random = new Random(seed);
    List<Outcome> outcomes = new ArrayList<>();
    while (game.winner().isEmpty() && game.version() < 10_000) {
      List<Action> legal = game.legalActions();
      Events step = game.apply(legal.get(random.nextInt(legal.size())));
      step.outcome().ifPresent(outcomes::add);
      game = step.state();
    }
    lines.add(words(outcomes.subList(0, 16), outcome -> outcome.toString().replace(" ", "")));
    lines.add(
        game.version() + " actions, " + outcomes.size() + " outcomes, robber " + game.robber());
    for (Player player : game.players()) {
      lines.add(
          player
              + ": "
              + game.points(player)
              + " points, road "
              + game.roadLength(player)
              + ", "
              + game.hand(player));
    }
    return String.join("\n", lines) + "\n";
  }

  private static <T> String words(Collection<T> items, Function<T, String> word) {
    return items.stream().map(word).collect(Collectors.joining(" "));
  }

  @Test
  void fourPlayersOnAVariableBoard() {
    assertThat(summary(42, NamedBoard.VARIABLE, 4))
        .isEqualTo(
"""
fo8 hi4 pa11 hi10 fo3 mo6 pa12 fi5 fi9 fo11 fo5 fi9 hi2 de0 fi4 pa10 mo6 pa3 mo8
wool ore any any grain any lumber brick any
44 16 16 12 66 23 25 wool 54 23 54 62 63 knight 12 61
386 actions, 162 outcomes, robber a1
red: 2 points, road 2, 1 lumber 1 wool
blue: 2 points, road 3, 3 brick 1 wool 1 ore
white: 10 points, road 6, 1 brick 2 lumber 3 wool
orange: 4 points, road 3, 1 wool 1 grain 3 ore
""");
  }

  @Test
  void threePlayersOnARandomBoard() {
    assertThat(summary(-7, NamedBoard.RANDOM, 3))
        .isEqualTo(
"""
mo12 mo2 fo10 pa4 fi9 hi11 fo11 hi10 pa3 fi8 fi4 mo6 fo6 hi9 fi5 pa5 de0 fo3 pa8
brick any any wool lumber grain any any ore
46 15 61 32 45 24 14 24 15 64 62 63 62 46 32 65
851 actions, 343 outcomes, robber c2
red: 6 points, road 8, 2 lumber 2 ore
blue: 3 points, road 9, 1 brick 4 lumber 2 grain 1 ore
white: 10 points, road 10, 1 brick 2 wool
""");
  }

  @Test
  void twoPlayersOnTheBeginnerBoard() {
    assertThat(summary(0, NamedBoard.BEGINNER, 2))
        .isEqualTo(
"""
mo10 pa2 fo9 fi12 hi6 pa4 hi10 fi9 fo11 de0 fo3 mo8 fo8 mo3 fi4 pa5 hi5 fi6 pa11
any grain lumber ore any brick wool any any
62 34 11 65 14 26 21 54 23 65 33 54 41 42 52 wool
949 actions, 382 outcomes, robber d3
red: 11 points, road 10, 1 brick 3 lumber
blue: 5 points, road 5, 3 brick 3 wool
""");
  }
}
