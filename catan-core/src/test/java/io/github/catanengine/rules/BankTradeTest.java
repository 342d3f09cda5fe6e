package io.github.catanengine.rules;

import static io.github.catanengine.actions.Refusal.Code.BANK_SHORT;
import static io.github.catanengine.actions.Refusal.Code.NOT_ENOUGH_CARDS;
import static io.github.catanengine.actions.Refusal.Code.WRONG_CARDS;
import static io.github.catanengine.fixtures.Scene.RED;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.cards.Resource;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.model.Player;
import java.util.List;
import org.junit.jupiter.api.Test;

class BankTradeTest {
  private static List<Integer> rates(Scene scene, Player player) {
    return Resource.BASE.stream().map(kind -> scene.game().tradeRate(player, kind)).toList();
  }

  @Test
  void fourAlikeBuyOneOfAnotherResource() {
    Scene.of("has red cards 4 wool 3 ore; turn red rolled")
        .lists(
            RED,
            "end; bank wool for brick; bank wool for lumber; bank wool for grain; bank wool for ore")
        .refuses(
            "red bank ore for wool",
            NOT_ENOUGH_CARDS,
            "red does not hold the cards for that trade: 4 ore")
        .refuses(
            "red bank wool for wool", WRONG_CARDS, "the bank trades only for another kind of card")
        .play("red bank wool for brick")
        .tells("red trades 4 wool for 1 brick with the bank")
        .holds(RED, "1 brick 3 ore");
  }

  @Test
  void theBankMustHoldTheCard() {
    Scene.of("has red cards 8 wool; has blue cards 18 ore; turn red rolled")
        .play("red bank wool for ore")
        .refuses("red bank wool for ore", BANK_SHORT, "the bank has no ore");
  }

  @Test
  void aHarborServesBothEndsOfItsSideAndNoOtherCorner() {
    assertThat(rates(Scene.of("has red settlements a1.N; turn red"), RED))
        .containsExactly(3, 3, 3, 3, 3);
    assertThat(rates(Scene.of("has red cities a1.NW; turn red"), RED))
        .containsExactly(3, 3, 3, 3, 3);
    assertThat(rates(Scene.of("has red settlements a2.N; turn red"), RED))
        .containsExactly(4, 4, 4, 2, 4);
    assertThat(
            rates(
                Scene.of(
                    "has red settlements a1.NE; has red roads a1.NW; has blue settlements a1.NW; turn red"),
                RED))
        .containsExactly(4, 4, 4, 4, 4);
  }

  @Test
  void theBestRateAlwaysAppliesWhereverTheRobberIs() {
    Scene.of(
            "robber a2; has red settlements a1.N a2.N b4.NE; has red cards 4 wool 4 grain; turn red rolled")
        .play("red bank grain for brick; red bank wool for brick")
        .holds(RED, "2 brick 1 wool 2 grain");
  }

  @Test
  void aHarborServesInTheTurnInWhichItIsSettled() {
    Scene.of("has red roads a2.NE; has red cards 1 brick 1 lumber 1 wool 3 grain; turn red rolled")
        .play("red settle a2.N; red bank grain for ore")
        .holds(RED, "1 ore");
  }
}
