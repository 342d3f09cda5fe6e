package io.github.catanengine.spi;

import static io.github.catanengine.actions.Refusal.Code.DISTANCE_RULE;
import static io.github.catanengine.actions.Refusal.Code.NOT_CONNECTED;
import static io.github.catanengine.actions.Refusal.Code.NO_ROAD_POSSIBLE;
import static io.github.catanengine.actions.Refusal.Code.ROBBER_HEX;
import static io.github.catanengine.actions.Refusal.Code.ROBBER_VICTIM;
import static io.github.catanengine.board.Piece.CITY;
import static io.github.catanengine.board.Piece.ROAD;
import static io.github.catanengine.board.Piece.SETTLEMENT;
import static io.github.catanengine.fixtures.Scene.BLUE;
import static io.github.catanengine.fixtures.Scene.RED;
import static io.github.catanengine.fixtures.Scene.WHITE;
import static io.github.catanengine.model.Award.LONGEST_ROAD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.github.catanengine.InvalidPositionException;
import io.github.catanengine.Position;
import io.github.catanengine.actions.BuildRoad;
import io.github.catanengine.actions.MoveRobber;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Place;
import io.github.catanengine.board.Side;
import io.github.catanengine.fixtures.HouseRule;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.model.Phase;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The hooks that change placement, trails and the robber. */
class BoardHooksTest {
  private static final Refusal.Code SACRED = Refusal.Code.named("sacred");
  private static final String RICH =
      "has red cards 3 brick 3 lumber 3 wool 3 grain 3 ore; turn red rolled;";

  private static Variant barring(Piece piece, Place... places) {
    return HouseRule.of(
        rules ->
            rules.require(
                piece,
                List.of(places),
                Requirement.of(
                    SACRED,
                    (game, wanted) -> !wanted.owner().equals(RED),
                    (game, wanted) -> wanted.place() + " is sacred")));
  }

  @Test
  void aWaiverLiftsOneRuleForOnePieceOnSomePlacesWhileItsTestHolds() {
    Variant rule =
        HouseRule.of(
            rules -> {
              rules.waive(
                  DISTANCE_RULE,
                  SETTLEMENT,
                  List.of(Corner.parse("c3.NE"), Corner.parse("c3.NW")),
                  (game, wanted) -> game.version() == 0);
              rules.waive(
                  NOT_CONNECTED, ROAD, List.of(Side.parse("e4.NE")), (game, wanted) -> true);
            });
    Scene.of(RICH + "has red settlements c3.N; has red roads c3.NE b2.E", rule)
        .allows("red settle c3.NE")
        .refuses("red settle b2.NE", DISTANCE_RULE)
        .refuses("red settle c3.NW; red road e4.NW", NOT_CONNECTED)
        .play("red road e4.NE")
        .refuses("red settle c3.NE", DISTANCE_RULE);
  }

  @Test
  void roadBuildingCanUseASideThatOnlyAWaiverOpens() {
    Scene.of(
            "has red development road-building; turn red",
            HouseRule.of(
                rules ->
                    rules.waive(
                        NOT_CONNECTED, ROAD, List.of(Side.parse("e4.NE")), (game, wanted) -> true)))
        .play("red road-building")
        .lists(RED, "road e4.NE");
  }

  @Test
  void anAddedPlacementRuleBindsPurchasesTheSetUpAndPositions() {
    Variant sacred = barring(SETTLEMENT, Corner.parse("c3.N"));
    Scene.of(RICH + "has red roads c3.NE", sacred)
        .refuses("red settle c3.N", SACRED, "c3.N is sacred")
        .allows("red settle c3.NE");
    Scene.of("option first-player=listed", sacred)
        .refuses("red settle c3.N", SACRED)
        .play("red settle a1.N; red road a1.NE; blue settle c3.N");
    Scene.of(RICH + "has red settlements c3.N", barring(CITY, Corner.parse("c3.N")))
        .refuses("red city c3.N", SACRED);
    assertThatExceptionOfType(InvalidPositionException.class)
        .isThrownBy(
            Position.of(Scene.config(sacred).build()).place(RED, CITY, Corner.parse("c3.N"))::build)
        .withMessageContaining("c3.N is sacred");
  }

  @Test
  void aStartingRoadWithNoFreeSideIsSkipped() {
    Scene.of("option first-player=listed", barring(ROAD, Side.parse("a1.NE"), Side.parse("a1.NW")))
        .play("red settle a1.N")
        .awaits(Phase.SETUP_SETTLEMENT, BLUE);
  }

  @Test
  void aConditionOnActionsSwitchesThemOff() {
    Variant roadless =
        HouseRule.of(
            rules ->
                rules.require(
                    BuildRoad.class, Requirement.of(SACRED, (game, road) -> false, "no roads")));
    Scene.of(RICH + "has red settlements c3.N; has red development road-building", roadless)
        .refuses("red road c3.NE", SACRED, "no roads")
        .refuses("red road-building", NO_ROAD_POSSIBLE)
        .allows("red city c3.N");
  }

  @Test
  void aJoinCanPartATrailUntilThePiecesChange() {
    Corner toll = Corner.parse("c2.N");
    Variant rule =
        HouseRule.of(
            rules ->
                rules.routeJoin(
                    (game, corner, one, other) ->
                        !corner.equals(toll) || game.pieceAt(toll).isPresent()));
    Scene.of(RICH + "has red roads c1.NE c2.NW c2.NE c3.NW", rule)
        .hasRoad(RED, 2)
        .play("red road c3.NE")
        .hasRoad(RED, 3)
        .play("red settle c2.N")
        .hasRoad(RED, 5)
        .awards(LONGEST_ROAD, RED);
  }

  @Test
  void theRobbersHexesCanNarrowOrIncludeItsOwn() {
    Variant rule =
        HouseRule.of(
            rules ->
                rules.robberHexes(
                    (game, usual) -> {
                      assertThat(usual).hasSize(18).doesNotContain(game.robber());
                      return Set.of(game.robber(), Hex.parse("a1"), Hex.parse("b2"));
                    }));
    Scene.of(
            "has blue settlements a1.N; has white settlements b1.N c2.N; has blue cards 1 ore; has orange settlements e4.N; turn red",
            rule)
        .play("red roll -> 3 4")
        .lists(RED, "robber c3; robber a1 blue; robber a1; robber b2")
        .refuses("red robber a2", ROBBER_HEX, "house-rule keeps the robber off a2");
  }

  @Test
  void aRobberWithNoMoveIsSkipped() {
    for (Variant rule :
        List.of(
            HouseRule.of(rules -> rules.robberHexes((game, usual) -> Set.of())),
            HouseRule.of(
                rules ->
                    rules.require(
                        MoveRobber.class, Requirement.of(SACRED, (game, move) -> false, "no"))))) {
      Scene.of("turn red", rule)
          .play("red roll -> 3 4")
          .tells("red rolls 7", "red must move the robber", "red has nowhere to move the robber")
          .awaits(Phase.MAIN, RED);
    }
  }

  @Test
  void theRobbersVictimsCanChangeButNeverIncludeTheMover() {
    Variant rule =
        HouseRule.of(
            rules ->
                rules.robberVictims(
                    (game, hex, usual) -> usual.contains(BLUE) ? Set.of(RED, WHITE) : usual));
    Scene.of(
            "has blue settlements a1.N; has red cards 1 ore; has blue cards 1 ore; has white cards 1 wool; turn red",
            rule)
        .play("red roll -> 3 4")
        .refuses(
            "red robber a1 blue; red robber a1 red; red robber a1; red robber a2 white",
            ROBBER_VICTIM)
        .play("red robber a1 white")
        .holds(RED, "1 wool 1 ore");
  }

  @Test
  void drawingsReachTheView() {
    Variant rule =
        HouseRule.of(
            rules ->
                rules.marks(game -> List.of(Mark.circle(game.robber(), 0, 0, 1).filled(0x00FF00))));
    assertThat(Scene.of("turn red", rule).game().onlookerView().marks())
        .containsExactly(Mark.circle(Hex.parse("c3"), 0, 0, 1).filled(0x00FF00));
  }
}
