package io.github.catanengine.variants.seafarers;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Maps;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.board.Harbor;
import io.github.catanengine.board.Side;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Step;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.PublicGame;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Table;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Harbors that players hold and place, in The Forgotten Tribe and New World. */
public final class Harbors {
  /** Waits for one {@link PlaceHarbor}. */
  public static final Step PLACE = Step.named("place-harbor");

  static final Codec<PlaceHarbor> PLACE_VERB = Codec.of(PlaceHarbor.class);
  static final ImmutableList<Harbor> KINDS =
      Stream.concat(Stream.of(Harbor.ANY), Resource.BASE.stream().map(Harbor::of))
          .collect(toImmutableList());
  private static final ImmutableMap<Harbor, Counter> HELD =
      Maps.toMap(KINDS, kind -> Counter.named(kind + "-harbors"));

  private Harbors() {}

  /**
   * Returns the harbors that a player has yet to place.
   *
   * @throws IllegalArgumentException if the scenario has none to place
   */
  public static List<Harbor> heldBy(PublicGame game, Player player) {
    ImmutableList.Builder<Harbor> held = ImmutableList.builder();
    HELD.forEach(
        (kind, counter) -> held.addAll(Collections.nCopies(game.count(counter, player), kind)));
    return held.build();
  }

  static void add(Table table, Player player, Harbor kind, int count) {
    Counter counter = HELD.get(kind);
    checkArgument(counter != null, "nobody can hold a harbor for %s", kind);
    table.add(counter, player, count);
  }

  /**
   * Adds the placing of harbors.
   *
   * @param sites where a player may put one
   * @param notASite refuses any other side, which is its argument
   * @param next what follows when a player has placed one
   */
  static void define(
      Rules rules,
      BiFunction<Game, Player, Places<Side>> sites,
      Wording notASite,
      BiConsumer<Table, Player> next) {
    rules.artwork(ScenarioArt::heldHarbors);
    HELD.values().forEach(rules::counter);
    rules.step(PLACE);
    rules
        .action(PLACE_VERB)
        .answers(PLACE)
        .require(
            Requirement.of(
                Refusal.Code.NO_PIECE_LEFT,
                (game, put) -> heldBy(game, put.player()).contains(put.harbor()),
                Wording.of("seafarers/no-such-harbor", "{player} holds no ''{harbor}'' harbor"),
                PlaceHarbor::player,
                PlaceHarbor::harbor))
        .require(
            Requirement.of(
                Refusal.Code.NOT_ALLOWED,
                (game, put) -> sites.apply(game, put.player()).contains(put.side()),
                notASite,
                PlaceHarbor::side))
        .listed()
        .generates(
            (game, player, forms) -> {
              for (Harbor kind : ImmutableSet.copyOf(heldBy(game, player))) {
                sites
                    .apply(game, player)
                    .forEach(side -> forms.add(PlaceHarbor.of(player, side, kind)));
              }
            })
        .does(
            (table, put) -> {
              add(table, put.player(), put.harbor(), -1);
              table.placeHarbor(put.side(), put.harbor());
              next.accept(table, put.player());
            });
  }
}
