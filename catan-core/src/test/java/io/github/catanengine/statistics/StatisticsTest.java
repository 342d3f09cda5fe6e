package io.github.catanengine.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.catanengine.GameConfig;
import io.github.catanengine.GameState;
import io.github.catanengine.History;
import io.github.catanengine.board.Hex;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.record.GameRecord;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StatisticsTest {
  private static final String START =
      """
      catan 1
      players red blue
      row a1 forest 5, forest 5, hills 6
      row b1 desert, fields 9, mountains 8, pasture 4
      robber b1
      has red cities a1.NE
      has red settlements b3.S
      has blue settlements a3.NE a2.S
      """;

  private static Statistics of(String record) {
    return Statistics.of(GameRecord.parse(START + record));
  }

  private static Cards lumber(int count) {
    return Cards.of(count, Resource.LUMBER);
  }

  @Test
  void tellsApartHexesWithTheSameNumberAndResource() {
    Statistics game = of("turn red\nred roll -> 2 3\nred end\nblue roll -> 1 4\n");
    assertThat(game.ledgers().get(0).income())
        .isEqualTo(Map.of(Hex.parse("a1"), lumber(4), Hex.parse("a2"), lumber(4)));
    assertThat(game.income(Hex.parse("a2"))).isEqualTo(lumber(6));
    assertThat(game.rolls()).isEqualTo(2);
    DiceTotal five = game.dice().get(3);
    assertThat(five.total()).isEqualTo(5);
    assertThat(five.rolled()).isEqualTo(2);
    assertThat(five.expected()).isCloseTo(2 * 4 / 36.0, within(1e-9));
  }

  @Test
  void countsWhatTheRobberDiscardsStealsAndBlocks() {
    Statistics game =
        of(
            """
            has blue cards 9 ore
            turn red
            red roll -> 3 4
            blue discard 4 ore
            red robber a2 blue -> ore
            red end
            blue roll -> 1 4
            """);
    Ledger red = game.ledger(game.view().player("red"));
    Ledger blue = game.ledger(game.view().player("blue"));
    assertThat(red.stolenFrom()).isEqualTo(Map.of(blue.player(), 1));
    assertThat(red.blocked()).isEqualTo(Map.of(Hex.parse("a2"), 2));
    assertThat(red.income()).isEqualTo(Map.of(Hex.parse("a1"), lumber(2)));
    assertThat(game.blocked(Hex.parse("a2"))).isEqualTo(3);
    assertThat(blue.lost()).isEqualTo(1);
    assertThat(blue.discarded()).isEqualTo(4);
  }

  @Test
  void whatTheBankLacksIsNeitherIncomeNorBlocked() {
    Statistics game = of("has blue cards 16 lumber\nturn red\nred roll -> 2 3\n");
    assertThat(game.ledgers())
        .allMatch(ledger -> ledger.totalIncome().isEmpty() && ledger.totalBlocked() == 0);
  }

  @Test
  void pointsAreThoseOfEachTurnsEndAndHideVictoryCards() {
    Statistics game =
        of(
            """
            has red development victory-point
            has blue cards 3 ore 2 grain
            turn red rolled
            red end
            blue roll -> 6 6
            blue city a2.S
            """);
    assertThat(game.firstTurn()).isZero();
    assertThat(game.ledgers().get(0).points()).containsExactly(3, 3, 3);
    assertThat(game.ledgers().get(1).points()).containsExactly(2, 2, 3);
  }

  @Test
  void gamesThatDifferInASecretHaveEqualStatistics() {
    String theft = "has blue cards 1 ore 1 wool\nturn red\nred roll -> 3 4\nred robber a2 blue -> ";
    assertThat(of(theft + "ore")).isEqualTo(of(theft + "wool"));
  }

  @Test
  void theSetUpIsTurnZeroAndALaterStartCountsFromThere() {
    History game =
        History.of(GameState.start(GameConfig.builder().players("a", "b", "c").seed(1).build()));
    while (game.state().turnNumber() < 4) {
      game = game.apply(game.state().legalActions().get(0));
    }
    Statistics whole = Statistics.of(game);
    assertThat(whole.rolls()).isEqualTo(3);
    assertThat(whole.ledgers().get(0).points()).hasSize(4).startsWith(2);
    assertThat(Statistics.of(History.of(game.state())).firstTurn()).isEqualTo(3);
  }
}
