package io.github.catanengine;

import static io.github.catanengine.fixtures.Scene.BLUE;
import static io.github.catanengine.fixtures.Scene.RED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.catanengine.actions.Resign;
import io.github.catanengine.actions.Roll;
import io.github.catanengine.fixtures.Scene;
import io.github.catanengine.json.GameJson;
import io.github.catanengine.model.Player;
import io.github.catanengine.record.GameRecord;
import io.github.catanengine.statistics.Statistics;
import io.github.catanengine.svg.BoardSvg;
import io.github.catanengine.svg.BoardText;
import io.github.catanengine.svg.StatisticsSvg;
import io.github.catanengine.svg.StatisticsText;
import java.io.StringReader;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.xml.sax.InputSource;

class DisplayNamesTest {
  static Stream<String> texts() {
    return Stream.of(
        "Mary Ann",
        "Clay",
        "blue",
        " ",
        "a\nred resign\r\n# b\u2028c\u0085\0",
        "\"$1\" \\u0041 \\",
        "</text><script>&",
        "\u202E\u05d3\u05df \uD83D\uDC11\uFFFF",
        "\uDB40\uDC67".repeat(500));
  }

  private static GameState named(String text) {
    return GameState.start(Scene.config().displayName("RED", text).build());
  }

  @ParameterizedTest
  @MethodSource("texts")
  void recordsAndJsonKeepAnyText(String text) {
    History game = History.of(named(text)).apply(Roll.of(RED));
    GameJson json = GameJson.standard();
    String record = GameRecord.write(game);

    assertThat(GameRecord.parse(record).state().displayName(RED)).isEqualTo(text);
    assertThat(GameRecord.parse(record.replaceAll("#.*", "")).actions()).isEqualTo(game.actions());
    assertThat(json.readState(json.write(game.state()))).isEqualTo(game.state());
    assertThat(json.readView(json.write(game.state().view(BLUE))).displayName(RED)).isEqualTo(text);
  }

  @ParameterizedTest
  @MethodSource("texts")
  void inPicturesItStaysText(String text) throws Exception {
    PlayerView view = named(text).view(RED);
    PlayerView plain = named("Mary Ann").view(RED);

    assertThat(elements(view)).isEqualTo(elements(plain));
    assertThat(BoardText.of(view)).hasLineCount((int) BoardText.of(plain).lines().count());
  }

  private static int elements(PlayerView view) throws Exception {
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(new InputSource(new StringReader(BoardSvg.standard().draw(view))))
        .getElementsByTagName("*")
        .getLength();
  }

  @Test
  void picturesShowItAndWhoHasResigned() {
    PlayerView view = named("Mary Ann").apply(Resign.of(BLUE)).state().view(RED);
    assertThat(BoardSvg.standard().draw(view)).contains(">Mary Ann<", "blue: resigned");
    assertThat(BoardText.of(view)).contains("waiting for Mary Ann", "(m) Mary Ann", "resigned");
  }

  @Test
  void itIsPartOfTheConfigurationAndFollowsItsPlayer() {
    GameConfig config = named("Mary Ann").config();
    assertThat(config.displayName(BLUE)).isEqualTo("blue");
    assertThat(config.toBuilder().build()).isEqualTo(config).isNotEqualTo(named("Ann").config());
    assertThat(named("red")).isEqualTo(GameState.start(Scene.config().build()));
    assertThat(config.toBuilder().players("blue", "red").build().displayNames())
        .isEqualTo(Map.of(Player.of(1, "red"), "Mary Ann"));
    assertThat(config.toBuilder().players("ann", "bob").build().displayNames()).isEmpty();
  }

  @Test
  void whatIsNoTextOrNobodysIsRefused() {
    for (String text : List.of("", "x".repeat(501), "\uD83D")) {
      assertThatThrownBy(() -> named(text)).hasMessageContaining("1 to 500 characters");
    }
    assertThatThrownBy(() -> Scene.config().displayName("green", "Ann").build())
        .hasMessageContaining("green");
    assertThatThrownBy(
            () ->
                GameJson.standard()
                    .readConfig(
                        "{'format':1,'kind':'config','players':['a','b'],'seed':'1','displayNames':{'c':'C'}}"
                            .replace('\'', '"')))
        .hasMessageContaining("displayNames");
  }

  @Test
  void theCommentIsReadInAnyCaseAndSpacing() {
    String record =
        """
        catan 1
        players red blue

        \t#Display  name of RED:\t"Mary  Ann"\s
          # a note
        #\u00A0display\u00A0name\u00A0of\u00A0blue:\u00A0"Clay"
        seed 1
        """;
    assertThat(GameRecord.parse(record).state().config().displayNames().values())
        .containsExactly("Mary  Ann", "Clay");
  }

  @Test
  void picturesTellNamesakesApart() {
    History game =
        History.of(
            GameState.start(
                GameConfig.builder()
                    .players("red", "blue", "white", "orange")
                    .seed(1)
                    .displayName("red", "Ann")
                    .displayName("blue", "ann ")
                    .displayName("white", "Orange")
                    .build()));
    PlayerView view = game.state().onlookerView();
    Statistics statistics = Statistics.of(game);

    assertThat(
            List.of(
                BoardText.of(view),
                BoardSvg.of(view),
                StatisticsText.of(statistics),
                StatisticsSvg.of(statistics)))
        .allSatisfy(
            picture ->
                assertThat(picture)
                    .contains("Ann (red)", "ann  (blue)", "Orange (white)")
                    .doesNotContain("(orange)"));
  }

  @Test
  void columnsOfTextAllowForWideLettersAndAccents() {
    GameState wide = named("\u5C71\u7530e\u0301");
    GameState plain = named("XXXXe");
    UnaryOperator<String> narrowed = text -> text.replace("\u5C71\u7530e\u0301", "XXXXe");

    assertThat(narrowed.apply(StatisticsText.of(Statistics.of(History.of(wide)))))
        .isEqualTo(StatisticsText.of(Statistics.of(History.of(plain))));
    assertThat(narrowed.apply(BoardText.of(wide.view(RED))))
        .contains(") XXXXe   0 points", ") blue    0 points");
  }

  @Test
  void aCommentThatOnlyLooksLikeOneIsAComment() {
    String record =
        """
        catan 1
        # display name of red: "Early"
        players red blue
        # display name of green: "Nobody"
        # display name of blue: ""
        seed 1
        """;
    assertThat(GameRecord.parse(record).state().config().displayNames()).isEmpty();
  }
}
