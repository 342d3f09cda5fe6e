package io.github.catanengine.internal.rules;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Sets;
import io.github.catanengine.GameConfig;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Hex;
import io.github.catanengine.internal.access.Internals;
import io.github.catanengine.internal.state.State;
import java.util.OptionalLong;
import java.util.Set;
import org.junit.jupiter.api.Test;

class OtherLandTest {
  @Test
  void isEveryHexOfTheBoardButTheRobbers() {
    Board board = Board.beginner();
    GameConfig config = GameConfig.builder().players("a", "b").board(board).build();

    Set<Hex> hexes = new OtherLand(new State(Internals.resolve(config), OptionalLong.empty()));

    assertThat(hexes)
        .isEqualTo(Sets.difference(Set.copyOf(board.hexes()), Set.of(Hex.parse("c3"))));
    assertThat(hexes.contains(Hex.parse("a1"))).isTrue();
    assertThat(hexes.contains(Hex.parse("z9"))).isFalse();
  }
}
