package io.github.catanengine.json;

import static io.github.catanengine.json.Fair.JSON;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.catanengine.Events;
import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.NamedBoard;
import io.github.catanengine.PlayerView;
import io.github.catanengine.Position;
import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Side;
import io.github.catanengine.cards.DevelopmentCard;
import io.github.catanengine.events.Event;
import io.github.catanengine.events.PlayersTraded;
import io.github.catanengine.internal.access.Internals;
import io.github.catanengine.internal.ruleset.Declaration;
import io.github.catanengine.internal.ruleset.Ruleset;
import io.github.catanengine.laws.RandomPlay;
import io.github.catanengine.model.Award;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Form;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RoundTripTest {
  private static GameConfig.Builder base(String... players) {
    return GameConfig.builder().players(players).seed(players.length).option("victory-points", "5");
  }

  static List<GameConfig> games() {
    return List.of(
        base("red", "blue", "white", "orange").option("discard-limit", "4").build(),
        base("ann", "bo")
            .board(NamedBoard.BEGINNER)
            .option("setup", "beginner")
            .option("phases", "separate")
            .option("first-player", "listed")
            .build(),
        Fair.config(1).toBuilder().option("victory-points", "7").build());
  }

  @ParameterizedTest(name = "game {index}")
  @MethodSource("games")
  void everyStepOfAGameReadsBackEqual(GameConfig config) {
    History history = RandomPlay.game(config);
    assertThat(history.state().winner()).isPresent();
    assertThat(JSON.readState(JSON.write(history.start()))).isEqualTo(history.start());
    List<Event> all = new ArrayList<>();
    List<Event> seen = new ArrayList<>();
    for (Events step : history.steps()) {
      GameState game = step.state();
      assertThat(JSON.readState(JSON.write(game))).isEqualTo(game);
      assertThat(JSON.readAction(config, JSON.write(config, step.action())))
          .isEqualTo(step.action());
      step.outcome()
          .ifPresent(
              outcome -> assertThat(JSON.readOutcome(JSON.write(outcome))).isEqualTo(outcome));
      if (game.version() % 3 == 0) {
        int seat = game.version() / 3 % (game.players().size() + 1);
        assertReadsBack(
            seat < game.players().size()
                ? game.view(game.players().get(seat))
                : game.onlookerView());
      }
      all.addAll(step.list());
      seen.addAll(step.seenByOnlooker());
    }
    config.players().forEach(player -> assertReadsBack(history.state().view(player)));
    assertThat(all).anyMatch(PlayersTraded.class::isInstance).isNotEqualTo(seen);
    assertThat(JSON.readEvents(config, JSON.write(config, all))).isEqualTo(all);
    assertThat(JSON.readEvents(config, JSON.write(config, seen))).isEqualTo(seen);
  }

  private static void assertReadsBack(PlayerView view) {
    PlayerView read = JSON.readView(JSON.write(view));
    assertThat(read).isEqualTo(view);
    assertThat(read.sample(new Random(1))).isEqualTo(view.sample(new Random(1)));
  }

  @Test
  void aRestoredGameGoesOnAsTheOriginalWould() {
    GameState game = GameState.start(Fair.config(2));
    GameState restored = game;
    Random random = new Random(2);
    while (game.winner().isEmpty() && game.version() < 600) {
      restored = game.version() % 20 == 0 ? JSON.readState(JSON.write(restored)) : restored;
      assertThat(restored.legalActions()).isEqualTo(game.legalActions());
      Action action = RandomPlay.legalAction(game, random);
      Events step = game.apply(action);
      assertThat(restored.apply(action)).isEqualTo(step);
      restored = restored.apply(action).state();
      game = step.state();
    }
  }

  @Test
  void theLongestNameOfAPlayerReadsBack() {
    GameConfig config = base("😀".repeat(500), "b".repeat(500)).build();
    GameState start = GameState.start(config);
    Events step = start.apply(start.legalActions().get(0));
    PlayerView view = step.state().view(config.players().get(0));

    assertThat(JSON.readConfig(JSON.write(config))).isEqualTo(config);
    assertThat(JSON.readState(JSON.write(step.state()))).isEqualTo(step.state());
    assertThat(JSON.readView(JSON.write(view))).isEqualTo(view);
    assertThat(JSON.readAction(config, JSON.write(config, step.action()))).isEqualTo(step.action());
    assertThat(JSON.readEvents(config, JSON.write(config, step.list()))).isEqualTo(step.list());
  }

  @Test
  void aPositionWithATiedAwardAndNoSeedReadsBack() {
    GameConfig config = base("red", "blue").board(NamedBoard.BEGINNER).withoutSeed().build();
    Player red = config.player("red");
    Player blue = config.player("blue");
    Position position =
        Position.of(config)
            .place(red, Piece.CITY, Corner.parse("c3.N"))
            .place(blue, Piece.ROAD, Side.parse("e3.SW"))
            .played(red, 3, DevelopmentCard.KNIGHT)
            .played(blue, 3, DevelopmentCard.KNIGHT)
            .robber(Hex.parse("a1"))
            .afterRoll(blue);
    for (GameState game :
        List.of(position.build(), position.holder(Award.LARGEST_ARMY, blue).build())) {
      assertThat(JSON.readState(JSON.write(game))).isEqualTo(game);
    }
  }

  @Test
  void configurationsKeepWhatTheyLeaveToTheSeed() {
    for (GameConfig config :
        List.of(
            Fair.config(Long.MIN_VALUE),
            GameState.start(Fair.config(5)).config(),
            GameState.start(Fair.config(5)).onlookerView().config(),
            base("red", "blue").board(NamedBoard.RANDOM).option("steal", "optional").build(),
            base("red", "blue").board(NamedBoard.BEGINNER).withoutSeed().build())) {
      assertThat(JSON.readConfig(JSON.write(config))).isEqualTo(config);
    }
  }

  @Test
  void aSeedIsAString() {
    assertThat(Trees.get(JSON.write(Fair.config(Long.MAX_VALUE)), "seed"))
        .isEqualTo("\"9223372036854775807\"");
  }

  @Test
  void aShortConfigurationTakesTheDefaults() {
    String json =
        "\uFEFF{'format':1,'kind':'config','players':['red','blue'],'seed':'2','options':{'victory-points':5}}";
    assertThat(JSON.readConfig(json.replace('\'', '"'))).isEqualTo(base("red", "blue").build());
  }

  @Test
  void everyBaseActionAndEventHasACodec() throws Exception {
    Ruleset rules = Internals.resolve(base("red", "blue").build());
    assertCovers(Family.actions(rules), Action.class);
    assertCovers(Family.events(rules), Event.class);
  }

  private static <T> void assertCovers(Family<T> family, Class<T> parent) throws Exception {
    Path classes = Path.of(parent.getProtectionDomain().getCodeSource().getLocation().toURI());
    List<Class<?>> types = new ArrayList<>();
    try (Stream<Path> files =
        Files.list(classes.resolve(parent.getPackageName().replace('.', '/')))) {
      for (Path file : files.toList()) {
        types.add(
            Class.forName(
                parent.getPackageName()
                    + "."
                    + file.getFileName().toString().replace(".class", "")));
      }
    }
    types.removeIf(
        type ->
            type.isInterface()
                || type.getSimpleName().startsWith("Immutable")
                || !parent.isAssignableFrom(type));
    assertThat(family.members().all().stream().<Class<?>>map(Declaration::type))
        .containsExactlyInAnyOrderElementsOf(types);
    assertThat(family.members().all().stream().map(member -> member.codec().name()))
        .doesNotHaveDuplicates();
  }

  @Test
  void theTestVariantUsesEveryFormOfTheFirstRelease() {
    assertThat(kinds(Fair.NOTE.form()))
        .containsAll(EnumSet.range(Form.Kind.NUMBER, Form.Kind.COMPOUND));
  }

  private static Stream<Form.Kind> kinds(Form<?> form) {
    List<Form<?>> inner = new ArrayList<>();
    form.element().ifPresent(inner::add);
    form.codec().ifPresent(codec -> codec.fields().forEach(field -> inner.add(field.form())));
    return Stream.concat(Stream.of(form.kind()), inner.stream().flatMap(RoundTripTest::kinds));
  }

  @Test
  void anActionOfAnotherGameIsNotWritten() {
    GameConfig config = base("red", "blue").build();
    assertThatThrownBy(
            () -> JSON.write(config, new Fair.Pitch(config.player("red"), Hex.parse("c3"))))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("no such type of action");
  }

  @Test
  void namesAndMarksStayTextInsideHtml() {
    GameConfig config =
        Fair.config(1).toBuilder().players("</script", "a&\"b'\\", "\u8d64\ud83c\udfb2").build();
    PlayerView view = GameState.start(config).onlookerView();
    String json = JSON.write(view);
    assertThat(json)
        .doesNotContain("<", ">", "&", "'", "\u2028", "\u2029")
        .contains("\\u003C/script\\u003E\\u2028\\u0026\\u2029");
    assertThat(JSON.readView(json)).isEqualTo(view);
  }
}
