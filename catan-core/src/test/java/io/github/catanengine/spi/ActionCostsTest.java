package io.github.catanengine.spi;

import static io.github.catanengine.cards.Resource.ORE;
import static io.github.catanengine.cards.Resource.WOOL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.Position;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.fixtures.HouseRule;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** What an added action costs besides a price. */
class ActionCostsTest {
  record Repay(Player player, Resource card) implements Action {}

  private static final Counter DEBT = Counter.named("debt").withStart(3);

  private static GameState holding(Cards hand, UnaryOperator<ActionRule<Repay>> terms) {
    Variant loans =
        HouseRule.of(
            rules -> {
              rules.counter(DEBT);
              terms
                  .apply(rules.action(Repay.class).during(Phase.MAIN))
                  .costs((game, repay) -> Cards.of(repay.card()))
                  .does((table, repay) -> {});
            });
    GameConfig config =
        GameConfig.builder().players("red", "blue").seed(1).addVariant(loans).build();
    Player red = config.player("red");
    return Position.of(config).cards(red, hand).afterRoll(red).build();
  }

  private static List<Resource> repayable(GameState game) {
    return game.legalActions().stream()
        .filter(Repay.class::isInstance)
        .map(action -> ((Repay) action).card())
        .toList();
  }

  @Test
  void aCardThatTheFormNamesMustBeHeldAndGoesToTheBank() {
    GameState game = holding(Cards.of(WOOL), terms -> terms);
    Player red = game.player("red");

    assertThat(repayable(game)).containsExactly(WOOL);
    assertThat(game.check(new Repay(red, ORE)).map(Refusal::code))
        .contains(Refusal.Code.NOT_ENOUGH_CARDS);
    assertThat(game.apply(new Repay(red, WOOL)).state().bank().count(WOOL)).isEqualTo(19);
  }

  @Test
  void itComesOnTopOfThePriceAndAFixedCost() {
    Cards hand = Cards.of(WOOL, WOOL, ORE);
    GameState game = holding(hand, terms -> terms.buys(Cards.of(WOOL)).costs(Cards.of(WOOL)));
    Player red = game.player("red");

    assertThat(repayable(game)).containsExactly(ORE);
    assertThat(game.apply(new Repay(red, ORE)).state().handSize(red)).isZero();
  }

  @Test
  void aFixedAmountOfACounterMustBeThere() {
    GameState game = holding(Cards.of(2, WOOL), terms -> terms.costs(DEBT, 2));
    Player red = game.player("red");
    game = game.apply(new Repay(red, WOOL)).state();

    assertThat(game.count(DEBT, red)).isEqualTo(1);
    assertThat(repayable(game)).isEmpty();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> holding(Cards.none(), terms -> terms.costs(DEBT, -1)))
        .withMessageContaining("cannot cost -1 debt");
  }
}
