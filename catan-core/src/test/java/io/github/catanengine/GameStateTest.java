package io.github.catanengine;

import static io.github.catanengine.board.Piece.CITY;
import static io.github.catanengine.fixtures.Scene.BLUE;
import static io.github.catanengine.fixtures.Scene.RED;
import static io.github.catanengine.fixtures.Scene.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.BuildRoad;
import io.github.catanengine.actions.EndTurn;
import io.github.catanengine.actions.RefusedException;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.model.Options;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import java.util.List;
import org.junit.jupiter.api.Test;

class GameStateTest {
  private static final String BUILDER =
      "has red settlements c3.N; has red cards 2 brick 2 lumber; turn red rolled";

  @Test
  void thePositionKeyIgnoresVersionSeedAndTheOrderOfMoves() {
    GameState one =
        Scene.of(BUILDER)
            .play("red road c3.NE; red offer brick for ore; red withdraw; red road c3.NW")
            .game();
    GameState other = Scene.of(BUILDER).play("red road c3.NW; red road c3.NE").game();
    assertThat(one).isNotEqualTo(other);
    assertThat(one.withSeed(5).positionKey()).isEqualTo(other.positionKey());
    assertThat(other.withSeed(5))
        .isNotEqualTo(other)
        .isEqualTo(other.withSeed(5))
        .hasSameHashCodeAs(other.withSeed(5));
  }

  @Test
  void anActionFromTheListIsCheckedAgainInAnyOtherState() {
    GameState game = Scene.of(BUILDER).game().withSeed(1);
    Action road = game.legalActions().get(1);
    GameState built = game.apply(road).state();

    assertThat(road).isInstanceOf(BuildRoad.class);
    assertThatExceptionOfType(RefusedException.class).isThrownBy(() -> built.apply(road));
    assertThatExceptionOfType(RefusedException.class)
        .isThrownBy(() -> game.fold(game.apply(road)).apply(road));
  }

  @Test
  void anActionListedForOnePlayerIsNotThereforeLegalForAnother() {
    GameState game = Scene.of(BUILDER).play("red offer brick for ore").game();
    Action reds = game.legalActions(RED).get(0);

    assertThat(reds).isEqualTo(EndTurn.of(RED));
    Action blues = ActionIndex.of(game.config()).action(BLUE, 1);
    assertThat(blues).isEqualTo(EndTurn.of(BLUE));
    assertThatExceptionOfType(RefusedException.class).isThrownBy(() -> game.apply(blues));
  }

  @Test
  void positionsThatPlayOnDifferentlyHaveDifferentKeys() {
    String buyer = "has red cards 1 wool 1 grain 1 ore; turn red rolled";
    assertThat(
            List.of(
                Scene.of("turn red"),
                Scene.of("turn blue"),
                Scene.of("turn red rolled"),
                Scene.of("turn red; robber a1"),
                Scene.of("turn red; has red cards 1 ore"),
                Scene.of("turn red; has blue cards 1 ore"),
                Scene.of("turn red; has red roads a1.NE"),
                Scene.of("turn red; has blue roads a1.NE"),
                Scene.of("turn red rolled; has red development knight"),
                Scene.of("turn red rolled; has red played monopoly"),
                Scene.of("turn red rolled; has red development monopoly").play("red monopoly ore"),
                Scene.of(buyer),
                Scene.of(buyer).play("red buy -> knight"),
                Scene.of(buyer).play("red offer ore for brick"),
                Scene.of(buyer).play("red offer ore for lumber")))
        .map(scene -> scene.game().positionKey())
        .doesNotHaveDuplicates();
  }

  @Test
  void itAnswersWhatStandsWhere() {
    GameState game =
        Scene.of("has blue cities c3.N; has red settlements b2.N; has red roads a1.NE; turn red")
            .game();
    assertThat(game.pieces())
        .map(PlacedPiece::toString)
        .containsExactly("red's settlement on b2.N", "blue's city on c3.N", "red's road on a1.NE");
    assertThat(game.pieceAt(Corner.parse("b2.SE")).map(PlacedPiece::piece)).contains(CITY);
    assertThat(game.pieceAt(Corner.parse("a1.N"))).isEmpty();
    assertThat(game.pieceAt(Corner.parse("k9.N"))).isEmpty();
    assertThat(game.playersOn(Hex.parse("b2"))).containsExactly(RED, BLUE);
    assertThat(game.resources()).isEqualTo(Resource.BASE);
    assertThat(game.options()).isEqualTo(Options.standard());
    assertThat(game.player("White")).isEqualTo(WHITE);
    assertThatIllegalArgumentException().isThrownBy(() -> game.hand(Player.of(0, "green")));
  }

  @Test
  void nothingThatItHandsOutCanChangeIt() {
    Events step = Scene.of(BUILDER).play("red offer brick for ore").last();
    GameState game = step.state();
    for (List<?> list :
        List.of(
            step.list(),
            game.legalActions(),
            game.players(),
            game.awaited(),
            game.pieces(),
            game.offers(),
            game.deck(),
            game.board().hexes())) {
      assertThatExceptionOfType(UnsupportedOperationException.class).isThrownBy(list::clear);
    }
  }
}
