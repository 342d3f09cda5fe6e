package io.github.catanengine.variants.seafarers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Side;
import io.github.catanengine.record.GameRecord;
import io.github.catanengine.spi.Settings;
import io.github.catanengine.variants.Games;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsAndMapsTest {
  private static final String VILLAGES = "villages=c4.N:9,b4.N:5,c5.SE:10,e5.N:3";
  private static final String BASES = "bases=c2.NE:c3.NW:b4.N:e5.S,a1.N:a1.NE:c5.SE:e5.N";

  private static Settings settings(GameState game) {
    return Seafarers.among(game.variants()).orElseThrow().settings();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      scenario=atlantis | new-shores, four-islands
      wall=c2.N | wall= is a setting of scenario=wonders, not of new-shores
      start=c3 | start= names c3, which is not on an island
      scenario=through-the-desert start=d2 | not on an island
      pirate=c2 | pirate= names c2, which is not a sea hex
      scenario=wonders pirate=frame | has no pirate
      scenario=wonders wall=k9.N | not on the board
      scenario=fog-islands fog=fog | 'fog' is none of
      scenario=fog-islands tokens=7 | 2 to 6 and 8 to 12
      scenario=fog-islands tokens=1 | 2 to 6 and 8 to 12
      scenario=fog-islands tokens=13 | 2 to 6 and 8 to 12
      scenario=forgotten-tribe gifts=c1.E:chit | c1.E, which is not a lane
      scenario=forgotten-tribe gifts=c3.E:chit,c4.W:card | twice
      scenario=forgotten-tribe gifts=c3.E | write SIDE:chit
      scenario=forgotten-tribe gifts=c3.E:pony | unknown harbor 'pony'
      scenario=cloth villages=c4.N:9,b4.N:5,c5.SE:10,e5.N:3:0 | needs 4 villages with bolts, and villages= has 3
      scenario=cloth villages=c3.N:9 | not a corner of land
      scenario=cloth villages=c4.N:9,c4.N:5 | twice
      scenario=cloth villages=c4.N:9:1:1 | write CORNER:NUMBER
      scenario=cloth reserve=100 | from 0 to 99
      scenario=cloth reserve=-1 | from 0 to 99
      scenario=pirate-islands fleet=c3 bases=c2.NE:c3.NW:b4.N:e5.S | 1 bases for 2 players
      scenario=pirate-islands BASES | needs a fleet
      scenario=pirate-islands BASES fleet=c3,c2 | c2, which is not a sea hex
      scenario=pirate-islands BASES fleet=c3,c3 | twice
      scenario=pirate-islands BASES fleet=c3 pirate=c3 | has no pirate
      scenario=pirate-islands BASES fleet=c3 start=b4 | not on a starting island
      scenario=pirate-islands fleet=c3 bases=c2.NE:c3.NE:b4.N:e5.S,a1.N:a1.NE:c5.SE:e5.N | not a lane at its settlement
      scenario=pirate-islands fleet=c3 bases=c2.NE:c3.NW:b4.N:c3.N,a1.N:a1.NE:c5.SE:e5.N | not a corner of land
      scenario=pirate-islands fleet=c3 bases=c2.NE:c3.NW:b4.N:e5.N,a1.N:a1.NE:c5.SE:e5.N | twice
      scenario=pirate-islands fleet=c3 bases=c2.NE:c3.NW:b4.N:e5.S,c2.SE:c2.SE:c5.SE:e5.N | two sides away
      start=e5 | 6 corners open to a starting settlement
      """)
  void aGameThatCannotBePlayedNamesTheCause(String settings, String cause) {
    assertThatThrownBy(() -> Bay.play(settings.replace("BASES", BASES), ""))
        .hasMessageContaining(cause);
  }

  @Test
  void aBoardThatCannotBePlayedNamesTheCause() {
    String foggy = Bay.BOARD.replace("6, sea, sea", "6, fog, fog");
    assertThatThrownBy(() -> Bay.play(foggy, "", ""))
        .hasMessageContaining("needs scenario=fog-islands");
    assertThatThrownBy(() -> Bay.play(foggy, "scenario=fog-islands fog=sea", ""))
        .hasMessageContaining("fog= holds 1 hexes, and the board needs 2");
    assertThatThrownBy(
            () -> Bay.play(foggy, "scenario=fog-islands fog=sea,gold,hills tokens=4", ""))
        .hasMessageContaining("may need 2");
    assertThatThrownBy(() -> Bay.play(foggy, "scenario=fog-islands fog=sea,sea", "harbor b1.E any"))
        .hasMessageContaining("not on the coast");
    assertThatThrownBy(() -> Bay.play("scenario=pirate-islands fleet=c3 " + BASES, "robber d2"))
        .hasMessageContaining("has no robber");
    assertThatThrownBy(() -> Games.onBeginnerBoard("variant seafarers"))
        .hasMessageContaining("beginner");
    assertThatThrownBy(
            () -> Games.play("players a b c d e\nseed 1\nvariant seafarers\nvariant five-six"))
        .hasMessageContaining("spell");
    Bay.play(foggy, "scenario=fog-islands fog=sea,sea,gold tokens=4", "check moves red roll=1");
  }

  @ParameterizedTest
  @CsvSource({
    "red explore b3",
    "red gift",
    "red draw-harbor",
    "red place-harbor c2.E any",
    "red forfeit",
    "red rob blue",
    "red attack",
    "red claim theater",
    "red wonder"
  })
  void anotherScenariosVerbIsRefused(String action) {
    Bay.assertRefused(
        Bay.play("", "turn red rolled"),
        action,
        "not-in-game",
        "is not part of Heading for New Shores");
  }

  @Test
  void anotherScenariosOutcomesAndLinesAreRefused() {
    Bay.play(
        "scenario=wonders",
        """
        turn red rolled
        check refused red explore b3 -> forest 9
        check refused red attack -> 4
        check refused red pirate c3 blue -> ore
        """);
    assertThatThrownBy(() -> Bay.play("", "has red bolts 1\nturn red"))
        .hasMessageContaining("'bolts' is not part of");
    assertThatThrownBy(() -> Bay.play("", "check lairs red 3"))
        .hasMessageContaining("'lairs' is not part of");
  }

  @ParameterizedTest
  @CsvSource({
    "forgotten-tribe, gift -> knigth, knight",
    "new-world, draw-harbor -> wol, wool",
    "pirate-islands, forfeit -> grian, grain"
  })
  void aMistypedOutcomeIsAnErrorAndNoRefusal(String scenario, String action, String meant) {
    String header = "players a b c\nseed 1\nvariant seafarers scenario=" + scenario;

    assertThatThrownBy(() -> Games.play(header + "\ncheck refused a " + action))
        .hasMessageContaining("did you mean '" + meant);
  }

  @Test
  void typedSettingsEqualThoseInWords() {
    assertThat(Seafarers.standard()).hasToString("seafarers scenario=new-shores");
    Seafarers typed =
        Seafarers.of(Scenarios.CLOTH)
            .with(Seafarers.START, List.of(Hex.parse("c2"), Hex.parse("e5")))
            .with(Seafarers.PIRATE_START, Optional.empty())
            .with(
                Cloth.VILLAGES,
                List.of(
                    Village.of(Corner.parse("c4.N"), 2, 5),
                    Village.of(Corner.parse("b4.N"), 12, 99)))
            .with(Cloth.FIRST_RESERVE, 0);
    String words =
        "seafarers scenario=cloth start=c2,e5 pirate=frame villages=c4.N:2,b4.N:12:99 reserve=0";
    assertThat(typed)
        .hasToString(words)
        .isEqualTo(Games.VARIANTS.parse(words.toUpperCase(Locale.ROOT)));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> typed.with(Wonders.WALL, List.of(Corner.parse("c4.N"))));
    assertThatIllegalArgumentException().isThrownBy(() -> Village.of(Corner.parse("c4.N"), 7, 5));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Gift.of(Side.parse("c4.E"), Gift.Kind.HARBOR, Optional.empty()));
  }

  @ParameterizedTest
  @CsvSource({"ship", "frame", "attack"})
  void theWordsOfEveryScenarioNamePlayersOnlyInOtherGames(String word) {
    String header = "players red blue " + word + "\nseed 1\n";
    assertThat(Games.play(header + "board random").state().players()).hasSize(3);
    assertThatThrownBy(() -> Games.play(header + "variant seafarers"))
        .hasMessageContaining("'" + word + "' cannot name a player");
  }

  @Test
  void harborsMayBeNamedAsPeopleDo() {
    assertThat(Games.VARIANTS.parse("seafarers scenario=new-world harbors=Wheat,ANY"))
        .hasToString("seafarers scenario=new-world harbors=grain,any");
  }

  @Test
  void aSpelledOutBoardTakesNothingFromTheMap() {
    assertThat(settings(Bay.play("scenario=cloth " + VILLAGES, "turn red").state()).toMap())
        .containsOnlyKeys("scenario", "villages");
  }

  @Test
  void aChosenSettingOutranksTheMaps() {
    Games.play("players a b c\nseed 1\nvariant seafarers scenario=four-islands\ncheck pirate d4");
    Games.play(
        "players a b c\nseed 1\nvariant seafarers scenario=four-islands pirate=frame\ncheck pirate frame");
  }

  @ParameterizedTest
  @CsvSource({
    "new-shores, 14, 35, 42, false, true",
    "four-islands, 13, 35, 35, false, false",
    "fog-islands, 12, 42, 42, false, false",
    "through-the-desert, 14, 35, 42, false, false",
    "forgotten-tribe, 13, 49, 49, true, true",
    "cloth, 14, 42, 42, true, true",
    "pirate-islands, 10, 49, 49, true, true",
    "wonders, 10, 49, 49, true, true",
    "new-world, 12, 42, 42, true, true"
  })
  void eachScenarioHasItsMapsAndScore(
      String name,
      int score,
      int hexesForThree,
      int hexesForFour,
      boolean dealtForThree,
      boolean dealtForFour) {
    Scenario scenario = ((Seafarers) Games.VARIANTS.parse("seafarers scenario=" + name)).scenario();
    for (int players = 2; players <= 4; players++) {
      GameState game = GameState.start(Bay.onOwnMap(scenario, players, 1));
      GameState other = GameState.start(Bay.onOwnMap(scenario, players, 2));
      assertThat(game.winningScore(game.currentPlayer())).isEqualTo(score);
      assertThat(game.board().hexes()).hasSize(players == 4 ? hexesForFour : hexesForThree);
      assertThat(game.board().equals(other.board()) && settings(game).equals(settings(other)))
          .isNotEqualTo(players == 4 ? dealtForFour : dealtForThree);
      assertThat(GameRecord.parse(GameRecord.write(History.of(game))).state()).isEqualTo(game);
    }
  }

  @Test
  void newWorldDealsTheSamePartsWithRedNumbersApart() {
    Set<List<String>> parts = new HashSet<>();
    for (int seed = 0; seed < 20; seed++) {
      GameState game = GameState.start(Bay.onOwnMap(Scenarios.NEW_WORLD, 4, seed));
      Board board = game.board();
      assertThat(game.isRobberOnBoard()).isFalse();
      assertThat(board.hexes())
          .allMatch(hex -> board.token(hex).isPresent() == board.terrain(hex).isNumbered());
      parts.add(
          board.hexes().stream()
              .flatMap(hex -> Stream.of(board.terrain(hex).name(), board.token(hex).toString()))
              .sorted()
              .toList());
      for (Side side : board.sides()) {
        assertThat(board.hexesAt(side))
            .filteredOn(hex -> Math.abs(board.token(hex).orElse(0) - 7) == 1)
            .hasSizeLessThan(2);
      }
    }
    assertThat(parts).hasSize(1);
  }
}
