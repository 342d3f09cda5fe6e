package io.github.catanengine.hidden;

import static io.github.catanengine.hidden.Tables.BLUE;
import static io.github.catanengine.hidden.Tables.RED;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.CardCounter;
import io.github.catanengine.Events;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.PlayerView;
import io.github.catanengine.Position;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Harbor;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Layer;
import io.github.catanengine.board.Side;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.fixtures.HouseRule;
import io.github.catanengine.fixtures.HouseRule.Act;
import io.github.catanengine.json.GameJson;
import io.github.catanengine.spi.Table;
import io.github.catanengine.spi.Variant;
import io.github.catanengine.spi.VariantRegistry;
import io.github.catanengine.svg.BoardSvg;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class FaceDownTest {
  private static final Board BOARD = Board.beginner();
  private static final Hex A1 = Hex.parse("a1");
  private static final Hex A2 = Hex.parse("a2");
  private static final Hex A3 = Hex.parse("a3");
  private static final Hex DESERT = BOARD.hexesOf(Terrain.DESERT).get(0);
  private static final List<Side> HARBORS = List.copyOf(BOARD.harbors().keySet());
  private static final Variant RULE =
      HouseRule.acting(List.of(FaceDownTest::turnDown, FaceDownTest::turnUp));
  private static final GameJson JSON =
      GameJson.standard().withVariants(VariantRegistry.empty().with(RULE.settings().factory()));

  private static void turnDown(Table table) {
    table.turnDown(Layer.TOKEN, List.of(A1, A2));
    table.turnDown(Layer.TERRAIN, List.of(A2, A3, DESERT));
    table.turnDown(Layer.HARBOR, HARBORS);
  }

  private static void turnUp(Table table) {
    turnUp(table, Layer.TOKEN);
    turnUp(table, Layer.TERRAIN);
    turnUp(table, Layer.HARBOR);
  }

  private static void turnUp(Table table, Layer layer) {
    table.turnUp(layer, table.survey().faceDown(layer));
  }

  private static GameState faceDown(Board board) {
    return Position.of(Tables.config(10).board(board).addVariant(RULE).build())
        .afterRoll(RED)
        .build()
        .apply(new Act(RED, 0))
        .state();
  }

  private static int token(Board board, Hex hex) {
    return board.token(hex).orElse(0);
  }

  @Test
  void aViewsBoardShowsOnlyWhatIsFaceUp() {
    PlayerView view = faceDown(BOARD).view(RED);

    assertThat(view.board().terrain(A1)).isEqualTo(BOARD.terrain(A1));
    assertThat(view.board().hexesOf(Terrain.FACE_DOWN)).containsExactly(A2, A3, DESERT);
    assertThat(List.of(A1, A2, A3)).allMatch(hex -> view.board().token(hex).isEmpty());
    assertThat(view.board().harbors()).isEmpty();
    assertThat(view.survey().faceDown(Layer.TOKEN)).containsExactly(A1, A2);
    assertThat(faceDown(BOARD).board()).isEqualTo(BOARD);
  }

  @Test
  void boardsThatDifferOnlyFaceDownLookTheSame() {
    Board.Builder other =
        BOARD.toBuilder()
            .hex(A1, BOARD.terrain(A1), token(BOARD, A3))
            .hex(A2, BOARD.terrain(A3), token(BOARD, A2))
            .hex(A3, Terrain.DESERT)
            .hex(DESERT, BOARD.terrain(A2), token(BOARD, A1));
    for (int i = 0; i < HARBORS.size(); i++) {
      other.harbor(HARBORS.get(i), BOARD.harbors().get(HARBORS.get((i + 1) % HARBORS.size())));
    }
    PlayerView view = faceDown(BOARD).view(BLUE);
    PlayerView alike = faceDown(other.build()).view(BLUE);

    assertThat(alike).isEqualTo(view).hasSameHashCodeAs(view);
    assertThat(alike.config()).isEqualTo(view.config());
    assertThat(JSON.write(alike)).isEqualTo(JSON.write(view));
    assertThat(BoardSvg.standard().draw(alike)).isEqualTo(BoardSvg.standard().draw(view));
  }

  @Test
  void samplesShuffleFairly() {
    PlayerView view = faceDown(BOARD).view(BLUE);

    Frequencies.assertMatch(
        Map.of(token(BOARD, A1), 1.0, token(BOARD, A2), 1.0, token(BOARD, A3), 1.0),
        900,
        random -> token(view.sample(random).board(), A1));
    Frequencies.assertMatch(
        Map.of(Terrain.DESERT, 2.0, BOARD.terrain(A2), 1.0, BOARD.terrain(A3), 1.0),
        900,
        random -> view.sample(random).board().terrain(A3));
    Frequencies.assertMatch(
        Map.of(true, 4.0, false, 5.0),
        900,
        random -> view.sample(random).board().harbors().get(HARBORS.get(0)).equals(Harbor.ANY));
  }

  @Test
  void aSampleIsAWholeGameOnItsOwnBoard() {
    PlayerView view = faceDown(BOARD).view(BLUE);
    for (int seed = 0; seed < 20; seed++) {
      GameState sample = view.sample(new SplittableRandom(seed));

      assertThat(sample.view(BLUE)).isEqualTo(view);
      assertThat(sample.config().customBoard()).contains(sample.board());
      assertThat(JSON.readState(JSON.write(sample))).isEqualTo(sample);
      assertThat(sample.apply(new Act(RED, 1)).state().view(BLUE).board())
          .isEqualTo(sample.board());
    }
    assertThat(JSON.readView(JSON.write(view))).isEqualTo(view);
  }

  @Test
  void turningUpIsSeenByAllAndCannotBeTakenBack() {
    GameState game = faceDown(BOARD);
    History history = History.of(game).apply(new Act(RED, 1));
    Events step = history.lastStep().orElseThrow();
    CardCounter counter =
        CardCounter.of(game.view(BLUE)).after(step.seenBy(BLUE), step.state().view(BLUE));

    assertThat(counter.view().board()).isEqualTo(BOARD);
    assertThat(history.undoRevealsSecrets()).isTrue();
  }
}
