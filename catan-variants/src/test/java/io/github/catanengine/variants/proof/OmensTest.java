package io.github.catanengine.variants.proof;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.Events;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.PlayerView;
import io.github.catanengine.chance.Odds;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.variants.Games;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OmensTest {
  private static final String GLORY =
      """
      variant omens
      turn red
      red roll -> 1 1
      check moves red third-die=1
      red third-die -> 6
      red omen -> glory
      """;

  @Test
  void theThirdDieComesBeforeTheRobberAndDrawsOnlyOnASix() {
    GameState game =
        Games.onBeginnerBoard(
                """
        variant omens
        turn red
        red roll -> 3 4
        check refused red third-die -> 7
        red third-die -> 5
        """)
            .state();
    assertThat(game.phase()).isEqualTo(Phase.ROBBER);
  }

  @Test
  void theDeckIsDrawnWithoutReplacement() {
    GameState game =
        Games.onBeginnerBoard(GLORY + "red end\nblue roll -> 1 1\nblue third-die -> 6").state();
    Odds odds = game.outcomes(new Omens.Draw(game.player("blue")));
    assertThat(odds.probability(Omens.Omen.GLORY.outcome())).isEqualTo(0.25);
  }

  @Test
  void othersCannotTellWhichCardWasDrawn() {
    Events glory = Games.onBeginnerBoard(GLORY).lastStep().orElseThrow();
    Events harvest =
        Games.onBeginnerBoard(GLORY.replace("glory", "harvest")).lastStep().orElseThrow();
    Player red = glory.state().player("red");
    Player blue = glory.state().player("blue");
    assertThat(glory.seenBy(blue)).isEqualTo(harvest.seenBy(blue));
    assertThat(glory.state().view(blue)).isEqualTo(harvest.state().view(blue));
    assertThat(glory.seenBy(red)).contains(Omens.card(red, Omens.Omen.GLORY));
    assertThat(glory.state().view(red).points()).isEqualTo(1);
    assertThat(glory.state().visiblePoints(red)).isZero();
    assertThat(harvest.state().view(red).legalActions()).contains(new Omens.Reap(red));
  }

  @Test
  void samplesDealTheUnseenCardsInProportion() {
    GameState game = Games.onBeginnerBoard(GLORY).state();
    PlayerView view = game.view(game.player("blue"));
    RandomGenerator random = new SplittableRandom(1);
    List<GameState> samples = Stream.generate(() -> view.sample(random)).limit(500).toList();
    assertThat(samples).allMatch(sample -> sample.view(game.player("blue")).equals(view));
    assertThat(samples.stream().mapToInt(sample -> sample.points(game.player("red"))).sum())
        .isBetween(160, 240);
  }

  @Test
  void theWinningHiddenPointShowsInEveryView() {
    GameState game =
        Games.onBeginnerBoard("option victory-points=3\nhas red cities c1.N\n" + GLORY).state();
    Player red = game.player("red");
    assertThat(game.winner()).contains(red);
    assertThat(game.onlookerView().visiblePoints(red)).isEqualTo(3);
    assertThat(game.onlookerView().state(Omens.HELD)).isEqualTo(game.state(Omens.HELD));
  }

  @Test
  void aMatchComesBeforeTheThirdDie() {
    History game =
        Games.onBeginnerBoard(
            """
        variant omens
        variant soccer-field hex=b3
        has blue settlements b3.N
        turn red
        red roll -> 2 2
        check moves red none
        blue kick -> 1 1
        blue kick -> 6 6
        blue prize 2 wool
        """);
    assertThat(game.state().phase()).isEqualTo(Omens.THIRD_DIE);
  }
}
