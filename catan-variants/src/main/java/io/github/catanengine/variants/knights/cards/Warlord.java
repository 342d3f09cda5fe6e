package io.github.catanengine.variants.knights.cards;

import io.github.catanengine.board.Corner;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Table;
import io.github.catanengine.variants.knights.actions.PlayWarlord;
import io.github.catanengine.variants.knights.model.ProgressCard;
import io.github.catanengine.variants.knights.model.Refusals;
import io.github.catanengine.variants.knights.rules.Activation;
import io.github.catanengine.variants.knights.rules.Knights;

/** Warlord: activate all your knights for free. They cannot act in this turn. */
final class Warlord {
  private Warlord() {}

  static void define(Rules rules) {
    Play.card(rules, ProgressCard.WARLORD, PlayWarlord.class, Warlord::play)
        .when(
            Requirement.of(
                Refusals.NO_EFFECT,
                (game, player) -> !Knights.inactive(game, player).isEmpty(),
                Wording.of(
                    "cities-and-knights/no-inactive-knight", "{player} has no inactive knight"),
                player -> player));
  }

  private static void play(Table table, PlayWarlord play) {
    for (Corner knight : Knights.inactive(table, play.player())) {
      Activation.activate(table, play.player(), knight);
    }
  }
}
