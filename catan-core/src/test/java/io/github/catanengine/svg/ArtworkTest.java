package io.github.catanengine.svg;

import static io.github.catanengine.svg.BoardSvgTest.find;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.catanengine.PlayerView;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Piece;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.json.GameJson;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Canvas;
import io.github.catanengine.spi.Figure;
import io.github.catanengine.spi.Gauge;
import io.github.catanengine.spi.Hook;
import io.github.catanengine.spi.Look;
import io.github.catanengine.spi.PublicGame;
import io.github.catanengine.spi.VariantFault;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a variant draws shows in SVG, text and JSON. */
class ArtworkTest {
  private static final Corner TOWER = Corner.parse("a1.N");
  private static final Look DOT = Look.of("*").shape(Look.circle(0, 0, 5));

  private final PlayerView view = drawnBy(ArtworkTest::draw);

  private static PlayerView drawnBy(Hook.Artist artist) {
    return Scenes.exotic(List.of("red", "blue"), rules -> rules.artwork(artist)).onlookerView();
  }

  private static void draw(PublicGame game, Canvas canvas) {
    Player blue = game.player("blue");
    canvas.terrain(Terrain.water("sea"), Look.of("~~").withColor(0x123456));
    canvas.terrain(Terrain.numbered("gold"), Look.of("").patch("M0 0h9v9z", 0xABCDEF));
    canvas.resource(Resource.named("spice"), Look.of("").line("M0 0h7", 2, 0xFEDCBA));
    canvas.piece(Piece.building("tower", 1, 1), DOT);
    canvas.piece(
        Piece.building("tower", 1, 1), Look.of("T@").shape("M0 0h5v5z").text(0, 0, 9, "<b>"));
    canvas.figure(Figure.of("flag", TOWER, DOT).withOwner(blue));
    canvas.figure(Figure.of("moat <&>", TOWER, Look.of("_").beneath()));
    canvas.figure(Figure.of("kraken", Hex.parse("a2"), Look.of("KRAKEN")));
    canvas.gauge(
        Gauge.of("high-tide", 2, DOT.withColor(0x0000AA)).withSteps(3).withNote("<rising>"));
    canvas.gauge(Gauge.of("pearls", 7, DOT).withOwner(blue));
  }

  @Test
  void theSvgHasTheLooksInTheirOwnersColors() throws Exception {
    String svg = BoardSvg.of(view);
    assertThat(find(svg, "//*[@data-hex='a2']/path/@fill")).containsExactly("#123456");
    assertThat(find(svg, "//*[@data-hex='a1']//path[@fill='#abcdef']")).hasSize(3);
    assertThat(find(svg, "//*[@data-harbor='a1.W']//path/@stroke")).containsExactly("#fedcba");
    assertThat(find(svg, "//*[@data-piece='tower']/*/@fill")).containsExactly("#dd2c2c", "#ffffff");
    assertThat(find(svg, "//*[@data-piece='tower']/text")).containsExactly("<b>");
    assertThat(find(svg, "//*[@data-figure='flag']/path/@fill")).containsExactly("#2563eb");
    assertThat(find(svg, "//*[@data-place='a1.N']/title"))
        .containsExactly("moat <&> on a1.N", "red's tower on a1.N", "blue's flag on a1.N");
  }

  @Test
  void aPlayersGaugeIsOnTheirPlateAndTheTablesNeedsNoLegend() throws Exception {
    assertThat(find(BoardSvg.of(view), "//*[@data-seat=1]/*[@data-gauge]/text"))
        .containsExactly("pearls 7");
    String bare = BoardSvg.standard().withLegend(false).draw(view);
    assertThat(find(bare, "//*[@data-gauge]/text")).containsExactly("high tide: <rising>");
    assertThat(find(bare, "//*[@data-gauge]/circle/@fill"))
        .containsExactly("#0000aa", "#0000aa", "#ffffff");
  }

  @Test
  void theTextHasGlyphsAKeyAndGauges() {
    assertThat(BoardText.of(view))
        .contains("Tr*_", "a2 KRAKEN", " ~~ ", " gold ")
        .contains("road 0\n    pearls 7\nTable: high tide 2/3 (<rising>)\n")
        .contains("\nKey: Tr tower, * flag, _ moat <&>\n")
        .doesNotContain("red's tower");
  }

  @Test
  void aViewsJsonHasItAll() {
    assertThat(GameJson.standard().write(view).replace('"', '\''))
        .contains(
            "'terrains':{'sea':{'glyph':'~~','color':'#123456','beneath':false,'parts':[]}",
            "{'kind':'line','content':'M0 0h7','x':0.0,'y':0.0,'size':2.0,'color':'#fedcba'}",
            "'pieces':{'tower':{'glyph':'T@'",
            "{'name':'flag','corner':'a1.N','owner':'blue','look':",
            "{'name':'high-tide','owner':null,'value':2,'steps':3,'note':'");
    assertThat(GameJson.standard().write(Scenes.small(Resource.ORE, "a", "b", "c").onlookerView()))
        .doesNotContain("artwork");
  }

  @Test
  void whatCannotBeDrawnIsRefused() {
    assertThatIllegalArgumentException().isThrownBy(() -> Look.of("é"));
    assertThatIllegalArgumentException().isThrownBy(() -> DOT.shape("url(x)"));
    assertThatIllegalArgumentException().isThrownBy(() -> DOT.withColor(-1));
    assertThatIllegalArgumentException().isThrownBy(() -> DOT.line("M0 0h1", Double.NaN, 0));
    assertThatIllegalArgumentException().isThrownBy(() -> Gauge.of("tide", 4, DOT).withSteps(3));
  }

  @Test
  void anOwnerFromAnotherGameIsTheVariantsFault() {
    Player stranger = Scenes.small(Resource.ORE, "a", "b", "c").player("c");
    PlayerView broken =
        drawnBy((game, canvas) -> canvas.figure(Figure.of("flag", TOWER, DOT).withOwner(stranger)));
    assertThatIllegalArgumentException()
        .isThrownBy(broken::artwork)
        .matches(fault -> VariantFault.in(fault).isPresent());
  }
}
