package io.github.catanengine;

import static io.github.catanengine.cards.Resource.ORE;
import static io.github.catanengine.fixtures.Scene.BLUE;
import static io.github.catanengine.fixtures.Scene.RED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.catanengine.actions.RefusedException;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.events.DiceRolled;
import io.github.catanengine.fixtures.HouseRule;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.model.Phase;
import io.github.catanengine.spi.Variant;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class PlayoutTest {
  private static void playOn(Playout playout, int steps, Random random) {
    for (int i = 0; i < steps && !playout.isOver(); i++) {
      playout.apply(playout.move(random.nextInt(playout.listMoves())));
    }
  }

  @Tag("slow")
  @Test
  void aStepOfTheBaseGameAllocatesNothing() {
    com.sun.management.ThreadMXBean thread =
        (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    GameState start = GameState.start(Scene.config().board(NamedBoard.VARIABLE).build());
    Playout playout = start.playout();
    Random random = new Random();
    long least = Long.MAX_VALUE;
    // The first round loads classes, and in any round the JVM may allocate for its compiler.
    for (int round = 0; round < 5 && least > 0; round++) {
      random.setSeed(1);
      long before = thread.getCurrentThreadAllocatedBytes();
      for (int game = 0; game < 20; game++) {
        playout.reset(start);
        playout.reseed(game);
        playOn(playout, 5_000, random);
      }
      least = Math.min(least, thread.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(playout.version()).isGreaterThan(100);
    assertThat(least).isZero();
  }

  @Test
  void copiesStatesAndTheOriginAreIndependent() {
    GameState start = GameState.start(Scene.config().build());
    Playout playout = start.playout();
    playOn(playout, 100, new Random(1));
    Playout copy = playout.copy();
    GameState snapshot = playout.state();
    playOn(playout, 500, new Random(2));
    assertThat(copy.state()).isEqualTo(snapshot).isNotEqualTo(playout.state());
    playOn(copy, 500, new Random(2));
    assertThat(copy.state()).isEqualTo(playout.state());
    assertThat(start).isEqualTo(GameState.start(Scene.config().build()));
  }

  @Test
  void aResetTakesOnAnyGame() {
    Variant generous =
        HouseRule.of(
            rules ->
                rules.on(
                    DiceRolled.class,
                    (table, roll) -> table.moveRobber(table.board().robberStart())));
    Playout playout = Scene.of("").game().playout();
    for (GameState other :
        List.of(
            Scene.of("players red blue; row a1 desert, hills 6, forest 5").game(),
            Scene.of("", generous).game(),
            Scene.of("board random").game())) {
      Playout fresh = other.playout();
      playout.reset(fresh);
      playOn(playout, 300, new Random(3));
      assertThat(fresh.state()).isEqualTo(other);
      playOn(fresh, 300, new Random(3));
      assertThat(playout.state()).isEqualTo(fresh.state());
    }
  }

  @Test
  void aResetForgetsTheOutcomeOfAnActionThatAVariantBrokeOff() {
    Variant fussy =
        HouseRule.of(
            rules ->
                rules.on(
                    DiceRolled.class,
                    (table, roll) ->
                        table.payForPurchase(Cards.of(roll.dice().total() / 12, ORE))));
    GameState game = Scene.of("turn red", fussy).game();
    Playout playout = game.playout();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> playout.apply(Roll.of(RED), Outcome.dice(6, 6)));
    playout.reset(game);
    playOn(playout, 1, new Random(1));
    assertThat(playout.state()).isEqualTo(game.apply(Roll.of(RED)).state());
  }

  @Test
  void aMoveFromAnOldListIsCheckedAgain() {
    Playout playout = Scene.of("turn red").game().playout();
    assertThat(playout.listMoves()).isOne();
    int roll = playout.move(0);
    assertThat(playout.isLegal(roll)).isTrue();
    assertThat(playout.outcomes(roll)).isEqualTo(Odds.twoDice());
    playout.apply(roll, Outcome.dice(1, 1));
    assertThat(playout.isLegal(roll)).isFalse();
    assertThatExceptionOfType(RefusedException.class).isThrownBy(() -> playout.apply(roll));
    assertThatExceptionOfType(IndexOutOfBoundsException.class).isThrownBy(() -> playout.move(0));
  }

  @Test
  void aVariantsMoveIsJudgedByNumberToo() {
    Variant rule =
        HouseRule.of(
            rules ->
                rules
                    .action(HouseRule.Act.CODEC)
                    .during(Phase.ROLL)
                    .listed(player -> List.of(new HouseRule.Act(player, 0)))
                    .does((table, act) -> {}));
    Playout playout = Scene.of("turn red", rule).game().playout();
    assertThat(playout.isLegal(playout.move(playout.listMoves() - 1))).isTrue();
  }

  @Test
  void aNumberOutsideTheIndexIsNobodysMove() {
    GameState game = Scene.of("turn blue").game();
    ActionIndex index = ActionIndex.of(game.config());
    Playout playout = game.playout();
    for (int move : new int[] {-1, -index.size(), index.size(), Integer.MAX_VALUE}) {
      assertThatExceptionOfType(IndexOutOfBoundsException.class)
          .isThrownBy(() -> playout.apply(move));
      assertThatExceptionOfType(IndexOutOfBoundsException.class)
          .isThrownBy(() -> index.action(BLUE, move));
    }
  }

  @Test
  void withoutASeedARollIsNotMade() {
    GameState game = Position.of(Scene.config().withoutSeed().build()).build();
    Playout playout = game.playout();
    assertThatIllegalStateException().isThrownBy(() -> playOn(playout, 1, new Random(1)));
    assertThat(playout.state()).isEqualTo(game);
  }
}
