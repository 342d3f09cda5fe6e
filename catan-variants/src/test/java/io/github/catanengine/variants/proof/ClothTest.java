package io.github.catanengine.variants.proof;

import static io.github.catanengine.cards.Resource.WOOL;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.ActionIndex;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.model.Phase;
import io.github.catanengine.variants.Games;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClothTest {
  @Test
  void citiesProduceItAndItIsTradedDiscardedAndStolen() {
    GameState game =
        Games.onBeginnerBoard(
                """
        variant cloth
        has red cities d5.SE
        has red cards 6 cloth
        has blue cards 2 brick 1 ore 5 cloth
        turn red
        red roll -> 2 3
        check hand red 1 wool 7 cloth
        red bank cloth for ore
        red offer 1 cloth for 1 brick to blue
        blue accept red
        red end
        blue roll -> 3 4
        blue discard 4 cloth
        blue robber d5 red -> cloth
        check hand red 1 brick 1 wool 1 ore 1 cloth
        check hand blue 1 brick 1 ore 3 cloth
        """)
            .state();
    assertThat(game.bank().count(Cloth.CLOTH)).isEqualTo(8);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 9999})
  void aTeamsCityReceivesItButNoWoolInEitherOrder(int order) {
    GameState game =
        Games.onBeginnerBoard(
                "variant cloth order="
                    + order
                    + "\n"
                    + """
        variant soccer-field hex=b3 spectator-city=1
        has red cities b3.N
        has blue cities b3.SE
        turn red
        red roll -> 2 2
        """)
            .state();
    assertThat(game.hand(game.player("red"))).isEqualTo(Cards.of(Cloth.CLOTH));
    assertThat(game.hand(game.player("blue"))).isEqualTo(Cards.of(WOOL, Cloth.CLOTH));
  }

  @Test
  void itIsNeitherStakedNorWonAndItsHolderIsAskedLikeAnybody() {
    History game =
        Games.onBeginnerBoard(
            """
        variant cloth
        variant soccer-field hex=b3
        has red settlements b3.N
        has blue settlements b3.SE
        has blue cards 1 cloth
        has orange cards 19 wool
        turn red
        red roll -> 2 2
        check moves blue no-bet=1
        blue no-bet
        red kick -> 1 1
        red kick -> 6 6
        check moves red prize=4
        """);
    assertThat(Games.refusal(game.upTo(1).state(), "blue bet cloth on red").code())
        .isEqualTo(Refusal.Code.WRONG_CARDS);
    assertThat(Games.refusal(game.state(), "red prize 1 cloth").code())
        .isEqualTo(Refusal.Code.WRONG_CARDS);
    ActionIndex index = ActionIndex.of(game.state().config());
    assertThat(
            IntStream.range(0, index.size())
                .mapToObj(move -> index.action(game.state().player("red"), move).toString()))
        .noneMatch(action -> action.matches("red (bet|prize) .*cloth.*"));
  }

  @Test
  void aBankWithOnlyCommoditiesHasNoPrize() {
    GameState game =
        Games.onBeginnerBoard(
                """
        variant cloth
        variant soccer-field hex=b3
        has red settlements b3.N
        has orange cards 19 brick 19 lumber 19 wool 19 grain 19 ore
        turn red
        red roll -> 2 2
        red kick -> 1 1
        red kick -> 6 6
        """)
            .state();
    assertThat(game.phase()).isEqualTo(Phase.MAIN);
  }
}
