package io.github.catanengine.variants.knights.cards;

import io.github.catanengine.cards.Cards;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Sentence;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Table;
import io.github.catanengine.variants.knights.model.Counters;

/** The two cards that a Wedding or a Master Merchant costs a player, which may go one by one. */
final class Debts {
  static final Wording OWES =
      Wording.of(
          "cities-and-knights/owes-cards",
          "{debtor:player} owes {count, plural, one {# card} other {# cards}}");

  private Debts() {}

  /** Has a player owe the player on turn two cards, or their only one. */
  static void incur(Table table, Player debtor) {
    table.add(Counters.CARDS_OWED, debtor, Math.min(2, table.handSize(debtor)));
  }

  /** Returns whether some cards are one at least, and no more than a player owes. */
  static boolean covers(Game game, Player debtor, Cards cards) {
    return !cards.isEmpty() && cards.size() <= game.count(Counters.CARDS_OWED, debtor);
  }

  static Sentence describe(Game game, Player debtor) {
    return OWES.with(debtor, game.count(Counters.CARDS_OWED, debtor));
  }

  /** Passes cards to the player on turn, and returns whether that was all. */
  static boolean pay(Table table, Player debtor, Cards cards) {
    table.pass(debtor, table.currentPlayer(), cards);
    table.add(Counters.CARDS_OWED, debtor, -cards.size());
    return table.count(Counters.CARDS_OWED, debtor) == 0;
  }
}
