package io.github.catanengine.variants.knights.cards;

import io.github.catanengine.actions.Action;
import io.github.catanengine.board.Hex;
import io.github.catanengine.board.Terrain;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.variants.knights.actions.PlayIrrigation;
import io.github.catanengine.variants.knights.actions.PlayMining;
import io.github.catanengine.variants.knights.model.ProgressCard;
import io.github.catanengine.variants.knights.model.Refusals;

/**
 * Irrigation and Mining: take 2 grain for each fields hex, or 2 ore for each mountains hex, that a
 * building of yours touches, as far as the bank has them. The robber does not matter.
 */
final class IrrigationAndMining {
  private IrrigationAndMining() {}

  static void define(Rules rules) {
    define(rules, ProgressCard.IRRIGATION, PlayIrrigation.class, Terrain.FIELDS);
    define(rules, ProgressCard.MINING, PlayMining.class, Terrain.MOUNTAINS);
  }

  private static <A extends Action> void define(
      Rules rules, ProgressCard card, Class<A> type, Terrain terrain) {
    Play.card(
            rules,
            card,
            type,
            (table, play) -> table.give(play.player(), harvest(table, play.player(), terrain)))
        .when(
            Requirement.of(
                Refusals.NO_EFFECT,
                (game, player) -> !harvest(game, player, terrain).isEmpty(),
                Wording.of("cities-and-knights/no-harvest", "{player} would get no {resource}"),
                player -> player,
                player -> terrain.resource().orElseThrow()));
  }

  private static Cards harvest(Game game, Player player, Terrain terrain) {
    Resource resource = terrain.resource().orElseThrow();
    Places<Hex> hexes =
        game.survey()
            .hexes(terrain)
            .and(game.survey().buildings(player).hexes())
            .filter(hex -> game.board().token(hex).isPresent());
    return Cards.of(Math.min(2 * hexes.size(), game.bank().count(resource)), resource);
  }
}
