package io.github.catanengine.examples.cookbook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.catanengine.board.Hex;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.record.RecordReader;
import io.github.catanengine.spi.HouseRule;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.VariantRegistry;
import io.github.catanengine.statistics.Ledger;
import io.github.catanengine.statistics.Statistics;
import io.github.catanengine.svg.StatisticsText;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Statistics go by the rules in force. */
class StatisticsOfVariantsTest {
  private static final RecordReader READER =
      RecordReader.standard()
          .withVariants(
              VariantRegistry.installed()
                  .with(new TwoRolls())
                  .with(new TwoAndTwelve())
                  .with(new FaceDownNumbers())
                  .with(new Weather())
                  .with(new Alms()));

  private static final String BOARD =
      """
      row a1 forest 9, forest 2, forest 12
      row b1 desert, fields 6, mountains 8, pasture 4
      """;

  private static final class Alms extends HouseRule {
    @Override
    public void define(Rules rules) {
      rules.afterProduction(
          (table, paid) ->
              paid.emptyHanded().forEach(it -> table.produce(it, Cards.of(Resource.WOOL))));
    }
  }

  private static Statistics of(String variant, String rest) {
    return Statistics.of(
        READER.parse("catan 1\nplayers red blue\nvariant " + variant + "\n" + rest));
  }

  private static Map<String, String> income(Statistics game) {
    return game.ledgers().get(0).income().entrySet().stream()
        .collect(Collectors.toMap(it -> it.getKey().toString(), it -> it.getValue().toString()));
  }

  private static double expected(Statistics game, int total) {
    return game.dice().get(total - 2).expected();
  }

  @Test
  void aSevenThatCannotComeIsNotExpected() {
    Statistics game = of("no-early-sevens", BOARD + "turn red\nred roll -> 1 2\n");
    assertThat(expected(game, 7)).isZero();
    assertThat(expected(game, 6)).isCloseTo(5 / 30.0, within(1e-9));
  }

  @Test
  void aPairThatHasLeftTheDeckIsNotExpectedAgain() {
    Statistics game =
        of("dice-deck", BOARD + "turn red\nred roll -> 1 1\nred end\nblue roll -> 1 2\n");
    assertThat(expected(game, 2)).isCloseTo(1 / 36.0, within(1e-9));
    assertThat(expected(game, 12)).isCloseTo(1 / 36.0 + 1 / 35.0, within(1e-9));
  }

  @Test
  void bothRollsOfATurnCount() {
    Statistics game =
        of(
            "two-rolls",
            BOARD + "has red settlements a1.N\nturn red\nred roll -> 4 5\nred roll -> 3 6\n");
    assertThat(game.rolls()).isEqualTo(2);
    assertThat(income(game)).isEqualTo(Map.of("a1", "2 lumber"));
  }

  @Test
  void aNumberThatProducesUnrolledIsToldFromOthersThatWouldPayTheSame() {
    Statistics game =
        of(
            "two-and-twelve",
            BOARD + "has red settlements a1.N a2.N a3.N\nturn red\nred roll -> 6 6\n");
    assertThat(income(game)).isEqualTo(Map.of("a2", "1 lumber", "a3", "1 lumber"));
  }

  @Test
  void theRobberBlocksNothingOfWhatAStormHasSpoiled() {
    String roll = "robber a1\nhas red cities a1.N\nturn red\nred roll -> 4 5\nred forecast -> ";
    assertThat(of("weather", BOARD + roll + "lumber").blocked(Hex.parse("a1"))).isZero();
    assertThat(of("weather", BOARD + roll + "ore").blocked(Hex.parse("a1"))).isEqualTo(2);
  }

  @Test
  void commoditiesComeFromTheirHexesAndChosenDiceAreNoRoll() {
    Statistics game =
        of(
            "cities-and-knights",
            BOARD
                + """
                has red cities a1.N
                has red progress alchemist
                turn red
                red alchemist 4 5
                red event -> ship
                """);
    assertThat(income(game)).isEqualTo(Map.of("a1", "1 lumber 1 paper"));
    assertThat(game.rolls()).isZero();
    assertThat(expected(game, 7)).isZero();
    assertThat(game.dice().get(9 - 2).chosen()).isEqualTo(1);
  }

  @Test
  void picksComeFromGoldWhichTheRobberCanBlock() {
    Statistics game =
        of(
            "seafarers",
            """
            row a1 gold 9, forest 9, gold 9, sea
            robber a3
            has red cities a1.NE a3.NE
            turn red
            red roll -> 4 5
            red gold lumber
            red gold ore
            """);
    assertThat(income(game)).isEqualTo(Map.of("a1", "1 lumber 1 ore", "a2", "2 lumber"));
    assertThat(game.blocked(Hex.parse("a3"))).isEqualTo(2);
  }

  @Test
  void productionThatNoHexOwedIsKeptApart() {
    Statistics game = of("alms", BOARD + "turn red\nred roll -> 4 5\n");
    Ledger red = game.ledgers().get(0);
    assertThat(red.income()).isEmpty();
    assertThat(red.totalIncome()).isEqualTo(Cards.of(Resource.WOOL)).isEqualTo(red.otherIncome());
    assertThat(StatisticsText.of(game)).containsPattern("no hex +1 +1 +2 +0");
  }

  @Test
  void tokensThatLieFaceDownStaySo() {
    Statistics game = of("face-down-numbers", "seed 1\n");
    assertThat(game.view().board().hexes())
        .allMatch(hex -> game.view().board().token(hex).isEmpty());
  }
}
