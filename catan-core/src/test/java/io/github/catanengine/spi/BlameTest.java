package io.github.catanengine.spi;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.GameState;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.BuyCard;
import io.github.catanengine.actions.EndTurn;
import io.github.catanengine.actions.MoveRobber;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.board.Hex;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.events.DiceRolled;
import io.github.catanengine.fixtures.HouseRule;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** A refusal says which rule forbids the action or its outcome. */
class BlameTest {
  private static final Player RED = Player.of(0, "red");

  private static String why(GameState game, Action action, Outcome outcome) {
    return game.check(action, outcome).orElseThrow().message();
  }

  @Test
  void aThrowThatAVariantRulesOut() {
    GameState game =
        Scene.of(
                "turn red",
                HouseRule.named("a-idle", rules -> rules.rollOdds((any, usual) -> usual)),
                HouseRule.named(
                    "no-twos",
                    rules ->
                        rules.rollOdds((any, usual) -> usual.filter(dice -> dice.total() > 2))),
                HouseRule.named("z-idle", rules -> rules.rollOdds((any, usual) -> usual)))
            .game();
    assertThat(why(game, Roll.of(RED), Outcome.dice(1, 1)))
        .isEqualTo("no-twos does not let 1 1 come up now");
    assertThat(why(game, Roll.of(RED), Outcome.dice(1, 7))).isEqualTo("1 7 cannot come up here");
  }

  @Test
  void aCardThatIsNotThere() {
    Scene scene =
        Scene.of(
            "has red cards 1 ore 1 wool 1 grain; has red development knight; has blue development monopoly monopoly; has blue settlements a1.N; has blue cards 1 ore; turn red rolled");
    assertThat(why(scene.game(), BuyCard.of(RED), Outcome.named("monopoly")))
        .isEqualTo("the deck holds no monopoly");
    GameState robbing = scene.play("red knight").game();
    assertThat(
            why(
                robbing,
                MoveRobber.of(RED, Hex.parse("a1"), robbing.player("blue")),
                Outcome.named("wool")))
        .isEqualTo("blue holds no wool");
  }

  @Test
  void aHexThatAVariantRulesOut() {
    GameState game =
        Scene.of(
                "turn red",
                HouseRule.named(
                    "only-a1", rules -> rules.robberHexes((any, usual) -> Set.of(Hex.parse("a1")))),
                HouseRule.named("z-idle", rules -> rules.robberHexes((any, usual) -> usual)))
            .play("red roll -> 3 4")
            .game();
    assertThat(game.check(MoveRobber.of(RED, Hex.parse("a2"))).orElseThrow().message())
        .isEqualTo("only-a1 keeps the robber off a2");
    assertThat(game.check(MoveRobber.of(RED, Hex.parse("c3"))).orElseThrow().message())
        .isEqualTo("the robber must leave c3");
  }

  @Test
  void aVariantsPhaseNamesItsVerbs() {
    Phase vote = Phase.named("vote");
    Variant rule =
        HouseRule.of(
            rules -> {
              rules
                  .action(HouseRule.Act.CODEC)
                  .during(vote)
                  .does((table, act) -> table.resume(vote));
              rules.on(DiceRolled.class, (table, roll) -> table.interrupt(vote, List.of(RED)));
            });
    GameState game = Scene.of("turn red", rule).play("red roll -> 1 1").game();
    assertThat(game.check(EndTurn.of(RED)).orElseThrow().message())
        .isEqualTo("the game is waiting for red in the phase vote, which allows act");
  }
}
