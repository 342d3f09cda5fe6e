package io.github.catanengine.spi;

import static io.github.catanengine.actions.Refusal.Code.CARD_ALREADY_PLAYED;
import static io.github.catanengine.actions.Refusal.Code.CARD_TOO_NEW;
import static io.github.catanengine.actions.Refusal.Code.DISTANCE_RULE;
import static io.github.catanengine.actions.Refusal.Code.NOT_ALLOWED;
import static io.github.catanengine.actions.Refusal.Code.NOT_CONNECTED;
import static io.github.catanengine.actions.Refusal.Code.NOT_ENOUGH_CARDS;
import static io.github.catanengine.actions.Refusal.Code.NOT_YOUR_TURN;
import static io.github.catanengine.actions.Refusal.Code.NO_PIECE_LEFT;
import static io.github.catanengine.actions.Refusal.Code.NO_SETTLEMENT;
import static io.github.catanengine.actions.Refusal.Code.ROBBER_HEX;
import static io.github.catanengine.actions.Refusal.Code.ROBBER_VICTIM;
import static io.github.catanengine.actions.Refusal.Code.WRONG_CARDS;
import static io.github.catanengine.actions.Refusal.Code.WRONG_PARTNER;
import static io.github.catanengine.actions.Refusal.Code.WRONG_PHASE;
import static io.github.catanengine.cards.Resource.ORE;
import static io.github.catanengine.cards.Resource.WOOL;
import static io.github.catanengine.fixtures.Scene.BLUE;
import static io.github.catanengine.fixtures.Scene.RED;
import static io.github.catanengine.fixtures.Scene.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.catanengine.GameState;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.BankTrade;
import io.github.catanengine.actions.BuildCity;
import io.github.catanengine.actions.BuildRoad;
import io.github.catanengine.actions.BuyCard;
import io.github.catanengine.actions.EndTurn;
import io.github.catanengine.actions.MoveRobber;
import io.github.catanengine.actions.Offer;
import io.github.catanengine.actions.PlayMonopoly;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Side;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.fixtures.HouseRule;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Pile;
import io.github.catanengine.model.Step;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Conditions that variants lift, effects that they replace, and rules that they ask and run. */
class WaiversTest {
  private static Variant waiving(Class<? extends Action> type, Refusal.Code... codes) {
    return HouseRule.of(
        rules -> List.of(codes).forEach(code -> rules.waive(code, type, (game, action) -> true)));
  }

  @Test
  void cardsCanBePlayedAtOnceAndSeveralInATurn() {
    Scene scene =
        Scene.of(
            "has red new-development monopoly monopoly knight; turn red rolled",
            waiving(PlayMonopoly.class, CARD_TOO_NEW, CARD_ALREADY_PLAYED));
    assertThat(scene.game().canPlay(RED, DevelopmentCard.MONOPOLY)).isTrue();
    scene
        .refuses("red knight", CARD_TOO_NEW)
        .play("red monopoly ore; red monopoly wool")
        .refuses("red monopoly ore", Refusal.Code.NO_SUCH_CARD);
    assertThat(scene.game().newDevelopmentCards(RED)).containsExactly(DevelopmentCard.KNIGHT);
  }

  @Test
  void aWaiverHoldsOnlyWhereItsTestDoes() {
    Side free = Side.parse("e5.SE");
    Variant rule =
        HouseRule.of(
            rules ->
                rules.waive(
                    NOT_CONNECTED, BuildRoad.class, (game, road) -> road.side().equals(free)));
    Scene.of("has red cards 1 brick 1 lumber; turn red rolled", rule).lists(RED, "end; road e5.SE");
  }

  @Test
  void whoeverLacksCardsPaysWhatTheyHaveAndWhoeverLacksAPieceGetsIt() {
    Scene scene =
        Scene.of(
                "has red cities a1.N a2.N a3.N e3.S; has red cards 5 ore 1 wool; turn red rolled",
                waiving(
                    BuildCity.class, NOT_ENOUGH_CARDS, NO_PIECE_LEFT, NO_SETTLEMENT, NOT_CONNECTED))
            .refuses("red city a1.NE", DISTANCE_RULE)
            .refuses("red city a1.N", Refusal.Code.OCCUPIED)
            .play("red city c3.N")
            .holds(RED, "1 wool 2 ore");
    assertThat(scene.game().piecesLeft(RED, Piece.CITY)).isZero();
  }

  @Test
  void buyingCanBeFreedOfTurnAndPhaseButNotWhileSomethingIsOwed() {
    String header = "has blue cards 8 ore; turn red";
    Scene.of(header, waiving(BankTrade.class, WRONG_PHASE))
        .refuses("blue bank ore for wool", NOT_YOUR_TURN);
    Scene.of(header, waiving(BankTrade.class, NOT_YOUR_TURN))
        .refuses("blue bank ore for wool", NOT_YOUR_TURN);
    Scene.of(header, waiving(Action.class, WRONG_PHASE, NOT_YOUR_TURN))
        .refuses("red end", WRONG_PHASE)
        .play("blue bank ore for wool")
        .holds(BLUE, "1 wool 4 ore")
        .play("red roll -> 3 4")
        .refuses("blue bank ore for wool", NOT_YOUR_TURN);
  }

  @Test
  void anybodyCanGiveAnybodyAGiftBeforeTheRoll() {
    Scene.of(
            "option player-trades=off; has blue cards 2 ore; turn red",
            waiving(
                Offer.class,
                NOT_ALLOWED,
                WRONG_PARTNER,
                WRONG_CARDS,
                WRONG_PHASE,
                NOT_ENOUGH_CARDS))
        .refuses("blue offer 3 ore for none to white", NOT_ENOUGH_CARDS)
        .refuses("blue offer 1 ore for none to blue", WRONG_PARTNER)
        .play("blue offer 1 ore for none to white")
        .awaits(Phase.ROLL, WHITE, RED)
        .play("white accept blue")
        .holds(WHITE, "1 ore");
  }

  @Test
  void theRobberCanStayAndRobAnybodyWithACard() {
    Scene.of("has blue cards 1 ore; turn red", waiving(MoveRobber.class, ROBBER_HEX, ROBBER_VICTIM))
        .play("red roll -> 3 4")
        .refuses("red robber c3 white; red robber c3 red", ROBBER_VICTIM)
        .play("red robber c3 blue -> ore")
        .holds(RED, "1 ore");
  }

  @Test
  void oneVariantCanWaiveWhatAnotherRequires() {
    Variant strict =
        HouseRule.named(
            "strict",
            rules ->
                rules.require(
                    EndTurn.class, Requirement.of(NOT_ALLOWED, (game, end) -> false, "stay")));
    Scene.of("turn red rolled", strict).refuses("red end", NOT_ALLOWED, "stay");
    Scene.of("turn red rolled", strict, waiving(EndTurn.class, NOT_ALLOWED)).lists(RED, "end");
  }

  @Test
  void whatNoActionCanDoWithoutCannotBeWaived() {
    assertThatIllegalArgumentException()
        .isThrownBy(Scene.config(waiving(BuildRoad.class, Refusal.Code.OCCUPIED))::build)
        .withMessageContaining("cannot waive occupied");
  }

  private static Scene buying(Hook.Replacement<BuyCard> replacement) {
    return Scene.of(
        "has red cards 1 wool 1 grain 1 ore; turn red rolled",
        HouseRule.of(rules -> rules.replace(BuyCard.class, replacement)));
  }

  @Test
  void aReplacementKeepsTheOutcomeWhateverItChangesFirst() {
    Scene scene =
        buying(
                (table, buy, usual) -> {
                  table.draw(BLUE, DevelopmentCard.KNIGHT);
                  usual.run();
                })
            .play("red buy -> victory-point")
            .holds(RED, "none");
    assertThat(scene.game().developmentCards(RED)).containsExactly(DevelopmentCard.VICTORY_POINT);
    buying((table, buy, usual) -> table.give(RED, Cards.of(ORE)))
        .play("red buy")
        .holds(RED, "1 wool 1 grain 2 ore");
  }

  @Test
  void theUsualEffectRunsOnceAndOnlyIfItStillCan() {
    Scene twice =
        buying(
            (table, buy, usual) -> {
              usual.run();
              usual.run();
            });
    Scene robbed =
        buying(
            (table, buy, usual) -> {
              table.move(Pile.hand(RED), Pile.BANK, Cards.of(ORE));
              usual.run();
            });
    assertThatIllegalStateException()
        .isThrownBy(() -> twice.play("red buy"))
        .withMessageContaining("once");
    assertThatIllegalStateException()
        .isThrownBy(() -> robbed.play("red buy"))
        .withMessageContaining("can no longer happen");
  }

  @Test
  void aRuleIsRunAtAnotherPriceWithEveryVariantsSay() {
    Action city = BuildCity.of(BLUE, Corner.parse("a1.N"));
    Action barred = BuildCity.of(BLUE, Corner.parse("a3.N"));
    Variant other =
        HouseRule.named(
            "other",
            rules -> {
              rules.require(
                  BuildCity.class,
                  Requirement.of(NOT_ALLOWED, (game, build) -> !build.equals(barred), "barred"));
              rules.replace(
                  BuildCity.class,
                  (table, build, usual) -> {
                    usual.run();
                    table.give(build.player(), Cards.of(WOOL));
                  });
            });
    Variant runner =
        HouseRule.acting(
            List.of(
                table -> table.performAt(city, Cards.of(ORE)),
                table -> table.performAt(barred, Cards.none()),
                table -> table.performAt(BuyCard.of(RED), Cards.none()),
                table -> table.performAt(EndTurn.of(RED), Cards.none())));
    Scene scene =
        Scene.of("has blue settlements a1.N a3.N; has blue cards 1 ore; turn red", other, runner);
    GameState game = scene.game();
    assertThat(game.allowsAt(city, Cards.of(ORE))).isTrue();
    assertThat(game.allowsAt(city, Cards.of(WOOL))).isFalse();
    assertThat(game.checkAt(barred, Cards.none()).map(Refusal::message)).contains("barred");
    for (int refused = 1; refused <= 3; refused++) {
      Action act = new HouseRule.Act(RED, refused);
      assertThatIllegalArgumentException().isThrownBy(() -> game.apply(act));
    }
    scene.play("red act 0").scores(BLUE, 3).holds(BLUE, "1 wool");
  }

  @Test
  void theRobbersChoicesAreThoseOfAllVariantsTogether() {
    Variant rule =
        HouseRule.of(
            rules -> {
              rules.keepRobberOff(rules.board().hexes().subList(3, 19));
              rules.require(
                  MoveRobber.class,
                  Requirement.of(
                      ROBBER_HEX, (game, move) -> !move.hex().equals(Hex.parse("a3")), "no"));
              rules.spare((game, player) -> player.equals(WHITE));
            });
    Scene scene =
        Scene.of(
            "has blue settlements a1.N; has white settlements a1.S; has blue cards 1 ore; has white cards 1 ore; turn red",
            rule);
    GameState game = scene.game();
    assertThat(game.robberLand()).hasSize(3);
    assertThat(game.robberHexes()).containsExactly(Hex.parse("a1"), Hex.parse("a2"));
    assertThat(game.robberVictims(Hex.parse("a1"))).containsExactly(BLUE);
    assertThat(game.victimsAmong(List.of(RED, BLUE, WHITE))).containsExactly(Optional.of(BLUE));
    assertThat(game.victimsAmong(List.of(BLUE, Scene.ORANGE)))
        .containsExactly(Optional.empty(), Optional.of(BLUE));
    assertThat(game.canAnswer(Step.ROBBER, RED)).isTrue();
    scene
        .play("red roll -> 3 4")
        .lists(RED, "robber a1 blue; robber a2")
        .refuses("red robber e5", ROBBER_HEX, "house-rule keeps the robber off e5");
  }

  @Test
  void winningIsARule() {
    Variant teams =
        HouseRule.of(
            rules ->
                rules.winners(
                    (game, usual) -> game.handSize(BLUE) > 0 ? Set.of(BLUE, WHITE) : Set.of()));
    Scene scene =
        Scene.of(
                "option victory-points=3; has white cities a1.N a2.N; has blue settlements c5.N; turn white",
                teams)
            .awaits(Phase.ROLL, WHITE)
            .play("white roll -> 4 4")
            .awaits(Phase.GAME_OVER);
    assertThat(scene.game().winners()).containsExactly(WHITE, BLUE);
    assertThat(scene.game().winner()).contains(WHITE);
  }
}
