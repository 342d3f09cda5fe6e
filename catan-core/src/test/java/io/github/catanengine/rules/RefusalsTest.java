package io.github.catanengine.rules;

import static io.github.catanengine.actions.Refusal.Code.NOT_IN_GAME;
import static io.github.catanengine.actions.Refusal.Code.OFF_BOARD;
import static io.github.catanengine.actions.Refusal.Code.UNKNOWN_PLAYER;
import static io.github.catanengine.cards.Resource.ORE;
import static io.github.catanengine.cards.Resource.WOOL;
import static io.github.catanengine.fixtures.Scene.BLUE;
import static io.github.catanengine.fixtures.Scene.RED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.github.catanengine.actions.Accept;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.BankTrade;
import io.github.catanengine.actions.Decline;
import io.github.catanengine.actions.Discard;
import io.github.catanengine.actions.EndTurn;
import io.github.catanengine.actions.MoveRobber;
import io.github.catanengine.actions.Offer;
import io.github.catanengine.actions.PlayMonopoly;
import io.github.catanengine.actions.PlayYearOfPlenty;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.actions.RefusedException;
import io.github.catanengine.board.Hex;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.fixtures.HouseRule;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.model.Player;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each rule's test has its own refusals. These belong to no one rule. */
class RefusalsTest {
  private static final Player GREEN = Player.of(4, "green");
  private static final Resource GOLD = Resource.named("gold");

  private final Scene scene =
      Scene.of("has red cards 4 ore; has red development monopoly year-of-plenty; turn red rolled");

  @Test
  void aStrangerIsRefusedWhereverNamed() {
    String absent = "this game has no such player: green; it has red, blue, white, orange";
    for (Action action :
        List.of(
            EndTurn.of(GREEN),
            EndTurn.of(Player.of(0, "green")),
            Accept.of(RED, GREEN),
            Decline.of(RED, GREEN),
            MoveRobber.of(RED, Hex.parse("a1"), GREEN),
            Offer.of(RED, Cards.of(ORE), Cards.of(WOOL), GREEN))) {
      scene.refuses(action, UNKNOWN_PLAYER, absent);
    }
  }

  @Test
  void aCardOfAnotherGameIsRefusedWhereverNamed() {
    String absent = "this game has no such resource: gold; it has brick, lumber, wool, grain, ore";
    for (Action action :
        List.of(
            BankTrade.of(RED, ORE, GOLD),
            BankTrade.of(RED, GOLD, ORE),
            PlayMonopoly.of(RED, GOLD),
            PlayYearOfPlenty.of(RED, Cards.of(ORE, GOLD)),
            Discard.of(RED, Cards.of(GOLD)),
            Offer.of(RED, Cards.of(ORE), Cards.of(GOLD)))) {
      scene.refuses(action, NOT_IN_GAME, absent);
    }
  }

  @Test
  void aPlaceOffTheBoardIsRefused() {
    scene
        .refuses("red road a4.E", OFF_BOARD, "a4.E is not on the board")
        .refuses("red settle z26.S; red city f1.N", OFF_BOARD);
  }

  @Test
  void anActionThatNoRuleKnowsIsRefused() {
    scene.refuses(new HouseRule.Act(RED, 0), NOT_IN_GAME, "no rule of this game knows that action");
  }

  @Test
  void theExceptionCarriesTheSentence() {
    assertThatExceptionOfType(RefusedException.class)
        .isThrownBy(() -> scene.game().apply(EndTurn.of(BLUE)))
        .withMessage("the game is waiting for red to trade, build or end the turn");
  }

  @Test
  void theNamesOfTheCodesNeverChange() throws IllegalAccessException {
    List<String> names = new ArrayList<>();
    for (java.lang.reflect.Field field : Refusal.Code.class.getFields()) {
      names.add(((Refusal.Code) field.get(null)).name());
    }
    assertThat(names)
        .contains(
            "game-over",
            "unknown-player",
            "not-in-game",
            "not-your-turn",
            "wrong-phase",
            "not-allowed",
            "not-enough-cards",
            "bank-short",
            "wrong-cards",
            "off-board",
            "not-on-land",
            "occupied",
            "distance-rule",
            "not-connected",
            "no-settlement",
            "no-piece-left",
            "deck-empty",
            "no-such-card",
            "card-too-new",
            "card-already-played",
            "no-road-possible",
            "robber-hex",
            "robber-victim",
            "wrong-partner",
            "no-such-offer",
            "impossible-outcome");
  }
}
