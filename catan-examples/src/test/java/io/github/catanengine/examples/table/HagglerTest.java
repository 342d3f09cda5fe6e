package io.github.catanengine.examples.table;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.GameState;
import io.github.catanengine.PlayerView;
import io.github.catanengine.actions.EndTurn;
import io.github.catanengine.actions.Offer;
import io.github.catanengine.bots.Bot;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.record.GameRecord;
import org.junit.jupiter.api.Test;

class HagglerTest {
  private final Bot bot = new Haggler(view -> EndTurn.of(view.currentPlayer()));

  private static PlayerView holding(String cards) {
    GameState game =
        GameRecord.parse(
                "catan 1\nplayers red blue\nboard beginner\nturn red rolled\n"
                    + "has red settlements c3.N\nhas red cards "
                    + cards)
            .state();
    return game.view(game.player("red"));
  }

  @Test
  void asksOnceForTheOneCardThatItLacks() {
    PlayerView view = holding("2 ore 2 grain 2 wool 1 brick");
    assertThat(bot.choose(view))
        .isEqualTo(Offer.of(view.player("red"), Cards.of(Resource.WOOL), Cards.of(Resource.ORE)));
    assertThat(bot.choose(view)).isInstanceOf(EndTurn.class);
  }

  @Test
  void makesNoOfferThatWouldNotHelpOrIsNotAllowed() {
    assertThat(bot.choose(holding("1 ore 2 grain 4 wool"))).isInstanceOf(EndTurn.class);
    assertThat(bot.choose(holding("2 ore 2 grain"))).isInstanceOf(EndTurn.class);
    assertThat(bot.choose(holding("2 ore 2 grain 1 wool\noption player-trades=off")))
        .isInstanceOf(EndTurn.class);
  }
}
