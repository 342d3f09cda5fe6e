package io.github.catanengine.examples.cookbook;

import static io.github.catanengine.examples.cookbook.Games.play;
import static io.github.catanengine.examples.cookbook.Games.playUntil;
import static io.github.catanengine.examples.cookbook.Games.start;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.GameState;
import io.github.catanengine.svg.BoardSvg;
import io.github.catanengine.svg.BoardText;
import org.junit.jupiter.api.Test;

class NeutralsTest {
  @Test
  void eachNeutralStartsWithASettlementAndIsDrawn() {
    GameState game = playUntil(start(2, "neutrals"), it -> it.turnNumber() == 1);

    assertThat(game.neutrals())
        .extracting(owner -> game.survey().buildings(owner).size())
        .containsExactly(1, 1);
    assertThat(BoardSvg.standard().draw(game.onlookerView())).contains("north");
    assertThat(BoardText.of(game.onlookerView())).contains("north");
  }

  @Test
  void aRoadBringsAFreeOneForANeutral() {
    play(
        """
        players red blue
        board beginner
        variant neutrals
        has red settlements c3.N
        has red roads c3.NE c3.E
        has north settlements e4.S
        has red cards 1 brick 1 lumber
        turn red rolled
        red road c3.SE
        check refused red end
        check moves red neutral-road=2
        check refused red neutral-road red c3.SW
        red neutral-road north e4.SE
        check road north 1
        check moves red end=1
        """);
  }

  @Test
  void aSettlementBringsOneForANeutral() {
    play(
        """
        players red blue
        board beginner
        variant neutrals
        has red settlements c3.N
        has red roads c3.NE c3.E
        has north settlements e4.S
        has north roads e4.SE e4.E
        has red cards 1 brick 1 lumber 1 wool 1 grain
        turn red rolled
        red settle c3.SE
        check moves red neutral-settle=1
        red neutral-settle north e4.NE
        check moves red end=1
        """);
  }

  @Test
  void orARoadIfNoneFits() {
    play(
        """
        players red blue
        board beginner
        variant neutrals
        has red settlements c3.N
        has red roads c3.NE c3.E
        has north settlements e4.S
        has red cards 1 brick 1 lumber 1 wool 1 grain
        turn red rolled
        red settle c3.SE
        check moves red neutral-road=2
        """);
  }

  @Test
  void neutralsGetNoCardsAndNoTurns() {
    play(
        """
        players red blue
        board beginner
        variant neutrals
        has red settlements c3.N
        has red roads c3.NE c3.E
        has north settlements e4.S
        turn red
        red roll -> 3 3
        check bank 18 brick 19 lumber 19 wool 19 grain 19 ore
        red end
        blue roll -> 3 3
        blue end
        check moves red roll=1
        """);
  }

  @Test
  void aNeutralOnTheSoccerFieldNeitherPlaysNorBets() {
    play(
        """
        players red blue
        board beginner
        variant neutrals
        variant soccer-field hex=b3
        has red settlements b3.N
        has north settlements b3.S
        has south settlements b3.NE
        turn red
        red roll -> 2 2
        check moves red kick=1
        """);
  }

  @Test
  void anotherRulesActionNeverNamesANeutral() {
    play(
        """
        players red blue
        board beginner
        variant neutrals
        variant card-trades
        has red development monopoly
        turn red rolled
        check moves red end=1 monopoly=5 sell=5
        check refused red sell monopoly to north for 1 ore
        """);
  }
}
