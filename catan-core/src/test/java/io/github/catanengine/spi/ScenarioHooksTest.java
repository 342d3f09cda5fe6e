package io.github.catanengine.spi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Lists;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.Position;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Direction;
import io.github.catanengine.board.Harbor;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Side;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.fixtures.HouseRule;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Step;
import io.github.catanengine.record.GameRecord;
import io.github.catanengine.record.RecordReader;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a variant with maps and scenarios of its own needs. */
class ScenarioHooksTest {
  private static final Player RED = Scene.RED;
  private static final Hex CENTRE = Hex.parse("c3");

  private static GameState start(Consumer<Rules> define) {
    return GameState.start(Scene.config(HouseRule.of(define)).build());
  }

  @Test
  void theBoxMayDependOnHowManyPlay() {
    Variant knights =
        HouseRule.equipping(
            box ->
                box.forPlayers(
                    players -> box.addDevelopmentCards(players, DevelopmentCard.KNIGHT)));
    assertThat(GameState.start(Scene.config(knights).players("a", "b").build()).deckSize())
        .isEqualTo(27);
    assertThat(GameState.start(Scene.config(knights).players("a", "b", "c").build()).deckSize())
        .isEqualTo(28);
  }

  @Test
  void aStepIsAnsweredForFreeByAnotherVariantsPurchase() {
    Step gift = Step.named("gift");
    Variant seller =
        HouseRule.of(
            rules ->
                rules
                    .action(HouseRule.Act.CODEC)
                    .during(Phase.MAIN)
                    .listed(player -> List.of(new HouseRule.Act(player, 0)))
                    .buys(Cards.of(Resource.ORE))
                    .does((table, act) -> {}));
    Variant giver =
        HouseRule.named(
            "giver", rules -> rules.step(gift).before(Step.DICE).answeredBy(HouseRule.Act.class));
    Scene.of("turn red rolled", seller, giver)
        .play("red end")
        .awaits(gift.phase(), Scene.BLUE)
        .play("blue act 0")
        .awaits(Phase.ROLL, Scene.BLUE);
  }

  @Test
  void aHarborIsReadAsInARecord() {
    assertThat(Stream.of("ANY", "ore", "Sheep").map(Harbor::parse))
        .containsExactly(Harbor.ANY, Harbor.of(Resource.ORE), Harbor.of(Resource.WOOL));
    assertThatIllegalArgumentException().isThrownBy(() -> Harbor.parse("gold"));
  }

  @Test
  void closedCornersAreNoRoomForTheSetUp() {
    assertThat(start(rules -> rules.noRoomOn(rules.board().corners().subList(29, 54))).version())
        .isZero();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> start(rules -> rules.noRoomOn(rules.board().corners().subList(28, 54))))
        .withMessageContaining("28 corners open to a starting settlement");
  }

  @Test
  void anAbsentActionIsReadWithAnyOutcomeAndRefused() {
    Variant lacking =
        HouseRule.of(rules -> rules.absentAction(HouseRule.Act.CODEC, Sentence.prose("not today")));
    GameState game = GameState.start(Scene.config(lacking).build());
    assertThat(game.check(new HouseRule.Act(RED, 1)))
        .contains(Refusal.of(Refusal.Code.NOT_IN_GAME, "not today"));
    String record =
        GameRecord.write(History.of(game)).replaceAll("(?m)^(# )?end.*", "")
            + "check refused red act 1 -> 3 4\ncheck refused red act 1 -> forest 9 twice\n";
    VariantRegistry variants = VariantRegistry.of(List.of(lacking.settings().factory()));
    assertThat(RecordReader.standard().withVariants(variants).parse(record).state())
        .isEqualTo(game);
  }

  @Test
  void aStepFollowsTheNumbersThatATerrainHasAtTheTime() {
    Variant rule =
        HouseRule.of(
            rules -> {
              rules
                  .step("harvest")
                  .after(Step.PRODUCTION)
                  .onlyForNumbersOf(Terrain.HILLS)
                  .does((table, player) -> table.give(player, Cards.of(Resource.ORE)));
              rules.onPosition(table -> table.changeHex(CENTRE, Terrain.HILLS, OptionalInt.of(2)));
            });
    GameState game = Position.of(Scene.config(rule).build()).build();
    assertThat(
            Odds.twoDice().outcomes().stream()
                .filter(dice -> game.apply(Roll.of(RED), dice).state().handSize(RED) > 0)
                .map(Outcome::total))
        .containsOnly(2, 5, 6, 10);
  }

  @Test
  void aSurveyFindsTipsAndPermittedPlaces() {
    Side closed = CENTRE.side(Direction.E);
    Survey survey =
        start(
                rules ->
                    rules.require(
                        Piece.ROAD,
                        List.of(closed),
                        Requirement.of(
                            Refusal.Code.NOT_ALLOWED,
                            (game, road) -> !road.owner().equals(RED),
                            "not red")))
            .survey();
    Places<Side> ring = survey.of(CENTRE).sides();
    assertThat(survey.permitted(RED, Piece.ROAD, ring)).isEqualTo(ring.without(closed));
    assertThat(survey.permitted(Scene.BLUE, Piece.ROAD, ring)).isEqualTo(ring);
    assertThat(survey.tips(ring)).isEmpty();
    assertThat(survey.tips(ring.without(closed)))
        .containsExactlyInAnyOrderElementsOf(closed.corners());
    Corner fork = CENTRE.corner(Direction.N);
    assertThat(survey.tips(survey.of(fork).sides())).isEqualTo(survey.of(fork).corners());
  }

  @Test
  void aSurveyFindsRingsButNotWhatHangsOnOrBetweenThem() {
    Survey survey = start(rules -> {}).survey();
    Places<Side> rings =
        survey.of(List.of(Hex.parse("c2"), Hex.parse("c4"), Hex.parse("c5"))).sides();
    Places<Side> all =
        rings
            .with(CENTRE.side(Direction.NW))
            .with(CENTRE.side(Direction.NE))
            .with(Side.parse("b2.E"));
    assertThat(survey.rings(all)).isEqualTo(rings);
    assertThat(survey.rings(survey.of(CENTRE).sides())).hasSize(6);
    assertThat(survey.rings(survey.of(CENTRE).sides().without(CENTRE.side(Direction.E)))).isEmpty();
  }

  @Test
  void aRouteGoesOnFromBuildingsAndFromEndsThatNobodyStops() {
    Corner own = Corner.parse("a1.N");
    Survey survey =
        Position.of(Scene.config().build())
            .place(RED, Piece.CITY, own)
            .place(Scene.BLUE, Piece.SETTLEMENT, CENTRE.corner(Direction.N))
            .build()
            .survey();
    assertThat(survey.onward(RED, survey.of(CENTRE.side(Direction.NE))))
        .isEqualTo(survey.of(List.of(own, CENTRE.corner(Direction.NE))).sides());
  }

  @Test
  void aGeneratorMayListByTheFirstField() {
    record Visit(Player player, Hex hex, boolean loud) implements Action {}
    GameState game =
        start(
            rules ->
                rules
                    .action(Visit.class)
                    .during(Phase.OPENING_ROLL)
                    .generates(
                        (now, player, forms) ->
                            forms.addEachFirst(now.survey().hexes(Terrain.HILLS), true))
                    .does((table, visit) -> {}));
    assertThat(game.legalActions())
        .filteredOn(Visit.class::isInstance)
        .isEqualTo(
            Lists.transform(game.board().hexesOf(Terrain.HILLS), hex -> new Visit(RED, hex, true)));
  }

  @Test
  void aRecordMaySayThatNobodyHoldsARemovedAward() {
    Variant rule = HouseRule.of(rules -> rules.removeAward(Award.LONGEST_ROAD));
    RecordReader reader =
        RecordReader.standard()
            .withVariants(VariantRegistry.of(List.of(rule.settings().factory())));
    String record =
        "catan 1\nplayers red blue\nboard beginner\nvariant "
            + rule
            + "\ncheck holder longest-road ";
    assertThat(reader.parse(record + "none").size()).isZero();
    assertThatThrownBy(() -> reader.parse(record + "red")).hasMessageContaining("is held by none");
  }
}
