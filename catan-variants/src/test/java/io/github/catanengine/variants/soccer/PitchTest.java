package io.github.catanengine.variants.soccer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.Iterables;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.InvalidPositionException;
import io.github.catanengine.NamedBoard;
import io.github.catanengine.PlayerView;
import io.github.catanengine.Position;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Mark;
import io.github.catanengine.spi.PublicGame;
import io.github.catanengine.variants.Games;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PitchTest {
  private static GameState on(String goals) {
    return Games.onBeginnerBoard("variant soccer-field hex=b3 goals=" + goals).state();
  }

  private static Pitch pitch(PublicGame game) {
    return Pitch.in(game).orElseThrow();
  }

  private static GameConfig.Builder config(SoccerField field) {
    return GameConfig.builder().players("red", "blue").board(NamedBoard.BEGINNER).addVariant(field);
  }

  @ParameterizedTest
  @CsvSource({"N, S", "NE, SW", "NW, SE"})
  void teamSpotsAreOppositeCorners(String goals, String opposite) {
    Pitch pitch = pitch(on(goals).onlookerView());
    assertThat(pitch.teamSpots())
        .containsExactly(Corner.parse("b3." + goals), Corner.parse("b3." + opposite));
    assertThat(Iterables.concat(pitch.teamSpots(), pitch.spectatorSpots()))
        .containsExactlyInAnyOrderElementsOf(pitch.hex().corners());
    assertThat(pitch)
        .hasToString("the pitch from b3." + goals + " to b3." + opposite)
        .isEqualTo(pitch(on(goals)))
        .hasSameHashCodeAs(pitch(on(goals)));
  }

  @Test
  void pitchesDifferByDirection() {
    ValuesTest.assertAllDiffer(List.of(pitch(on("N")), pitch(on("NE")), pitch(on("NW"))));
  }

  @Test
  void aTeamIsNeverASpectator() {
    GameState game =
        Games.onBeginnerBoard(
                """
        variant soccer-field hex=b3
        has red settlements b3.N b3.NE
        has blue settlements b3.SE b3.SW
        has white cities b3.S
        has orange settlements b3.NW
        turn white
        """)
            .state();
    assertThat(pitch(game).teams(game)).map(Player::name).containsExactly("white", "red");
    assertThat(pitch(game).spectators(game)).map(Player::name).containsExactly("orange", "blue");
  }

  @Test
  void nobodyHoldsBothTeamSpots() {
    GameState game =
        Games.onBeginnerBoard(
                """
        variant soccer-field hex=b3
        has red cities b3.S
        has red roads b3.NE
        has red cards 1 brick 1 lumber 1 wool 1 grain
        turn red rolled
        """)
            .state();
    assertThat(Games.refusal(game, "red settle b3.N"))
        .isEqualTo(
            Refusal.of(SoccerField.SECOND_TEAM_SPOT, "red already holds the other team spot"));
    Position both =
        Position.of(game.config())
            .place(game.player("red"), Piece.CITY, Corner.parse("b3.N"), Corner.parse("b3.S"));
    assertThatThrownBy(both::build)
        .isInstanceOf(InvalidPositionException.class)
        .hasMessageContaining("other team spot");
  }

  @Test
  void theSeedPicksAnyPasture() {
    GameConfig config = config(SoccerField.standard()).build();
    assertThat(
            IntStream.range(0, 30)
                .mapToObj(seed -> pitch(GameState.start(config.withSeed(seed))).hex()))
        .hasSameElementsAs(Board.beginner().hexesOf(Terrain.PASTURE));
  }

  @Test
  void theFieldMustBeAPasture() {
    for (String hex : List.of("c3", "z9")) {
      assertThatIllegalArgumentException()
          .isThrownBy(config(SoccerField.standard().withHex(Hex.parse(hex)))::build)
          .withMessageContaining("valid: [a2, b3, d5, e5]");
    }
    Board barren =
        Board.builder()
            .hex(Hex.parse("a1"), Terrain.DESERT)
            .hex(Hex.parse("a2"), Terrain.HILLS, 5)
            .build();
    assertThatIllegalArgumentException()
        .isThrownBy(config(SoccerField.standard()).board(barren)::build)
        .withMessageContaining("the board has none");
  }

  @ParameterizedTest
  @CsvSource({"N, 0, -1", "NE, 0.866, -0.5", "NW, -0.866, -0.5"})
  void theMarkingsFitTheHexAndFaceTheTeamSpots(String goals, double towardX, double towardY) {
    PlayerView view = on(goals).onlookerView();
    Pitch pitch = pitch(view);
    assertThat(view.marks())
        .map(Mark::place)
        .containsOnly(pitch.hex(), pitch.teamSpots().get(0), pitch.teamSpots().get(1));
    DoubleSummaryStatistics along = new DoubleSummaryStatistics();
    DoubleSummaryStatistics across = new DoubleSummaryStatistics();
    for (Mark mark : view.marks()) {
      for (int i = 0; mark.place().equals(pitch.hex()) && i < mark.coordinates().size(); i += 2) {
        double x = mark.coordinates().get(i);
        double y = mark.coordinates().get(i + 1);
        assertThat(Math.abs(x)).isLessThan(Math.sqrt(3) / 2);
        assertThat(Math.abs(y) + Math.abs(x) / Math.sqrt(3)).isLessThan(1);
        if (mark.stroke().isPresent()) {
          along.accept(x * towardX + y * towardY);
          across.accept(y * towardX - x * towardY);
        }
      }
    }
    assertThat(along.getMax())
        .isCloseTo(-along.getMin(), within(0.01))
        .isGreaterThan(1.4 * across.getMax());
  }

  /** The picture was looked at when it was last changed; the file keeps it as it was then. */
  @Test
  void thePictureStaysAsItWasDrawn() throws IOException {
    assertThat(on("NE").onlookerView().marks())
        .map(PitchTest::describe)
        .isEqualTo(Files.readAllLines(Path.of("src/test/resources/pitch.txt")));
  }

  private static String describe(Mark mark) {
    return String.format(
        Locale.ROOT,
        "%s %s size %s fill %06X stroke %06X",
        mark,
        mark.coordinates(),
        mark.size(),
        mark.fill().orElse(0),
        mark.stroke().orElse(0));
  }
}
