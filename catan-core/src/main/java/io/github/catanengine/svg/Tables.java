package io.github.catanengine.svg;

import com.google.common.collect.ImmutableMap;
import io.github.catanengine.board.Board;
import io.github.catanengine.board.Hex;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.internal.text.Words;
import io.github.catanengine.statistics.DiceTotal;
import io.github.catanengine.statistics.Ledger;
import io.github.catanengine.statistics.Statistics;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;

/** The rows, columns and words that both pictures of statistics have. */
final class Tables {
  /** Each player's cards, by the column's heading. */
  static final ImmutableMap<String, ToIntFunction<Ledger>> CARDS =
      ImmutableMap.of(
          "produced", ledger -> ledger.totalIncome().size(),
          "blocked", Ledger::totalBlocked,
          "stole", Ledger::totalStolen,
          "lost", Ledger::lost,
          "discarded", Ledger::discarded);

  private Tables() {}

  /** Returns the hexes that produced or were blocked, the richest first. */
  static List<Hex> hexes(Statistics statistics) {
    return statistics.view().board().hexes().stream()
        .filter(hex -> !statistics.income(hex).isEmpty() || statistics.blocked(hex) > 0)
        .sorted(Comparator.comparingInt(hex -> -statistics.income(hex).size()))
        .toList();
  }

  static int income(Ledger ledger, Hex hex) {
    return ledger.income().getOrDefault(hex, Cards.none()).size();
  }

  /** Returns a hex's name, terrain and token as they are now. */
  static String label(Board board, Hex hex) {
    String label = hex + " " + board.terrain(hex);
    return board.token(hex).isPresent() ? label + " " + board.token(hex).getAsInt() : label;
  }

  static int chosen(Statistics statistics) {
    return statistics.dice().stream().mapToInt(DiceTotal::chosen).sum();
  }

  static String diceHeading(Statistics statistics) {
    int chosen = chosen(statistics);
    return "Dice: "
        + Words.count(statistics.rolls(), "roll")
        + (chosen == 0 ? "" : ", and " + chosen + " chosen");
  }

  /** Returns how many turns the points span. */
  static int turns(Statistics statistics) {
    return statistics.ledgers().get(0).points().size() - 1;
  }

  /** Returns the least of 1, 2, 5, 10, 20 and so on that covers a span in so many steps. */
  static int step(int span, int mostSteps) {
    int step = 1;
    for (int i = 0; (long) step * mostSteps < span; i++) {
      step = i % 3 == 1 ? step / 2 * 5 : step * 2;
    }
    return step;
  }
}
