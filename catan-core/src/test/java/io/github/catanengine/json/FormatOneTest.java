package io.github.catanengine.json;

import static io.github.catanengine.json.Fair.JSON;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.actions.Accept;
import io.github.catanengine.actions.BuildSettlement;
import io.github.catanengine.actions.Decline;
import io.github.catanengine.actions.MoveRobber;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.events.Event;
import io.github.catanengine.internal.access.Internals;
import io.github.catanengine.internal.ruleset.Declaration;
import io.github.catanengine.model.PlacedPiece;
import io.github.catanengine.model.Player;
import java.lang.reflect.Modifier;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The frozen samples open, and mean what they meant. */
class FormatOneTest {
  private static final GameConfig CONFIG = Fair.config(1);
  private static final Player RED = CONFIG.player("red");
  private static final Player BLUE = CONFIG.player("blue");
  private static final Player WHITE = CONFIG.player("white");

  @ParameterizedTest
  @MethodSource("io.github.catanengine.json.Samples#names")
  void aSampleIsWrittenAgainAsItWas(String name) {
    String text = Samples.text(name);
    String again =
        switch (name.split("-", -1)[0]) {
          case "config" -> JSON.write(JSON.readConfig(text));
          case "snapshot" -> JSON.write(JSON.readState(text));
          case "view" -> JSON.write(JSON.readView(text));
          case "action" -> JSON.write(CONFIG, JSON.readAction(CONFIG, text));
          case "events" -> JSON.write(CONFIG, JSON.readEvents(CONFIG, text));
          case "outcome" -> JSON.write(JSON.readOutcome(text));
          default -> JSON.write(JSON.readRefusal(text));
        };
    assertThat(again).isEqualTo(text);
  }

  @Test
  void theSamplesHoldEveryTypeOfEventOfTheFirstRelease() {
    assertThat(
            JSON.readEvents(CONFIG, Samples.text("events")).stream().<Class<?>>map(Event::getClass))
        .containsAll(
            Family.events(Internals.resolve(CONFIG)).members().all().stream()
                .<Class<?>>map(Declaration::type)
                .filter(type -> Modifier.isFinal(type.getModifiers()))
                .toList());
  }

  @Test
  void aSnapshotMeansWhatItSays() {
    GameState game = JSON.readState(Samples.text("snapshot-offers"));
    assertThat(game.config().seed()).isPresent();
    assertThat(game.board()).isEqualTo(Board.beginner());
    assertThat(game.version()).isEqualTo(716);
    assertThat(game.hand(RED)).isEqualTo(Cards.ofCounts(3, 1, 0, 0, 1));
    assertThat(game.points(RED)).isEqualTo(5);
    assertThat(game.pieceAt(Corner.parse("a1.S")))
        .contains(PlacedPiece.of(WHITE, Piece.CITY, Corner.parse("a1.S")));
    assertThat(game.legalActions()).containsExactly(Accept.of(BLUE, RED), Decline.of(BLUE, RED));
    assertThat(game.view(BLUE)).isEqualTo(JSON.readView(Samples.text("view-offers")));
  }

  @Test
  void aVariantsSnapshotMeansWhatItSays() {
    GameState game = JSON.readState(Samples.text("snapshot-variant"));
    assertThat(game.cardsIn(Fair.ALMS)).isEqualTo(Cards.of(Fair.SILK));
    assertThat(game.state(Fair.NOTE).orElseThrow().entry().remark())
        .isEqualTo(new Fair.Remark(-11, false, "fine-day", Fair.Mood.VERY_SAD));
    assertThat(game.view(BLUE)).isEqualTo(JSON.readView(Samples.text("view-variant")));
    game = game.apply(new Fair.Give(RED, Optional.empty())).state();
    game = game.apply(new Fair.Give(BLUE, Optional.empty())).state();
    assertThat(game.phase()).isEqualTo(Fair.PITCHING);
  }

  @Test
  void whatAVariantHasAddedSinceTakesItsDefault() {
    String older =
        Trees.edit(
            Samples.text("snapshot-variant"),
            "variantState/fair~secret=; variantState/fair~note/entry/remark/mood=");
    GameState game = JSON.readState(older);
    assertThat(game.state(Fair.SECRET)).isEqualTo(1);
    assertThat(game.state(Fair.NOTE).orElseThrow().entry().remark().mood())
        .isEqualTo(Fair.Mood.GLAD);
  }

  @Test
  void aClientCanSendAnActionBackAsTheViewListsIt() {
    String listed = Trees.get(Samples.text("view-offers"), "legalActions/0");
    assertThat(JSON.readAction(CONFIG, listed)).isEqualTo(Accept.of(BLUE, RED));
    assertThat(JSON.readAction(CONFIG, "{\"type\":\"robber\",\"player\":\"red\",\"hex\":\"z9\"}"))
        .isEqualTo(MoveRobber.of(RED, Hex.parse("z9")));
  }

  @Test
  void aPlaceIsWrittenInTheBoardsOwnSpelling() {
    assertThat(JSON.write(CONFIG, BuildSettlement.of(RED, Corner.parse("b2.SE"))))
        .contains("\"c3.N\"");
  }

  @Test
  void secretsLeaveNoTraceInAView() {
    String one = Samples.text("snapshot-variant");
    String other =
        Trees.edit(
            one,
            "config/seed='99'; variantState/fair~secret=5; players/0/hand={'lumber':1,'wool':2,'silk':2}; players/2/hand={'grain':3,'silk':2}");
    assertThat(JSON.write(JSON.readState(other).view(BLUE)))
        .isEqualTo(JSON.write(JSON.readState(one).view(BLUE)))
        .doesNotContain("seed");
    assertThat(JSON.write(JSON.readState(other).view(RED))).contains("\"fair/secret\":5");
    String view = Samples.text("view-variant");
    assertThat(Trees.get(view, "variantState/fair~secret")).isEqualTo("0");
    assertThat(Trees.get(view, "players")).doesNotContain("\"hand\"", "\"developmentCards\"");
  }
}
