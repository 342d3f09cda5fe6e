package io.github.catanengine.variants.dicedeck;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.catanengine.Events;
import io.github.catanengine.GameState;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.variants.Games;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiceDeckTest {
  private static final List<Outcome> ALL = Odds.twoDice().outcomes();
  private static final List<Outcome> SEVENS =
      ALL.stream().filter(dice -> dice.total() == 7).toList();

  private static GameState start(String variants) {
    return Games.play("players red blue\nboard beginner\nseed 1\n" + variants + "\nturn red")
        .state();
  }

  /** Plays on, with the seed's dice, until so many more rolls are made and the next is due. */
  private static GameState afterRolls(int rolls, GameState start) {
    GameState game = start;
    while (game.turnNumber() < start.turnNumber() + rolls) {
      game = game.apply(game.legalActions().get(0)).state();
    }
    return game;
  }

  private static List<Outcome> possibleRolls(GameState game) {
    Odds odds = game.outcomes(Roll.of(game.currentPlayer()));
    assertThat(odds.totalWeight()).isEqualTo(odds.outcomes().size());
    return odds.outcomes();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 5, 35})
  void theDeckShrinksByEachRollUntilItIsRebuilt(int left) {
    GameState game = start("variant dice-deck left=" + left);
    for (int pass = 0; pass < 2; pass++) {
      List<Outcome> expected = new ArrayList<>(ALL);
      while (expected.size() > left) {
        assertThat(possibleRolls(game))
            .isEqualTo(expected)
            .isEqualTo(DiceDeck.remaining(game.onlookerView()));
        game = afterRolls(1, game);
        expected.remove(game.lastRoll().orElseThrow());
      }
    }
  }

  @Test
  void earlySevensWaitInTheDeck() {
    GameState game = start("variant dice-deck\nvariant no-early-sevens");
    assertThat(possibleRolls(afterRolls(3, game))).hasSize(27).doesNotContainAnyElementsOf(SEVENS);
    assertThat(possibleRolls(afterRolls(4, game))).hasSize(32).containsAll(SEVENS);
  }

  @Test
  void aRollThatFindsOnlyForbiddenSevensRebuildsTheDeckFirst() {
    GameState game = afterRolls(30, start("variant dice-deck\nvariant no-early-sevens rounds=16"));
    assertThat(DiceDeck.remaining(game)).isEqualTo(SEVENS);
    assertThat(possibleRolls(game)).hasSize(30).doesNotContainAnyElementsOf(SEVENS);
    Events roll = game.apply(Roll.of(game.currentPlayer()), Outcome.dice(1, 2));
    assertThat(roll.list())
        .containsSubsequence(DiceDeckRebuilt.of(), DiceDrawn.of(Outcome.dice(1, 2)));
    assertThat(DiceDeck.remaining(roll.state())).hasSize(35).doesNotContain(Outcome.dice(1, 2));
  }

  @Test
  void sevensThatAreAllowedJustInTimeAreDrawn() {
    GameState game = afterRolls(30, start("variant dice-deck\nvariant no-early-sevens rounds=15"));
    assertThat(possibleRolls(game)).isEqualTo(SEVENS);
  }

  @Test
  void aSavedDeckHoldsEachPairOnceAtMost() {
    List<Outcome> two = List.of(Outcome.dice(1, 2), Outcome.dice(6, 6));
    assertThat(Deck.CODEC.create(List.of(two)).remaining()).isEqualTo(two);
    for (Outcome third : List.of(Outcome.dice(1, 2), Outcome.dice(1, 7), Outcome.named("ore"))) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> Deck.CODEC.create(List.of(List.of(two.get(0), third))));
    }
  }

  @Test
  void eventsAreValuesThatReadAsSentences() {
    DiceDrawn drawn = DiceDrawn.of(Outcome.dice(1, 2));
    assertThat(drawn)
        .hasToString("the pair 1 2 leaves the dice deck")
        .hasSameHashCodeAs(DiceDrawn.of(Outcome.dice(1, 2)))
        .isNotEqualTo(DiceDrawn.of(Outcome.dice(2, 1)))
        .doesNotHaveSameHashCodeAs(DiceDrawn.of(Outcome.dice(2, 1)));
    assertThat(DiceDeckRebuilt.CODEC.create(List.of()))
        .hasToString("the dice deck is rebuilt")
        .isEqualTo(DiceDeckRebuilt.of())
        .isNotEqualTo(drawn);
  }
}
