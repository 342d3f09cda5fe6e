package io.github.catanengine.variants.knights.rules;

import io.github.catanengine.actions.Action;
import io.github.catanengine.actions.Refusal;
import io.github.catanengine.cards.Resource;
import io.github.catanengine.model.Player;
import io.github.catanengine.model.Wording;
import io.github.catanengine.spi.ActionRule;
import io.github.catanengine.spi.Codec;
import io.github.catanengine.spi.Game;
import io.github.catanengine.spi.Hook;
import io.github.catanengine.spi.Places;
import io.github.catanengine.spi.Requirement;
import io.github.catanengine.spi.Rules;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The few shapes that most of the expansion's declarations have. */
public final class Declare {
  private Declare() {}

  /** Adds an action that is numbered by its fields. */
  public static <A extends Action> ActionRule<A> action(Rules rules, String verb, Class<A> type) {
    return rules.action(Codec.of(type).named(verb)).listed();
  }

  /** Returns the generator of an action whose one argument is a place. */
  public static <A extends Action> Hook.Generator<A> onEach(
      BiFunction<Game, Player, Places<?>> places) {
    return (game, player, forms) -> forms.addEach(places.apply(game, player));
  }

  /** Returns the condition that a card is a resource. */
  public static <A extends Action> Requirement<A> resource(Function<A, Resource> card) {
    return Requirement.of(
        Refusal.Code.WRONG_CARDS,
        (game, action) -> !card.apply(action).isCommodity(),
        Wording.of(
            "cities-and-knights/not-a-resource", "{resource} is a commodity, not a resource"),
        card);
  }
}
