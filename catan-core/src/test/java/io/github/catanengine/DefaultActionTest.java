package io.github.catanengine;

import static io.github.catanengine.fixtures.Scene.BLUE;
import static io.github.catanengine.fixtures.Scene.RED;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.actions.EndTurn;
import io.github.catanengine.actions.MoveRobber;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.events.DiceRolled;
import io.github.catanengine.fixtures.HouseRule;
import io.github.catanengine.fixtures.HouseRule.Act;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Pile;
import io.github.catanengine.model.Player;
import io.github.catanengine.record.GameRecord;
import io.github.catanengine.spi.ActionRule;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Table;
import io.github.catanengine.spi.Variant;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DefaultActionTest {
  private static final Phase RIDDLE = Phase.named("riddle");

  private static Optional<String> of(Scene scene, Player player) {
    GameState game = scene.game();
    return game.view(player).defaultAction().map(it -> GameRecord.line(game.config(), it));
  }

  /** Follows the defaults to the next turn, and returns how many that took. */
  private static int finishTurn(Scene scene) {
    int turn = scene.game().turnNumber();
    int steps = 0;
    for (; scene.game().turnNumber() == turn; steps++) {
      assertThat(steps).isLessThan(100);
      scene.play(scene.game().view(scene.game().awaited().get(0)).defaultAction().orElseThrow());
    }
    return steps;
  }

  /** Returns a rule whose roll is followed by an interruption with some numbered choices. */
  private static Scene riddle(int choices, BiConsumer<Table, Act> effect) {
    Variant rule =
        HouseRule.of(
            rules -> {
              rules.on(DiceRolled.class, (table, rolled) -> table.interrupt(RIDDLE, List.of(RED)));
              choose(rules, RIDDLE, choices).does(effect);
            });
    return Scene.of("has red cards 2 ore; has blue cards 2 ore; turn red", rule)
        .play("red roll -> 1 1");
  }

  private static ActionRule<Act> choose(Rules rules, Phase phase, int choices) {
    return rules
        .action(Act.CODEC)
        .during(phase)
        .listed(player -> IntStream.range(0, choices).mapToObj(n -> new Act(player, n)).toList());
  }

  private static void payAndResume(Table table, Player player) {
    table.move(Pile.hand(player), Pile.BANK, Cards.of(Resource.ORE));
    table.resume(RIDDLE);
  }

  @Test
  void itRollsDeclinesAndEnds() {
    Scene scene =
        Scene.of(
            "has red cards 4 wool; has blue cards 1 ore; has red development knight; turn red");
    assertThat(of(scene, RED)).contains("red roll");
    assertThat(of(scene, BLUE)).isEmpty();
    assertThat(scene.game().onlookerView().defaultAction()).isEmpty();
    scene.play("red roll -> 1 1; red offer 1 wool for 1 ore");
    assertThat(of(scene, BLUE)).contains("blue decline red");
    assertThat(of(scene, RED)).contains("red end");
  }

  @Test
  void itDiscardsWhatIsPlentifulAndRobsNobody() {
    Scene scene =
        Scene.of(
                "has red cards 5 wool 3 ore 1 brick; has red settlements a1.S;"
                    + " has blue settlements e5.N; has blue cards 1 ore; turn red")
            .play("red roll -> 3 4");
    assertThat(of(scene, RED)).contains("red discard 3 wool 1 ore");
    scene.play("red discard 3 wool 1 ore");
    MoveRobber move = (MoveRobber) scene.game().view(RED).defaultAction().orElseThrow();
    assertThat(scene.game().playersOn(move.hex())).isEmpty();
  }

  @Test
  void itPlaysTheWholeSetUp() {
    Scene scene = Scene.of("option first-player=listed");
    assertThat(finishTurn(scene)).isEqualTo(16);
    assertThat(scene.game().players()).allMatch(player -> scene.game().handSize(player) >= 2);
  }

  @Test
  void itFindsTheOneChoiceThatLeadsOn() {
    Scene scene =
        riddle(
            200,
            (table, act) -> {
              if (act.number() == 77) {
                table.resume(RIDDLE);
              }
            });
    finishTurn(scene);
    assertThat(scene.history().actions()).contains(new Act(RED, 77));
  }

  @Test
  void itTakesTheChoiceThatCostsNothing() {
    Scene scene =
        riddle(
            3,
            (table, act) -> {
              if (act.number() == 1) {
                table.resume(RIDDLE);
              } else {
                payAndResume(table, RED);
              }
            });
    assertThat(of(scene, RED)).contains("red act 1");
  }

  @Test
  void itPaysRatherThanPassADebtAroundForEver() {
    Scene scene =
        riddle(
            2,
            (table, act) -> {
              if (act.number() == 0) {
                payAndResume(table, act.player());
              } else {
                table.interrupt(RIDDLE, List.of(act.player().equals(RED) ? BLUE : RED));
              }
            });
    assertThat(finishTurn(scene)).isEqualTo(2);
  }

  @Test
  void itDoesWhatATurnCannotEndWithout() {
    Counter chores = Counter.named("chores");
    Variant rule =
        HouseRule.of(
            rules -> {
              rules.counter(chores);
              choose(rules, Phase.MAIN, 2)
                  .does((table, act) -> table.add(chores, RED, 1 - act.number()));
              rules.replace(
                  EndTurn.class,
                  (table, end, usual) -> {
                    if (table.count(chores, RED) > 0) {
                      usual.run();
                    }
                  });
            });
    assertThat(finishTurn(Scene.of("turn red rolled", rule))).isEqualTo(2);
  }
}
