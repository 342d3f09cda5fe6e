package io.github.catanengine.variants;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.catanengine.GameState;
import io.github.catanengine.board.Piece;
import io.github.catanengine.cards.Cards;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SupplyTest {
  private static GameState game(int players, String variants) {
    String names =
        IntStream.range(0, players).mapToObj(seat -> " p" + seat).collect(Collectors.joining());
    return Games.play(
            "players" + names + "\nseed 1\nturn p0\nvariant " + variants.replace("+", "\nvariant"))
        .state();
  }

  @Test
  void differencesAddToWhatAnotherVariantBrings() {
    GameState game = game(7, "five-six + supply roads=12 settlements=6 cities=0 bank=20 seats=5");

    assertThat(game.bank()).isEqualTo(Cards.ofCounts(25, 25, 25, 25, 25));
    assertThat(Piece.BASE)
        .map(piece -> game.piecesLeft(game.player("p6"), piece))
        .containsExactly(12, 6, 0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          5  | supply bank=30             | supply is for 2 to 4 players, not 5
          3  | supply seats=2             | supply is for 2 to 2 players, not 3
          7  | five-six + supply          | five-six with supply is for 5 to 6 players, not 7
          4  | five-six + supply seats=5  | is for 5 to 7 players, not 4
          16 | five-six + supply seats=15 | is for 5 to 15 players, not 16
          5  | five-six + supply seats=2  | seats 4 at most, but needs 5 players
          """)
  void seatsAddToTheMostWhoMayPlay(int players, String variants, String reason) {
    assertThatThrownBy(() -> game(players, variants)).hasMessageEndingWith(reason);
  }
}
