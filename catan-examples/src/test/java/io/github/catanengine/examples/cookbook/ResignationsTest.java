package io.github.catanengine.examples.cookbook;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.GameState;
import io.github.catanengine.actions.Resign;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Player;
import org.junit.jupiter.api.Test;

/** None of these rules knows that a player can resign. */
class ResignationsTest {
  @Test
  void aTeamWinsWhenTheOtherHasLeft() {
    GameState game = Games.onBeginnerBoard("variant teams\nturn red\nred resign\nwhite resign");
    assertThat(game.winners()).extracting(Player::name).containsExactly("blue", "orange");
  }

  @Test
  void neutralsAreNoOpponents() {
    GameState game = Games.start(2, "neutrals");
    assertThat(game.apply(Resign.of(game.player("red"))).state().winners())
        .containsExactly(game.player("blue"));
  }

  @Test
  void aBuyerWhoLeavesTurnsTheOfferDown() {
    GameState game =
        Games.onBeginnerBoard(
            """
            variant card-trades
            has red development knight
            has blue cards 1 ore
            turn red rolled
            red sell knight to blue for 1 ore
            blue resign
            """);
    assertThat(game.awaited()).containsExactly(game.player("red"));
    assertThat(game.developmentCards(game.player("red"))).containsExactly(DevelopmentCard.KNIGHT);
    assertThat(game.bank().count(Resource.ORE)).isEqualTo(19);
  }
}
