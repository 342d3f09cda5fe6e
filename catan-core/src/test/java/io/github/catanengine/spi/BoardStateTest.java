package io.github.catanengine.spi;

import static io.github.catanengine.cards.Resource.ORE;
import static io.github.catanengine.cards.Resource.WOOL;
import static io.github.catanengine.fixtures.Scene.BLUE;
import static io.github.catanengine.fixtures.Scene.RED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.catanengine.GameState;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.EndTurn;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Harbor;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Layer;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Side;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.fixtures.HouseRule;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Marker;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import io.github.catanengine.record.GameRecord;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** The board as state: hexes, harbors, markers, neutrals and the robber. */
class BoardStateTest {
  private static final Hex C5 = Hex.parse("c5");
  private static final Corner TOP = Corner.parse("c5.N");
  private static final Piece SHIP = Piece.route("ship");
  private static final Piece GUARD = Piece.blocker("guard");
  private static final Marker FLAG = Marker.onPiece("flag");
  private static final Marker DEW = Marker.named("dew").forATurn();
  private static final Player GREY = Player.of(4, "grey");

  private static Scene scene(String header, List<Consumer<Table>> effects) {
    return Scene.of(
        header,
        HouseRule.of(
            box -> {
              box.addPieces(9, SHIP, Cards.of(WOOL));
              box.addPieces(2, GUARD);
              box.addNeutral("grey");
            },
            rules -> {
              rules.marker(FLAG);
              rules.marker(DEW);
              rules.joinOnlyAtBuildings(SHIP);
              rules.yields(Piece.CITY, Terrain.MOUNTAINS, Cards.of(ORE, WOOL));
              HouseRule.act(rules, effects);
            }));
  }

  @Test
  void hexesAndHarborsChange() {
    Scene scene =
        scene(
            "has red settlements c5.NE; turn red",
            List.of(
                table -> table.changeHex(C5, Terrain.PASTURE, OptionalInt.of(2)),
                table -> table.placeHarbor(Side.parse("c5.E"), Harbor.of(ORE)),
                table -> table.removeHarbor(Side.parse("c5.E")),
                table -> table.changeHex(C5, Terrain.PASTURE, OptionalInt.empty())));
    assertThat(scene.play("red act 1").game().tradeRate(RED, ORE)).isEqualTo(2);
    assertThat(scene.play("red act 2").game().tradeRate(RED, ORE)).isEqualTo(4);
    scene.play("red act 0; red roll -> 1 1").holds(RED, "1 wool");
    scene.play("red act 3; red end; blue roll -> 1 1").holds(RED, "1 wool");
    assertThat(scene.game().board().terrain(C5)).isEqualTo(Terrain.PASTURE);
    assertThat(scene.game().config().customBoard()).contains(Board.beginner());
  }

  @Test
  void aBuildingYieldsWhatAVariantSays() {
    scene("has red settlements c5.NE; has red cards 3 ore 2 grain; turn red rolled", List.of())
        .play("red city c5.NE; red end; blue roll -> 4 4")
        .holds(RED, "1 wool 1 ore");
  }

  @Test
  void markersGoWithTheirPieceOrWithTheTurn() {
    Corner other = Corner.parse("a1.N");
    Scene scene =
        scene(
            "has red guards c5.N; turn red rolled",
            List.of(
                table -> {
                  table.mark(FLAG, TOP);
                  table.mark(DEW, C5);
                  table.mark(DEW, C5);
                },
                table -> table.movePiece(TOP, other),
                table -> table.swapPiece(other, Piece.CITY),
                table -> table.removePiece(other),
                table -> table.unmark(DEW, C5)));
    scene
        .play("red act 0")
        .tells("flag on c5.N", "dew on c5")
        .play("red act 1; red act 2")
        .scores(RED, 2);
    assertThat(scene.game().marked(FLAG)).containsExactly(other);
    assertThat(scene.game().survey().hexes(DEW)).containsExactly(C5);
    assertThat(Scene.of(scene.game()).play("red act 4").game().isMarked(DEW, C5)).isFalse();
    scene.play("red end; red act 3");
    assertThat(scene.game().marked(FLAG)).isEmpty();
    assertThat(scene.game().marked(DEW)).isEmpty();
  }

  @Test
  void aNeutralOwnsPiecesButNeverActsOrProduces() {
    Scene scene =
        scene(
                "has grey settlements c5.N; has grey roads c2.NW c2.NE c3.NW c3.NE; turn red",
                List.of(table -> table.place(GREY, Piece.ROAD, Side.parse("c4.NW"))))
            .play("red roll -> 4 4; red act 0")
            .awards(Award.LONGEST_ROAD, GREY)
            .refuses(
                EndTurn.of(GREY),
                Refusal.Code.UNKNOWN_PLAYER,
                "this game has no such player: grey; it has red, blue, white, orange");
    assertThat(scene.game().neutrals()).containsExactly(GREY);
    assertThat(scene.game().bank().count(ORE)).isEqualTo(19);
    assertThat(scene.game().playersOn(C5)).isEmpty();
    assertThat(GameRecord.write(scene.history())).contains("has grey settlements");
  }

  @Test
  void theRobberLeavesTheBoardAndComesBack() {
    Scene scene =
        scene("robber c5; has red settlements c5.NE; turn red", List.of(Table::removeRobber))
            .play("red act 0");
    assertThat(scene.game().isRobberOnBoard()).isFalse();
    assertThat(scene.game().board().contains(scene.game().robber())).isFalse();
    scene.play("red roll -> 4 4").holds(RED, "1 ore").play("red end; blue roll -> 3 4");
    assertThat(scene.game().robberHexes()).hasSize(19);
  }

  @Test
  void routesOfTwoKindsJoinOnlyAtABuilding() {
    Corner joint = Corner.parse("c3.N");
    scene(
            "has red roads c2.NE c3.NW; has red ships c3.NE c4.NW c4.NE; turn red",
            List.of(
                table -> table.place(RED, Piece.SETTLEMENT, joint),
                table -> table.place(BLUE, GUARD, Corner.parse("c4.N")),
                table -> table.removePiece(Corner.parse("c4.N")),
                table -> table.movePiece(Side.parse("c4.NE"), Side.parse("a1.NW"))))
        .hasRoad(RED, 3)
        .play("red act 0")
        .awards(Award.LONGEST_ROAD, RED)
        .play("red act 1")
        .hasRoad(RED, 4)
        .play("red act 2")
        .hasRoad(RED, 5)
        .play("red act 3")
        .awards(Award.LONGEST_ROAD);
  }

  @Test
  void aSurveyStepsFromPlaceToPlace() {
    Survey survey =
        scene(
                "has red roads c2.NE c3.NW c3.NE; has red settlements c2.N; has blue guards c3.N; turn red",
                List.of())
            .game()
            .survey();
    Places<Corner> home = survey.buildings(RED);
    assertThat(home)
        .isEqualTo(survey.corners(RED, Piece.SETTLEMENT))
        .isEqualTo(survey.blocked(BLUE));
    assertThat(survey.blocked(RED))
        .containsExactly(Corner.parse("c3.N"))
        .isEqualTo(survey.corners(BLUE));
    assertThat(survey.reach(home, survey.sides(RED), survey.blocked(RED)))
        .isEqualTo(survey.sides(RED).corners().without(Corner.parse("c3.NE")));
    assertThat(home.hexes()).map(Hex::toString).containsExactly("b1", "b2", "c2");
    assertThat(home.corners()).hasSize(3);
    assertThat(home.sides().minus(survey.freeSides())).containsExactly(Side.parse("c2.NE"));
    assertThat(survey.of(C5).hexes().with(C5).or(survey.hexes(Terrain.DESERT))).hasSize(5);
    assertThat(survey.of(C5).sides().meets(survey.sides(RED))).isFalse();
    assertThat(survey.land().filter(hex -> hex.row() == 0)).hasSize(3);
    assertThat(survey.freeCorners()).hasSize(52);
  }

  @Test
  void theOperationsCheckThemselves() {
    Step step = Step.named("absent");
    List<Consumer<Table>> mistakes =
        List.of(
            table -> table.mark(FLAG, C5),
            table -> table.mark(Marker.named("absent"), C5),
            table -> table.add(Counter.named("absent"), RED, 1),
            table -> table.swapPiece(TOP, SHIP),
            table -> table.addToSupply(RED, SHIP, -10),
            table -> table.changeHex(C5, Terrain.DESERT, OptionalInt.of(5)),
            table -> table.changeHex(C5, Terrain.water("sea"), OptionalInt.empty()),
            table -> table.placeHarbor(Side.parse("c3.E"), Harbor.ANY),
            table -> table.turnDown(Layer.TOKEN, List.of(Hex.parse("c3"))),
            table -> table.pass(RED, BLUE, Cards.of(WOOL)),
            table -> table.pass(RED, RED, Cards.of(ORE)),
            table -> table.pass(RED, BLUE, Cards.of(ORE), List.of(WOOL)),
            table -> table.pass(RED, BLUE, DevelopmentCard.KNIGHT),
            table -> table.showLack(RED, List.of(ORE)),
            table -> table.give(GREY, Cards.of(ORE)),
            table -> table.produce(7),
            table -> table.chooseDice(Outcome.dice(1, 1)),
            table -> table.schedule(step, RED),
            table -> table.schedule(Step.DICE, RED),
            table -> table.finish(Step.ROBBER, RED));
    GameState game =
        scene("has red settlements c5.N; has red cards 1 ore; turn red rolled", mistakes).game();
    for (int mistake = 0; mistake < mistakes.size(); mistake++) {
      Action act = new HouseRule.Act(RED, mistake);
      assertThatIllegalArgumentException().as("%s", act).isThrownBy(() -> game.apply(act));
    }
  }
}
