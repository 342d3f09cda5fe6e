package io.github.catanengine.spi;

import static io.github.catanengine.actions.Refusal.Code.CARD_ALREADY_PLAYED;
import static io.github.catanengine.actions.Refusal.Code.CARD_TOO_NEW;
import static io.github.catanengine.board.Piece.CITY;
import static io.github.catanengine.board.Piece.ROAD;
import static io.github.catanengine.board.Piece.SETTLEMENT;
import static io.github.catanengine.cards.DevelopmentCard.KNIGHT;
import static io.github.catanengine.cards.DevelopmentCard.MONOPOLY;
import static io.github.catanengine.cards.DevelopmentCard.ROAD_BUILDING;
import static io.github.catanengine.cards.DevelopmentCard.VICTORY_POINT;
import static io.github.catanengine.cards.Resource.BRICK;
import static io.github.catanengine.cards.Resource.ORE;
import static io.github.catanengine.cards.Resource.WOOL;
import static io.github.catanengine.fixtures.Scene.BLUE;
import static io.github.catanengine.fixtures.Scene.RED;
import static io.github.catanengine.fixtures.Scene.WHITE;
import static io.github.catanengine.model.Award.LARGEST_ARMY;
import static io.github.catanengine.model.Award.LONGEST_ROAD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.catanengine.board.Board;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Side;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.events.DiceRolled;
import io.github.catanengine.events.GameWon;
import io.github.catanengine.fixtures.HouseRule;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.model.OpenOffer;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Pile;
import io.github.catanengine.model.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TableTest {
  private static final Pile POT = Pile.named("pot");
  private static final Phase VOTE = Phase.named("vote");
  private static final Player GREEN = Player.of(4, "green");
  private static final String POSITION =
      """
      has red settlements c3.N; has red roads c1.NW c1.NE c2.NW c2.NE c3.NW
      has blue settlements a1.N; has red cards 2 ore; has blue cards 3 wool
      has red development knight monopoly; has red knights 2; has white played monopoly
      turn red rolled;
      """;

  private static Corner corner(String name) {
    return Corner.parse(name);
  }

  private static Scene scene(String header, List<Consumer<Table>> effects) {
    return Scene.of(
        header,
        HouseRule.of(
            rules -> {
              rules.pile(POT);
              HouseRule.act(rules, effects);
            }));
  }

  private static Scene after(Consumer<Table> effect) {
    return scene(POSITION, List.of(effect)).play("orange act 0");
  }

  @Test
  void aHarborIsTakenOffItsSide() {
    Board before = after(table -> {}).last().state().board();
    Side side = before.harbors().keySet().iterator().next();

    assertThat(after(table -> table.removeHarbor(side)).last().state().board().harbors())
        .hasSize(before.harbors().size() - 1)
        .doesNotContainKey(side);
  }

  @Test
  void cardsMoveBetweenHandsBankAndPiles() {
    Scene scene =
        after(
                table -> {
                  table.move(Pile.hand(BLUE), POT, Cards.of(2, WOOL));
                  table.give(WHITE, Cards.of(BRICK));
                  table.payForPurchase(Cards.of(ORE));
                  table.steal(WHITE, BLUE, WOOL);
                })
            .holds(RED, "1 ore")
            .holds(BLUE, "none")
            .holds(WHITE, "1 brick 1 wool");
    assertThat(scene.game().cardsIn(POT)).hasToString("2 wool");
    assertThat(scene.game().cardsIn(Pile.BANK))
        .hasToString("18 brick 19 lumber 16 wool 19 grain 18 ore");
    assertThatIllegalArgumentException().isThrownBy(() -> scene.game().cardsIn(Pile.hand(RED)));
  }

  @Test
  void developmentCardsAreDrawnAndPlayedAsUsual() {
    after(table -> table.draw(RED, ROAD_BUILDING)).refuses("red road-building", CARD_TOO_NEW);
    after(table -> table.play(KNIGHT))
        .awards(LARGEST_ARMY, RED)
        .awaits(Phase.MAIN, RED)
        .refuses("red monopoly ore", CARD_ALREADY_PLAYED);
  }

  @Test
  void lengthsAwardsPointsAndIncomeFollowThePieces() {
    scene(
            POSITION,
            List.of(
                table -> table.place(BLUE, SETTLEMENT, corner("c2.N")),
                table -> table.movePiece(corner("c2.N"), corner("e4.N")),
                table -> table.removePiece(Side.parse("c2.NW")),
                table -> table.removePiece(corner("c3.N")),
                table -> table.place(BLUE, CITY, corner("e4.N"))))
        .play("red act 0")
        .hasRoad(RED, 3)
        .awards(LONGEST_ROAD)
        .play("red act 1")
        .awards(LONGEST_ROAD, RED)
        .play("red act 2; red act 3; red act 4")
        .hasRoad(RED, 2)
        .scores(RED, 0)
        .scores(BLUE, 3)
        .play("red end; blue roll -> 3 3")
        .tells("blue rolls 6", "blue receives 2 grain");
  }

  @Test
  void theRobberCanBePutDownOrMadeDue() {
    assertThat(
            after(table -> table.moveRobber(Hex.parse("a1"))).holds(BLUE, "3 wool").game().robber())
        .hasToString("a1");
    after(Table::activateRobber).awaits(Phase.ROBBER, RED);
  }

  @Test
  void theTurnEndsOnceNothingIsOwedInIt() {
    after(
            table -> {
              table.endTurn();
              table.endTurn();
              table.requireDiscard(BLUE, 1);
              table.activateRobber();
              table.setFreeRoads(1);
            })
        .tells(
            "red ends the turn",
            "blue must discard 1 card",
            "red must move the robber",
            "red has 1 free road to place")
        .play("blue discard wool; red robber e5; red road c3.NE")
        .awaits(Phase.ROLL, BLUE);
  }

  @Test
  void nobodyOwesMoreThanAVariantLeavesThem() {
    Scene scene =
        scene(
                "has blue cards 8 wool; turn red",
                List.of(
                    table -> table.move(Pile.hand(BLUE), POT, Cards.of(4, WOOL)),
                    table -> table.move(Pile.hand(BLUE), POT, Cards.of(3, WOOL))))
            .play("red roll -> 3 4; red act 0")
            .tells("4 wool from blue to the pot")
            .play("red act 1");
    assertThat(scene.game().discardsOwed(BLUE)).isOne();
  }

  @Test
  void anOfferClosesOnlyIfAVariantOvertakesIt() {
    Scene scene =
        scene(
            POSITION + "option phases=separate",
            List.of(
                table -> table.move(Pile.hand(BLUE), POT, Cards.of(2, WOOL)),
                Table::activateRobber,
                table -> table.payForPurchase(Cards.none())));
    scene.play("blue offer 2 wool for ore; red offer ore for brick to white; orange act 0");
    assertThat(scene.game().offers()).map(OpenOffer::player).containsExactly(RED);
    for (String line : List.of("orange act 1", "orange act 2", "red act 2")) {
      assertThat(Scene.of(scene.game()).play(line).game().offers()).isEmpty();
    }
  }

  @Test
  void aWinClosesAllOffers() {
    Scene scene =
        scene(
            POSITION + "option victory-points=6",
            List.of(
                table -> table.place(RED, CITY, corner("e4.N")),
                table -> table.draw(RED, VICTORY_POINT)));
    scene.play("blue offer wool for ore; orange act 0; orange act 1").awaits(Phase.GAME_OVER);
    assertThat(scene.game().offers()).isEmpty();
  }

  static Stream<Consumer<Table>> unsound() {
    return Stream.of(
        table -> table.move(Pile.hand(RED), POT, Cards.of(3, ORE)),
        table -> table.move(POT, Pile.BANK, Cards.of(ORE)),
        table -> table.move(Pile.BANK, Pile.named("purse"), Cards.of(ORE)),
        table -> table.give(RED, Cards.of(18, ORE)),
        table -> table.give(RED, Cards.of(4096, BRICK)),
        table -> table.give(RED, Cards.of(Resource.named("gold"))),
        table -> table.give(GREEN, Cards.of(ORE)),
        table -> table.payForPurchase(Cards.of(WOOL)),
        table -> table.steal(RED, BLUE, ORE),
        table -> table.steal(RED, RED, ORE),
        table -> table.steal(GREEN, BLUE, WOOL),
        table -> table.draw(RED, MONOPOLY),
        table -> table.play(ROAD_BUILDING),
        table -> table.place(RED, SETTLEMENT, corner("c3.N")),
        table -> table.place(RED, CITY, corner("a1.N")),
        table -> table.place(RED, CITY, Side.parse("c3.NE")),
        table -> table.place(RED, ROAD, Side.parse("k9.E")),
        table -> table.place(RED, Piece.route("ship"), Side.parse("c3.NE")),
        table -> table.movePiece(corner("c3.N"), corner("a1.N")),
        table -> table.movePiece(corner("c3.N"), Side.parse("c3.NE")),
        table -> table.movePiece(corner("e4.N"), corner("e5.N")),
        table -> table.removePiece(corner("e4.N")),
        table -> table.moveRobber(Hex.parse("k9")),
        table -> table.requireDiscard(BLUE, 4),
        table -> table.requireDiscard(BLUE, -1),
        table -> table.setFreeRoads(-1),
        table -> table.setFreeRoads(100),
        table -> table.interrupt(Phase.ROBBER, List.of(RED)),
        table -> table.interrupt(VOTE, List.of(RED)),
        table -> table.resume(Phase.MAIN),
        table -> table.emit(GameWon.of(RED, 10)),
        table -> table.emit(new HouseRule.Noted(1)));
  }

  @ParameterizedTest
  @MethodSource("unsound")
  void anUnsoundOperationThrowsAndLeavesNoTraceEvenIfCaught(Consumer<Table> operation) {
    Scene scene =
        after(
                table ->
                    assertThatIllegalArgumentException().isThrownBy(() -> operation.accept(table)))
            .tells();
    assertThat(scene.game().positionKey()).isEqualTo(scene.history().start().positionKey());
  }

  @Test
  void theSupplyLimitsAVariantToo() {
    Scene scene =
        scene(
            POSITION,
            List.of(
                table ->
                    Hex.parse("e4")
                        .corners()
                        .forEach(corner -> table.place(WHITE, SETTLEMENT, corner))));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> scene.play("red act 0"))
        .withMessage("white has no settlement left");
    assertThat(scene.game().piecesLeft(WHITE, SETTLEMENT)).isEqualTo(5);
  }

  @Test
  void thereIsNoTurnToEndDuringTheSetUp() {
    Scene scene = scene("option first-player=listed", List.of(Table::endTurn));
    assertThatIllegalArgumentException().isThrownBy(() -> scene.play("red act 0"));
  }

  @Test
  void aTableThatIsKeptIsOfNoUse() {
    List<Table> kept = new ArrayList<>();
    after(kept::add);
    Scene.of(
            "turn red",
            HouseRule.of(rules -> rules.on(DiceRolled.class, (table, roll) -> kept.add(table))))
        .play("red roll");
    assertThat(kept).isNotEmpty();
    for (Table table : kept) {
      assertThatIllegalStateException().isThrownBy(() -> table.give(RED, Cards.of(ORE)));
      assertThatIllegalStateException().isThrownBy(() -> table.place(RED, CITY, corner("e4.N")));
      assertThatIllegalStateException().isThrownBy(table::endTurn);
    }
  }
}
