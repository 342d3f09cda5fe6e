package io.github.catanengine.rules;

import static io.github.catanengine.actions.Refusal.Code.GAME_OVER;
import static io.github.catanengine.actions.Refusal.Code.RESIGNED;
import static io.github.catanengine.actions.Refusal.Code.ROBBER_VICTIM;
import static io.github.catanengine.actions.Refusal.Code.WRONG_PARTNER;
import static io.github.catanengine.fixtures.Scene.BLUE;
import static io.github.catanengine.fixtures.Scene.ORANGE;
import static io.github.catanengine.fixtures.Scene.RED;
import static io.github.catanengine.fixtures.Scene.WHITE;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.Events;
import io.github.catanengine.GameConfig;
import io.github.catanengine.History;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.EndTurn;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.actions.Resign;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.events.DiceRolled;
import io.github.catanengine.events.ResourcesProduced;
import io.github.catanengine.fixtures.HouseRule;
import io.github.catanengine.fixtures.HouseRule.Act;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.json.GameJson;
import io.github.catanengine.laws.Configs;
import io.github.catanengine.laws.Resignations;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Turn;
import io.github.catanengine.record.GameRecord;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantRegistry;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResigningTest {
  private static final Phase VOTE = Phase.named("vote");

  public record Concede(Player player) implements Action {}

  @Test
  void cardsGoToTheBankAndTheTurnPasses() {
    Scene.of("has red cards 2 ore; has red development knight; turn red rolled")
        .play("red resign")
        .tells(
            "red resigns", "2 ore from red to the bank", "red ends the turn", "blue's turn begins")
        .awaits(Phase.ROLL, BLUE)
        .refuses("red resign; red roll; red offer 1 ore for 1 wool", RESIGNED);
  }

  @Test
  void theirTurnsPassAndRoundsCountAsBefore() {
    Scene scene =
        Scene.of("turn red rolled")
            .play("blue resign; white resign")
            .awaits(Phase.MAIN, RED)
            .play("red end")
            .awaits(Phase.ROLL, ORANGE)
            .play("orange roll -> 1 1; orange end; red roll -> 1 1; red end")
            .awaits(Phase.ROLL, ORANGE);
    assertThat(scene.game().round()).isEqualTo(2);
  }

  @Test
  void theirBuildingsStandButNeitherProduceNorAreRobbed() {
    Scene scene = Scene.of("option setup=beginner first-player=listed").play("blue resign");
    for (int die = 1; die <= 6; die++) {
      for (int other = 1; other <= 6; other++) {
        Events roll = scene.game().apply(Roll.of(RED), Outcome.dice(die, other));
        assertThat(roll.ofType(ResourcesProduced.class)).noneMatch(it -> it.player().equals(BLUE));
      }
    }
    scene
        .scores(BLUE, 2)
        .play("red roll -> 3 4")
        .refuses("red robber c2 blue", ROBBER_VICTIM)
        .allows("red robber c2 orange");
  }

  @Test
  void othersStillDiscardButTheRobberStays() {
    Scene scene =
        Scene.of("has red cards 8 ore; has blue cards 8 wool; turn red")
            .play("red roll -> 3 4; red resign")
            .awaits(Phase.DISCARD, BLUE)
            .play("blue discard 4 wool")
            .awaits(Phase.ROLL, BLUE);
    assertThat(scene.game().robber()).isEqualTo(scene.game().board().robberStart());
  }

  @Test
  void offersCloseOrGoOnWithoutThem() {
    Scene.of("has red cards 2 wool; has blue cards 1 ore; has white cards 1 ore; turn red rolled")
        .play("red offer 1 wool for 1 ore; blue accept red; blue resign; orange resign")
        .awaits(Phase.MAIN, WHITE, RED)
        .refuses("red offer 1 wool for 1 ore to blue", WRONG_PARTNER)
        .play("red offer 2 wool for 1 ore; white accept red")
        .holds(RED, "1 ore");
  }

  @Test
  void awardsPassOnAndTheirScoreWinsNothing() {
    Scene.of(
            "option victory-points=3; has blue knights 4; has white knights 3;"
                + " has blue cities a1.S c1.S; turn red rolled")
        .awards(Award.LARGEST_ARMY, BLUE)
        .play("blue resign")
        .awards(Award.LARGEST_ARMY, WHITE)
        .play("red end")
        .awaits(Phase.ROLL, WHITE);
  }

  @Test
  void theLastPlayerWinsEvenInTheSetUp() {
    Scene scene =
        Scene.of("")
            .play("red resign; white resign; blue resign")
            .refuses("orange resign", GAME_OVER);
    assertThat(scene.game().winners()).containsExactly(ORANGE);
  }

  @Test
  void theSetUpGoesOnWithoutThem() {
    Scene.of("")
        .play("red roll -> 6 6; blue roll -> 5 5; red resign; white roll -> 1 1; orange resign")
        .awaits(Phase.SETUP_SETTLEMENT, BLUE);
    Scene.of("option first-player=listed")
        .play("red settle a1.S; blue resign; red resign")
        .awaits(Phase.SETUP_SETTLEMENT, WHITE);
  }

  @Test
  void partnersWhoAreLeftWinTogether() {
    Variant teams =
        HouseRule.of(
            rules ->
                rules.winners(
                    (game, usual) ->
                        usual.stream()
                            .flatMap(one -> Stream.of(one, game.playersFrom(one).get(2)))
                            .collect(Collectors.toSet())));
    assertThat(Scene.of("turn red", teams).play("blue resign; orange resign").game().winners())
        .containsExactly(RED, WHITE);
    assertThat(Scene.of("turn red", teams).play("blue resign; white resign").game().winners())
        .isEmpty();
  }

  @Test
  void anEndingThatNamesOnlyThemGoesToTheBestOfTheRest() {
    Variant timed =
        HouseRule.of(
            rules -> rules.winners((game, usual) -> game.turnNumber() > 1 ? Set.of(WHITE) : usual));
    Scene scene =
        Scene.of("has orange settlements a1.S; turn red rolled", timed)
            .play("white resign; red end");
    assertThat(scene.game().winners()).containsExactly(ORANGE);
  }

  /** Choice 0 resumes, 1 does nothing, and with no choices the action is unlisted. */
  @ParameterizedTest
  @CsvSource({"0, 0", "0, 1", "0, 2", "1, 2"})
  void noInterruptionWaitsForThem(int from, int to) {
    Variant vote =
        HouseRule.of(
            rules -> {
              rules.on(DiceRolled.class, (table, rolled) -> table.interrupt(VOTE, List.of(BLUE)));
              rules
                  .action(Act.CODEC)
                  .during(VOTE)
                  .listed(who -> IntStream.range(from, to).mapToObj(n -> new Act(who, n)).toList())
                  .does(
                      (table, act) -> {
                        if (act.number() == 0) {
                          table.resume(VOTE);
                        }
                      });
            });
    Scene.of("turn red", vote).play("red roll -> 1 1; blue resign").awaits(Phase.MAIN, RED);
  }

  @Test
  void aVariantCannotKeepTheGameWithThem() {
    Variant clinging =
        HouseRule.of(
            rules -> {
              rules.nextTurn((game, usual) -> Turn.regular(RED));
              rules.require(
                  Action.class,
                  Requirement.of(Refusal.Code.NOT_ALLOWED, (game, any) -> false, "no"));
            });
    Scene.of("turn red", clinging).play("red resign").awaits(Phase.ROLL, BLUE);
  }

  @Test
  void aPlayerMayBeNamedResign() {
    History game =
        GameRecord.parse("catan 1\nplayers resign blue\nseed 1\nresign roll\nresign resign\n");
    assertThat(game.state().winners()).map(Player::name).containsExactly("blue");
    assertThat(GameRecord.parse(GameRecord.write(game))).isEqualTo(game);
  }

  @Test
  void aVariantKeepsItsOwnVerb() {
    Variant own =
        HouseRule.of(
            rules ->
                rules
                    .action(Codec.of(Concede.class).named("resign"))
                    .during(Phase.MAIN)
                    .does((table, concede) -> table.endTurn()));
    Scene scene = Scene.of("turn red rolled", own).play("red resign; white resign-game");
    assertThat(scene.history().actions()).containsExactly(new Concede(RED), Resign.of(WHITE));
    GameConfig config = scene.game().config();
    GameJson json = GameJson.standard();
    assertThat(scene.history().actions())
        .allMatch(it -> json.readAction(config, json.write(config, it)).equals(it));
  }

  @Test
  void aResignationMakesNoActionStale() {
    Scene scene = Scene.of("turn red rolled").play("blue resign");
    assertThat(scene.history().checkVersion(EndTurn.of(RED), 0)).isEmpty();
    assertThat(scene.play("red end").history().checkVersion(Resign.of(RED), 0)).isEmpty();
  }

  @Property(seed = "1", tries = 3, shrinking = ShrinkingMode.OFF)
  void playersResignAtAnyMoment(@ForAll("configs") GameConfig config) {
    assertThat(Resignations.assertSound(config, VariantRegistry.empty(), 200)).contains(Phase.MAIN);
  }

  @Provide
  Arbitrary<GameConfig> configs() {
    return Configs.base();
  }
}
