package io.github.catanengine.spi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.Position;
import io.github.catanengine.actions.EndTurn;
import io.github.catanengine.actions.PlayKnight;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.model.Player;
import java.util.List;
import org.junit.jupiter.api.Test;

class HouseRuleTest {
  private static final DevelopmentCard CHARTER = DevelopmentCard.named("charter");

  static final class EagerPlayers extends HouseRule {
    @Override
    public int order() {
      return 7;
    }

    @Override
    public void equip(Equipment box) {
      box.addDevelopmentCards(1, CHARTER);
    }

    @Override
    public void define(Rules rules) {
      rules.waiveForCards(
          Refusal.Code.CARD_TOO_NEW, (game, card) -> !card.equals(DevelopmentCard.MONOPOLY));
      rules.waiveForCards(Refusal.Code.CARD_ALREADY_PLAYED, (game, card) -> card.equals(CHARTER));
    }
  }

  private static GameConfig config(HouseRule rule) {
    return GameConfig.builder().players("red", "blue").seed(1).addVariant(rule.create()).build();
  }

  @Test
  void isNamedAfterItsClassUnlessItSaysOtherwise() {
    Variant made = VariantRegistry.of(List.of(new EagerPlayers())).parse("eager-players");

    assertThat(made).isEqualTo(new EagerPlayers().create());
    assertThat(made.order()).isEqualTo(7);
    assertThat(new HouseRule("plain", "Nothing changes.") {}.create()).hasToString("plain");
  }

  @Test
  void aWaiverForCardsReachesTheListAndTheKindsThatVariantsAdd() {
    GameConfig config = config(new EagerPlayers());
    Player red = config.players().get(0);
    GameState game =
        Position.of(config)
            .newDevelopmentCards(
                red,
                DevelopmentCard.KNIGHT,
                DevelopmentCard.KNIGHT,
                DevelopmentCard.MONOPOLY,
                CHARTER)
            .afterRoll(red)
            .build();

    assertThat(game.legalActions()).containsExactly(EndTurn.of(red), PlayKnight.of(red));
    game = game.apply(PlayKnight.of(red)).state();
    game = game.apply(game.legalActions().get(0)).state();
    assertThat(game.legalActions()).containsExactly(EndTurn.of(red));
    assertThat(game.canPlay(red, CHARTER)).isTrue();
  }

  @Test
  void noOtherConditionIsWaivedForCards() {
    HouseRule rule =
        new HouseRule("bold", "Plays cards that nobody holds.") {
          @Override
          public void define(Rules rules) {
            rules.waiveForCards(Refusal.Code.NO_SUCH_CARD, (game, card) -> true);
          }
        };

    assertThatThrownBy(() -> config(rule)).hasMessageContaining("bold cannot waive no-such-card");
  }
}
