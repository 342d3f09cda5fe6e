package io.github.catanengine.examples.cookbook;

import static io.github.catanengine.examples.cookbook.Games.onBeginnerBoard;
import static io.github.catanengine.examples.cookbook.Games.playUntil;
import static io.github.catanengine.examples.cookbook.Games.start;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.catanengine.GameState;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.model.Player;
import io.github.catanengine.record.RecordException;
import org.junit.jupiter.api.Test;

class ThirdRoundTest {
  @Test
  void theThirdRoundGoesClockwiseAndTakesNoCards() {
    GameState game = playUntil(start(3, "third-round"), it -> it.pieces().size() == 12);
    Cards bank = game.bank();
    Player starter = game.roller();

    assertThat(game.currentPlayer()).isEqualTo(starter);
    game = playUntil(game, it -> it.turnNumber() == 1);
    assertThat(game.pieces()).hasSize(18);
    assertThat(game.players()).extracting(game::points).containsExactly(3, 3, 3);
    assertThat(game.bank()).isEqualTo(bank);
    assertThat(game.currentPlayer()).isEqualTo(starter);
  }

  @Test
  void theBeginnersSetUpIsRefused() {
    assertThatThrownBy(() -> onBeginnerBoard("variant third-round\noption setup=beginner"))
        .isInstanceOf(RecordException.class)
        .hasMessageContaining("beginner");
  }
}
