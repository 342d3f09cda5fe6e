package io.github.catanengine.spi;

import static io.github.catanengine.board.Piece.ROAD;
import static io.github.catanengine.cards.Resource.GRAIN;
import static io.github.catanengine.cards.Resource.ORE;
import static io.github.catanengine.cards.Resource.WOOL;
import static io.github.catanengine.fixtures.Scene.BLUE;
import static io.github.catanengine.fixtures.Scene.RED;
import static io.github.catanengine.model.Award.LARGEST_ARMY;
import static io.github.catanengine.model.Award.LONGEST_ROAD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.catanengine.GameState;
import io.github.catanengine.Position;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.board.Hex;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.fixtures.HouseRule;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.Phase;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The hooks that change costs, rates, limits, points, production and dice. */
class NumberHooksTest {
  private static final Award RICHEST = Award.of("richest", 3, 2);

  @Test
  void costsAreListedCheckedAndPaidAsChanged() {
    Variant cheap =
        HouseRule.of(
            rules -> {
              rules.cost(ROAD, (game, player, usual) -> player.equals(RED) ? Cards.of(ORE) : usual);
              rules.developmentCardCost(
                  (game, player, usual) -> usual.minus(Cards.of(WOOL, GRAIN)));
            });
    Scene scene =
        Scene.of("has red settlements a1.N; has red cards 2 ore; turn red rolled", cheap)
            .lists(RED, "end; road a1.NE; road a1.NW; buy")
            .play("red road a1.NE; red buy")
            .holds(RED, "none");
    assertThat(scene.game().cost(BLUE, ROAD)).hasToString("1 brick 1 lumber");
  }

  @Test
  void twoForOneActsAsAHarborBeforeOtherRates() {
    Hook.Goods ore = (game, player) -> player.equals(RED) ? List.of(ORE) : List.of();
    Scene scene =
        Scene.of(
                "has red cards 2 ore 3 wool; turn red rolled",
                HouseRule.of(rules -> rules.twoForOne(ore)))
            .lists(
                RED,
                "end; bank ore for brick; bank ore for lumber; bank ore for wool; bank ore for grain")
            .play("red bank ore for wool")
            .holds(RED, "4 wool");
    assertThat(scene.game().tradeRate(BLUE, ORE)).isEqualTo(4);
    Variant dearer =
        HouseRule.of(
            rules -> {
              rules.tradeRate((game, player, given, usual) -> usual + 1);
              rules.twoForOne(ore);
            });
    assertThat(Scene.of("turn red", dearer).game().tradeRate(RED, ORE)).isEqualTo(3);
  }

  @Test
  void tradeRatesStartFromTheHarbors() {
    Scene.of(
            "has red settlements a2.N; has red cards 1 grain 3 ore; turn red rolled",
            HouseRule.of(rules -> rules.tradeRate((game, player, given, usual) -> usual - 1)))
        .play("red bank grain for wool; red bank ore for wool")
        .holds(RED, "2 wool");
    GameState free =
        Position.of(
                Scene.config(
                        HouseRule.of(rules -> rules.tradeRate((game, player, given, usual) -> 0)))
                    .build())
            .build();
    assertThatIllegalStateException().isThrownBy(() -> free.tradeRate(RED, ORE));
  }

  @ParameterizedTest
  @ValueSource(strings = {"red road a1.NE", "red buy", "red bank ore for wool"})
  void aPriceThatRisesAfterTheCheckIsNeverPaid(String line) {
    Hook.Cost fickle = (game, player, usual) -> Cards.of(1 + 5 * game.version(), ORE);
    Scene scene =
        Scene.of(
            "has red settlements a1.N; has red cards 1 ore; turn red rolled",
            HouseRule.of(
                rules -> {
                  rules.cost(ROAD, fickle);
                  rules.developmentCardCost(fickle);
                  rules.tradeRate((game, player, given, usual) -> 1 + 5 * game.version());
                }));
    assertThatIllegalStateException().isThrownBy(() -> scene.play(line));
  }

  @Test
  void aDiscardLimitIsEachPlayersOwn() {
    Scene scene =
        Scene.of(
                "has red cards 9 ore; has blue cards 2 wool; has white cards 1 wool; turn red",
                HouseRule.of(
                    rules ->
                        rules.discardLimit(
                            (game, player, usual) -> player.equals(RED) ? usual + 2 : 0)))
            .play("red roll -> 3 4")
            .tells("red rolls 7", "blue must discard 1 card", "red must move the robber");
    assertThat(scene.game().discardLimit(RED)).isEqualTo(9);
  }

  @Test
  void openAndHiddenPointsCountTowardsAChangedWinningScore() {
    Variant rule =
        HouseRule.of(
            rules -> {
              rules.points(Game::handSize);
              rules.hiddenPoints((game, player) -> 2 * game.count(player, WOOL));
              rules.winningScore((game, player, usual) -> usual - 3);
            });
    Scene scene =
        Scene.of("has red settlements c3.N; has red cards 1 wool; turn red", rule).scores(RED, 4);
    assertThat(scene.game().visiblePoints(RED)).isEqualTo(2);
    assertThat(scene.play("red roll -> 2 2").awaits(Phase.GAME_OVER).game().visiblePoints(RED))
        .isEqualTo(7);
  }

  @Test
  void anAddedAwardMovesLikeTheOthers() {
    Scene scene =
        Scene.of(
                "has red settlements c3.N; has red cards 1 ore; has blue cards 2 ore; turn red",
                HouseRule.of(rules -> rules.award(RICHEST, Game::handSize)))
            .awards(RICHEST, BLUE)
            .play("red roll -> 2 2")
            .awards(RICHEST, BLUE)
            .play("red end; blue roll -> 2 2")
            .awards(RICHEST, RED)
            .scores(RED, 4);
    assertThat(scene.game().awards()).containsExactly(LONGEST_ROAD, LARGEST_ARMY, RICHEST);
  }

  @Test
  void anAwardCanBeTakenOutOfTheGame() {
    String both =
        "has red roads a1.NW a1.NE a2.NW a2.NE; has red cards 1 brick 1 lumber; has red knights 2; has red development knight; turn red rolled";
    Scene.of(both, HouseRule.of(rules -> rules.removeAward(LONGEST_ROAD)))
        .play("red road a3.NW; red knight")
        .awards(LARGEST_ARMY, RED)
        .scores(RED, 2);
    Scene.of(both, HouseRule.of(rules -> rules.removeAward(LARGEST_ARMY)))
        .play("red road a3.NW; red knight")
        .awards(LONGEST_ROAD, RED)
        .scores(RED, 2);
  }

  /** Each scene compares the faces, and only one of them keeps events that nobody reacts to. */
  @Test
  void bothFacesAgreeOnAwardsThatDependOnEachOtherOrOnThePhase() {
    Variant rule =
        HouseRule.of(
            rules -> {
              rules.award(Award.of("fame", 1, 4), Game::visiblePoints);
              rules.award(RICHEST, Game::handSize);
              rules.award(
                  Award.of("idlest", 1, 1),
                  (game, player) -> player.equals(BLUE) && game.phase().equals(Phase.MAIN) ? 1 : 0);
            });
    Scene.of("has red settlements c3.N; has red cards 1 ore; turn red", rule)
        .play("red roll -> 2 2; red end")
        .scores(RED, 5);
  }

  @Test
  void productionChangesOnTheNamedHexesAndMeetsRobberAndBankAsUsual() {
    Variant rule =
        HouseRule.of(
            rules ->
                rules.production(
                    List.of(Hex.parse("b2")),
                    (game, building, hex, usual) -> usual.plus(5000, ORE)));
    String position = "has red cities c3.N; has blue settlements e4.N; turn red;";
    Scene.of(position, rule)
        .play("red roll -> 3 3")
        .holds(RED, "2 brick 19 ore")
        .holds(BLUE, "1 grain");
    Scene.of(position + "has blue settlements b2.N", rule)
        .play("red roll -> 3 3")
        .holds(RED, "2 brick");
    Scene.of(position + "robber b2", rule).play("red roll -> 3 3").holds(RED, "none");
  }

  @Test
  void changedOddsBindProductionRollsOnly() {
    Variant loaded =
        HouseRule.of(
            rules -> rules.rollOdds((game, usual) -> usual.filter(dice -> dice.total() == 11)));
    assertThat(Scene.of("", loaded).game().outcomes(Roll.of(RED))).isEqualTo(Odds.twoDice());
    Scene scene = Scene.of("turn red", loaded);
    assertThat(scene.game().check(Roll.of(RED), Outcome.dice(3, 4))).isPresent();
    scene.play("red roll").tells("red rolls 11").play("red end; blue roll -> 6 5");
    assertThat(scene.game().lastRoll()).contains(Outcome.dice(6, 5));
  }

  @Test
  void oddsThatTwoDiceCannotHaveAreTheVariantsError() {
    Scene none =
        Scene.of("turn red", HouseRule.of(rules -> rules.rollOdds((game, usual) -> Odds.none())));
    assertThatIllegalStateException().isThrownBy(() -> none.play("red roll"));
    Odds odd = Odds.builder().add(Outcome.dice(7, 7), 1).build();
    Scene wild = Scene.of("turn red", HouseRule.of(rules -> rules.rollOdds((game, usual) -> odd)));
    assertThatIllegalArgumentException().isThrownBy(() -> wild.play("red roll"));
  }
}
