package io.github.catanengine.variants.knights.cards;

import io.github.catanengine.model.Player;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Table;
import io.github.catanengine.variants.knights.actions.PlaySaboteur;
import io.github.catanengine.variants.knights.model.ProgressCard;

/** Saboteur: each opponent with at least your points discards half of their cards, rounded down. */
final class Saboteur {
  private Saboteur() {}

  static void define(Rules rules) {
    Play.card(rules, ProgressCard.SABOTEUR, PlaySaboteur.class, Saboteur::play)
        .when(
            Play.anOpponent(
                Saboteur::isHit,
                Wording.of(
                    "cities-and-knights/nobody-to-sabotage",
                    "no opponent with at least as many points holds 2 cards")));
  }

  private static boolean isHit(Game game, Player opponent) {
    return game.handSize(opponent) >= 2 && Play.lead(game, opponent) >= 0;
  }

  private static void play(Table table, PlaySaboteur play) {
    for (Player victim : Play.opponents(table, Saboteur::isHit)) {
      table.requireDiscard(victim, table.handSize(victim) / 2);
    }
  }
}
