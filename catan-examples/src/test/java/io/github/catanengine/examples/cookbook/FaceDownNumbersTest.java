package io.github.catanengine.examples.cookbook;

import static io.github.catanengine.examples.cookbook.Games.onBeginnerBoard;
import static io.github.catanengine.examples.cookbook.Games.playUntil;
import static io.github.catanengine.examples.cookbook.Games.start;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import io.github.catanengine.GameState;
import io.github.catanengine.PlayerView;
import io.github.catanengine.board.Board;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FaceDownNumbersTest {
  private final GameState start = start(3, "face-down-numbers");

  private static List<Integer> tokens(Board board) {
    return board.hexes().stream().flatMap(hex -> board.token(hex).stream().boxed()).toList();
  }

  @Test
  void viewsHaveNoNumberUntilTheLastStartingRoad() {
    GameState last = playUntil(start, game -> game.pieces().size() == 11);
    GameState first = playUntil(last, game -> game.turnNumber() == 1);

    assertThat(tokens(start.onlookerView().board())).isEmpty();
    assertThat(tokens(last.view(last.currentPlayer()).board())).isEmpty();
    assertThat(first.onlookerView().board()).isEqualTo(start.board());
  }

  @Test
  void samplesDealEachNumberToAHexAsOftenAsThereAreTokens() {
    PlayerView view = start.onlookerView();
    Random random = new Random(1);
    Multiset<Integer> onFirstHex = HashMultiset.create();
    for (int i = 0; i < 900; i++) {
      List<Integer> dealt = tokens(view.sample(random).board());
      assertThat(dealt).containsExactlyInAnyOrderElementsOf(tokens(start.board()));
      onFirstHex.add(dealt.get(0));
    }

    for (int number : tokens(start.board())) {
      int expected = number == 2 || number == 12 ? 50 : 100;
      assertThat(onFirstHex.count(number)).isBetween(expected - 35, expected + 35);
    }
  }

  @Test
  void evenTheBeginnerBoardKeepsItsNumbersSecret() {
    Board board = onBeginnerBoard("variant face-down-numbers\nseed 1").board();

    assertThat(tokens(board))
        .containsExactlyInAnyOrderElementsOf(tokens(Board.beginner()))
        .isNotEqualTo(tokens(Board.beginner()));
  }
}
