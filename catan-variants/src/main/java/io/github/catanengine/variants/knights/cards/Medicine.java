package io.github.catanengine.variants.knights.cards;

import io.github.catanengine.actions.BuildCity;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Piece;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Table;
import io.github.catanengine.variants.knights.actions.PlayMedicine;
import io.github.catanengine.variants.knights.model.ProgressCard;
import io.github.catanengine.variants.knights.rules.Declare;

/** Medicine: buy a city for 2 ore and 1 grain. */
final class Medicine {
  private static final Cards PRICE = Cards.of(Resource.ORE, Resource.ORE, Resource.GRAIN);

  private Medicine() {}

  static void define(Rules rules) {
    Play.card(rules, ProgressCard.MEDICINE, PlayMedicine.class, Medicine::play)
        .when(
            Requirement.of(
                Refusal.Code.NOT_ENOUGH_CARDS,
                (game, player) ->
                    game.count(player, Resource.ORE) >= 2
                        && game.count(player, Resource.GRAIN) >= 1,
                Wording.of(
                    "cities-and-knights/medicine-lacks-cards",
                    "{player} does not hold the cards for medicine: {cards}"),
                player -> player,
                player -> PRICE))
        .require(Play.purchase(Medicine::purchase, (game, city) -> PRICE))
        .generates(Declare.onEach(Medicine::sites));
  }

  private static BuildCity purchase(PlayMedicine play) {
    return BuildCity.of(play.player(), play.corner());
  }

  private static Places<Corner> sites(Game game, Player player) {
    return game.survey()
        .corners(player, Piece.SETTLEMENT)
        .filter(corner -> game.allowsAt(BuildCity.of(player, corner), PRICE));
  }

  private static void play(Table table, PlayMedicine play) {
    table.performAt(purchase(play), PRICE);
  }
}
