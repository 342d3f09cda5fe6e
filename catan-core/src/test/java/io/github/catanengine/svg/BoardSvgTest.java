package io.github.catanengine.svg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.catanengine.GameState;
import io.github.catanengine.PlayerView;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Mark;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;

class BoardSvgTest {
  private static final Hex A1 = Hex.parse("a1");

  private final GameState game = Scenes.small(Resource.ORE, "blue", "Red", "ann");
  private final PlayerView view = game.onlookerView();

  /** Parses a picture as XML, and returns the text of what an XPath finds in it. */
  static List<String> find(String svg, String path) throws Exception {
    Document document =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(svg.getBytes(StandardCharsets.UTF_8)));
    NodeList nodes =
        (NodeList)
            XPathFactory.newInstance().newXPath().evaluate(path, document, XPathConstants.NODESET);
    return IntStream.range(0, nodes.getLength())
        .mapToObj(i -> nodes.item(i).getTextContent())
        .toList();
  }

  @Test
  void showsTheWholeBoard() throws Exception {
    String svg = BoardSvg.of(view);
    assertThat(find(svg, "//@data-hex")).hasSize(19);
    assertThat(find(svg, "//@data-token")).hasSize(18);
    assertThat(find(svg, "//@data-harbor")).hasSize(9);
    assertThat(find(svg, "//@data-robber")).containsExactly("c3");
    assertThat(find(svg, "//@data-piece")).containsExactly("road", "settlement", "city");
    assertThat(find(svg, "//*[@data-hex='a1']//@data-symbol")).containsOnly("ore");
    assertThat(find(svg, "//*[@data-token=2]/circle[@r<2]")).hasSize(1);
    assertThat(find(svg, "(//*[@data-token=8])[1]/circle[@r<2]")).hasSize(5);
  }

  @Test
  void piecesStandWhereTheGeometrySays() throws Exception {
    Point corner = BoardSvg.standard().geometry(view.board()).center(Corner.parse("c3.N"));
    assertThat(find(BoardSvg.of(view), "//*[@data-piece='settlement']/@transform"))
        .containsExactly("translate(" + Markup.pair(corner) + ")");
  }

  @Test
  void theLegendHasPublicScoresAndCanBeLeftOut() throws Exception {
    assertThat(find(BoardSvg.of(view), "//*[@data-seat]/text[3]")).containsExactly("3", "0", "0");
    assertThat(find(BoardSvg.standard().withLegend(false).draw(view), "//@data-seat")).isEmpty();
  }

  @Test
  void hexNamesAreShownOnRequest() throws Exception {
    assertThat(find(BoardSvg.of(view), "//text")).doesNotContain("c3");
    assertThat(find(BoardSvg.standard().withHexNames(true).draw(view), "//text")).contains("c3");
  }

  @Test
  void notEvenTheViewersSecretsShow() {
    assertThat(BoardSvg.of(game.view(game.player("red")))).isEqualTo(BoardSvg.of(view));
  }

  @Test
  void aPlayerNamedAfterAColorHasItUnlessAnotherWasGivenIt() throws Exception {
    BoardSvg style = BoardSvg.standard();
    assertThat(view.players().stream().map(player -> style.color(view, player)))
        .containsExactly(0x2563EB, 0xDD2C2C, 0xFFFFFF);
    assertThat(find(style.draw(view), "//*[@data-piece='settlement']/path/@fill"))
        .containsExactly("#2563eb");

    BoardSvg chosen = style.withColor("ANN", 1).withColor("Ann", 0xDD2C2C);
    assertThat(view.players().stream().map(player -> chosen.color(view, player)))
        .containsExactly(0x2563EB, 0xFFFFFF, 0xDD2C2C);
    assertThatIllegalArgumentException().isThrownBy(() -> style.withColor("ann", -1));
    assertThatIllegalArgumentException().isThrownBy(() -> style.color(view, Player.of(0, "zoe")));
  }

  @Test
  void fifteenPlayersAndAddedKindsNeedNoHelp() throws Exception {
    List<String> names = IntStream.range(0, 15).mapToObj(seat -> "p" + seat).toList();
    String svg = BoardSvg.of(Scenes.exotic(names).onlookerView());
    assertThat(find(svg, "//*[@data-seat]/path/@fill")).hasSize(15).doesNotHaveDuplicates();
    assertThat(find(svg, "//*[@data-piece]/path/@d")).hasSize(4).doesNotHaveDuplicates();
    assertThat(find(svg, "//text")).contains("gold", "spice", "S", "T", "G", "F");
  }

  @Test
  void marksAreScaledAndLieBelowTokens() throws Exception {
    PlayerView marked =
        Scenes.exotic(
                List.of("a", "b"),
                Mark.circle(A1, 0, 0.5, 0.25).filled(0x000001),
                Mark.line(A1, 0, 0, 0, 1).stroked(0x000002, 0.1),
                Mark.polygon(A1, 0, 0, 0, 1, 0, -1).filled(0x000003),
                Mark.line(A1),
                Mark.circle(A1, Double.MAX_VALUE, 0, Double.MAX_VALUE))
            .onlookerView();
    String svg = BoardSvg.of(marked);
    assertThat(find(svg, "//circle[@fill='#000001'][@r=15]/@cy")).containsExactly("150");
    assertThat(find(svg, "//path[@stroke='#000002'][@stroke-width=6][@fill='none']/@d"))
        .containsExactly("M111.96 120L111.96 180");
    assertThat(find(svg, "//path[@fill='#000003']/following::*/@data-token")).hasSize(2);
  }

  @Test
  void aHexThatIsPaintedOverHasANameInPlaceOfSymbols() throws Exception {
    Mark paint = Mark.polygon(Hex.parse("b4"), 0, 0, 0, 1, 1, 0).filled(0);
    String svg = BoardSvg.of(Scenes.exotic(List.of("a", "b"), paint).onlookerView());
    assertThat(find(svg, "//*[@data-hex='b4']//@data-symbol")).isEmpty();
    assertThat(find(svg, "//*[@data-hex='b4']/text")).containsExactly("hills");
  }

  @Test
  void namesAndMarksStayText() throws Exception {
    String name = "<b&\"'amp;";
    String markup = "</text><script>alert(1)</script>]]>";
    String svg =
        BoardSvg.of(
            Scenes.exotic(
                    List.of(name, "李😀"),
                    Mark.text(A1, 0, 0, 1, markup),
                    Mark.text(A1, 0, 0, 1, "a\0b\uD800c\uFFFF"))
                .onlookerView());
    assertThat(find(svg, "//text")).contains(name, "李😀", markup, "a b c ");
    assertThat(find(svg, "//script | //style | //@style | //@id | //@href")).isEmpty();
  }

  @Test
  void aLongNameIsCutButStillToldInFull() throws Exception {
    String name = "😀".repeat(500);
    String svg = BoardSvg.of(Scenes.small(Resource.ORE, name, "b").onlookerView());
    assertThat(find(svg, "//*[@data-seat=0]/text").get(0)).matches("(😀)+…").hasSizeLessThan(40);
    assertThat(find(svg, "//*[@data-seat=0]/title").get(0)).startsWith(name);
  }

  @Test
  void picturesAreTheSameInEveryLocale() {
    PlayerView named = Scenes.small(Resource.ORE, "IDA", "PINK").onlookerView();
    String expected = BoardSvg.of(named) + BoardText.of(named);
    Locale usual = Locale.getDefault();
    try {
      for (String tag : List.of("de-DE", "tr-TR", "ar-EG", "th-TH-u-nu-thai")) {
        Locale.setDefault(Locale.forLanguageTag(tag));
        assertThat(BoardSvg.of(named) + BoardText.of(named)).isEqualTo(expected);
      }
    } finally {
      Locale.setDefault(usual);
    }
  }
}
