package io.github.catanengine.rules;

import static io.github.catanengine.actions.Refusal.Code.IMPOSSIBLE_OUTCOME;
import static io.github.catanengine.actions.Refusal.Code.NOT_YOUR_TURN;
import static io.github.catanengine.cards.DevelopmentCard.MONOPOLY;
import static io.github.catanengine.cards.Resource.WOOL;
import static io.github.catanengine.fixtures.Scene.BLUE;
import static io.github.catanengine.fixtures.Scene.RED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.catanengine.Events;
import io.github.catanengine.GameState;
import io.github.catanengine.Position;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.BuyCard;
import io.github.catanengine.actions.EndTurn;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.actions.RefusedException;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.model.Phase;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ChanceTest {
  private static final Action ROLL = Roll.of(RED);

  private static Scene theft() {
    return Scene.of("has blue settlements a1.N; has blue cards 1 brick 3 wool 2 ore; turn red")
        .play("red roll -> 3 4");
  }

  @Test
  void theDiceHaveThirtySixEqualThrows() {
    Odds odds = Scene.of("turn red").game().outcomes(ROLL);
    assertThat(odds.outcomes()).hasSize(36).allMatch(dice -> odds.weight(dice) == 1);
    assertThat(odds.filter(dice -> dice.total() == 7).totalWeight()).isEqualTo(6);
  }

  @Test
  void aDrawFollowsTheCountsOfTheDeck() {
    Scene scene =
        Scene.of(
            "has blue played monopoly monopoly; has blue knights 1; has red cards 1 wool 1 grain 1 ore; turn red rolled");
    assertThat(scene.game().outcomes(BuyCard.of(RED)))
        .hasToString("{knight=13, victory-point=5, road-building=2, year-of-plenty=2} of 22");
    for (DevelopmentCard card : scene.game().deck()) {
      assertThat(scene.game().apply(BuyCard.of(RED), card.outcome()).state().developmentCards(RED))
          .containsExactly(card);
    }
    assertThat(scene.game().check(BuyCard.of(RED), MONOPOLY.outcome()))
        .contains(Refusal.of(IMPOSSIBLE_OUTCOME, "the deck holds no monopoly"));
  }

  @Test
  void aTheftFollowsTheVictimsHand() {
    Scene scene = theft();
    Action rob = scene.action("red robber a1 blue");
    assertThat(scene.game().outcomes(rob)).hasToString("{brick=1, wool=3, ore=2} of 6");
    for (int seed = 0; seed < 20; seed++) {
      for (Events step :
          List.of(
              scene.game().withSeed(seed).apply(rob), scene.game().apply(rob, new Random(seed)))) {
        assertThat(step.state().hand(RED)).hasToString("1 " + step.outcome().orElseThrow());
      }
    }
    assertThat(scene.game().outcomes(scene.action("red robber e4")).isEmpty()).isTrue();
  }

  @Test
  void anImpossibleOutcomeIsRefusedButTheActionIsJudgedFirst() {
    GameState game = Scene.of("turn red").game();
    for (Outcome outcome :
        List.of(Outcome.dice(9, 9), Outcome.dice(0, 6), Outcome.dice(7), WOOL.outcome())) {
      assertThat(
              catchThrowableOfType(RefusedException.class, () -> game.apply(ROLL, outcome))
                  .refusal()
                  .code())
          .isEqualTo(IMPOSSIBLE_OUTCOME);
    }
    assertThat(game.check(ROLL, Outcome.dice(6, 6))).isEmpty();
    assertThat(game.check(Roll.of(BLUE), Outcome.dice(9, 9)).map(Refusal::code))
        .contains(NOT_YOUR_TURN);
    assertThatExceptionOfType(RefusedException.class)
        .isThrownBy(() -> game.outcomes(Roll.of(BLUE)));
    assertThat(Scene.of("turn red rolled").game().check(EndTurn.of(RED), Outcome.dice(1, 1)))
        .contains(Refusal.of(IMPOSSIBLE_OUTCOME, "that action leaves nothing to chance"));
  }

  @Test
  void aSeededOutcomeDependsOnlyOnHowManyCameBefore() {
    Scene seeded = Scene.of("").play("red roll; blue roll; white roll");
    Scene supplied = Scene.of("").play("red roll -> 1 1; blue roll -> 6 6; white roll");
    Scene inPlay =
        Scene.of("turn red")
            .play("red roll -> 1 1; red end; blue roll -> 1 1; blue end; white roll");
    assertThat(supplied.last().outcome()).isEqualTo(seeded.last().outcome());
    assertThat(inPlay.game().lastRoll()).isEqualTo(seeded.last().outcome());
  }

  @Test
  void aHostsGeneratorIsAskedOnlyForALegalActionWithAnOutcome() {
    RandomGenerator untouchable =
        () -> {
          throw new AssertionError("drawn");
        };
    GameState game = Scene.of("turn red rolled").game();
    assertThat(game.apply(EndTurn.of(RED), untouchable).outcome()).isEmpty();
    assertThatExceptionOfType(RefusedException.class)
        .isThrownBy(() -> game.apply(ROLL, untouchable));
    GameState start = Scene.of("turn red").game();
    Random random = new Random(1);
    assertThat(
            Stream.generate(() -> start.apply(ROLL, random).state().lastRoll())
                .limit(500)
                .distinct())
        .hasSize(36);
  }

  @Test
  void withoutASeedTheHostSuppliesEveryOutcome() {
    GameState game = Position.of(Scene.config().withoutSeed().build()).build();
    assertThat(game.check(ROLL)).isEmpty();
    assertThatIllegalStateException()
        .isThrownBy(() -> game.apply(ROLL))
        .withMessageContaining("no seed");
    Scene.of(game).play("red roll -> 1 1; red end").awaits(Phase.ROLL, BLUE);
  }

  @Test
  void neighbouringSeedsGiveUnrelatedDice() {
    GameState game = Scene.of("").game();
    int same = 0;
    for (int seed = 0; seed < 1_800; seed++) {
      Events first = game.withSeed(seed).apply(ROLL);
      Optional<Outcome> neighbor = game.withSeed(seed + 1L).apply(ROLL).outcome();
      same += neighbor.equals(first.outcome()) ? 1 : 0;
      same += neighbor.equals(first.state().apply(Roll.of(BLUE)).outcome()) ? 1 : 0;
    }
    assertThat(same).isBetween(60, 140); // 100 by chance, give or take 10.
  }
}
