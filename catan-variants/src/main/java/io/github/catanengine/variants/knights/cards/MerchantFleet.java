package io.github.catanengine.variants.knights.cards;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Counter;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.variants.knights.actions.PlayMerchantFleet;
import io.github.catanengine.variants.knights.model.ProgressCard;
import io.github.catanengine.variants.knights.model.Refusals;
import java.util.List;
import java.util.Map;

/** Merchant Fleet: for the rest of the turn, give one kind of card at 2:1. */
final class MerchantFleet {
  /** How many of these cards a player has played in this turn. */
  private static final Counter PLAYED = Counter.named("merchant-fleets").forATurn();

  private MerchantFleet() {}

  /** Returns the counter that is 1 once a card has named a kind in this turn. */
  private static Counter counterOf(Resource kind) {
    return Counter.shared(kind + "-fleet").forATurn();
  }

  static void define(Rules rules) {
    Map<Resource, Counter> fleets = Maps.toMap(rules.resources(), MerchantFleet::counterOf);
    rules.counter(PLAYED);
    fleets.values().forEach(rules::counter);
    Play.card(
            rules,
            ProgressCard.MERCHANT_FLEET,
            PlayMerchantFleet.class,
            (table, play) -> {
              table.add(PLAYED, play.player(), 1);
              table.add(requireNonNull(fleets.get(play.kind())), 1);
            })
        .require(
            Requirement.of(
                Refusals.NO_EFFECT,
                (game, play) -> game.tradeRate(play.player(), play.kind()) > 2,
                Wording.of(
                    "cities-and-knights/rate-already", "{player} gives {resource} at 2:1 already"),
                PlayMerchantFleet::player,
                PlayMerchantFleet::kind));
    rules.twoForOne(
        (game, player) ->
            game.count(PLAYED, player) == 0
                ? List.of()
                : List.copyOf(Maps.filterValues(fleets, named -> game.count(named) > 0).keySet()));
  }
}
