package io.github.catanengine.variants.knights;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.catanengine.actions.Refusal;
import io.github.catanengine.variants.Games;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each rule refuses with its own code and sentence. */
class RefusalsTest {
  private static final String TOWN =
      "has red cities c3.N; has red roads c3.NE c3.E; has red cards 4 wool 4 ore 2 grain 2 brick 6 paper;";

  private static void assertRefused(String lines, String action, String code, String message) {
    Refusal refusal = Games.refusal(Scenes.after(lines), action);

    assertThat(refusal).isEqualTo(Refusal.of(Refusal.Code.named(code), message));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ""                                    | recruit c3.N | occupied | c3.N is not empty
          ""                                    | recruit e3.S | not-connected | no road of red touches e3.S
          has red basic-knights a1.N a2.N       | recruit b3.S | no-piece-left | red has no basic-knight left
          has blue basic-knights a1.N           | activate a1.N | no-knight | red has no knight on a1.N
          has red basic-knights a1.N; has red active a1.N | activate a1.N | already-active | the knight on a1.N is active already
          has red strong-knights a1.N           | promote a1.N | top-level | a mighty knight needs level 3 of politics
          has red mighty-knights a1.N           | promote a1.N | top-level | a mighty knight has the highest rank
          has red basic-knights a1.N; has red strong-knights a2.N a3.N | promote a1.N | no-piece-left | red has no strong-knight left
          has red basic-knights b3.S           | move-knight b3.S c3.SE | knight-not-ready | red has no active knight
          has red basic-knights b3.S a1.N; has red active a1.N | move-knight b3.S c3.SE | knight-not-ready | the knight on b3.S is inactive
          has red basic-knights b3.S; has red active b3.S | move-knight b3.S c3.S | not-connected | no open way of red leads from b3.S on to c3.S
          has red basic-knights b3.S; has red active b3.S | move-knight b3.S c3.N | occupied | c3.N is neither empty nor held by a weaker opposing knight
          has red basic-knights b3.S; has red active b3.S | chase b3.S | robber-idle | the robber is idle until the barbarians have attacked
          has red basic-knights a1.N; has red active a1.N; barbarians 0 attacked | chase a1.N | robber-hex | the knight on a1.N is not beside the robber
          has red walls c3.N                    | wall c3.N | no-city | red has no city without a wall on c3.N
          has red cities a1.N a3.N e3.S; has red walls a1.N a3.N e3.S | wall c3.N | no-piece-left | red has no wall left
          has red improvements 5 science; has red metropolis science c3.N | improve science | top-level | red has every level of science
          has red improvements 3 science 4 trade; has red metropolis trade c3.N | improve science | no-city | levels 4 and 5 need a city without a metropolis
          has red settlements a1.N; has red reduced e3.S | city a1.N | reduced-first | red must first upgrade a reduced city
          has red progress spy                  | discard-progress spy | hand-limit | only a fifth progress card may be discarded
          has red progress spy spy spy crane crane | discard-progress smith | no-such-card | red holds no smith
          has red progress spy spy spy crane crane | end | hand-limit | red must first play or discard down to 4 progress cards
          ""                                    | warlord | no-such-card | red holds no warlord
          has red progress spy                  | warlord | no-such-card | red holds no warlord
          has red progress printer              | printing | not-in-game | the printer is never played: it scores as it is drawn
          has red progress warlord              | warlord | no-effect | red has no inactive knight
          has red progress smith                | smith a1.N | no-effect | red has no knight on a1.N
          has red progress inventor             | inventor b2 | wrong-target | b2 shows no 3, 4, 5, 9, 10 or 11
          has red progress mining               | mining | no-effect | red would get no ore
          has red progress merchant             | merchant a1 | wrong-target | the merchant needs land beside a building of red, and not gold
          has red progress merchant; has red merchant b3 | merchant b3 | no-effect | red holds the merchant there already
          has red progress merchant-fleet; has red merchant b3 | merchant-fleet wool | no-effect | red gives wool at 2:1 already
          has red progress trade-monopoly       | trade-monopoly coin | no-effect | no opponent holds a card
          has red progress trade-monopoly; has blue cards 1 ore | trade-monopoly ore | wrong-cards | ore is a resource, not a commodity
          has red progress resource-monopoly; has blue cards 1 ore | resource-monopoly coin | wrong-cards | coin is a commodity, not a resource
          has blue cards 1 ore                  | barter blue ore | not-allowed | a barter needs a Commercial Harbor played in this turn
          has red progress master-merchant; has blue defender 2; has blue cards 1 ore | master-merchant blue | wrong-target | blue is not ahead
          has red progress master-merchant; has blue defender 3 | master-merchant blue | wrong-target | blue holds no card
          has red progress bishop; barbarians 0 attacked | bishop c3 | robber-hex | the robber may not move to c3
          has red progress deserter             | deserter blue | wrong-target | blue has no knight
          has red progress diplomat             | diplomat c3.NE | wrong-target | nothing that is open lies on c3.NE
          has red progress intrigue; has blue settlements c3.SE | intrigue c3.SE | wrong-target | d4.N has no opposing knight beside a road of red
          has red progress saboteur; has blue defender 2; has blue cards 1 ore | saboteur | no-effect | no opponent with at least as many points holds 2 cards
          has red progress wedding; has blue defender 3 | wedding | no-effect | no opponent who is ahead holds a card
          has red progress spy spy              | spy red | wrong-target | red must name an opponent
          has red progress spy                  | spy blue | wrong-target | blue holds no progress card
          """)
  void inTheMainPhase(String position, String action, String code, String message) {
    assertRefused(TOWN + position + "; turn red rolled", "red " + action, code, message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          has red basic-knights b3.S | red promote b3.S | red promote b3.S | already-promoted | the knight on b3.S was promoted in this turn
          has red basic-knights b3.S | red activate b3.S | red move-knight b3.S c3.SE | knight-not-ready | the knight on b3.S was activated in this turn
          has red improvements 3 science | red improve science | red metropolis a1.N | no-city | red has no city without a metropolis on a1.N
          has red progress inventor | red inventor b3 | red swap d4 | no-effect | the two numbers must differ
          has red progress diplomat | red diplomat c3.E | red road c3.E | wrong-target | the Diplomat's road must go on another side
          has red progress spy; has blue progress crane | red spy blue | red take-progress smith | no-such-card | blue holds no smith
          has red progress commercial-harbor commercial-harbor; has blue cards 1 coin | red commercial-harbor | red commercial-harbor | no-effect | a Commercial Harbor has been played in this turn
          has red progress commercial-harbor; has blue cards 1 coin | red commercial-harbor | red barter white ore | wrong-target | white holds no card
          has red progress commercial-harbor; has blue cards 1 coin | red commercial-harbor | red barter blue lumber | not-enough-cards | red holds no lumber
          has red progress commercial-harbor; has blue cards 1 ore | red commercial-harbor; red barter blue ore; blue pass | red barter blue ore | wrong-target | blue has had their one barter
          has red progress commercial-harbor; has blue cards 1 coin 1 ore | red commercial-harbor; red barter blue ore | blue pass | wrong-cards | blue holds a commodity, and must give one
          has red progress commercial-harbor; has blue cards 1 coin 1 ore | red commercial-harbor; red barter blue ore | blue give 1 ore | wrong-cards | a barter is answered with one commodity
          has red progress commercial-harbor; has blue cards 1 coin 1 ore | red commercial-harbor; red barter blue ore | blue give 1 paper | not-enough-cards | blue does not hold 1 paper
          has red progress wedding; has blue defender 3; has blue cards 3 ore | red wedding | blue give 3 ore | wrong-cards | blue owes 2 cards
          has red progress wedding; has blue defender 3; has blue cards 3 ore | red wedding | blue give none | wrong-cards | blue owes 2 cards
          has red progress master-merchant; has blue defender 3; has blue cards 3 ore | red master-merchant blue; red take-cards 1 ore | red take-cards 2 ore | wrong-cards | blue owes 1 card
          has red progress master-merchant; has blue defender 3; has blue cards 3 ore | red master-merchant blue | red take-cards 1 wool | not-enough-cards | blue does not hold 1 wool
          has red progress bishop; has blue settlements a1.N; has blue cards 1 ore; has white cards 1 ore; barbarians 0 attacked | red bishop a1 | red tax white | robber-victim | the Bishop's next victim is blue
          has red progress intrigue; has blue basic-knights c3.SE; has blue roads c3.SE c3.SW; has blue settlements c3.SW | red intrigue c3.SE | blue retreat c3.SW | occupied | d3.N is not empty
          """)
  void afterOtherActions(
      String position, String before, String action, String code, String message) {
    assertRefused(TOWN + position + "; turn red rolled;" + before, action, code, message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          has red progress alchemist; turn red | red alchemist 0 1 | wrong-target | a die shows 1 to 6
          has red progress alchemist; turn red | red alchemist 1 7 | wrong-target | a die shows 1 to 6
          has red progress crane; turn red rolled | red crane trade | no-city | only a player with a city can improve
          has red progress medicine; has red cards 1 ore 1 grain; turn red rolled | red medicine c3.N | not-enough-cards | red does not hold the cards for medicine: 1 grain 2 ore
          has red cards 1 coin; turn red rolled | red improve politics | no-city | only a player with a city can improve
          has red progress road-building; turn red rolled | red free-roads | no-road-possible | red has no road to place
          has red improvements 1 trade; turn red; red roll -> 1 1; red event -> trade | red draw science | wrong-target | the event die shows trade
          """)
  void elsewhere(String lines, String action, String code, String message) {
    assertRefused(lines, action, code, message);
  }
}
