package io.github.catanengine.examples.cookbook;

import static io.github.catanengine.examples.cookbook.Games.onBeginnerBoard;
import static io.github.catanengine.examples.cookbook.Games.start;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.catanengine.GameState;
import io.github.catanengine.PlayerView;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.ConfigException;
import io.github.catanengine.svg.BoardText;
import java.util.List;
import org.junit.jupiter.api.Test;

class TeamsTest {
  @Test
  void partnersSeeEachOthersHandsAndNoOther() {
    GameState game =
        onBeginnerBoard(
            """
        variant teams
        has white cards 2 ore
        has white development knight
        turn red
        """);

    PlayerView view = game.view(game.player("red"));
    assertThat(view.handOf(game.player("white"))).contains(Cards.of(2, Resource.ORE));
    assertThat(view.developmentCardsOf(game.player("white")))
        .contains(List.of(DevelopmentCard.KNIGHT));
    assertThat(view.handOf(game.player("blue"))).isEmpty();
  }

  @Test
  void partnersWinTogether() {
    GameState game =
        onBeginnerBoard(
            """
        variant teams
        option victory-points=3
        has blue settlements a1.N c3.N
        has blue cards 2 grain 3 ore
        turn blue rolled
        blue city c3.N
        check winner blue
        check winner orange
        """);

    assertThat(game.winners()).extracting(Player::name).containsExactly("blue", "orange");
    assertThat(BoardText.of(game.onlookerView())).contains("blue, orange have won");
  }

  @Test
  void itTakesFour() {
    assertThatThrownBy(() -> start(3, "teams")).isInstanceOf(ConfigException.class);
  }
}
