package io.github.catanengine;

import static io.github.catanengine.cards.Resource.ORE;
import static io.github.catanengine.cards.Resource.WOOL;
import static io.github.catanengine.fixtures.Scene.BLUE;
import static io.github.catanengine.fixtures.Scene.RED;
import static io.github.catanengine.fixtures.Scene.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.catanengine.actions.BankTrade;
import io.github.catanengine.actions.BuildRoad;
import io.github.catanengine.actions.Discard;
import io.github.catanengine.actions.Offer;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.board.Side;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.model.Player;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ActionIndexTest {
  private final ActionIndex index = ActionIndex.of(Scene.config().build());

  @Test
  void everyListableActionHasOneNumberWhateverTheSeedAndThePlayer() {
    ActionIndex other = ActionIndex.of(Scene.config().board(NamedBoard.RANDOM).seed(9).build());
    Map<String, Integer> verbs = new LinkedHashMap<>();
    for (int move = 0; move < index.size(); move++) {
      assertThat(index.indexOf(other.action(WHITE, move))).hasValue(move);
      verbs.merge(
          index.action(RED, move).toString().replaceFirst("red (\\S+).*", "$1"), 1, Integer::sum);
    }
    assertThat(verbs)
        .hasToString(
            "{roll=1, end=1, road=72, settle=54, city=54, buy=1, bank=20, knight=1,"
                + " road-building=1, year-of-plenty=20, monopoly=5, discard=5, robber=95, accept=4,"
                + " decline=4, withdraw=1}");
  }

  @Test
  void offersLargerDiscardsAndNonsenseHaveNone() {
    assertThat(
            List.of(
                Offer.of(RED, Cards.of(ORE), Cards.of(WOOL)),
                Discard.of(RED, Cards.of(2, ORE)),
                BankTrade.of(RED, ORE, ORE),
                BuildRoad.of(RED, Side.parse("k9.E")),
                Roll.of(Player.of(0, "green"))))
        .allMatch(action -> index.indexOf(action).isEmpty());
  }

  @Test
  void theMaskMarksTheLegalList() {
    GameState game =
        Scene.of("has blue cards 4 ore 4 wool; turn red").play("red roll -> 3 4").game();
    boolean[] mask = index.mask(game.view(BLUE));
    assertThat(
            IntStream.range(0, mask.length)
                .filter(move -> mask[move])
                .mapToObj(move -> index.action(BLUE, move)))
        .hasSize(2)
        .isEqualTo(game.legalActions(BLUE));
    assertThat(index.mask(game.playout())).isEqualTo(mask);
    assertThat(index.mask(game.view(RED))).containsOnly(false);
    assertThat(index.mask(game.onlookerView())).containsOnly(false);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> index.mask(Scene.of("players red blue").game().playout()));
  }
}
