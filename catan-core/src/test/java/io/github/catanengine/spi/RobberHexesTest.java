package io.github.catanengine.spi;

import static io.github.catanengine.fixtures.Scene.RED;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.Position;
import io.github.catanengine.actions.MoveRobber;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.fixtures.HouseRule;
import io.github.catanengine.fixtures.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The hexes that variants leave the robber, on boards whose sets take one word or many. */
class RobberHexesTest {
  private static GameState afterASeven(int size, Hook.RobberHexes hook) {
    Board.Builder board = Board.builder();
    for (char row = 'a'; row < 'a' + size; row++) {
      for (int column = 1; column <= size; column++) {
        board.hex(Hex.parse("" + row + column), Terrain.MOUNTAINS, 2);
      }
    }
    Variant rule = HouseRule.of(rules -> rules.robberHexes(hook));
    GameConfig config = Scene.config(rule).board(board.robber(Hex.parse("b2")).build()).build();
    return Position.of(config)
        .beforeRoll(RED)
        .build()
        .apply(Roll.of(RED), Outcome.dice(3, 4))
        .state();
  }

  private static List<Hex> listed(GameState game) {
    return game.legalActions().stream().map(move -> ((MoveRobber) move).hex()).toList();
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 7, 8, 9, 13, 26})
  void theUsualOnesAreAllButTheRobbers(int size) {
    GameState game = afterASeven(size, (table, usual) -> usual);
    List<Hex> others = new ArrayList<>(game.board().hexes());
    others.remove(Hex.parse("b2"));
    assertThat(listed(game)).isEqualTo(others);
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 9, 25})
  void anySetWillDoAndItsHexesOffTheBoardDoNotCount(int size) {
    Hex last = Hex.parse("" + (char) ('a' + size - 1) + size);
    Set<Hex> given = Set.of(Hex.parse("a1"), last, Hex.parse("z26"));
    assertThat(listed(afterASeven(size, (table, usual) -> given)))
        .containsExactly(Hex.parse("a1"), last);
  }
}
