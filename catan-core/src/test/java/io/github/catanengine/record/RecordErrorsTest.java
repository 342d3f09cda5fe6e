package io.github.catanengine.record;

import static io.github.catanengine.record.Samples.HEADER;
import static io.github.catanengine.record.Samples.fault;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.catanengine.actions.Refusal;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the tables, a semicolon ends a line. */
class RecordErrorsTest {
  private static final String ON_TURN = HEADER + "has red cards 4 wool\nturn red rolled\n";

  private static void assertFault(String record, int line, String reason) {
    RecordException fault = fault(record.replace(';', '\n'));
    assertThat(fault.reason()).contains(reason);
    assertThat(fault.line()).hasValue(line);
    assertThat(fault).hasMessage("line " + line + ": " + fault.reason());
    assertThat(fault.refusal()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ;;                                      | 1 | the record is empty
          players a b                             | 1 | starts with 'catan 1', not 'players'
          catan                                   | 1 | expected '1' after 'catan'
          catan 0                                 | 1 | expected '1'
          ;catan 2 extended;anything              | 2 | in version 2 of the format
          catan 1.1                               | 1 | in version 1.1 of the format
          catan 1;catan 1                         | 2 | one record
          catan 1;seed 1                          | 1 | no 'players' line
          catan 1;seed 1;red roll                 | 1 | no 'players' line
          catan 1;playrs a b;seed 1               | 2 | did you mean 'players'?
          catan 1;seed 1;players a                | 3 | 2 to 4 players, not 1
          catan 1;players a b;seed 1;has a cards 2 wol;turn a;a roll;seed 4 | 4 | did you mean 'wool'?
          catan 1;players a b;row a1 forest 7;turn a;rde rol | 3 | 7
          catan 1;players a b;seed 1;turn a;a settlement c3.N | 5 | did you mean 'settle'?
          catan 1;players a b;seed 1;turn a;a monopoly 4 wool | 5 | without a count
          catan 1                                 | 1 | cut short
          catan 1;seed 1;players a A              | 3 | two players are named 'A'
          catan 1;seed 1;players a, b             | 3 | not ','
          catan 1;players a roll;seed 1           | 2 | 'roll' cannot name a player
          catan 1;players a ore;seed 1;board random | 2 | 'ore' cannot name a player
          catan 1;players a toss;seed 1;variant workshop | 2 | 'toss' cannot name a player
          catan 1;players a b;players c d         | 3 | already a 'players' line, on line 2
          catan 1;players a b                     | 2 | the board is left to the seed
          catan 1;players a b;board random        | 3 | the board is left to the seed
          catan 1;players a b;board begginer      | 3 | did you mean 'beginner'?
          catan 1;players a b;a roll;seed 1       | 4 | 'seed' belongs in the header
          catan 1;players a b;seed 1e3            | 3 | expected a seed
          catan 1;players a b;seed 99999999999999999999 | 3 | a seed is from
          catan 1;option setup=beginner;players a b;seed 1 | 2 | needs the beginner board
          catan 1;players a b;row a1 forrest 8    | 3 | did you mean 'forest'?
          catan 1;players a b;row a1 forest 7     | 3 | 2 to 6 and 8 to 12
          catan 1;players a b;row a1 forest       | 3 | needs a number token
          catan 1;players a b;row a1 desert 8     | 3 | takes no number token
          catan 1;players a b;row a1 ore 8 desert | 3 | expected a comma
          catan 1;players a b;row a1 desert,      | 3 | expected a terrain
          catan 1;players a b;row a99 ore 8, desert | 3 | a1 to z99
          catan 1;players a b;row a1 ore 8, ore 9 | 3 | must place the robber
          catan 1;players a b;row a1 ore 8, desert | 3 | finishing the set-up
          catan 1;players a b;row a1 ore 8, desert;row a2 ore 9 | 4 | a2 is given twice
          catan 1;players a b;row a1 ore 8, desert;robber c3 | 4 | not land on the board
          catan 1;players a b;harbor a1.E any;row a1 ore 8, desert | 3 | not on the coast
          catan 1;players a b;row a1 ore 8, desert;harbor a1.W any;harbor a1.W ore | 5 | already
          catan 1;players a b;row a1 ore 8;harbour a1.W any;row a2 desert | 4 | 'harbor'?
          """)
  void namesTheLineAndCauseInAHeader(String record, int line, String reason) {
    assertFault(record, line, reason);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          option victory-point=12                   | 4 | did you mean 'victory-points'?
          option victory-points=2                   | 4 | from 3 to 99
          option steal                              | 4 | expected '=' after 'steal'
          option steal=optional;option steal=required | 5 | steal is set to two values
          variant workshp                           | 4 | did you mean 'workshop'?
          variant workshop level=9                  | 4 | from 1 to 3
          variant workshop level=1 level=1          | 4 | set twice
          variant workshop;variant workshop         | 5 | given twice
          row a1 desert                             | 3 | not both
          harbor a1.NW any                          | 4 | spelled out in rows
          robber z9                                 | 4 | not land on the board
          has red cards wool                        | 4 | needs a 'turn' line
          turn green                                | 4 | unknown player 'green'
          turn red roled                            | 4 | did you mean 'rolled'?
          turn red;has red settlement c3.N          | 5 | did you mean 'settlements'?
          turn red;has red roads c3.N               | 5 | a hex has no side N
          turn red;has red roads z9.E               | 5 | not on the board
          has red roads c3.E;has blue roads c4.W;turn red | 5 | already red's road
          has red cities c3.N;has blue cities c3.NE;turn red | 5 | cannot stand
          has red cities a1.N a2.N a3.N;has red cities c3.N c3.S;turn red | 5 | supply of 4
          has red cards 10 ore;has blue cards 10 ore;turn red | 5 | the bank has only
          has red knights 2000000000;turn red       | 4 | the deck has only 14
          has red played monopoly monopoly;has red development monopoly;turn red | 5 | only 0
          has red played victory-point;turn red     | 4 | never played
          holder largest-army red;turn red          | 4 | red cannot hold largest-army
          holder largest-army none;has red knights 3;turn red | 4 | red leads alone
          has blue new-development knight;turn red rolled | 4 | only the player on turn
          has red new-development knight;turn red   | 4 | after the roll
          red roll                                  | 4 | the outcome is missing
          """)
  void namesTheLineAndCauseAfterPlayersAndBoard(String lines, int line, String reason) {
    assertFault(HEADER + lines, line, reason);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          red setle c3.N                  | unknown verb 'setle' (did you mean 'settle'?)
          bleu end                        | unknown player 'bleu' (did you mean 'blue'?)
          red accept green                | unknown player 'green'
          red                             | expected a verb after 'red'
          red settle                      | expected a corner after 'settle'
          red settle c3.E                 | a hex has no corner E
          red end now                     | expected the end of the line after 'end', not 'now'
          red end -> 3                    | leaves nothing to chance
          red roll -> seven               | 2 numbers, one for each die
          red roll -> 1 2 3               | not '3'
          red roll 3 4                    | expected '->' and the outcome
          red buy -> wool                 | unknown development card 'wool'
          red discard                     | expected cards
          red discard 2                   | expected a resource after '2'
          red discard -1 wool             | unknown resource '-1'
          red discard 9999999999 wool     | a count is from 0 to 2147483647
          red offer wool fro ore          | did you mean 'for'?
          red offer wool for ore blue     | unknown resource 'blue'
          red bank wool ore               | expected 'for' after 'wool'
          """)
  void aLineThatDoesNotParseIsAnErrorAlsoAfterCheckRefused(String line, String reason) {
    assertFault(ON_TURN + line, 6, reason);
    assertFault(ON_TURN + "check refused " + line, 6, reason);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          check hand red 3 wool           | red's hand is 4 wool, not 3 wool
          check bank none                 | the bank holds 19 brick 19 lumber 15 wool
          check points red 1              | red's score is 0, not 1
          check road blue 1               | blue's road length is 0, not 1
          check holder longest-road red   | longest-road is held by none, not red
          check winner red                | the winner is none, not red
          check moves red end=1           | red's moves are bank=4 end=1, not end=1
          check moves blue end=1          | blue's moves are none, not end=1
          check moves red end=1 end=1     | counted twice
          check moves red ende=1          | did you mean 'end'?
          check refused red end           | 'red end' is legal
          check pionts red 0              | did you mean 'points'?
          check points red 0 0            | expected the end of the line
          chekc points red 0              | did you mean 'check'?
          end                             | starts with the player's name
          -> 3 4                          | unknown player or statement '->'
          """)
  void aFalseCheckSaysWhatIsTrue(String line, String reason) {
    assertFault(ON_TURN + line, 6, reason);
    assertThat(fault(ON_TURN + line).history()).contains(GameRecord.parse(ON_TURN));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "red bank wool for wool",
        "red bank wool for ore; red end; blue roll -> 9 9",
        "red end; blue roll -> 0 1",
        "red end; blue roll -> 1",
        "red end; blue roll -> 13",
        "red roll -> 8",
        "red settle z99.N",
        "red discard none",
        "red discard 2147483647 wool",
        "red offer none for none",
        "red offer 2147483647 wool for ore",
        "red offer wool for ore to red",
        "red robber c4 -> ore",
        "red roll",
        "red buy"
      })
  void wellFormedNonsenseIsRefusedBeforeItsOutcomeIsMissed(String lines) {
    String before = ON_TURN + lines.substring(0, lines.lastIndexOf(';') + 1).replace(';', '\n');
    String last = lines.substring(lines.lastIndexOf(';') + 1);

    assertThat(fault(before + last).refusal()).isPresent();
    assertThat(GameRecord.parse(before + "check refused " + last))
        .isEqualTo(GameRecord.parse(before));
  }

  @Test
  void aMissingOutcomeIsNoRefusal() {
    assertFault(HEADER + "check refused red roll", 4, "is legal");
  }

  @Test
  void anIllegalActionGivesFileLineRuleAndTheGameSoFar(@TempDir Path folder) throws IOException {
    String sound = ON_TURN + "red end\n";
    Path file = Files.writeString(folder.resolve("a.game"), sound + "\n# no\nred end\nblue end");

    RecordException fault =
        catchThrowableOfType(RecordException.class, () -> GameRecord.load(file));

    assertThat(fault).hasMessageStartingWith(file + ":9: 'red end' is refused: ");
    assertThat(fault.file()).contains(file.toString());
    assertThat(fault.refusal().map(Refusal::code)).contains(Refusal.Code.NOT_YOUR_TURN);
    assertThat(fault.history()).contains(GameRecord.parse(sound));
  }

  @Test
  void anotherEncodingIsNamedAtItsFirstLine(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("a.game");
    Files.writeString(file, "catan 1\r\n\rplayers Zoë b", StandardCharsets.ISO_8859_1);

    assertThat(catchThrowableOfType(RecordException.class, () -> GameRecord.load(file)))
        .hasMessage(file + ":3: this is not UTF-8 text: save the file as UTF-8");
  }

  @ParameterizedTest
  @ValueSource(ints = {0x200E, 0x202E, 0xAD, 0x3164, 0xFE0F})
  void anInvisibleCharacterIsShownWhereverItHides(int hidden) {
    String mark = Character.toString(hidden);
    String shown = "\\u%04X".formatted(hidden);

    assertFault(HEADER + mark + "red roll", 4, "'" + shown + "red' (did you mean 'red'?)");
    assertFault(HEADER.replace("red", mark + "red") + "red roll", 4, "are " + shown + "red, blue");
    assertFault(HEADER + "red settle " + mark + "c3.N", 4, shown + "c3");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          row a1 desert, Sea                          | sea
          seed 1;has a ships c3.E;turn a              | ships
          seed 1;has a cards 2 cloth;turn a           | cloth
          seed 1;has a development spy;turn a         | spy
          seed 1;holder fleet a;turn a                | fleet
          seed 1;turn a;a toss                        | toss
          """)
  void aWordOfAnotherVariantNamesIt(String lines, String word) {
    assertThat(fault("catan 1\nplayers a b\n" + lines.replace(';', '\n')).reason())
        .endsWith("'" + word + "' needs 'variant workshop' in the header");
  }

  @Test
  void aWordOfAnotherSortNamesNoVariant() {
    assertThat(fault("catan 1\nplayers a b\nrow a1 spy").reason()).doesNotContain("workshop");
  }

  @Test
  void aControlCharacterIsNamedAndNeverEchoed() {
    assertThat(fault(HEADER + "red \u001b[1mroll").reason())
        .contains("U+001B")
        .doesNotContain("\u001b");
  }
}
