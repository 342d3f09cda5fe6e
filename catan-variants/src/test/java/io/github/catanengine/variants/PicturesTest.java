package io.github.catanengine.variants;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.Artwork;
import io.github.catanengine.PlayerView;
import io.github.catanengine.json.GameJson;
import io.github.catanengine.record.GameRecord;
import io.github.catanengine.svg.BoardSvg;
import io.github.catanengine.svg.BoardText;
import io.github.catanengine.variants.seafarers.Seafarers;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** What the expansions show of a position. */
class PicturesTest {
  private static PlayerView view(String variant, String position) {
    PlayerView view =
        GameRecord.parse(
                "catan 1\nplayers red blue white\nseed 1\nvariant " + variant + "\n" + position)
            .state()
            .onlookerView();
    assertThat(GameJson.standard().readView(GameJson.standard().write(view)).artwork())
        .isEqualTo(view.artwork());
    return view;
  }

  private static List<String> figures(Artwork art) {
    return art.figures().stream().map(figure -> figure.look().glyph() + " " + figure).toList();
  }

  private static List<String> gauges(PlayerView view) {
    return view.artwork().gaugesOf(view.player("red")).stream().map(Object::toString).toList();
  }

  @Test
  void theNewTerrainsAndShipsHaveTheirLooks() {
    Artwork art = view("seafarers scenario=fog-islands", "turn red").artwork();
    assertThat(art.terrains()).containsKeys(Seafarers.SEA, Seafarers.GOLD, Seafarers.FOG);
    assertThat(art.pieces()).containsKey(Seafarers.SHIP);
  }

  @Test
  void theForgottenTribeHasGiftsAndHarborsInHand() {
    PlayerView view =
        view(
            "seafarers scenario=forgotten-tribe",
            "has red harbors wool wool\nhas red chits 1\nturn red");
    assertThat(figures(view.artwork()))
        .hasSize(19)
        .contains(
            "PIRATE pirate on a3", "+1 gift of a chit on a1.NE", "card gift of a card on a1.W");
    assertThat(gauges(view)).containsExactly("chits 1", "wool harbors 2");
  }

  @Test
  void aVillageHasItsNumberAndBolts() {
    PlayerView view = view("seafarers scenario=cloth", "has red bolts 3\nturn red");
    assertThat(BoardText.of(view)).contains(" 11:5 ", "\n    bolts 3\n", "Table: reserve 10");
  }

  @Test
  void thePirateIslandsHaveBasesWarshipsAndTheFleetsNextStops() {
    PlayerView view =
        view(
            "seafarers scenario=pirate-islands",
            """
            has red settlements a5.S
            has red ships b5.NE a5.W
            has red warships 1
            has red lairs 2
            turn red
            """);
    assertThat(figures(view.artwork()))
        .contains(
            "F@2 red's fortress and its lairs on a1.N",
            "@? red's beachhead on a2.NE",
            "+1 where that lower die takes the fleet on g6",
            "+6 where that lower die takes the fleet on b3",
            "+ later stop on a3")
        .filteredOn(figure -> figure.contains("warship"))
        .containsExactly("! red's warship on b5.NE");
    assertThat(gauges(view)).containsExactly("warships 1", "lairs 2");
  }

  @Test
  void aWonderHasItsLevelsAndSites() {
    PlayerView view = view("seafarers scenario=wonders", "has red wonder great-wall 2\nturn red");
    assertThat(gauges(view)).containsExactly("wonder levels 2/4 (great wall)");
    assertThat(BoardText.of(view)).contains("W site of the great wall, B site of the great bridge");
  }

  @Test
  void citiesAndKnightsShowsAllThatIsPublicAndNoCard() {
    PlayerView view =
        view(
            "cities-and-knights",
            """
            board beginner
            barbarians 5
            has red cities b3.N
            has red walls b3.N
            has red improvements 4 science
            has red metropolis science b3.N
            has red mighty-knights c3.N
            has red basic-knights c3.S
            has red active c3.N
            has red merchant b3
            has red progress spy
            turn red
            """);
    assertThat(gauges(view))
        .containsExactly(
            "science 4/5", "trade 0/5", "politics 0/5", "defence 3", "progress cards 1");
    assertThat(BoardText.of(view))
        .contains("[R]#S", " r3! ", " r1 ", "b3 $r")
        .contains("barbarians 5/7 (strength 1, defence 3, the robber is idle)")
        .doesNotContain("development", "spy");
    PlayerView holder = view.sample(new Random(1)).view(view.player("red"));
    assertThat(BoardSvg.of(holder)).isEqualTo(BoardSvg.of(view));
  }
}
