package io.github.catanengine.record;

import static io.github.catanengine.record.Samples.HEADER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.NamedBoard;
import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.BuildSettlement;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.events.ActionApplied;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class GameRecordTest {
  private static GameState start(NamedBoard board) {
    return GameState.start(
        GameConfig.builder().players("red", "blue", "white").board(board).seed(-5).build());
  }

  @ParameterizedTest
  @EnumSource(NamedBoard.class)
  void aGameSavedAtAnyStepGoesOnAsItWouldHave(NamedBoard board) {
    Random random = new Random(1);
    History game = History.of(start(board));
    for (int step = 0; step < 150; step++) {
      History loaded = GameRecord.parse(GameRecord.write(game));
      List<Action> legal = game.state().legalActions();
      Action action = legal.get(random.nextInt(legal.size()));
      game = game.apply(action);

      assertThat(loaded.apply(action)).isEqualTo(game);
    }
  }

  @Test
  void aNamedBoardAndItsSeedGiveTheConfiguredGame() {
    assertThat(GameRecord.parse("catan 1\nplayers red blue white\nseed -5\nboard random").state())
        .isEqualTo(start(NamedBoard.RANDOM));
  }

  @Test
  void theRobberMayStartElsewhereOnANamedBoard() {
    History game = GameRecord.parse(HEADER + "robber a1");

    assertThat(game.state().robber()).isEqualTo(Hex.parse("a1"));
    assertThat(GameRecord.parse(GameRecord.write(game))).isEqualTo(game);
  }

  @Test
  void aWrittenGameDoesNotNeedItsSeed() {
    History game = GameRecord.parse("catan 1\nplayers a b\nseed 3\na roll\nb roll");

    History unseeded = GameRecord.parse(GameRecord.write(game).replace("seed 3\n", ""));

    assertThat(unseeded.state().config().seed()).isEmpty();
    assertThat(unseeded.state().withSeed(3)).isEqualTo(game.state());
  }

  @Test
  void aSeededOutcomeDependsOnlyOnHowManyCameBefore() {
    String seeded = HEADER + "seed 9\n";

    assertThat(GameRecord.parse(seeded + "red roll -> 1 1\nblue roll").outcomes().get(1))
        .isEqualTo(GameRecord.parse(seeded + "red roll\nblue roll").outcomes().get(1));
  }

  @Test
  void aSuppliedSeedServesOnlyRecordsWithoutOne() {
    RecordReader reader = RecordReader.standard().withSeed(8);
    String record = "catan 1\nplayers a b\n%s\na roll";

    assertThat(reader.parse(record.formatted("")))
        .isEqualTo(GameRecord.parse(record.formatted("seed 8")));
    assertThat(reader.parse(record.formatted("seed 1")).state().config().seed()).hasValue(1);
  }

  @Test
  void readsUpToALine() {
    String record = HEADER + "red roll -> 6 6\n\nblue roll -> 1 1\nnonsense";

    assertThat(List.of(1, 3, 4, 5, 6))
        .map(line -> RecordReader.standard().upToLine(line).parse(record).size())
        .containsExactly(0, 0, 1, 1, 2);
    assertThatIllegalArgumentException().isThrownBy(() -> RecordReader.standard().upToLine(0));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "turn blue",
        "option victory-points=3;has red cities c3.N;has red development victory-point;turn red",
        "option victory-points=3;has red cities c3.N c3.S;turn red rolled",
        "option setup=beginner first-player=listed",
        "option setup=beginner first-player=listed;turn red",
        "has red knights 3;has blue knights 3;holder largest-army none;turn red",
        "has red knights 3;has blue knights 3;holder largest-army blue;robber a1;turn red"
      })
  void writesAnyStart(String lines) {
    History game = GameRecord.parse(HEADER + lines.replace(';', '\n'));

    assertThat(GameRecord.parse(GameRecord.write(game))).isEqualTo(game);
  }

  @Test
  void writesABoardWithGapsThatIsTooSmallForTheSetUp() {
    String record =
        """
        catan 1
        players a b
        row a1 hills 2
        row a3 desert, desert
        row b5 forest 3
        robber a4
        turn b
        """;

    assertThat(Samples.statements(GameRecord.parse(record))).isEqualTo(record);
  }

  @Test
  void spellsAPlaceOneWayWhateverTheActionHad() {
    History game = GameRecord.parse(HEADER + "option first-player=listed");
    GameState state = game.state();
    Corner own = state.board().corners().get(state.board().corners().indexOf(Corner.parse("c3.N")));
    for (String spelling : List.of("c3.N", "b2.SE", "b3.SW")) {
      Action settle = BuildSettlement.of(state.player("red"), Corner.parse(spelling));

      assertThat(GameRecord.write(game.apply(settle))).endsWith("\nred settle " + own + "\n");
      assertThat(GameRecord.line(state.config(), settle)).isEqualTo("red settle " + own);
    }
  }

  @Test
  void refusesAHistoryThatStartsMidGame() {
    GameState later = GameRecord.parse(HEADER + "red roll -> 1 1").state();

    for (GameState start : List.of(later, later.withSeed(1))) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> GameRecord.write(History.of(start)))
          .withMessageContaining("starts mid-game, after 1 action")
          .withMessageContaining("reseeded");
    }
  }

  @Test
  void writesAStartThatWasReseededWithItsNewSeed() {
    GameState reseeded = start(NamedBoard.VARIABLE).withSeed(77);
    History game = History.of(reseeded).apply(Roll.of(reseeded.player("red")));

    assertThat(GameRecord.write(game)).contains("\nseed 77\n");
    assertThat(GameRecord.parse(GameRecord.write(game))).isEqualTo(game);
  }

  @Test
  void refusesAStartThatNoHeaderDescribes() {
    History game = GameRecord.parse(HEADER + "turn red\nred roll -> 1 1");
    GameState odd =
        game.start()
            .fold(
                game.steps().get(0).list().stream()
                    .filter(event -> !(event instanceof ActionApplied))
                    .toList());

    assertThatIllegalArgumentException()
        .isThrownBy(() -> GameRecord.write(History.of(odd)))
        .withMessageContaining("neither at the set-up nor");
  }

  @Test
  void readsOneActionThatNeedNotBeLegal() {
    GameState game = GameRecord.parse(HEADER).state();

    assertThat(GameRecord.action(game.config(), " BLUE Settle b2.se # mine\n"))
        .isEqualTo(BuildSettlement.of(game.player("blue"), Corner.parse("c3.N")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "red roll -> 6 6", "red roll\nred end", "check winner none", "x end"})
  void takesNothingButOneActionFromAPlayer(String line) {
    GameState game = GameRecord.parse(HEADER).state();

    assertThatThrownBy(() -> GameRecord.action(game.config(), line))
        .isInstanceOf(RecordException.class);
  }
}
