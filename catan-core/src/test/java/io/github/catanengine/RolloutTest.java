package io.github.catanengine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import io.github.catanengine.actions.Action;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.fixtures.HouseRule;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Variant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RolloutTest {
  private static final int ROUNDS_A_MOVE = 400;

  record Tick(Player player, boolean loud) implements Action {}

  private static GameState start() {
    return GameState.start(Scene.config().board(NamedBoard.VARIABLE).seed(3).build());
  }

  /** Plays on to the first list of a phase that has several moves, none of them left to chance. */
  private static GameState firstChoiceIn(Phase phase) {
    Random random = new Random(5);
    GameState game = start();
    while (!game.phase().equals(phase) || game.legalActions().size() < 3 || hasChance(game)) {
      List<Action> legal = game.legalActions();
      game = game.apply(legal.get(random.nextInt(legal.size()))).state();
    }
    return game;
  }

  private static boolean hasChance(GameState game) {
    return game.legalActions().stream().anyMatch(action -> !game.outcomes(action).isEmpty());
  }

  /** Holds the positions that some moves reach to their exact odds, by Pearson's chi-squared. */
  private static void assertUniform(GameState game, int moves) {
    Map<Long, Double> odds = new HashMap<>();
    spread(game, moves, 1, odds);
    int rounds = ROUNDS_A_MOVE * odds.size();
    Multiset<Long> reached = HashMultiset.create();
    Playout playout = game.playout();
    for (int seed = 0; seed < rounds; seed++) {
      playout.reset(game);
      assertThat(playout.rollOut(seed, moves)).isEqualTo(moves);
      reached.add(playout.positionKey());
    }
    double chiSquared = 0;
    for (Map.Entry<Long, Double> position : odds.entrySet()) {
      double expected = position.getValue() * rounds;
      chiSquared += Math.pow(reached.count(position.getKey()) - expected, 2) / expected;
    }
    int freedom = odds.size() - 1;
    assertThat(reached.elementSet()).isEqualTo(odds.keySet());
    assertThat(chiSquared).isLessThan(freedom + 5 * Math.sqrt(2.0 * freedom));
  }

  private static void spread(GameState game, int moves, double share, Map<Long, Double> odds) {
    if (moves == 0) {
      odds.merge(game.positionKey(), share, Double::sum);
      return;
    }
    List<Action> legal = game.legalActions();
    for (Action action : legal) {
      Odds chance = game.outcomes(action);
      if (chance.isEmpty()) {
        spread(game.apply(action).state(), moves - 1, share / legal.size(), odds);
      }
      for (Outcome outcome : chance.outcomes()) {
        double part = share / legal.size() * chance.probability(outcome);
        spread(game.apply(action, outcome).state(), moves - 1, part, odds);
      }
    }
  }

  @Test
  void eachLegalMoveIsPickedEquallyOften() {
    for (Phase phase : List.of(Phase.SETUP_SETTLEMENT, Phase.DISCARD, Phase.MAIN)) {
      assertUniform(firstChoiceIn(phase), 1);
    }
  }

  @Test
  void picksDependNeitherOnEachOtherNorOnChance() {
    assertUniform(firstChoiceIn(Phase.SETUP_SETTLEMENT), 2);
    assertUniform(firstChoiceIn(Phase.MAIN), 3);
  }

  @Test
  void aVariantsMovesAreAmongThem() {
    Counter ticks = Counter.named("ticks");
    Variant clock =
        HouseRule.of(
            rules -> {
              rules.counter(ticks);
              rules
                  .action(Tick.class)
                  .during(Phase.MAIN)
                  .does((table, tick) -> table.add(ticks, tick.player(), tick.loud() ? 2 : 1));
            });
    GameState game = Position.of(Scene.config(clock).build()).afterRoll(Scene.RED).build();
    assertThat(game.legalActions()).hasSize(3);
    assertUniform(game, 1);
  }

  @Test
  void itStopsAtAWinAndASeedRepeatsIt() {
    Playout one = start().playout();
    int moves = one.rollOut(7, 100_000);
    assertThat(one.isOver()).isTrue();
    assertThat(one.version()).isEqualTo(moves);
    assertThat(one.rollOut(8, 10)).isZero();

    Playout same = start().withSeed(99).playout();
    same.rollOut(7, moves);
    assertThat(same.positionKey()).isEqualTo(one.positionKey());
    Playout other = start().playout();
    other.rollOut(8, moves);
    assertThat(other.positionKey()).isNotEqualTo(one.positionKey());
  }

  @Test
  void itEmptiesTheListAndTakesNoNegativeLimit() {
    Playout playout = start().playout();
    playout.listMoves();
    assertThat(playout.rollOut(1, 20)).isEqualTo(20);
    assertThatIndexOutOfBoundsException().isThrownBy(() -> playout.move(0));
    GameState before = playout.state();
    assertThatIllegalArgumentException().isThrownBy(() -> playout.rollOut(2, -1));
    assertThat(playout.state()).isEqualTo(before);
  }
}
