package io.github.catanengine.examples.docs;

import io.github.catanengine.History;
import io.github.catanengine.board.Hex;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.model.Player;
import io.github.catanengine.record.GameRecord;
import io.github.catanengine.statistics.DiceTotal;
import io.github.catanengine.statistics.Statistics;
import io.github.catanengine.svg.StatisticsSvg;
import io.github.catanengine.svg.StatisticsText;
import java.util.List;
import java.util.Map;

/** The code that docs/statistics.md quotes. */
final class Reviewing {
  private Reviewing() {}

  public static void main(String[] args) {
    History history =
        GameRecord.parse(
            """
            catan 1
            players red blue
            board beginner
            has red settlements c3.N
            turn red
            red roll -> 2 4
            """);
    Player player = history.state().player("red");
    // snippet statistics
    Statistics statistics = Statistics.of(history);
    DiceTotal sevens = statistics.dice().get(7 - 2);
    double surplus = sevens.rolled() - sevens.expected();
    Map<Hex, Cards> income = statistics.ledger(player).income();

    String svg = StatisticsSvg.of(statistics);
    String text = StatisticsText.of(statistics);
    // end snippet
    List.of(surplus, income, svg, text).forEach(System.out::println);
  }
}
