package io.github.catanengine.variants.knights.cards;

import io.github.catanengine.board.Board;
import io.github.catanengine.board.Hex;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.PublicGame;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Survey;
import io.github.catanengine.spi.Table;
import io.github.catanengine.variants.knights.actions.PlayMerchant;
import io.github.catanengine.variants.knights.events.MerchantPlaced;
import io.github.catanengine.variants.knights.model.Counters;
import io.github.catanengine.variants.knights.model.Markers;
import io.github.catanengine.variants.knights.model.ProgressCard;
import io.github.catanengine.variants.knights.model.Refusals;
import io.github.catanengine.variants.knights.rules.Declare;
import io.github.catanengine.variants.seafarers.Seafarers;
import java.util.List;

/**
 * Merchant: put the merchant on land beside a building of yours. Until the next Merchant is played
 * it is worth a point, and you give that hex's resource at 2:1.
 */
public final class Merchant {
  private Merchant() {}

  static void define(Rules rules) {
    rules.marker(Markers.MERCHANT);
    rules.counter(Counters.MERCHANT);
    rules.event(MerchantPlaced.class);
    Play.card(
            rules,
            ProgressCard.MERCHANT,
            PlayMerchant.class,
            (table, play) -> place(table, play.player(), play.hex()))
        .require(
            Requirement.of(
                Refusals.WRONG_TARGET,
                (game, play) -> sites(game, play.player()).contains(play.hex()),
                Wording.of(
                    "cities-and-knights/merchant-hex",
                    "the merchant needs land beside a building of {player}, and not gold"),
                PlayMerchant::player))
        .require(
            Requirement.of(
                Refusals.NO_EFFECT,
                (game, play) -> newSites(game, play.player()).contains(play.hex()),
                Wording.of(
                    "cities-and-knights/merchant-there",
                    "{player} holds the merchant there already"),
                PlayMerchant::player))
        .generates(Declare.onEach(Merchant::newSites));
    rules.twoForOne((game, player) -> isHeldBy(game, player) ? goods(game) : List.of());
  }

  /** Returns whether a player holds the merchant. */
  public static boolean isHeldBy(PublicGame game, Player player) {
    return game.count(Counters.MERCHANT, player) > 0;
  }

  /** Returns where a player may have the merchant. */
  public static Places<Hex> sites(PublicGame game, Player player) {
    Survey board = game.survey();
    return board
        .buildings(player)
        .hexes()
        .and(board.land())
        .filter(hex -> !game.board().terrain(hex).equals(Seafarers.GOLD));
  }

  private static Places<Hex> newSites(Game game, Player player) {
    Places<Hex> sites = sites(game, player);
    return isHeldBy(game, player) ? sites.minus(game.survey().hexes(Markers.MERCHANT)) : sites;
  }

  private static List<Resource> goods(Game game) {
    Hex hex = game.survey().hexes(Markers.MERCHANT).iterator().next();
    Board board = game.board();
    return board.token(hex).isEmpty()
        ? List.of()
        : board.terrain(hex).resource().map(List::of).orElse(List.of());
  }

  /** Gives a player the merchant, on a hex. */
  public static void place(Table table, Player player, Hex hex) {
    table.emit(MerchantPlaced.of(player, hex));
    table.marked(Markers.MERCHANT).forEach(former -> table.unmark(Markers.MERCHANT, former));
    table.mark(Markers.MERCHANT, hex);
    for (Player other : table.players()) {
      if (isHeldBy(table, other) != other.equals(player)) {
        table.add(Counters.MERCHANT, other, other.equals(player) ? 1 : -1);
      }
    }
  }
}
