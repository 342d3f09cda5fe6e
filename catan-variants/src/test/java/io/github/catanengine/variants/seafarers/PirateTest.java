package io.github.catanengine.variants.seafarers;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.GameConfig;
import io.github.catanengine.History;
import io.github.catanengine.board.Hex;
import io.github.catanengine.model.Player;
import io.github.catanengine.record.GameRecord;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PirateTest {
  private static final String SEVEN =
      """
      has red settlements a1.N
      has red ships a2.NW
      has blue settlements c2.NE
      has blue ships c3.NW
      has blue cards 1 ore
      turn red
      red roll -> 3 4
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      red pirate c4 | pirate-hex | must move
      red pirate c2 | pirate-hex | c2 is not a sea hex
      red pirate c3 | robber-victim | must rob one of [blue]
      red pirate a2 red | robber-victim | red
      red pirate d4 blue | robber-victim | blue is no opponent with a ship there
      red pirate frame blue | robber-victim | blue is no opponent with a ship there
      red pirate c3 blue bolt | robber-victim | blue has no bolt
      red pirate c3 bolt | robber-victim | name whose bolt
      """)
  void aRefusalNamesTheRule(String action, String code, String words) {
    Bay.assertRefused(Bay.play("pirate=c4", SEVEN), action, code, words);
  }

  @Test
  void onlyThiefAndVictimSeeTheCard() {
    History game = Bay.play("", SEVEN + "red pirate c3 blue -> ore\ncheck hand red 1 ore");
    assertThat(Seafarers.pirate(game.state().onlookerView())).contains(Hex.parse("c3"));
    assertThat(game.lastStep().orElseThrow().seenByOnlooker().toString()).doesNotContain("ore");
  }

  @Test
  void aFriendlyPirateKeepsAwayFromTheShipsOfProtectedPlayers() {
    History game =
        Bay.play("", "variant friendly-robber\n" + SEVEN + "check moves red pirate=8 robber=5");
    Bay.assertRefused(game, "red pirate a2", "pirate-hex", "protected");
    Bay.play(
        "", "variant friendly-robber\nhas blue chits 2\n" + SEVEN + "red pirate c3 blue -> ore");
    Bay.play("", "variant friendly-robber protects=opponents\n" + SEVEN + "red pirate a2");
  }

  @Test
  void typedMovesAreSpelledAsInRecords() {
    GameConfig config = Bay.play("", SEVEN).state().config();
    Player blue = config.player("blue");
    MovePirate move = MovePirate.to(config.player("red"), Hex.parse("c3"));
    assertThat(
            List.of(move, move.robbing(blue), move.takingBoltFrom(blue), MovePirate.toFrame(blue)))
        .map(action -> GameRecord.line(config, action))
        .containsExactly(
            "red pirate c3", "red pirate c3 blue", "red pirate c3 blue bolt", "blue pirate frame");
  }
}
