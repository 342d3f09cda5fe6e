package io.github.catanengine.examples.docs;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.cards.Cards;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.events.Event;
import io.github.catanengine.model.Phase;
import io.github.catanengine.model.Player;
import io.github.catanengine.spi.HouseRule;
import io.github.catanengine.spi.Rules;
import io.github.catanengine.spi.StateKey;

// snippet windfall
/** Each kind of resource may be taken from the bank for free, once in the whole game. */
public final class Windfall extends HouseRule {
  record Take(Player player, Resource card) implements Action {}

  record WindfallTaken(Player player, Resource card) implements Event {}

  static final StateKey<Cards> TAKEN = StateKey.of("taken", Cards.class);

  @Override
  public void define(Rules rules) {
    rules.publicState(TAKEN, Cards.none());
    rules.event(WindfallTaken.class).changes(TAKEN, (taken, event) -> taken.plus(1, event.card()));
    rules
        .action(Take.class)
        .during(Phase.MAIN)
        .require(
            Refusal.Code.named("windfall-gone"),
            (game, take) -> game.state(TAKEN).count(take.card()) == 0,
            "somebody has had that windfall")
        .takesFromBank(Take::card)
        .does((table, take) -> table.emit(new WindfallTaken(take.player(), take.card())));
  }
}
// end snippet
