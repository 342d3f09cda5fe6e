package io.github.catanengine.spi;

import static io.github.catanengine.cards.Resource.ORE;
import static io.github.catanengine.fixtures.Scene.BLUE;
import static io.github.catanengine.fixtures.Scene.RED;
import static io.github.catanengine.fixtures.Scene.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.catanengine.GameState;
import io.github.catanengine.Playout;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.BuildRoad;
import io.github.catanengine.actions.EndTurn;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Side;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.events.DiceRolled;
import io.github.catanengine.fixtures.HouseRule;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Round;
import io.github.catanengine.model.Step;
import io.github.catanengine.model.Task;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** The sequence of steps, and the steps that variants schedule. */
class StepsTest {
  private static final Step ASK = Step.named("ask");

  record Answer(Player player) implements Action {}

  record Pass(Player player) implements Action {}

  private final List<String> trace = new ArrayList<>();

  private void note(StepRule step, String name) {
    step.does((table, player) -> trace.add(name));
  }

  private static Variant asking(Consumer<Rules> more) {
    return HouseRule.of(
        rules -> {
          rules.action(Answer.class).answers(ASK);
          more.accept(rules);
        });
  }

  private GameState start(Variant... variants) {
    return GameState.start(
        Scene.config(variants)
            .option("first-player", "listed")
            .option("setup", "beginner")
            .build());
  }

  @Test
  void stepsComeWhereTheyArePlacedAndOtherwiseInTheVariantsOrder() {
    Step gold = Step.named("gold");
    Variant first =
        HouseRule.named(
            "a",
            rules -> {
              note(
                  rules.step("aqueduct").after(Step.PRODUCTION, gold, Step.named("absent")),
                  "aqueduct");
              note(rules.step("start").before(Step.OPENING_ROLL), "start");
              note(rules.step("end").after(Step.MAIN), "end");
              note(rules.step("drafted").before(Step.TURN), "drafted");
            });
    Variant second =
        HouseRule.named(
            "b",
            rules -> {
              note(rules.step(gold).after(Step.PRODUCTION).before(Step.MAIN), "gold");
              note(rules.step("early").before(gold), "early");
              note(rules.step("event").before(Step.SEVEN), "event");
              note(rules.step("dawn").after(Step.TURN), "dawn");
              note(rules.step("rolled").before(Step.MAIN), "rolled");
              note(rules.step("chosen").after(Step.OPENING_ROLL), "chosen");
            });
    GameState game = start(first, second);
    assertThat(trace).containsExactly("start", "chosen", "drafted", "dawn");
    trace.clear();
    game = game.apply(Roll.of(RED), Outcome.dice(1, 1)).state();
    assertThat(trace).containsExactly("event", "early", "gold", "aqueduct", "rolled");
    trace.clear();
    game = game.apply(EndTurn.of(RED)).state().apply(Roll.of(BLUE), Outcome.dice(3, 4)).state();
    assertThat(trace).as("a 7 has no production").containsExactly("end", "dawn", "event");
    game.apply(game.legalActions().get(0));
    assertThat(trace).endsWith("event", "rolled");
  }

  @Test
  void anOrderThatCannotBeIsRefused() {
    List<Consumer<Rules>> mistakes =
        List.of(
            rules -> note(rules.step("late").after(Step.MAIN).before(Step.DICE), ""),
            rules -> note(rules.step("robbing").after(Step.ROBBER), ""),
            rules -> {
              note(rules.step("one").after(Step.DICE, Step.named("two")), "");
              note(rules.step("two").after(Step.DICE, Step.named("one")), "");
            },
            rules -> rules.step("idle").after(Step.DICE),
            rules -> rules.step("discard"),
            rules -> note(rules.step(Step.MAIN), ""),
            rules -> rules.step(Step.TURN).skipWhen((game, player) -> true),
            rules -> rules.step(Step.ROBBER).replace((table, usual) -> {}),
            rules -> rules.step(ASK).answeredBy(Roll.class),
            rules -> rules.action(Answer.class).answers(Step.DICE));
    for (Consumer<Rules> mistake : mistakes) {
      assertThatIllegalArgumentException().isThrownBy(Scene.config(HouseRule.of(mistake))::build);
    }
  }

  @Test
  void aStepBeforeProductionHoldsUpTheRoll() {
    Scene.of(
            "has red settlements c5.N; turn red",
            asking(
                rules ->
                    rules.step(ASK).before(Step.PRODUCTION).awaits(game -> List.of(WHITE, BLUE))))
        .play("red roll -> 4 4")
        .tells("red rolls 8", "due: ask for white; ask for blue", "next comes production")
        .awaits(ASK.phase(), WHITE)
        .refuses("blue answer", Refusal.Code.NOT_YOUR_TURN)
        .refuses(
            "white end",
            Refusal.Code.WRONG_PHASE,
            "the game is waiting for white in the phase ask, which allows answer")
        .play("white answer")
        .holds(RED, "none")
        .play("blue answer")
        .holds(RED, "1 ore")
        .awaits(Phase.MAIN, RED);
  }

  @Test
  void laterStepsSeeWhoWasPaidWhileTheyWaited() {
    List<Object> seen = new ArrayList<>();
    Variant rule =
        HouseRule.of(
            rules -> {
              rules.step(ASK).after(Step.PRODUCTION).awaits(game -> List.of(BLUE));
              rules
                  .action(Answer.class)
                  .answers(ASK)
                  .does((table, answer) -> table.produce(BLUE, Cards.of(ORE)));
              rules.afterProduction(
                  (table, paid) ->
                      seen.add(
                          List.of(paid.numbers(), List.copyOf(paid.hexes()), paid.emptyHanded())));
            });
    Scene scene =
        Scene.of("robber d2; players red blue white; has red settlements c5.N; turn white", rule)
            .play("white roll -> 4 4; blue answer");
    assertThat(seen).containsOnly(List.of(List.of(8), List.of(Hex.parse("c5")), List.of(WHITE)));
    assertThat(scene.game().production().emptyHanded()).isEmpty();
  }

  @Test
  void aNumberJoinsTheRollsProductionUnlessAStepHasFollowedIt() {
    List<List<Integer>> seen = new ArrayList<>();
    Variant rule =
        HouseRule.of(
            rules -> {
              HouseRule.act(rules, List.of(table -> table.produce(8)));
              rules.on(DiceRolled.class, (table, roll) -> table.produce(12));
              rules.afterProduction(
                  (table, paid) -> {
                    seen.add(paid.numbers());
                    if (paid.numbers().contains(2)) {
                      table.produce(3);
                    }
                  });
            });
    GameState game = Scene.of("has red settlements c5.N; turn red", rule).game();
    game = game.apply(Roll.of(RED), Outcome.dice(1, 1)).state();
    game = game.apply(new HouseRule.Act(RED, 0)).state();
    assertThat(seen).containsExactly(List.of(2, 12), List.of(3), List.of(8));
    assertThat(game.hand(RED)).isEqualTo(Cards.of(ORE));
  }

  @Test
  void aStepCanBeKeptToSomeNumbers() {
    Variant rule =
        HouseRule.of(
            rules ->
                note(
                    rules
                        .step("mine")
                        .after(Step.PRODUCTION)
                        .onlyForNumbersOf(List.of(Hex.parse("c5"))),
                    "mine"));
    GameState game = Scene.of("turn red", rule).game();
    game.apply(Roll.of(RED), Outcome.dice(3, 3));
    assertThat(trace).isEmpty();
    game.apply(Roll.of(RED), Outcome.dice(4, 4));
    assertThat(trace).containsExactly("mine");
  }

  @Test
  void aWinBetweenStepsEndsTheSequence() {
    Counter fame = Counter.named("fame").withPoints(10);
    Variant rule =
        HouseRule.of(
            rules -> {
              rules.counter(fame);
              rules
                  .step("fame")
                  .after(Step.DICE)
                  .does((table, player) -> table.add(fame, player, 1));
            });
    Scene.of("has red settlements c5.N; turn red", rule)
        .play("red roll -> 4 4")
        .awaits(Phase.GAME_OVER)
        .holds(RED, "none");
  }

  @Test
  void scheduledStepsGoAheadOfAllThatIsOwedAndKnowTheirSubject() {
    Step tally = Step.named("tally");
    Hex hex = Hex.parse("a1");
    Task both = Task.of(ASK, List.of(BLUE, WHITE), Optional.of(hex), 3);
    Variant rule =
        HouseRule.of(
            rules -> {
              rules
                  .action(Answer.class)
                  .answers(ASK)
                  .does((table, answer) -> trace.add("" + table.task().orElseThrow().number()));
              rules
                  .step(tally)
                  .does((table, player) -> trace.add(player + " " + table.task().orElseThrow()));
              rules.on(
                  DiceRolled.class,
                  (table, roll) ->
                      table.schedule(List.of(both, Task.of(tally, BLUE).withPlace(hex))));
            });
    Scene scene =
        Scene.of("turn red", rule).play("red roll -> 3 4").awaits(ASK.phase(), BLUE, WHITE);
    assertThat(scene.game().agenda()).hasSize(2).startsWith(both);
    scene
        .play("white answer")
        .awaits(ASK.phase(), BLUE)
        .play("blue answer")
        .awaits(Phase.ROBBER, RED);
    assertThat(trace).containsOnly("3", "blue tally at a1 for blue");
    assertThat(scene.game().task()).isEmpty();
  }

  @Test
  void aStepIsSkippedForWhoeverCanOnlyPassOrIsExcused() {
    Variant rule =
        HouseRule.of(
            rules -> {
              rules
                  .step(ASK)
                  .after(Step.DICE)
                  .awaits(Game::players)
                  .skipWhen((game, player) -> player.equals(BLUE));
              rules.action(Answer.class).answers(ASK).costs(Cards.of(ORE));
              rules.action(Pass.class).declines(ASK);
            });
    Scene scene =
        Scene.of("has blue cards 1 ore; has white cards 1 ore; turn red", rule)
            .play("red roll -> 1 1")
            .awaits(ASK.phase(), WHITE)
            .lists(WHITE, "answer; pass");
    assertThat(scene.game().canAnswer(ASK, BLUE)).isTrue();
    assertThat(scene.game().canAnswer(ASK, RED)).isFalse();
    scene.play("white answer").holds(WHITE, "none").awaits(Phase.MAIN, RED);
  }

  @Test
  void aPurchaseAnswersAStepForFreeWhileAwardsWait() {
    Side end = Side.parse("c4.NW");
    Variant rule =
        HouseRule.of(
            rules -> {
              rules.step(ASK).answeredBy(BuildRoad.class).holdsAwards();
              rules.action(Pass.class).declines(ASK);
              HouseRule.act(
                  rules,
                  List.of(
                      table -> {
                        table.schedule(ASK, RED);
                        table.removePiece(end);
                      }));
            });
    Scene scene =
        Scene.of("has red roads c2.NW c2.NE c3.NW c3.NE c4.NW; turn red rolled", rule)
            .play("red act 0")
            .hasRoad(RED, 4)
            .awards(Award.LONGEST_ROAD, RED)
            .refuses("red road a1.NE", Refusal.Code.NOT_CONNECTED);
    Scene.of(scene.game()).play("red pass").awards(Award.LONGEST_ROAD);
    scene.play("red road c1.NE").awards(Award.LONGEST_ROAD, RED).awaits(Phase.MAIN, RED);
  }

  @Test
  void actionsAnswerTheRobberAndFreeRoads() {
    Variant rule =
        HouseRule.of(
            rules -> {
              rules.action(Answer.class).answers(Step.ROBBER, Step.FREE_ROAD);
              rules.action(Pass.class).declines(Step.FREE_ROAD);
            });
    Scene.of("turn red", rule).play("red roll -> 3 4; red answer").awaits(Phase.MAIN, RED);
    Scene scene =
        Scene.of("has red development road-building; turn red", rule).play("red road-building");
    Scene.of(scene.game()).play("red pass").awaits(Phase.ROLL, RED);
    scene
        .play("red answer")
        .awaits(Phase.FREE_ROAD, RED)
        .play("red answer")
        .awaits(Phase.ROLL, RED);
  }

  private static Variant skipping(Step step) {
    return HouseRule.of(rules -> rules.step(step).skipWhen((game, player) -> player.equals(RED)));
  }

  @Test
  void theBaseGamesStepsCanBeSkipped() {
    Scene.of("", skipping(Step.OPENING_ROLL)).awaits(Phase.SETUP_SETTLEMENT, RED);
    Scene.of("option first-player=listed", skipping(Step.DRAFT)).awaits(Phase.ROLL, RED);
    Scene.of("turn orange rolled", skipping(Step.DICE)).play("orange end").awaits(Phase.MAIN, RED);
    Scene.of("has red settlements c5.N; turn red", skipping(Step.PRODUCTION))
        .play("red roll -> 4 4")
        .holds(RED, "none");
    Scene.of("turn red", skipping(Step.SEVEN)).play("red roll -> 3 4").awaits(Phase.MAIN, RED);
    Scene.of("turn red", skipping(Step.MAIN))
        .play("red roll -> 3 4")
        .awaits(Phase.ROBBER, RED)
        .play("red robber a1")
        .awaits(Phase.ROLL, BLUE);
    Scene.of("has red cards 8 ore; turn red", skipping(Step.ROBBER))
        .play("red roll -> 3 4; red discard 4 ore")
        .awaits(Phase.MAIN, RED);
    Scene.of("option first-player=listed", skipping(Step.FREE_ROAD))
        .play("red settle a1.N")
        .awaits(Phase.SETUP_SETTLEMENT, BLUE);
  }

  @Test
  void aStepCanBeReplaced() {
    Variant rule =
        HouseRule.of(
            rules -> {
              rules.step(Step.DICE).replace((table, usual) -> table.chooseDice(Outcome.dice(4, 4)));
              rules
                  .step(Step.PRODUCTION)
                  .replace(
                      (table, usual) -> {
                        usual.run();
                        table.give(RED, table.hand(RED));
                      });
            });
    Scene.of("has red settlements c5.N; turn red rolled", rule)
        .play("red end")
        .holds(RED, "2 ore")
        .awaits(Phase.MAIN, BLUE);
  }

  @Test
  void aTurnCanHaveTwoRolls() {
    Counter rolls = Counter.shared("rolls").forATurn();
    Variant rule =
        HouseRule.of(
            rules -> {
              rules.counter(rolls);
              rules
                  .step("again")
                  .before(Step.MAIN)
                  .does(
                      (table, player) -> {
                        table.add(rolls, 1);
                        if (table.count(rolls) < 2) {
                          table.rollAgain();
                        }
                      });
            });
    Scene.of("turn red", rule)
        .play("red roll -> 3 4; red robber a1")
        .awaits(Phase.ROLL, RED)
        .play("red roll -> 1 1; red end; blue roll -> 1 1")
        .awaits(Phase.ROLL, BLUE);
  }

  @Test
  void stepsThatNeverComeToAPlayerAreAnError() {
    Step again = Step.named("again");
    Variant rule =
        HouseRule.of(
            rules ->
                rules
                    .step(again)
                    .after(Step.DICE)
                    .does((table, player) -> table.schedule(again, player)));
    Playout playout = Scene.of("turn red", rule).game().playout();
    assertThatIllegalStateException()
        .isThrownBy(() -> playout.apply(Roll.of(RED)))
        .withMessageContaining("never come to a player");
  }

  @Test
  void theSetUpFollowsItsPlanOfRounds() {
    Variant rule =
        HouseRule.of(
            rules ->
                rules.setUp(
                    rounds ->
                        List.of(
                            rounds.get(1).withStartingCards(false),
                            rounds.get(0),
                            Round.clockwise().withBuilding(Piece.CITY).withStartingCards(true))));
    Scene scene =
        Scene.of("players red blue; option first-player=listed", rule)
            .play("blue settle a1.N; blue road a1.NE; red settle a3.N; red road a3.NE")
            .play("red settle e3.S; red road e3.SE; blue settle e5.S; blue road e5.SE")
            .holds(BLUE, "none")
            .play("red settle c5.NE");
    assertThat(scene.game().setupRound().orElseThrow().building()).isEqualTo(Piece.CITY);
    scene
        .holds(RED, "1 ore")
        .scores(RED, 4)
        .play("red road c5.E; blue settle c1.NW; blue road c1.W")
        .awaits(Phase.ROLL, RED);
    assertThat(scene.game().setupRound()).isEmpty();
  }
}
