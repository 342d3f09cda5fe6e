package io.github.catanengine.variants.soccer;

import static io.github.catanengine.cards.Resource.ORE;
import static io.github.catanengine.cards.Resource.WOOL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.Lists;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.chance.Outcome;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Codec;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** The actions and events as values. */
class ValuesTest {
  private static final Player RED = Player.of(0, "red");
  private static final Player BLUE = Player.of(1, "blue");
  private static final Bet BET = Bet.on(RED, WOOL, BLUE);
  private static final Outcome DICE = Outcome.dice(1, 2);

  static <T> T copy(Codec<T> codec, T value) {
    return codec.create(Lists.transform(codec.fields(), field -> field.get(value)));
  }

  static void assertAllDiffer(List<?> values) {
    for (int i = 0; i < values.size(); i++) {
      for (Object other : values.subList(0, i)) {
        assertThat(values.get(i)).isNotEqualTo(other).doesNotHaveSameHashCodeAs(other);
      }
    }
  }

  /** Takes values that differ from the first in one field each. */
  private static <T> void assertValues(Codec<T> codec, List<T> values) {
    assertAllDiffer(values);
    for (T value : values) {
      assertThat(copy(codec, value)).isEqualTo(value).hasSameHashCodeAs(value).isNotEqualTo(RED);
    }
  }

  @Test
  void actionsAreEqualByEveryField() {
    assertValues(
        Bet.CODEC,
        List.of(BET, Bet.on(BLUE, WOOL, BLUE), Bet.on(RED, ORE, BLUE), Bet.onVisitors(RED, WOOL)));
    assertValues(NoBet.CODEC, List.of(NoBet.of(RED), NoBet.of(BLUE)));
    assertValues(Kick.CODEC, List.of(Kick.of(RED), Kick.of(BLUE)));
    assertValues(
        TakePrize.CODEC,
        List.of(
            TakePrize.of(RED, Cards.of(ORE)),
            TakePrize.of(BLUE, Cards.of(ORE)),
            TakePrize.of(RED, Cards.of(WOOL))));
  }

  @Test
  void eventsAreEqualByEveryField() {
    Optional<Player> side = Optional.of(RED);
    assertValues(
        MatchStarted.CODEC,
        List.of(
            MatchStarted.of(List.of(RED), List.of()),
            MatchStarted.of(List.of(RED, BLUE), List.of()),
            MatchStarted.of(List.of(RED), List.of(BLUE))));
    assertValues(
        BetPlaced.CODEC, List.of(BetPlaced.of(BET), BetPlaced.of(Bet.onVisitors(RED, WOOL))));
    assertValues(BetDeclined.CODEC, List.of(BetDeclined.of(RED), BetDeclined.of(BLUE)));
    assertValues(
        BallKicked.CODEC,
        List.of(
            BallKicked.of(RED, side, DICE, 0),
            BallKicked.of(BLUE, side, DICE, 0),
            BallKicked.of(RED, Optional.empty(), DICE, 0),
            BallKicked.of(RED, side, Outcome.dice(2, 1), 0),
            BallKicked.of(RED, side, DICE, 1)));
    assertValues(
        MatchWon.CODEC,
        List.of(
            MatchWon.of(side, 9, 5),
            MatchWon.of(Optional.empty(), 9, 5),
            MatchWon.of(side, 8, 5),
            MatchWon.of(side, 9, 4)));
    assertValues(MatchDrawn.CODEC, List.of(MatchDrawn.of(5), MatchDrawn.of(6)));
    assertValues(
        BetSettled.CODEC,
        List.of(
            BetSettled.of(BET, 0),
            BetSettled.of(Bet.onVisitors(RED, WOOL), 0),
            BetSettled.of(BET, 2)));
    assertValues(
        PrizeTaken.CODEC,
        List.of(
            PrizeTaken.of(RED, Cards.of(ORE)),
            PrizeTaken.of(BLUE, Cards.of(ORE)),
            PrizeTaken.of(RED, Cards.of(WOOL))));
    assertValues(PrizeSkipped.CODEC, List.of(PrizeSkipped.of(RED), PrizeSkipped.of(BLUE)));
    assertValues(MatchEnded.CODEC, List.of(MatchEnded.of()));
  }

  @Test
  void actionsPrintAsRecordsSpellThem() {
    assertThat(
            List.of(
                BET,
                Bet.onVisitors(RED, ORE),
                NoBet.of(RED),
                Kick.of(RED),
                TakePrize.of(RED, Cards.of(2, WOOL))))
        .map(Object::toString)
        .containsExactly(
            "red bet wool on blue",
            "red bet ore on visitors",
            "red no-bet",
            "red kick",
            "red prize 2 wool");
    assertThat(PrizeSkipped.of(RED)).hasToString("the bank has no prize left for red");
  }

  @Test
  void eventsRefuseWhatCannotHappen() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> BallKicked.of(RED, Optional.empty(), Outcome.dice(7), 0));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> BallKicked.of(RED, Optional.empty(), DICE, 2));
    assertThatIllegalArgumentException().isThrownBy(() -> BetSettled.of(BET, 3));
    assertThatIllegalArgumentException().isThrownBy(() -> BetSettled.of(BET, -1));
  }
}
