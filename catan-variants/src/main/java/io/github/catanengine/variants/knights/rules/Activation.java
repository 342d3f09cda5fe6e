package io.github.catanengine.variants.knights.rules;

import io.github.catanengine.board.Corner;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.Table;
import io.github.catanengine.variants.knights.actions.ActivateKnight;
import io.github.catanengine.variants.knights.events.KnightActivated;
import io.github.catanengine.variants.knights.model.Markers;
import io.github.catanengine.variants.knights.model.Refusals;

/** Making a knight active. It can act from its owner's next turn on. */
public final class Activation {
  private Activation() {}

  /** Adds the purchase. */
  public static void define(Rules rules) {
    rules.marker(Markers.ACTIVE);
    rules.marker(Markers.NEWLY_ACTIVE);
    rules.event(KnightActivated.class);
    Declare.action(rules, "activate", ActivateKnight.class)
        .during(Phase.MAIN)
        .buys(Cards.of(Resource.GRAIN))
        .require(Knights.own(ActivateKnight::corner))
        .require(
            Requirement.of(
                Refusals.ALREADY_ACTIVE,
                (game, action) -> !game.isMarked(Markers.ACTIVE, action.corner()),
                Wording.of(
                    "cities-and-knights/already-active",
                    "the knight on {corner} is active already"),
                action -> action.corner()))
        .generates(Declare.onEach(Knights::inactive))
        .does((table, action) -> activate(table, action.player(), action.corner()));
  }

  /** Activates a player's knight. */
  public static void activate(Table table, Player player, Corner knight) {
    table.emit(KnightActivated.of(player, knight));
    table.mark(Markers.ACTIVE, knight);
    table.mark(Markers.NEWLY_ACTIVE, knight);
  }
}
