package io.github.catanengine.spi;

import static io.github.catanengine.cards.Resource.ORE;
import static io.github.catanengine.fixtures.Scene.RED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.catanengine.GameState;
import io.github.catanengine.Position;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.EndTurn;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.fixtures.HouseRule;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Actions that play a card of a deck. */
class DeckPlaysTest {
  private enum Omen {
    HIGH_TIDE,
    COMET,
    ECLIPSE
  }

  record Flood(Player player) implements Action {}

  record Gaze(Player player) implements Action {}

  record Wish(Player player) implements Action {}

  record Hide(Player player) implements Action {}

  private static final Deck<Omen> OMENS =
      Deck.of("omen", List.of(Omen.HIGH_TIDE, Omen.COMET, Omen.COMET, Omen.ECLIPSE));

  private static <A extends Action> ActionRule<A> play(Rules rules, Class<A> type, Omen card) {
    ActionRule<A> rule = rules.action(type).during(Phase.MAIN).plays(OMENS, card);
    rule.does((table, action) -> table.give(RED, Cards.of(OMENS.handSize(table, RED), ORE)));
    return rule;
  }

  /** Two of the actions play one card, and one has a condition of its own. */
  private static GameState holding(Omen... hand) {
    Variant omens =
        HouseRule.of(
            rules -> {
              OMENS.declare(rules);
              play(rules, Flood.class, Omen.HIGH_TIDE);
              play(rules, Gaze.class, Omen.COMET);
              play(rules, Wish.class, Omen.COMET);
              play(rules, Hide.class, Omen.ECLIPSE)
                  .when(
                      Refusal.Code.NOT_ALLOWED,
                      (game, player) -> OMENS.handSize(game, player) == 1,
                      "it must be the last");
            });
    return Position.of(Scene.config(omens).build())
        .arrange(table -> List.of(hand).forEach(card -> OMENS.deal(table, RED, card)))
        .afterRoll(RED)
        .build();
  }

  @Test
  void onlyTheCardsInHandAreListed() {
    Action end = EndTurn.of(RED);
    assertThat(holding().legalActions()).containsExactly(end);
    assertThat(holding(Omen.ECLIPSE).legalActions()).containsExactly(end, new Hide(RED));
    assertThat(holding(Omen.COMET, Omen.COMET).legalActions())
        .containsExactly(end, new Gaze(RED), new Wish(RED));
    assertThat(holding(Omen.ECLIPSE, Omen.HIGH_TIDE).legalActions())
        .containsExactly(end, new Flood(RED));
  }

  @Test
  void theCardMustBeHeld() {
    Refusal refusal = holding(Omen.COMET).check(new Flood(RED)).orElseThrow();
    assertThat(refusal.code()).isEqualTo(Refusal.Code.NO_SUCH_CARD);
    assertThat(refusal.sentence()).hasToString("red holds no high-tide");
  }

  @Test
  void itGoesUnderTheDeckBeforeTheEffect() {
    GameState game = holding(Omen.COMET, Omen.HIGH_TIDE).apply(new Wish(RED)).state();
    assertThat(OMENS.queue(game.onlookerView())).containsExactly(Optional.of(Omen.COMET));
    assertThat(game.hand(RED)).isEqualTo(Cards.of(ORE));
  }

  @Test
  void anActionPlaysOneCardThatTheDeckHas() {
    Variant twice =
        HouseRule.of(rules -> play(rules, Flood.class, Omen.COMET).plays(OMENS, Omen.COMET));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Scene.config(twice).build())
        .withMessageContaining("plays two cards");
    Variant foreign =
        HouseRule.of(
            rules -> rules.action(Flood.class).plays(Deck.of("sign", List.of("owl")), "crow"));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Scene.config(foreign).build())
        .withMessageContaining("plays crow, which the deck sign lacks");
    Variant undeclared = HouseRule.of(rules -> play(rules, Flood.class, Omen.COMET));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Scene.config(undeclared).build())
        .withMessageContaining("a deck that nobody declares");
  }
}
