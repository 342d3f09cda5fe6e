package io.github.catanengine.variants.seafarers;

import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Side;
import io.github.catanengine.events.SettlementBuilt;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Survey;
import io.github.catanengine.spi.Table;
import io.github.catanengine.variants.internal.OpenRoutes;
import java.util.List;

/** Who trades with which village, and what that brings. */
final class ClothTrade {
  private ClothTrade() {}

  static void define(Rules rules, Places<Corner> villages) {
    Seafarers.onShipArrival(
        rules,
        (table, player, side) ->
            begin(
                table,
                player,
                joined(
                    table.survey(),
                    table.survey().buildings(player),
                    Ships.of(table, player).without(side))));
    rules.on(
        SettlementBuilt.class,
        (table, built) -> {
          Player player = built.player();
          begin(
              table,
              player,
              joined(
                  table.survey(),
                  table.survey().buildings(player).without(built.corner()),
                  Ships.of(table, player)));
        });
    rules
        .step(Cloth.WEAVING)
        .after(Step.PRODUCTION)
        .before(Seafarers.GOLD_PRODUCTION)
        .does((table, roller) -> weave(table));
    rules.require(
        MoveShip.class,
        Sailing.held(
            (game, move) ->
                !OpenRoutes.isOnLine(
                    game.survey(),
                    Ships.of(game, move.player()),
                    move.from(),
                    game.survey().buildings(move.player()),
                    villages),
            Wording.of(
                "seafarers/ship-held.on-trade-route",
                "the ship on {side} is on a line to a village")));
    rules.require(
        MovePirate.class,
        Requirement.of(
            Refusal.Code.NOT_ALLOWED,
            (game, move) -> joined(game, move.player()).meets(villages),
            Wording.of(
                "seafarers/pirate-needs-trade",
                "only a player who trades with a village may move the pirate")));
  }

  /** Returns the corners to which a player's ships lead from their buildings. */
  private static Places<Corner> joined(Game game, Player player) {
    return joined(game.survey(), game.survey().buildings(player), Ships.of(game, player));
  }

  private static Places<Corner> joined(
      Survey survey, Places<Corner> buildings, Places<Side> ships) {
    return survey.reach(buildings, ships, buildings);
  }

  /** Gives the first bolt of each village that a new piece has joined to a player's buildings. */
  private static void begin(Table table, Player player, Places<Corner> joinedBefore) {
    Places<Corner> gained = joined(table, player).minus(joinedBefore);
    for (Village village : table.state(Cloth.VILLAGES_NOW)) {
      if (village.bolts() > 0
          && gained.contains(village.corner())
          && table.players().contains(player)) {
        deliver(table, player, village, false);
      }
    }
  }

  private static void weave(Table table) {
    List<Integer> numbers = table.production().numbers();
    for (Village village : table.state(Cloth.VILLAGES_NOW)) {
      if (village.bolts() > 0 && numbers.contains(village.number())) {
        int left = village.bolts();
        for (Player player : table.playersFrom(table.currentPlayer())) {
          if (!table.hasResigned(player) && joined(table, player).contains(village.corner())) {
            deliver(table, player, village, left-- <= 0);
          }
        }
      }
    }
  }

  private static void deliver(Table table, Player player, Village village, boolean fromReserve) {
    if (fromReserve) {
      if (table.count(Cloth.RESERVE) == 0) {
        return;
      }
      table.add(Cloth.RESERVE, -1);
    }
    table.emit(BoltDelivered.of(player, village.corner(), fromReserve));
    table.add(Cloth.BOLTS, player, 1);
  }
}
