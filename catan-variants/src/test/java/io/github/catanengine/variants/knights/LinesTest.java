package io.github.catanengine.variants.knights;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.catanengine.record.RecordException;
import io.github.catanengine.variants.knights.model.Decks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Position lines and checks that are wrong say why. */
class LinesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          has red active c3.N | red has no inactive knight on c3.N
          has red basic-knights c3.N a1.N a2.N | basic-knight
          has red settlements c3.N; has red walls c3.N | red has no city without a wall on c3.N
          has red cities a1.N a3.N c3.N e3.S; has red walls a1.N a3.N c3.N e3.S | a player has 3 walls
          has red cities a1.N a3.N c3.N e3.S; has red reduced e5.S | red has no city left
          has red settlements c3.N; has blue reduced c3.NE | c3.N
          has red improvements 6 trade | levels go from 0 to 5
          has red improvements 1 trade 2 trade | trade is named twice
          has red improvements 1 trade; has red improvements 2 trade | trade is named twice
          has red improvements 4 trade | its metropolis stands on a city of a player with the highest level
          has red cities c3.N; has red improvements 3 trade; has red metropolis trade c3.N | once somebody has level 4 of trade
          has red cities c3.N; has red improvements 4 trade; has red metropolis trade c3.N; has blue improvements 5 trade | highest level
          has red cities c3.N a1.N; has red metropolis trade c3.N; has red metropolis trade a1.N | trade has only one metropolis
          has red cities c3.N; has red metropolis trade c3.N; has red metropolis science c3.N | red has no city without a metropolis on c3.N
          has red progress engineer; has blue progress engineer | the game has only 1 engineer
          has red progress crane; under crane crane | the game has only 2 crane
          has blue progress spy spy spy crane crane | blue holds too many progress cards
          has red progress spy spy spy crane crane smith | red holds too many progress cards
          under printer | the printer never goes under its deck
          has red merchant b3 | red cannot have the merchant on b3
          has red settlements c3.N; has red merchant b3; has red merchant b2 | there is only one merchant
          barbarians 7 | the barbarians' step is from 0 to 6
          barbarians 1; barbarians 2 | the barbarians are placed twice
          has red development knight | knight
          """)
  void aPositionThatCannotBeIsRefused(String position, String reason) {
    assertThatThrownBy(() -> Scenes.play(position + "; turn red rolled"))
        .isInstanceOf(RecordException.class)
        .hasMessageContaining(reason);
  }

  @Test
  void aFifthProgressCardIsHeldOnlyAfterTheRoll() {
    String hand = "has red progress spy spy spy crane crane printer;";

    assertThat(Decks.handSize(Scenes.after(hand + "turn red rolled"), Scenes.RED)).isEqualTo(5);
    assertThatThrownBy(() -> Scenes.play(hand + "turn red")).hasMessageContaining("too many");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          progress red spy | crane spy
          progress red none | crane spy
          improvements red 4 science | 4 science 1 trade
          corner c3.N red city wall | red city wall science
          corner c3.N none | red city wall science
          corner c3.S red strong-knight | red strong-knight active
          corner h9.N none | h9.N is not on the board
          barbarians 2 | 2 attacked
          merchant none | red b3
          merchant red b2 | red b3
          deck science 18 | 17
          """)
  void aFalseCheckGivesTheFact(String check, String fact) {
    String position =
        """
        has red cities c3.N; has red walls c3.N; has red merchant b3; has red progress spy crane
        has red improvements 1 trade 4 science; has red metropolis science c3.N
        has red strong-knights c3.S; has red active c3.S; barbarians 2 attacked; turn red
        """;

    assertThatThrownBy(() -> Scenes.play(position + "check " + check))
        .isInstanceOf(RecordException.class)
        .hasMessageContaining(fact);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "red roll -> 8",
        "red roll -> 1 1; check refused red event -> dragon",
        "check refused red draw science -> dragon",
        "check refused red improve farming"
      })
  void whatIsNoWordOfTheGameIsAnError(String lines) {
    assertThatThrownBy(() -> Scenes.play("turn red;" + lines)).isInstanceOf(RecordException.class);
  }
}
