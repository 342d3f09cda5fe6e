package io.github.catanengine.variants.seafarers;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import io.github.catanengine.board.Corner;
import io.github.catanengine.board.Hex;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.Axis;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.Rules;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** What learning agents observe of the scenarios, besides their pieces, counters and markers. */
final class SeaFeatures {
  /** A gift is a chit, a card, or one of the kinds of harbor. */
  private static final Axis GIFT =
      Axis.of(
          ImmutableList.builder()
              .add("chit", "card")
              .addAll(Lists.transform(Harbors.KINDS, String::valueOf))
              .build());

  private SeaFeatures() {}

  static void islands(Rules rules, Chart chart) {
    rules.feature(
        "starting-islands",
        List.of(Axis.HEX),
        (game, cells) -> chart.startingIslands().forEach(hex -> cells.add(1, hex)));
  }

  static void villages(Rules rules) {
    village(rules, "village-numbers", Village::number);
    village(rules, "village-bolts", Village::bolts);
  }

  private static void village(Rules rules, String name, ToIntFunction<Village> amount) {
    rules.feature(
        name,
        List.of(Axis.CORNER),
        (game, cells) ->
            game.state(Cloth.VILLAGES_NOW)
                .forEach(village -> cells.add(amount.applyAsInt(village), village.corner())));
  }

  static void gifts(Rules rules) {
    rules.feature(
        "gifts",
        List.of(Axis.SIDE, GIFT),
        (game, cells) ->
            game.state(ForgottenTribe.GIFTS_LEFT)
                .forEach(gift -> cells.add(1, gift.side(), gift.word())));
  }

  static void wonders(Rules rules, Places<Corner> wall, Places<Corner> bridge) {
    rules.feature(
        "wall-sites",
        List.of(Axis.CORNER),
        (game, cells) -> wall.forEach(site -> cells.add(1, site)));
    rules.feature(
        "bridge-sites",
        List.of(Axis.CORNER),
        (game, cells) -> bridge.forEach(site -> cells.add(1, site)));
    rules.feature(
        "wonders",
        List.of(Axis.PLAYER, Axis.of(List.of(Wonder.values()))),
        (game, cells) -> {
          for (Player player : game.players()) {
            Wonders.claimedBy(game, player).ifPresent(wonder -> cells.add(1, player, wonder));
          }
        });
  }

  static void bases(Rules rules, List<Base> bases) {
    base(rules, "beachheads", bases, Base::beachhead);
    base(rules, "fortresses", bases, Base::fortress);
  }

  private static void base(
      Rules rules, String name, List<Base> bases, Function<Base, Corner> site) {
    rules.feature(
        name,
        List.of(Axis.PLAYER, Axis.CORNER),
        (game, cells) ->
            game.players()
                .forEach(player -> cells.add(1, player, site.apply(bases.get(player.seat())))));
  }

  /** Numbers the hexes of the fleet's round from 1. */
  static void fleet(Rules rules, List<Hex> round) {
    rules.feature(
        "fleet-round",
        List.of(Axis.HEX),
        (game, cells) -> round.forEach(hex -> cells.add(1 + round.indexOf(hex), hex)));
  }
}
